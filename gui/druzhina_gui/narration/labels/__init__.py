"""The names of things, and the words for refusals, settings and imports."""
