"""What every rule stands on: the table, its questions, modifiers, costs, health and conditions."""
