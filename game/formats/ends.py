"""Where the entrance and the exits are: as marked, as stated, or where such a maze would have them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice, product
from typing import NamedTuple

from game import numbering
from game.formats.grid import Counting, Grid
from game.formats.reading import Hints
from game.i18n import _
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, FLOOR, MAX_EXITS, WALL, Position, find_all

Rows = Sequence[bytes]
Places = tuple[Position, ...]

OUTER_WALL = 0.75  # The share of the edge that it covers at least.


class Ends(NamedTuple):
    start: Position
    exits: Places
    given: bool = False  # By marks or positions, and not by the maze's shape alone.
    doubts: tuple[str, str] = ("", "")  # Why the entrance, and the exits, must be asked for.

    def as_told(self, hints: Hints) -> "Ends":
        doubts = ("" if hints.start else self.doubts[0], "" if hints.exit else self.doubts[1])
        return Ends(hints.start or self.start, (hints.exit,) if hints.exit else self.exits, True, doubts)


@lru_cache(maxsize=4)
def edge(height: int, width: int) -> list[Position]:
    """The outermost positions, clockwise. A maze under three blocks across has no edge of its own."""
    if min(height, width) < 3:
        return []
    return [
        *((1, col) for col in range(1, width)),
        *((row, width) for row in range(1, height)),
        *((height, col) for col in range(width, 1, -1)),
        *((row, 1) for row in range(height, 1, -1)),
    ]


def gaps(rows: Rows, wall: int = WALL, least: float = OUTER_WALL) -> list[list[Position]] | None:
    """The openings in the outer wall, in reading order; None if under `least` of the edge is wall."""
    ring = edge(len(rows), len(rows[0]))
    solid = [rows[row - 1][col - 1] == wall for row, col in ring]
    if not ring or sum(solid) < least * len(ring):
        return None
    first = solid.index(True)  # Start at a wall, so that a gap round the first corner stays whole.
    runs = groupby(range(first - len(ring), first), key=solid.__getitem__)
    return sorted(sorted(ring[index] for index in run) for is_wall, run in runs if not is_wall)


def on_floor(rows: Rows, places: Iterable[Position]) -> bool:
    return all(_is_inside(rows, at) and rows[at[0] - 1][at[1] - 1] != WALL for at in places)


def place(rows: Rows, grid: Grid, fenced: bool) -> list[Ends]:
    """Each way to place them in rows that have some floor. `fenced` says that a ring was cut off."""
    starts, exits = (
        tuple(islice(_all(rows, mark), MAX_EXITS + 1)) for mark in (ENTRANCE_SYMBOL, EXIT_SYMBOL)
    )
    if len(starts) == 2 and not exits:
        starts, exits = starts[:1], starts[1:]
    if (starts and exits) or not (grid.stated.entrance or grid.stated.exits):
        return [_completed(rows, grid, fenced, starts, exits)]
    fits, doubt = _fitting(rows, grid, fenced, starts, exits)
    found = [_completed(rows, grid, fenced, *fit) for fit in fits or [(starts, exits)]]
    doubts = ("" if starts else doubt, "" if exits else doubt)
    return [each._replace(given=True, doubts=doubts) for each in found] if doubt else found


def _all(rows: Iterable[bytes], tile: int) -> Iterator[Position]:
    return ((number, col + 1) for number, row in enumerate(rows, 1) for col in find_all(row, tile))


def _is_inside(rows: Rows, at: Position) -> bool:
    return 1 <= at[0] <= len(rows) and 1 <= at[1] <= len(rows[0])


def _fitting(
    rows: Rows, grid: Grid, fenced: bool, starts: Places, exits: Places
) -> tuple[list[tuple[Places, Places]], str]:
    """The stated ends, by the most usual ways of counting that stay in the maze, and any doubt of them."""
    stated, ways = grid.stated, list(_countings(rows, grid, fenced))
    fits = []
    for unusual, ends in ways:
        # A lone position in the only gap is the way out.
        count = bool(stated.entrance) and not (stated.nameless and gaps(rows) == [list(ends)])
        fit = (ends[:count] or starts, tuple(dict.fromkeys(ends[count:])) or exits)
        if on_floor(rows, ends) and fit == (starts or fit[0], exits or fit[1]):
            fits.append((unusual, fit))
    usual = [fit for unusual, fit in fits if unusual == min(ways)[0]]
    if usual and (stated.disputed or (exits and usual[0][0] == exits)):
        return usual, _("it is not clear which of the file's positions is the entrance")
    if usual or stated.incidental:
        return usual, ""
    return [fit for _unusual, fit in fits], _("a position that the file gives is not on its floor")


def _countings(rows: Rows, grid: Grid, fenced: bool) -> Iterator[tuple[int, Places]]:
    """The stated positions by each way of counting, after the number of conventions that it breaks."""
    stated = grid.stated
    given = [end for end in (stated.entrance, *stated.exits) if end]
    shifts = (1 - fenced, -fenced)  # From 0 and from 1, in the rows as the file has them.
    usual = {Counting.UNKNOWN: shifts, Counting.FROM_ZERO: shifts[:1], Counting.OURS: (0,)}[stated.counting]
    openings = gaps(rows)
    outer_wall = set() if openings is None else set(edge(len(rows), len(rows[0]))).difference(*openings)
    for scale, turned, shift in product((2, 1) if grid.thin else (1,), (False, True), shifts):
        pairs = [end[::-1] if turned else end for end in given]
        ends = tuple((scale * (row + shift), scale * (col + shift)) for row, col in pairs)
        if all(_is_inside(rows, end) and end not in outer_wall for end in ends):
            yield (turned not in stated.turned) + (shift not in usual) + 2 * (grid.thin and scale == 1), ends


def _completed(rows: Rows, grid: Grid, fenced: bool, starts: Places, exits: Places) -> Ends:
    """An end that is not given is where the format has it, else in a gap, else in its corner."""
    given = bool(starts or exits)
    starts, exits = starts or grid.customary[:1], exits or grid.customary[1:]
    if starts and exits:
        return Ends(starts[0], exits, given)
    return _by_shape(rows, grid, fenced, starts, exits)


def _by_shape(rows: Rows, grid: Grid, fenced: bool, starts: Places, exits: Places) -> Ends:
    taken, given = {*starts, *exits}, bool(starts or exits)
    # Where the entrance is known, a more ragged wall will do. But blocks at random are none.
    ragged = starts and starts != ((1, 1),) and not fenced
    openings = gaps(rows, least=0.6 if ragged else OUTER_WALL)
    free = [gap for gap in openings or [] if taken.isdisjoint(gap)]
    corners = _corners(rows, grid, starts, exits, walled=not free and (fenced or openings is not None))
    if corners[:2] != ((1, 1), ((len(rows), len(rows[0])),)):
        if starts and free:
            return Ends(starts[0], tuple(gap[-1] for gap in free[:MAX_EXITS]), given)
        if len(free) == 2 - given:
            return Ends(free[0][0], exits or (free[-1][-1],), given)
    return corners


def _corners(rows: Rows, grid: Grid, starts: Places, exits: Places, walled: bool) -> Ends:
    """If a corner is wall, the nearest floor is only offered. A `walled` maze has them inside its wall."""
    height, width, taken = len(rows), len(rows[0]), {*starts, *exits}
    found, doubts = [], []
    for last, known in enumerate((starts, exits)):
        seen = [row[::-1] for row in reversed(rows)] if last else rows
        floor = (((height + 1 - r, width + 1 - c) if last else (r, c), r, c) for r, c in _all(seen, FLOOR))
        at, row, col = next((each for each in floor if each[0] not in taken), (min(taken or [(1, 1)]), 0, 1))
        inset = walled and not any(FLOOR in line[: col - 1] for line in seen)
        if known or (row == col and (row == 1 or inset)):
            doubts.append("" if known else grid.stated.unclear)
        else:
            text = _("no exit is marked") if last else _("no entrance is marked")
            corner = numbering.label((height, width) if last else (1, 1))
            doubts.append(_("{cause}, and the corner {at} is not free", cause=text, at=corner))
        found.append(known or (at,))
    return Ends(found[0][0], found[1], bool(taken), (doubts[0], doubts[1]))
