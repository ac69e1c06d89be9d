"""The third part of a triple, which names the direction taken. Courses number the directions in many ways."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.directions import Direction, Moves
from game.i18n import _
from game.maze import Position
from game.teaching.homework.answer import Flaw
from game.teaching.homework.direction_words import directions_in, moved

_BY_DELTA = {direction.delta: direction for direction in Direction}


def route_of_triples(
    positions: list[Position], thirds: Sequence[str], exits: set[Position], moves: Moves
) -> tuple[list[Position], Flaw | None]:
    """The positions, with the exit if the last triple only points to it; and the first false direction."""
    counted = [int(third) for third in thirds if re.fullmatch(r"-?\d+", third)]
    if len(counted) > len(moves.order) + 1 and {b - a for a, b in pairwise(counted)} in ({1}, {-1}):
        return positions, None  # They number the steps.
    meanings: dict[str, Direction] = {}
    for step, ((here, there), third) in enumerate(zip(pairwise(positions), thirds, strict=False), 1):
        direction = _BY_DELTA.get((there[0] - here[0], there[1] - here[1]))
        if direction is None:
            return positions, None
        if not _may_mean(third, direction, meanings, moves):
            reason = _(
                "move {step} goes {direction}, but its triple gives the direction as {third}",
                step=step,
                direction=direction.word,
                third=third or "-",
            )
            return positions, Flaw(step, reason)
        meanings[third] = direction
    if positions[-1] not in exits:
        ahead = (moved(positions[-1], direction) for direction in _meant(thirds[-1], meanings, moves))
        positions = positions + [position for position in ahead if position in exits][:1]
    return positions, None


def _may_mean(third: str, direction: Direction, meanings: dict[str, Direction], moves: Moves) -> bool:
    """Any numbering from 0 or from 1 will do, if it is kept to."""
    if third in meanings:
        return meanings[third] is direction
    if not third.isdecimal():
        return directions_in(third, diagonals=True) == [direction]
    numbers = [int(each) for each in (third, *meanings) if each.isdecimal()]
    return direction not in meanings.values() and max(numbers) < len(moves.order) + (min(numbers) > 0)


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
    return [direction for direction in moves.order if _may_mean(third, direction, meanings, moves)]
