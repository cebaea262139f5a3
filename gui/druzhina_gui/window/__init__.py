"""The main window and its list of actions."""
