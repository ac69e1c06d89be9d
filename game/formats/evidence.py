"""How much rows of tiles look like a maze, in points that rank the readings of one grid."""

from collections.abc import Sequence

from game.directions import Moves
from game.formats.ends import CUSTOMARY, GUESSED, MARKED, REREAD, STATED, Ends, gaps
from game.maze import FLOOR, WALL, Maze, Position, fenced
from game.neighbours import Neighbours

_LARGEST_SEARCH = 100_000  # Blocks. A larger grid is judged by its edge and its share of floor.
_MOST_DOORS = 4  # In an outer wall. The walls of a maze that has none meet its edge far more often.


def weigh(rows: Sequence[bytes], ends: Ends, way: bool | None) -> float:
    """`rows` still have their fence, if any."""
    basis = min(ends.bases)
    corners = (rows[0][0] != WALL) + (rows[-1][-1] != WALL)
    points = {MARKED: 0, STATED: 4, REREAD: 1.5}.get(basis, 2 * corners)
    points += bool(way) * {MARKED: 5, CUSTOMARY: 1, GUESSED: 0}.get(basis, 1)
    points -= 3 * ends.ignored
    return points + _outer_wall(rows, basis == MARKED)


def _outer_wall(rows: Sequence[bytes], marked: bool) -> float:
    """An edge of one symbol is as often open ground, so what lies inside it has to look carved."""
    openings = gaps(rows)
    inner = sum(len(row) - 2 - row.count(WALL, 1, -1) for row in rows[1:-1])
    if openings is None or inner < 2:
        return 0
    side, room = min(len(rows), len(rows[0])), inner / ((len(rows) - 2) * (len(rows[0]) - 2))
    roomy = room >= 0.4
    carved = roomy and _hangs_together(rows)
    large = (side >= 7 and carved) or (side >= 9 and roomy and len(openings) <= 2)
    if not openings:
        open_corners = WALL not in (rows[1][1], rows[-2][-2])
        return 4 + 1.5 * roomy + 1.75 * open_corners + 4 * (large and carved) - 2 * (room < 0.25)
    doors = [rows[row - 1][col - 1] for gap in openings for row, col in gap]
    points = 0.5 + roomy + 3 * carved + 3 * large + 1.75 * (carved and inner >= 7 and _is_slender(rows))
    points += 2.5 * (marked and carved and inner >= 7 and sorted(doors) == sorted(b"SE"))
    if len(openings) == 2:
        return points
    return max(points - (1 if side >= 9 else 4), 0) if carved or len(openings) == 1 else 0


def has_way(rows: Sequence[bytes], start: Position, exits: Sequence[Position], diagonal: bool) -> bool | None:
    """None if the grid is too large to search."""
    if _is_large(rows):
        return None
    stride = len(rows[0]) + 2
    goals = {row * stride + col for row, col in exits}
    neighbours = Neighbours(fenced(rows), stride, Moves.parse("8" if diagonal else "4"))
    return any(block in goals for block, _distance in neighbours.flood([start[0] * stride + start[1]]))


def is_suspect(maze: Maze, diagonal: bool) -> bool:
    """Whether it can be searched, and has no path or has floor all round like an outer wall."""
    if maze.area > _LARGEST_SEARCH:
        return False
    rows, (start, *exits) = maze.unfenced(maze.tiles), map(maze.position, (maze.start, *maze.exits))
    openings = gaps(rows, FLOOR)
    ringed = openings is not None and len(openings) <= _MOST_DOORS
    return ringed or not has_way(rows, start, exits, diagonal)


def _is_large(rows: Sequence[bytes]) -> bool:
    return len(rows) * len(rows[0]) > _LARGEST_SEARCH


def _hangs_together(rows: Sequence[bytes]) -> bool:
    """Whether nearly all floor is in one piece."""
    if _is_large(rows):
        return True
    tiles = fenced(rows)
    first = len(tiles) - len(tiles.lstrip(b"#"))
    joined = sum(1 for _block in Neighbours(tiles, len(rows[0]) + 2, Moves()).flood([first]))
    return joined >= 0.9 * (len(tiles) - tiles.count(WALL))


def _is_slender(rows: Sequence[bytes]) -> bool:
    """Whether no four walls make a square, judged by the top left."""
    pairs = [{col for col in range(len(row[:40])) if row.startswith(b"##", col)} for row in rows[:40]]
    return all(map(set.isdisjoint, pairs, pairs[1:]))
