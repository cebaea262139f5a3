"""The strip under the table, which asks the current question."""
