"""Immutable state, the events that record outcomes, and how an event changes state."""

# Importing it registers its appliers.
from druzhina_core.model import apply_battle  # noqa: F401
