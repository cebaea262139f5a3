"""The character sheet editor."""
