"""Finds the grids in text. What they mean is left to `meaning`."""
