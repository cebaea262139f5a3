"""What is open, what can be done with it, and what screens may ask of the window."""
