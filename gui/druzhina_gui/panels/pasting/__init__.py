"""Ctrl+V with a stat block on the clipboard."""
