"""Puts the screens together."""
