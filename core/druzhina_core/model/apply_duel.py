"""How the start and the end of a duel change state."""
