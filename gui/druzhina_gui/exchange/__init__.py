"""Importing and exporting, from the window and the command line."""
