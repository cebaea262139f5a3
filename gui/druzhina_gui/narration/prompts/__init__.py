"""The words of open questions, and of the odds beside them."""
