"""The user's own program in the window."""
