"""Reports: one model, written in several formats."""
