"""The mouse itself: where it is, what it senses, and how it moves."""

from game.directions import Direction
from game.maze import WALL, Maze
from game.teaching.programs.mouse.stats import Stats


class Mouse:
    """`maze` is an `arena`. Headings and turns are in eighths, clockwise from north."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.block, self.heading = maze.start, 0
        self.stats = Stats()
        self.steps = 0  # Moves, turns and resets.
        self.moves = self.crashes = 0
        self.reset_pressed = False
        self.known: dict[int, int] = {}  # The step at which it first sensed, crossed or hit each block.
        self._tiles = maze.tiles
        self._offsets = [maze.offset(direction) for direction in Direction]
        # A cell has its west and south edges too.
        self._goal = {block + side for block in maze.exits for side in (0, -1, maze.stride)}

    def sees_wall(self, turn: int, distance: int) -> bool:
        offset, block, known = self._offsets[(self.heading + turn) % 8], self.block, self.known
        if distance <= 1:
            known.setdefault(block + offset, self.steps)
            return self._tiles[block + offset] == WALL
        free = self._room(offset, distance)
        passed = range(block + offset, block + offset * (free + 1), offset)
        if free == distance:
            for each in passed:
                known.setdefault(each, self.steps)
        elif not any(self._is_edge(each) and each not in known for each in passed):
            # The answer does not say which edge has the wall, so only the first in doubt can be learnt.
            known.setdefault(block + offset * (free + 1), self.steps)
        return free < distance

    def move(self, distance: int) -> bool:
        """Goes as far as it can, and says whether that was all the way."""
        self.steps += 1
        self.moves += 1
        offset, stats = self._offsets[self.heading], self.stats
        if free := self._room(offset, distance):
            if self.block == self.maze.start:
                stats.open_run()
            stats.travel(distance)
            for _half_step in range(free):
                self.block += offset
                self.known.setdefault(self.block, self.steps)
            self._arrive()
        if 0 < free == distance:
            return True
        self.crashes += 1
        if distance > 0:
            self.known.setdefault(self.block + offset, self.steps)
        return False

    def turn(self, turn: int) -> None:
        self.steps += 1
        self.heading = (self.heading + turn) % 8
        self.stats.turn()
        self._arrive()

    def reset(self) -> None:
        self.steps += 1
        self.block, self.heading, self.reset_pressed = self.maze.start, 0, False
        self.stats.reset()

    def _room(self, offset: int, most: int) -> int:
        tiles, block, free = self._tiles, self.block + offset, 0
        while free < most and tiles[block] != WALL:
            block += offset
            free += 1
        return free

    def _is_edge(self, block: int) -> bool:
        return sum(self.maze.position(block)) % 2 == 1

    def _arrive(self) -> None:
        if self.block in self._goal:
            self.stats.reach_goal()
        elif self.block == self.maze.start:
            self.stats.running = False
