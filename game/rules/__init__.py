"""The game itself, with no pygame, files or clock."""
