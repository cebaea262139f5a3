"""One model, view, delegate and painter for every table."""
