"""The preparation tab."""
