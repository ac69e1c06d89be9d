"""Floors that keep no state: mud is slow, ice is slippery, and a drain runs one way."""

from collections.abc import Iterator

from game.i18n import N_
from game.maze import DRAINS, ICE, MUD, Maze
from game.rules.mechanics.base import Mechanic, Owners
from game.rules.state import Bump, Event, State

WADED, SLID = Event("mud"), Event("slide")
WRONG_WAY = Bump("drain")  # Against or across an arrow.


class Mud(Mechanic):
    tiles = bytes([MUD])

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if route and self.maze.tiles[after.rat] == MUD:
            yield WADED

    def bars_cats(self, state: State, block: int) -> bool:
        return True


class Ice(Mechanic):
    """The slide itself is the engine's, since it decides what a move is."""

    tiles = bytes([ICE])
    sentences = ((tiles, N_("On ice the rat slides until something stops it.")),)

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if len(route) > 1:
            yield SLID


class Drains(Mechanic):
    tiles = bytes(DRAINS)
    sentences = ((tiles, N_("A drain cannot be crossed against its arrow.")),)

    def __init__(self, maze: Maze, owners: Owners) -> None:
        super().__init__(maze, owners)
        self._offsets = {drain: maze.offset(heading) for drain, heading in DRAINS.items()}

    def refuses(self, state: State, block: int, ahead: int, slid: int) -> Bump | None:
        for tile in self.maze.tiles[block], self.maze.tiles[ahead]:
            if tile in self._offsets and self._offsets[tile] != ahead - block:
                return WRONG_WAY
        return None

    def bars_cats(self, state: State, block: int) -> bool:
        return True
