"""Answers that list positions, as pairs or triples.

How they count, and which way they run, is settled by their two ends alone, before any wall is looked at.
"""

from collections.abc import Sequence
from itertools import pairwise

from game import numbering
from game.directions import Moves
from game.i18n import _
from game.maze import Maze, Position
from game.teaching.homework import words
from game.teaching.homework.answer import Answer, ClaimedPath, Flaw
from game.teaching.homework.listings import Listed, beside, listed_positions
from game.teaching.homework.strays import first_stray
from game.teaching.homework.triples import route_of_triples


def read_positions(lines: Sequence[str], maze: Maze, moves: Moves) -> Answer | None:
    listed = listed_positions(lines, maze)
    if not listed:
        return None
    if not moves.diagonals and _numbered_pairs(listed):
        listed = [each._replace(position=(each.position[1], int(each.third)), third="") for each in listed]
    start, exits = maze.position(maze.start), set(map(maze.position, maze.exits))
    base = _base(listed[0].position, listed[-1].position, start, exits)
    if not base:
        listed = [each._replace(position=(each.position[0] + 1, each.position[1] + 1)) for each in listed]
    triples = sum(bool(each.third) for each in listed) * 2 >= len(listed)
    routes, backwards = [], False
    for path in _paths(listed, {start, *exits}, triples):
        shortest, stray = path[0].called_shortest, first_stray(lines, path)
        if path[0].position != start and (path[-1].position == start or path[0].position in exits):
            path, backwards = path[::-1], True
            stray = stray and (len(path) - stray[0], stray[1])
        positions = [each.position for each in path]
        flaw = None
        if triples:
            positions, flaw = route_of_triples(positions, [each.third for each in path], exits, moves)
        if stray and not (flaw and flaw.step and flaw.step < stray[0]):
            step = max(stray[0], 1)
            reason = _(
                "move {step} is given as {text}, which does not fit the list", step=step, text=stray[1]
            )
            positions, flaw = positions[:step], Flaw(step, reason)
        routes.append(ClaimedPath(positions, flaw, shortest))
    reading = _("triples from {base}", base=base) if triples else _("positions from {base}", base=base)
    reading = _("{reading}, exit first", reading=reading) if backwards else reading
    return Answer(routes, reading, base=base, backwards=backwards)


def _numbered_pairs(listed: Sequence[Listed]) -> bool:
    """`step row col` is no triple: a path whose row grows at every move keeps to one column."""
    firsts, seconds = zip(*(each.position for each in listed), strict=True)
    counted = firsts == tuple(range(firsts[0], firsts[0] + len(firsts))) and firsts[0] in numbering.BASES
    return counted and len(set(seconds)) > 2 and all(each.third.isdecimal() for each in listed)


def _base(first: Position, last: Position, start: Position, exits: set[Position]) -> int:
    def fit(base: int) -> tuple[int, ...]:
        head, tail = ((row + 1 - base, col + 1 - base) for row, col in (first, last))
        ends_met = (head == start or head in exits) + (tail == start or tail in exits)
        has_nought = 0 in (*first, *last) and not base
        return ends_met, head == start, tail == start, head in exits, has_nought, base == numbering.base()

    return max(numbering.BASES, key=fit)


def _paths(listed: Sequence[Listed], ends: set[Position], triples: bool) -> list[list[Listed]]:
    """A new path begins only where one is over, or where the list goes back to its beginning."""
    paths = [[listed[0]]]
    for before, each in pairwise(listed):
        first = paths[-1][0].position
        again, over = each.position == first, before.position in ends and before.position != first
        opens_line = not each.place and each.of > 2
        leaps = not beside(before.position, each.position) and (over or each.position != before.position)
        if (again and over) or ((again or over) and (each.heading or (leaps and (triples or opens_line)))):
            paths.append([each])
        elif not (each.position == before.position and not each.place and each.of == before.of == 2):
            paths[-1].append(each)  # But for the shared block of "(1,1)->(1,2)" and "(1,2)->(2,2)".
    # An end on its own, before the rest or under words of its own, is only named.
    named = (
        len(path) == 1 and path[0].position in ends and (path is paths[0] or _names_an_end(path[0].heading))
        for path in paths
    )
    return [path for path, alone in zip(paths, named, strict=True) if not alone] or paths[:1]


def _names_an_end(heading: str | None) -> bool:
    return heading is not None and bool(words.ENDS.search(heading) or not words.PATH.search(heading))
