"""The example encounters, played through the real engine, and the starter library."""
