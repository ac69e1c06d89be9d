"""What every screen is made of: style, text, widgets, layout and focus."""
