"""Whether users count rows and columns from 1 or from 0. Inside the game they always count from 1."""

BASES = (0, 1)

_base = 1


def count_from(base: int) -> None:
    global _base
    _base = base


def base() -> int:
    return _base


def shown(position: tuple[int, int]) -> tuple[int, int]:
    """One of the game's positions, as users count."""
    return position[0] - 1 + _base, position[1] - 1 + _base


def meant(position: tuple[int, int]) -> tuple[int, int]:
    """A position that a user gave, as the game counts."""
    return position[0] + 1 - _base, position[1] + 1 - _base


def label(position: tuple[int, int]) -> str:
    return "({},{})".format(*shown(position))
