"""Running a command, pausing it on a question, undo and redo."""
