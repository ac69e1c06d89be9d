"""Where the entrance and the exits are: as marked, as stated, or where such a maze would have them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, product
from typing import NamedTuple

from game import numbering
from game.formats.grid import Grid, Guess
from game.i18n import _
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, FLOOR, MAX_EXITS, WALL, Position, find_all

Rows = Sequence[bytes]
Places = list[Position]

MARKED, STATED, REREAD, CUSTOMARY, GUESSED = range(5)  # What an end rests on, the firmest first.


class Ends(NamedTuple):
    start: Position
    exits: list[Position]
    bases: tuple[int, int]  # Of the entrance and of the exits.
    notes: list[Guess]
    ignored: bool  # The file states positions that do not fit.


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


def gaps(rows: Rows, wall: int = WALL, least: float = 0.75) -> list[list[Position]] | None:
    """The openings in the outer wall, in reading order; None if under `least` of the edge is wall."""
    ring = edge(len(rows), len(rows[0]))
    solid = [rows[row - 1][col - 1] == wall for row, col in ring]
    if not ring or sum(solid) < least * len(ring):
        return None
    first = solid.index(True)  # Start at a wall, so that a gap round the first corner stays whole.
    runs = groupby(range(first - len(ring), first), key=solid.__getitem__)
    return sorted(sorted(ring[index] for index in run) for is_wall, run in runs if not is_wall)


def place(rows: Rows, grid: Grid, fenced: bool) -> Ends:
    """In rows of maze text that have some floor. `fenced` says that a ring was cut from round them."""
    starts, exits = (list(islice(_all(rows, mark), MAX_EXITS + 1)) for mark in (ENTRANCE_SYMBOL, EXIT_SYMBOL))
    if len(starts) == 2 and not exits:
        exits = [starts.pop()]
    bases = [MARKED if starts else GUESSED, MARKED if exits else GUESSED]
    notes, fits = [], []
    if grid.stated.entrance or grid.stated.exits:
        readings = list(_stated(rows, grid, fenced))
        fits = [(a, b) for a, b in readings if all(rows[row - 1][col - 1] != WALL for row, col in a + b)]
        fits = [(a, b) for a, b in fits if a in ([], starts or a) and b in ([], exits or b)]
        if not fits:
            text = _("the positions that the file gives do not fit its floor or marks, and were ignored")
            notes.append(Guess(text, "--from, --to"))
        else:
            basis = STATED if fits[0] == readings[0] else REREAD
            bases = [min(old, basis) if new else old for old, new in zip(bases, fits[0], strict=True)]
            rivals = [fit for fit in fits if fit != fits[0]]
            if grid.stated.unnamed or (basis in bases and (rivals or basis == REREAD)):
                text = _("the positions that the file gives were read as {at}", at=listed(*fits[0]))
                notes.append(Guess(text, "--from, --to"))
            starts, exits = starts or fits[0][0], exits or fits[0][1]
    if not (starts and exits):
        start, usual, basis = _unmarked(rows, grid, starts, exits)
        bases = [basis if old == GUESSED else old for old in bases]
        starts, exits = starts or [start], exits or usual
    return Ends(starts[0], sorted(exits), (bases[0], bases[1]), notes, bool(notes and not fits))


def listed(*groups: Sequence[Position]) -> str:
    labels = [numbering.label(end) for group in groups for end in group]
    return " ".join(labels[:5]) + " ..." * bool(labels[5:])


def _all(rows: Iterable[bytes], tile: int) -> Iterator[Position]:
    return ((number, col + 1) for number, row in enumerate(rows, 1) for col in find_all(row, tile))


def _stated(rows: Rows, grid: Grid, fenced: bool) -> Iterator[tuple[Places, Places]]:
    """The entrance and exits by each way of counting that keeps them in the maze, the likeliest first."""
    stated = grid.stated
    shifts = (0, -1, 1) if fenced else (1, 0) if stated.from_zero else (0, 1)
    for scale, turned, shift in product((2, 1) if grid.thin else (1,), stated.turned, shifts):
        given = [end[::-1] if turned else end for end in (stated.entrance, *stated.exits) if end]
        ends = [(scale * (row + shift), scale * (col + shift)) for row, col in given]
        if all(1 <= row <= len(rows) and 1 <= col <= len(rows[0]) for row, col in ends):
            count = bool(stated.entrance) and not (stated.unnamed and gaps(rows) == [ends])
            yield ends[:count], list(dict.fromkeys(ends[count:]))


def _unmarked(rows: Rows, grid: Grid, starts: Places, exits: Places) -> tuple[Position, Places, int]:
    if grid.customary:
        return grid.customary[0], list(grid.customary[1:]), CUSTOMARY
    taken = {*starts, *exits}
    free = [gap for gap in gaps(rows, least=0.6 if starts else 0.75) or [] if taken.isdisjoint(gap)]
    if starts and free:
        return starts[0], [gap[-1] for gap in free[:MAX_EXITS]], GUESSED
    if len(free) == (1 if taken else 2):
        return free[0][0], [free[-1][-1]], GUESSED if taken else CUSTOMARY
    start = next((at for at in _all(rows, FLOOR) if at not in taken), None)
    if not start:
        return min(taken), [max(taken)], GUESSED
    height, width = len(rows), len(rows[0])
    backwards = _all((row[::-1] for row in reversed(rows)), FLOOR)
    exit = next(at for row, col in backwards if (at := (height + 1 - row, width + 1 - col)) not in taken)
    in_corners = not taken and (start, exit) == ((1, 1), (height, width))
    return start, [exit], CUSTOMARY if in_corners else GUESSED
