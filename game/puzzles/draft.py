"""A puzzle being made: a symmetrical floor plan, and the pieces that lie on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from game.generators.dice import Dice
from game.maze import DOORS, ENTRANCE_SYMBOL, EXIT_SYMBOL, FLOOR, GATES, ICE, WALL, Maze
from game.puzzles.study import walking

T = TypeVar("T")

# Whether rows and columns are mirrored in each copy of a block: sideways, both ways, or a half turn.
_SYMMETRIES = (((0, 1),), ((0, 1),), ((1, 0),), ((1, 1),), ((1, 1),), ((0, 1), (1, 0), (1, 1)))
# What is cut from the rectangle, by a block's distance from the nearest edges and from the middle lines.
_OUTLINES: tuple[Callable[[int, int, int, int], bool], ...] = (
    lambda top, side, row, col: False,
    lambda top, side, row, col: top + side == 0,
    lambda top, side, row, col: top + side <= 1,
    lambda top, side, row, col: top == 0 and side <= 1,
    lambda top, side, row, col: top == 0 and col <= 2,
    lambda top, side, row, col: side == 0 and row <= 1,
    lambda top, side, row, col: row <= 1 and col <= 2,
)


def pick(dice: Dice, options: Sequence[T]) -> T:
    return options[dice.below(len(options))]


@dataclass(frozen=True)
class Draft:
    rows: int
    cols: int
    ground: bytes  # Wall, floor and ice, laid out like a maze's tiles.
    orbits: tuple[tuple[int, ...], ...]  # The blocks inside the outline, each with its mirror images.
    pieces: dict[int, int]  # Symbols of maze text, with the entrance and the exit.
    yarn: int = 0
    pouch: bool = False

    @cached_property
    def maze(self) -> Maze:
        tiles = bytearray(self.ground)
        for block, symbol in self.pieces.items():
            tiles[block] = FLOOR if symbol in b"SE" else symbol
        (start,), exits = self.blocks_of(b"S"), tuple(self.blocks_of(b"E"))
        return Maze(self.rows, self.cols, bytes(tiles), start, exits, yarn=self.yarn, pouch=self.pouch)

    @cached_property
    def free(self) -> list[int]:
        return [block for block, tile in enumerate(self.ground) if tile != WALL and block not in self.pieces]

    def blocks_of(self, symbols: bytes) -> list[int]:
        return [block for block, symbol in self.pieces.items() if symbol in symbols]

    def adding(self, pieces: dict[int, int]) -> "Draft":
        return replace(self, pieces=self.pieces | pieces)

    def without(self, *blocks: int) -> "Draft":
        return replace(self, pieces={at: symbol for at, symbol in self.pieces.items() if at not in blocks})

    def paved(self, blocks: Sequence[int], tile: int) -> "Draft":
        ground = bytearray(self.ground)
        for block in blocks:
            ground[block] = tile
        return replace(self, ground=bytes(ground))

    def is_doorway(self, block: int) -> bool:
        """A passage between two walls."""
        ground, stride = self.ground, self.cols + 2
        west, east, north, south = (ground[block + step] == WALL for step in (-1, 1, -stride, stride))
        return west == east != north == south

    @cached_property
    def closets(self) -> list[tuple[int, list[int]]]:
        """Each free doorway that is the only way to some blocks, with those blocks."""
        start, floor = self.maze.start, [block for block, tile in enumerate(self.ground) if tile != WALL]
        closets = []
        for doorway in filter(self.is_doorway, self.free):
            before = walking(self.paved([doorway], WALL).maze, [start])
            if behind := [block for block in floor if block not in before and block != doorway]:
                closets.append((doorway, behind))
        return closets

    @property
    def tidy(self) -> bool:
        """The floor is in one piece and reaches every edge, no walls meet by a corner, and doors fit."""
        stride, walls = self.cols + 2, [tile == WALL for tile in self.ground]
        if any(map(walls.__getitem__, self.pieces)) or not all(
            map(self.is_doorway, self.blocks_of(DOORS + GATES))
        ):
            return False
        squares = zip(walls, walls[1:], walls[stride:], walls[stride + 1 :], strict=False)
        if any(first == last != second == third for first, second, third, last in squares):
            return False
        floor = walking(self.maze, [self.maze.start])
        rows, cols = {block // stride for block in floor}, {block % stride for block in floor}
        return (len(floor), len(rows), len(cols)) == (walls.count(False), self.rows, self.cols)


def floor_plan(dice: Dice, rows: int, cols: int, walls: int, ice: int) -> Draft:
    """Tidy, with an entrance and an exit, and about those percentages of wall and of ice on the rest."""
    while True:
        orbits = _orbits(dice, rows, cols)
        draft = Draft(rows, cols, bytes([WALL]) * ((rows + 2) * (cols + 2)), orbits, {})
        for orbit in orbits:
            draft = draft.paved(orbit, ICE if dice.below(100) < ice else FLOOR)
        draft = draft.adding({pick(dice, draft.free): ENTRANCE_SYMBOL})
        draft = draft.adding({pick(dice, draft.free): EXIT_SYMBOL})
        for _attempt in range(3 * len(orbits)):
            if 100 * len(draft.free) <= (100 - walls) * sum(map(len, orbits)):
                break
            if (walled := draft.paved(pick(dice, orbits), WALL)).tidy:
                draft = walled
        if draft.tidy:
            return draft


def _orbits(dice: Dice, rows: int, cols: int) -> tuple[tuple[int, ...], ...]:
    symmetry, cut = pick(dice, _SYMMETRIES), pick(dice, _OUTLINES)
    orbits = set()
    for row in range(1, rows + 1):
        for col in range(1, cols + 1):
            both_rows, both_cols = (row, rows + 1 - row), (col, cols + 1 - col)
            if not cut(
                min(both_rows) - 1, min(both_cols) - 1, abs(2 * row - rows - 1), abs(2 * col - cols - 1)
            ):
                images = {
                    both_rows[down] * (cols + 2) + both_cols[across] for down, across in ((0, 0), *symmetry)
                }
                orbits.add(tuple(sorted(images)))
    return tuple(sorted(orbits))
