"""Readers of other programs' files. They return data and touch no campaign."""
