"""The grid under construction, and what a generator is.

*Cells* are the blocks on odd rows and columns, and a *passage* is the block between two cells. A *way*
is the offset from a block to one of its four neighbours, so the next cell is two ways off.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, permutations

from game.generators.build_log import BuildLog
from game.generators.dice import Dice
from game.maze import MAX_SIDE, WALL, Position
from game.progress import Progress

UNCARVED = 0  # A cell that is not yet part of the maze.


class MazeBuilder:
    """An algorithm may keep any notes in `tiles` as it works; viewers see only its `build_log`."""

    def __init__(
        self, size: Position, ends: tuple[Position, Position], walls: int, dice: Dice, recording: bool
    ) -> None:
        self.rows, self.cols = size
        self.stride = self.cols + 2
        self.start, self.exit = (row * self.stride + col for row, col in ends)
        self.walls = walls
        self.dice = dice
        self.ways = (1, self.stride, -1, -self.stride)
        self.cell_rows, self.cell_cols = (self.rows + 1) // 2, (self.cols + 1) // 2
        self.cell_count = self.cell_rows * self.cell_cols
        # One spare row below the fence lets any cell look two blocks off. A negative index finds it too.
        self.tiles = bytearray([WALL]) * ((self.rows + 3) * self.stride)
        self.build_log: BuildLog | None = None
        self._recording = recording

    @property
    def fenced(self) -> memoryview:
        """The tiles as a maze holds them."""
        return memoryview(self.tiles)[: -self.stride]

    def begin(self) -> BuildLog | None:
        """Start the recording afresh from the present tiles, if one is wanted."""
        if self._recording:
            self.build_log = BuildLog(self.fenced, self.stride)
        return self.build_log

    def put(self, block: int, tile: int) -> None:
        """Lay a tile, as a step of its own."""
        if self.tiles[block] != tile:
            self.tiles[block] = tile
            if self.build_log:
                self.build_log.step(block, tile)

    def fill(self, blocks: range, tile: int) -> None:
        self.tiles[blocks.start : blocks.stop : blocks.step] = bytes([tile]) * len(blocks)

    def fill_cells(self, tile: int) -> None:
        for row in range(self.cell_rows):
            self.fill(self.row_of_cells(row), tile)

    def around(self, block: int, reach: int) -> list[int]:
        """The square of blocks within `reach` of `block`, as far as it is inside the fence."""
        row, col = divmod(block, self.stride)
        rows = range(max(1, row - reach), min(self.rows, row + reach) + 1)
        cols = range(max(1, col - reach), min(self.cols, col + reach) + 1)
        return [row * self.stride + col for row in rows for col in cols]

    def cell(self, row: int, col: int) -> int:
        """The block of a cell, with cells counted from 0."""
        return (2 * row + 1) * self.stride + 2 * col + 1

    def row_of_cells(self, row: int) -> range:
        return range(self.cell(row, 0), self.cell(row, self.cell_cols), 2)

    def cells(self) -> Iterator[int]:
        return chain.from_iterable(map(self.row_of_cells, range(self.cell_rows)))

    def random_cell(self) -> int:
        return self.cell(self.dice.below(self.cell_rows), self.dice.below(self.cell_cols))

    def shuffled_jumps(self) -> Iterator[tuple[int, ...]]:
        """Endless random orders of the offsets to the four next cells. Half a jump is its way."""
        return self.dice.picks(list(permutations(2 * way for way in self.ways)))


@dataclass(frozen=True)
class Generator:
    title: str  # These two are marked with N_, and translated when shown.
    summary: str
    build: Callable[[MazeBuilder, Progress], None]
    perfect: bool = True  # It joins all cells into a tree. Otherwise it may lay any tiles at all.
    longest_recorded_side: int = MAX_SIDE
