"""The window's own actions, and the menus and palette that offer every action."""
