"""Screens for what outlives an encounter."""
