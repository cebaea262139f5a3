"""The window for the players, on a second screen."""
