"""The house as versions 1 and 2 had it. Its levels are in `levels/older`, and players have stars for them."""

from collections.abc import Set
from functools import cache
from pathlib import Path

from game.resources import LEVELS

ENDING = "ending"  # Records list it with the rooms.

_FINALE = "garden.the-old-apple-tree"
# A room opened when this level of another was passed, or a later one there.
_DOORS = (
    ("workshop", "workroom", 6),
    ("greenhouse", "workshop", 5),
    ("garden", "greenhouse", 6),
    ("pantry", "cellar", 3),
    ("sewer", "pantry", 3),
    ("attic", "workroom", 4),
    ("attic", "sewer", 6),
    ("laboratory", "attic", 2),
)
_PRICES = {"cellar": 0, "cupboard": 20, "tower": 50, "treehouse": 90}  # In stars.


def name_of(path: Path) -> str:
    """A level's file or a room's folder, without the number that puts it in order."""
    return path.stem.partition("-")[2]


def number_of(path: Path) -> int:
    return int(path.stem.partition("-")[0])


@cache
def paths() -> dict[str, Path]:
    """By the levels' ids, in their order."""
    found = sorted((LEVELS / "older").glob("*/*.txt"), key=lambda path: (number_of(path.parent), path))
    return {f"{name_of(path.parent)}.{name_of(path)}": path for path in found}


def opened(passed: Set[str], stars: dict[str, int]) -> frozenset[str]:
    """The rooms that a player had opened, and the ending if it was seen. `stars` goes by level id."""
    furthest = {name_of(path.parent): number_of(path) for level, path in paths().items() if level in passed}
    total = sum(stars.values())
    rooms = set(furthest)
    rooms |= {room for room, before, number in _DOORS if furthest.get(before, 0) >= number}
    rooms |= {room for room, price in _PRICES.items() if total >= price}
    return frozenset(rooms | {ENDING} if stars[_FINALE] else rooms)
