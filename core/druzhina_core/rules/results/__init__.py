"""After the end: XP, loot, and what goes home to the party."""
