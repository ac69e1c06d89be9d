"""The daily maze."""
