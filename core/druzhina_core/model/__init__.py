"""Immutable state, the events that record outcomes, and how an event changes state."""

# Importing them registers their appliers.
from druzhina_core.model import apply_abilities, apply_battle, apply_results  # noqa: F401
