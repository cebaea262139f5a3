"""The mass-battle tab."""
