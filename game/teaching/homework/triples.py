"""The third part of a triple, which names the direction taken. Courses number the directions in many ways."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, takewhile

from game.directions import Direction, Moves
from game.i18n import _
from game.maze import Position
from game.teaching.homework.answer import Flaw, PartsDiffer, Unreadable
from game.teaching.homework.direction_words import directions_in
from game.teaching.homework.steps import moved, steps_of
from game.teaching.homework.tokens import tokenise

_BY_DELTA = {direction.delta: direction for direction in Direction}


@lru_cache(maxsize=256)
def may_be_direction(third: str) -> bool:
    """As a cost such as `g=3` or `1.4` may not."""
    return tokenise(third).shape in ("n", "d", "a")


def route_of_triples(
    positions: list[Position], thirds: Sequence[str], exits: set[Position], moves: Moves
) -> tuple[list[Position], Flaw | None]:
    """The positions, with the exit if the last triple only points to it; and the first false direction."""
    taken = _taken(positions)
    step = _first_false(thirds, taken)
    arrives = positions[-1] in exits
    if arrives and _number_the_steps(thirds):
        return positions, None
    if step and arrives and not _first_false(thirds[1:], taken):
        return positions, None  # They name the way in.
    if step:
        reason = _(
            "move {step} goes {direction}, but its triple gives the direction as {third}",
            step=step,
            direction=taken[step - 1].word,
            third=thirds[step - 1],
        )
        return positions, Flaw(step, reason)
    meanings = {third: way for third, way in zip(thirds, taken, strict=False) if third}
    used = [int(third) for third in meanings if third.isdecimal()]
    if used and max(used) >= len(moves.order) + (min(used) > 0):
        raise Unreadable(
            _("its triples may not give directions: --form positions passes over their third parts")
        )
    if not arrives:
        ahead = (moved(positions[-1], direction) for direction in _meant(thirds[-1], meanings, moves))
        positions = positions + [position for position in ahead if position in exits][:1]
    return positions, None


def check_named_directions(positions: Sequence[Position], names: Sequence[str]) -> None:
    """A direction beside each position is the way on, the way in, or the way back."""
    if names.count("") > 1 or len(positions) < 3:
        return
    taken = _taken(positions)
    back = [way.opposite for way in taken]
    if all(_first_false(each, ways) for each in (names, names[1:]) for ways in (taken, back)):
        raise PartsDiffer


def _number_the_steps(thirds: Sequence[str]) -> bool:
    numbers = [int(third) for third in thirds if re.fullmatch(r"-?\d+", third)]
    return len(numbers) > 3 and {b - a for a, b in pairwise(numbers)} in ({1}, {-1})


def _taken(positions: Sequence[Position]) -> list[Direction]:
    """The direction of each move, up to the first that is a jump."""
    return [_BY_DELTA[step] for step in takewhile(_BY_DELTA.__contains__, steps_of(positions))]


def _first_false(thirds: Sequence[str], taken: Sequence[Direction]) -> int | None:
    meanings: dict[str, Direction] = {}
    for step, (third, direction) in enumerate(zip(thirds, taken, strict=False), 1):
        if third:
            if not _may_mean(third, direction, meanings):
                return step
            meanings[third] = direction
    return None


def _may_mean(third: str, direction: Direction, meanings: dict[str, Direction]) -> bool:
    """Any numbering will do, if it is kept to."""
    if third in meanings:
        return meanings[third] is direction
    if third.isdecimal():
        return direction not in meanings.values()
    return directions_in(third, diagonals=True) == (direction,)


def _meant(third: str, meanings: dict[str, Direction], moves: Moves) -> list[Direction]:
    """Where a last triple may point: by the usual numberings if one fits the rest, or else by any."""
    if third.isdecimal():
        compass = sorted(moves.order)
        east = compass.index(Direction.E)
        usual = [
            {str(number): direction for number, direction in enumerate(order, first)}
            for order in (moves.order, compass, compass[east:] + compass[:east])
            for first in (0, 1)
        ]
        if fitting := [numbers for numbers in usual if meanings.items() <= numbers.items()]:
            if third == "0" and not all("0" in numbers for numbers in fitting):
                return []  # Where directions count from 1, this says that the path ends here.
            return [numbers[third] for numbers in fitting if third in numbers]
    return [direction for direction in moves.order if _may_mean(third, direction, meanings)]
