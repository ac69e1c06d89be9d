"""A level being drawn: brushes, resizing, undo and redo."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from game.directions import Moves
from game.errors import UserError
from game.i18n import _
from game.level import Level
from game.maze import (
    ENTRANCE_SYMBOL,
    EXIT_SYMBOL,
    FLOOR,
    PEG,
    SCISSORS,
    TRAP,
    VERSION_3_TILES,
    YARN_TILES,
    Maze,
    Position,
    check_size,
    fenced,
    floored,
)
from game.progress import Progress, quietly
from game.rules.mechanics.clockwork import FOREIGN_TILES

FIRST_YARN = 8  # What a maze gets with the first tile that needs yarn.
FIRST_LAY = 3  # And with its first trap.

_UNDO_BYTES = 128 << 20
_UNDO_STEPS = 1000


def blank(rows: int, cols: int) -> Level:
    return Level(Maze.from_rows([b"." * cols] * rows))


def line(start: Position, end: Position) -> list[Position]:
    """The positions after `start` up to `end`, each beside the last, so a drawn wall has no gaps."""
    (row, col), positions = start, []
    down, across = end[0] - row, end[1] - col
    while (row, col) != end:
        if abs(end[0] - row) * abs(across) >= abs(end[1] - col) * abs(down) and row != end[0]:
            row += 1 if down > 0 else -1
        else:
            col += 1 if across > 0 else -1
        positions.append((row, col))
    return positions


def painted(maze: Maze, blocks: Iterable[int], brush: int) -> Maze:
    """`maze` with a symbol of maze text on `blocks`. The entrance and the last exit only ever move."""
    start, exits, laid = maze.start, list(maze.exits), set()
    for block in list(blocks)[-1:] if brush == ENTRANCE_SYMBOL else blocks:
        if block == start or exits == [block]:
            continue
        if block in exits and brush != EXIT_SYMBOL:
            exits.remove(block)
        if brush == ENTRANCE_SYMBOL:
            start = block
        elif brush == EXIT_SYMBOL and block not in exits:
            exits.append(block)
        laid.add(block)
    tile = FLOOR if brush in (ENTRANCE_SYMBOL, EXIT_SYMBOL) else brush
    # Joining what lies between the blocks copies a large maze only once.
    whole, cuts = memoryview(maze.tiles), pairwise([-1, *sorted(laid), len(maze.tiles)])
    tiles = bytes([tile]).join(whole[after + 1 : before] for after, before in cuts)
    maze = replace(maze, tiles=tiles, start=start, exits=tuple(sorted(exits)))
    return _ready_for(maze, brush) if laid else maze


def _ready_for(maze: Maze, brush: int) -> Maze:
    """With the rules that a tile needs."""
    if brush == TRAP and not maze.lay:
        return with_field(maze, "lay", FIRST_LAY)
    if brush in FOREIGN_TILES and maze.lay:
        maze = with_field(maze, "lay", 0)
    if brush in YARN_TILES and not maze.yarn:
        maze = with_field(maze, "yarn", FIRST_YARN)
    if brush in VERSION_3_TILES:
        maze = replace(maze, shut_hole=True)
    return replace(maze, twins=False) if brush in (PEG, SCISSORS) else maze


def with_field(maze: Maze, name: str, value: Any) -> Maze:
    """A rule comes with those that it needs, and what cannot stand with the change is taken away."""
    changed = replace(maze, **{name: value})
    if changed.lay and not maze.lay:
        return _as_clockwork(changed)
    if maze.lay and (changed.has_stack_rules or changed.twins or not (changed.lay and changed.shut_hole)):
        steered = replace(
            maze, tiles=floored(maze.tiles, bytes([TRAP])), lay=0, solver="stack", order=Moves()
        )
        return with_field(steered, name, value)
    if maze.yarn and not changed.yarn:
        return replace(changed, tiles=floored(maze.tiles, YARN_TILES), twins=False)
    if maze.shut_hole and not changed.shut_hole:
        return replace(changed, tiles=floored(maze.tiles, VERSION_3_TILES), twins=False)
    if changed.twins and not maze.twins:
        tiles = floored(maze.tiles, bytes([PEG, SCISSORS]))
        return replace(changed, tiles=tiles, yarn=maze.yarn or FIRST_YARN, shut_hole=True)
    if changed.yarn and maze.version == 1:
        return replace(changed, shut_hole=True)  # A new yarn level has the newest rules.
    return changed


def _as_clockwork(maze: Maze) -> Maze:
    tiles = bytearray(floored(maze.tiles, FOREIGN_TILES))
    for end in (maze.start, *maze.exits):
        tiles[end] = FLOOR
    return replace(maze, tiles=bytes(tiles), shut_hole=True, yarn=0, pouch=False, twins=False)


def resized(maze: Maze, rows: int, cols: int, progress: Progress = quietly) -> Maze:
    """Cut or pad at the bottom and right. Ends that are cut off come back in a corner."""
    check_size(rows, cols)
    if rows * cols < 2:
        raise UserError(_("a maze needs room for an entrance and an exit"))
    kept = []
    for row in range(1, rows + 1):
        progress(row / rows)
        first = row * maze.stride + 1
        old = maze.tiles[first : first + min(cols, maze.cols)] if row <= maze.rows else b""
        kept.append(old.ljust(cols, b"."))

    def still_inside(blocks: Iterable[int]) -> list[int]:
        positions = map(maze.position, blocks)
        return [row * (cols + 2) + col for row, col in positions if row <= rows and col <= cols]

    first, last = cols + 3, rows * (cols + 2) + cols
    (start,) = still_inside([maze.start]) or [first]
    exits = [block for block in still_inside(maze.exits) if block != start]
    exits = exits or [first if start == last else last]
    for block in (start, *exits):
        row, col = divmod(block, cols + 2)
        kept[row - 1] = kept[row - 1][: col - 1] + b"." + kept[row - 1][col:]
    return replace(maze, rows=rows, cols=cols, tiles=fenced(kept), start=start, exits=tuple(exits))


class Sketch:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._undone: list[Level] = []
        self._earlier: list[Level] = []
        self._in_stroke = False

    def change(self, level: Level) -> None:
        if level == self.level:
            return
        if not self._in_stroke:
            self._earlier.append(self.level)
            del self._earlier[: -min(_UNDO_STEPS, _UNDO_BYTES // len(level.maze.tiles))]
        self._undone.clear()
        if (level.maze.rows, level.maze.cols) != (self.level.maze.rows, self.level.maze.cols):
            level = replace(level, hint_at=0)
        if level.maze.lay:
            level = replace(level, fog=0, time_limit=0, solvers=())
        # A share code and a par belong to the maze as it was.
        self.level = level if level.maze == self.level.maze else replace(level, code="", par=None)

    def paint(self, blocks: Iterable[int], brush: int) -> None:
        """Add to the present stroke, which is one step to undo."""
        before, blocks = self.level, list(blocks)
        maze = before.maze
        if brush == ENTRANCE_SYMBOL and self._in_stroke and tuple(blocks[-1:]) not in ((), maze.exits):
            maze = self._earlier[-1].maze  # The entrance is carried: what it stood on comes back.
        self.change(replace(before, maze=painted(maze, blocks, brush)))
        self._in_stroke |= self.level is not before

    def end_stroke(self) -> None:
        self._in_stroke = False

    def undo(self) -> None:
        self._shift(self._earlier, self._undone)

    def redo(self) -> None:
        self._shift(self._undone, self._earlier)

    def _shift(self, source: list[Level], keep: list[Level]) -> None:
        self.end_stroke()
        if source:
            keep.append(self.level)
            self.level = source.pop()
