"""The rules, as straight-line functions that ask a table for rolls and choices."""
