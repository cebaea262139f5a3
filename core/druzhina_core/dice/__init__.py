"""Dice notation, rolling, and reading physical dice."""
