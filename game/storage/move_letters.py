"""A move as one letter, in saves and in challenges: 0 to 7 clockwise from north, and `w` for a wait."""

from game.directions import Direction

WAYS: dict[str, Direction | None] = {str(way.value): way for way in Direction} | {"w": None}
LETTERS = {way: letter for letter, way in WAYS.items()}
