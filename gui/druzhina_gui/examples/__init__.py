"""The example encounters, played through the real engine."""
