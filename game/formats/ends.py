"""Where the entrance and the exit are when a file does not mark them."""

from collections.abc import Sequence
from itertools import groupby

from game.formats.reading import Reading
from game.i18n import _
from game.level import Level
from game.maze import FLOOR, WALL, Maze, Position
from game.pieces import thawed

_LEAST_WALL = 0.75  # With less wall than this, the edge of a maze is no outer wall and has no gaps.


def edge(rows: Sequence[bytes]) -> list[Position]:
    """The outermost positions, clockwise. A maze under three blocks across has no edge of its own."""
    height, width = len(rows), len(rows[0])
    if min(height, width) < 3:
        return []
    return [
        *((1, col) for col in range(1, width)),
        *((row, width) for row in range(1, height)),
        *((height, col) for col in range(width, 1, -1)),
        *((row, 1) for row in range(height, 1, -1)),
    ]


def gaps(rows: Sequence[bytes], wall: int = WALL) -> list[list[Position]] | None:
    """The openings in the outer wall, in reading order; None if there is no outer wall."""
    ring = edge(rows)
    solid = [rows[row - 1][col - 1] == wall for row, col in ring]
    if not ring or sum(solid) < _LEAST_WALL * len(ring):
        return None
    first = solid.index(True)  # Start at a wall, so that a gap round the first corner stays whole.
    runs = groupby(range(first - len(ring), first), key=solid.__getitem__)
    return sorted(sorted(ring[index] for index in run) for is_wall, run in runs if not is_wall)


def with_ends(rows: Sequence[bytes], title: str, thin: bool = False, notes: Sequence[str] = ()) -> Reading:
    """The reading of rows of maze text in which `S`, `E` or both may be missing."""
    maze = Maze.from_rows(rows, thin)
    has_entrance, has_exit = (any(mark in row for row in rows) for mark in (b"S", b"E"))
    if has_entrance and has_exit:
        return Reading(Level(maze), title, tuple(notes))
    marked = [maze.start] if has_entrance else maze.exits if has_exit else []
    taken = set(map(maze.position, marked))
    free = [gap for gap in gaps(rows) or [] if taken.isdisjoint(gap)]
    if len(free) == (1 if marked else 2):
        first, last = free[0][0], free[-1][-1]
    else:
        first, last = _first_and_last_floor(maze, marked)
    maze = maze.with_ends(None if has_entrance else first, None if has_exit else last)
    if has_entrance:
        notes = [*notes, _("no exit is marked, so {at} was taken", at=maze.label(maze.exits[0]))]
    elif has_exit:
        notes = [*notes, _("no entrance is marked, so {at} was taken", at=maze.label(maze.start))]
    return Reading(Level(maze), title, tuple(notes))


def _first_and_last_floor(maze: Maze, marked: Sequence[int]) -> tuple[Position, Position]:
    tiles = thawed(maze.tiles)
    for block in marked:
        tiles[block] = WALL
    free = tiles if FLOOR in tiles else maze.tiles
    return maze.position(free.find(FLOOR)), maze.position(free.rfind(FLOOR))
