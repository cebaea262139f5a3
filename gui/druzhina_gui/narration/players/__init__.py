"""All that the players may see."""
