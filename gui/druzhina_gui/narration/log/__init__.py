"""Events as the lines of the log, with their arithmetic."""
