"""Drawing: theme, text, widgets and the board."""
