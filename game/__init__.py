"""Maze Rat. docs/architecture.md says which of these modules are public."""

__version__ = "1.1.0"
