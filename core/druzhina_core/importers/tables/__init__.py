"""Spreadsheets and CSV: finding the header, and reading its columns and cells."""
