"""Exact odds, and forecasts played through the real rules."""
