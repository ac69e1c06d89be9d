"""Cheese is taken by standing on it."""

from collections.abc import Iterator

from game.i18n import N_
from game.maze import CHEESE, Maze
from game.rules.mechanics.base import Mechanic, Owners, find_blocks
from game.rules.state import Event, State

MAX_CHEESES = 1024

CHEESE_TAKEN = Event("cheese")


class Cheese(Mechanic):
    tiles = clears = bytes([CHEESE])
    sentences = ((tiles, N_("Collect all the cheese before you leave.")),)

    def __init__(self, maze: Maze, owners: Owners) -> None:
        super().__init__(maze, owners)
        self.blocks = find_blocks(maze, self.tiles, MAX_CHEESES, N_("a maze can hold at most {most} cheeses"))
        self._bits = {block: 1 << index for index, block in enumerate(self.blocks)}

    def arrive(self, state: State) -> None:
        state.cheese |= self._bits[state.rat]

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if after.cheese != before.cheese:
            yield CHEESE_TAKEN

    def gone_blocks(self, state: State) -> list[int]:
        return [block for block, bit in self._bits.items() if state.cheese & bit]
