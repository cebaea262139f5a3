"""Immutable state, the events that record outcomes, and how an event changes state."""
