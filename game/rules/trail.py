"""What a steered rat leaves behind: its yarn, and the blocks that its lantern has lit."""

from math import isqrt

from game.maze import Maze
from game.solvers import marks

Changes = list[tuple[int, int]]  # Blocks with the marks that they had before.


class Yarn:
    """A thread from the entrance to a rat that is not tied. Coming back onto it winds up what lies beyond."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self.marks = bytearray(len(maze.tiles))
        self.marks[maze.start] = marks.THREAD

    def follow(self, block: int, route: tuple[int, ...]) -> Changes:
        changes: Changes = []
        for entered in route:
            if self.marks[entered] & marks.KIND == marks.THREAD:
                while block != entered and (back := marks.link(self.marks[block])) is not None:
                    changes.append((block, self.marks[block]))
                    self.marks[block] = marks.FREE
                    block += self._maze.offset(back)
            else:
                changes.append((entered, self.marks[entered]))
                self.marks[entered] = marks.THREAD | 1 + self._maze.direction(entered, block)
            block = entered
        return changes

    def revert(self, changes: Changes) -> None:
        for block, mark in reversed(changes):
            self.marks[block] = mark


def thread_on(maze: Maze, blocks: tuple[int, ...]) -> bytearray:
    """Marks for yarn that is a rule, and so is kept in the state."""
    thread = bytearray(len(maze.tiles))
    for block in blocks:
        thread[block] = marks.THREAD
    return thread


def light(seen: bytearray | memoryview, maze: Maze, block: int, radius: int) -> None:
    """Mark the circle round `block` as seen, fence included."""
    row, col = maze.position(block)
    for lit_row in range(max(0, row - radius), min(maze.rows + 1, row + radius) + 1):
        reach = isqrt(radius * (radius + 1) - (lit_row - row) ** 2)
        left, right = max(0, col - reach), min(maze.stride, col + reach + 1)
        seen[lit_row * maze.stride + left : lit_row * maze.stride + right] = b"\1" * (right - left)
