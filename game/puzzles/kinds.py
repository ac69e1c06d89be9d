"""The kinds of puzzle, the mechanics that they are made of, and what each difficulty asks."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.i18n import N_
from game.maze import CAT, DOORS, GATES, ICE, PEG, Maze, floored
from game.rules.sketch import with_field


class Difficulty(NamedTuple):
    thought: range
    aim: int  # The thought that is tried for, before settling for less.
    par: range
    par_on_ice: range
    sizes: tuple[tuple[int, int], ...]
    most_cheeses: int
    most_pieces: int  # Of each ingredient.
    beats_greed: bool = True


_TINY, _SMALL = ((5, 5), (5, 7), (4, 7), (5, 6)), ((5, 7), (6, 7), (5, 8), (5, 9))
_MIDDLING, _LARGE = ((7, 7), (5, 9), (6, 8), (6, 9)), ((7, 8), (7, 9), (5, 11), (6, 10))
_LARGEST = ((7, 9), (8, 9), (7, 10), (7, 11))

DIFFICULTY_NAMES = (N_("Gentle"), N_("Easy"), N_("Tricky"), N_("Hard"), N_("Fiendish"))
DIFFICULTIES = {
    1: Difficulty(range(2, 5), 2, range(8, 17), range(5, 9), _TINY, 1, 2, beats_greed=False),
    2: Difficulty(range(5, 8), 5, range(12, 25), range(7, 14), _SMALL, 2, 2),
    3: Difficulty(range(8, 11), 9, range(16, 35), range(9, 19), _MIDDLING, 3, 3),
    4: Difficulty(range(11, 14), 12, range(20, 45), range(11, 25), _LARGE, 3, 4),
    5: Difficulty(range(14, 99), 17, range(25, 57), range(14, 31), _LARGEST, 3, 4),
}


def _floored(symbols: bytes) -> Callable[[Maze], Maze]:
    return lambda maze: replace(maze, tiles=floored(maze.tiles, symbols))


class Ingredient(NamedTuple):
    symbols: bytes  # Of the pieces that are counted.
    fewest: tuple[int, ...]  # Of them that must matter, at each difficulty, if it is the main ingredient.
    without: Callable[[Maze], Maze]
    walls: int = 24  # The least percentage of them in a floor plan that suits it.
    closets: int = 0  # How many doorways in it must be the only way to somewhere.


YARN = Ingredient(bytes([PEG]), (1, 1, 2, 2, 2), lambda maze: with_field(maze, "yarn", 0))
PLATED = Ingredient(GATES, (1, 1, 1, 1, 1), _floored(GATES), walls=30, closets=1)
POUCH = Ingredient(DOORS, (1, 2, 2, 2, 2), lambda maze: replace(maze, pouch=False), walls=38, closets=2)
CATS = Ingredient(bytes([CAT]), (1, 1, 1, 1, 1), _floored(bytes([CAT])))
SLIDES = Ingredient(bytes([ICE]), (1, 1, 1, 1, 1), _floored(bytes([ICE])), walls=12)


class Kind(NamedTuple):
    title: str
    rule: str
    places: tuple[str, ...]  # Whose art suits it.
    blends: tuple[tuple[Ingredient, ...], ...]  # A puzzle has one of these. Its main ingredient comes first.


KINDS = {
    "yarn": Kind(
        N_("Yarn"),
        N_("The yarn is short and cannot be crossed. A peg ties it afresh."),
        ("workroom", "cellar", "attic"),
        ((YARN,),),
    ),
    "gates": Kind(
        N_("Gates"),
        N_("A gate is open while the yarn lies on all its plates."),
        ("workshop", "sewer", "laboratory"),
        ((PLATED, YARN),),
    ),
    "pouch": Kind(
        N_("Pouch"),
        N_("Only the top key works, and it opens one door."),
        ("pantry", "greenhouse", "cellar"),
        ((POUCH,),),
    ),
    "cats": Kind(
        N_("Cats"),
        N_("A cat takes two steps to your one. Its paw prints show where."),
        ("attic", "garden", "pantry"),
        ((CATS,),),
    ),
    "ice": Kind(
        N_("Ice"),
        N_("On ice you slide until something stops you."),
        ("laboratory", "sewer", "cellar"),
        ((SLIDES,),),
    ),
    "mixed": Kind(
        N_("Mixed"),
        N_("Two rules at once, and you need them both."),
        ("garden", "greenhouse", "workshop", "workroom"),
        ((POUCH, YARN), (YARN, CATS), (YARN, SLIDES), (POUCH, SLIDES), (CATS, SLIDES)),
    ),
}
