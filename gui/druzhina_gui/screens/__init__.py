"""The window's screens. None imports another, and each brings its own actions."""
