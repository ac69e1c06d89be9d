"""Replays the making of a maze, forwards and backwards."""

from game.generators.build_log import ENDS_STEP, BuildLog
from game.maze import FLOOR, MUD, WALL, Maze

_LOOK = ENDS_STEP - 1
_TILE_OF = bytes(look if look in (WALL, MUD) else FLOOR for look in range(ENDS_STEP))
_MARK_OF = bytes(0 if look in (WALL, FLOOR, MUD) else look for look in range(ENDS_STEP))


class Build:
    """`tiles` and `marks` are the state after `step` steps, laid out like `maze.tiles`."""

    def __init__(self, maze: Maze, build_log: BuildLog) -> None:
        self.maze = maze
        self.tiles = build_log.opening
        self.marks = bytearray(len(self.tiles))
        self.step = 0
        self.length = build_log.steps
        self._blocks = build_log.blocks
        self._looks = build_log.looks
        self._played = 0  # How many changes are in force.

    @property
    def ended(self) -> bool:
        return self.step == self.length

    @property
    def position(self) -> int:
        """The block last worked on."""
        return self._blocks[self._played - 1] if self._played else self.maze.start

    def seek(self, step: int) -> None:
        """Go to `step`, or to the nearer end if there is no such step."""
        step = max(0, min(step, self.length))
        looks, played = self._looks, self._played
        for _ in range(step - self.step):
            while not self._swap(played):
                played += 1
            played += 1
        for _ in range(self.step - step):
            played -= 1
            self._swap(played)
            while played and looks[played - 1] < ENDS_STEP:
                played -= 1
                self._swap(played)
        self.step, self._played = step, played

    def _swap(self, change: int) -> int:
        """Trade looks between a change and its block, so that doing it again undoes it.

        The result is true if the change ends a step.
        """
        block, entry = self._blocks[change], self._looks[change]
        look, ends_step = entry & _LOOK, entry & ENDS_STEP
        self._looks[change] = (self.marks[block] or self.tiles[block]) | ends_step
        self.tiles[block] = _TILE_OF[look]
        self.marks[block] = _MARK_OF[look]
        return ends_step
