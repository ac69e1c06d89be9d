"""Maze Rat. Its public surface is the command line and the file formats; these modules are internal."""

__version__ = "1.0.0"
