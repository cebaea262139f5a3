"""The fight tab and the log."""
