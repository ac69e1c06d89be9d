"""From version 3, the hole is shut while any cheese is left."""

from collections.abc import Iterator

from game.i18n import N_
from game.maze import CHEESE, Maze
from game.rules.mechanics.base import Mechanic, Owners
from game.rules.state import Bump, Event, State

HOLE_OPENED = Event("hole open")
SHUT_HOLE = Bump("hole")


class Hole(Mechanic):
    sentences = ((b"", N_("The hole is shut until then.")),)

    @classmethod
    def used_by(cls, maze: Maze) -> bool:
        return maze.shut_hole and maze.has_any([CHEESE]) and not maze.lay  # Clockwork can leave too soon.

    def __init__(self, maze: Maze, owners: Owners) -> None:
        super().__init__(maze, owners)
        self._exits = frozenset(maze.exits)
        self._cheeses = maze.tiles.count(CHEESE)

    def is_open(self, state: State) -> bool:
        return state.cheese.bit_count() == self._cheeses

    def obstacle(self, state: State, block: int, ahead: int) -> Bump | None:
        return SHUT_HOLE if ahead in self._exits and not self.is_open(state) else None

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if self.is_open(after) and not self.is_open(before):
            yield HOLE_OPENED
