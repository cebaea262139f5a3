"""Tables of combatants, bodyguards and creatures."""
