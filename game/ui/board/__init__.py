"""Draws a maze through a camera."""
