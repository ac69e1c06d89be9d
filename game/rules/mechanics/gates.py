"""A gate is open while the yarn lies on every plate of its letter."""

from collections.abc import Iterator

from game.i18n import N_
from game.maze import GATES, PLATES, Maze
from game.rules.mechanics.base import Mechanic, Owners, find_blocks
from game.rules.state import Bump, Event, State

MAX_PLATES = 1024  # And as many gates.

PLATE_DOWN, PLATE_UP = Event("plate down"), Event("plate up")
GATE_OPENED, GATE_CLOSED = Event("gate open"), Event("gate shut")
SHUT_GATE = Bump("gate")


class Gates(Mechanic):
    tiles = PLATES + GATES
    sentences = ((GATES, N_("A gate is open while the yarn lies on every plate of its shape.")),)

    @classmethod
    def used_by(cls, maze: Maze) -> bool:
        return bool(maze.yarn) and maze.has_any(cls.tiles)

    def __init__(self, maze: Maze, owners: Owners) -> None:
        super().__init__(maze, owners)
        too_many = N_("a maze can hold at most {most} plates and as many gates")
        self.plates = find_blocks(maze, PLATES, MAX_PLATES, too_many)
        by_letter = {
            gate: frozenset(block for block in self.plates if maze.tiles[block] == plate)
            for gate, plate in zip(GATES, PLATES, strict=True)
        }
        gates = find_blocks(maze, GATES, MAX_PLATES, too_many)
        self.plates_of = {gate: by_letter[maze.tiles[gate]] for gate in gates}

    def pressed(self, state: State) -> frozenset[int]:
        return frozenset(self.plates).intersection(state.weighed_down)

    def opened(self, state: State) -> frozenset[int]:
        return frozenset(gate for gate in self.plates_of if not self.shut(state, gate))

    def shut(self, state: State, block: int) -> Bump | None:
        plates = self.plates_of.get(block)
        return SHUT_GATE if plates and not plates.issubset(state.weighed_down) else None

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        now, then = self.pressed(after), self.pressed(before)
        if now != then:
            yield PLATE_DOWN if now - then else PLATE_UP
            now, then = self.opened(after), self.opened(before)
            if now != then:
                yield GATE_OPENED if now - then else GATE_CLOSED
