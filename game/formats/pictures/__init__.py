"""Finds the grid in a picture. It needs numpy and Pillow, so it is loaded only for one."""
