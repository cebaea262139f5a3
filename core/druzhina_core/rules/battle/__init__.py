"""Mass battle: armies, heroes' pools, bodyguards and duels."""
