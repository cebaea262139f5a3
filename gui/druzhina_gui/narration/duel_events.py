"""Words for duels."""
