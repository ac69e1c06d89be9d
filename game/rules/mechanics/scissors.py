"""Scissors set the yarn loose. It then trails behind the rat as a queue, until a peg ties it again."""

from collections.abc import Iterator

from game.i18n import N_
from game.maze import PEG, SCISSORS
from game.rules.mechanics.base import Mechanic
from game.rules.state import Event, State

CUT = Event("cut")

_RULE = N_(
    "Scissors cut the yarn loose: it trails behind at its full length, and there is no going back "
    "until a peg ties it."
)


class Scissors(Mechanic):
    tiles = bytes([SCISSORS])
    sentences = ((tiles, _RULE),)

    def arrive(self, state: State) -> None:
        state.loose = True

    def moved(self, before: State, after: State, route: tuple[int, ...]) -> None:
        if after.loose:
            after.yarn = after.yarn[-(self.maze.yarn + 1) :]
            after.loose = self.maze.tiles[after.rat] != PEG

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if after.loose and not before.loose:
            yield CUT
