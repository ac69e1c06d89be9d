"""The first screen and the save slots."""
