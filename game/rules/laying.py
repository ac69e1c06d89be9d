"""Clockwork levels: what the rat does among the blocks that are laid, and the fewest blocks that win."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.i18n import _
from game.maze import CHEESE, FLOOR, TRAP, WALL, Maze, find_all
from game.progress import Progress, quietly
from game.rules.solver_run import SolverRun
from game.rules.state import TooManyStates
from game.solvers import marks
from game.solvers.base import Outcome

MAX_ENTRIES = 3_000_000  # Of the rat into a block, over all the trials of one search.

_ENTRIES_PER_REPORT = 2_000

Blocks = tuple[int, ...]


class Fate(Enum):
    WON = auto()
    TRAPPED = auto()
    TOO_SOON = auto()  # It reached an exit with cheese left.
    SHUT_IN = auto()  # Its stack or queue ran empty.


class Trial(NamedTuple):
    fate: Fate
    entered: list[int]  # In order, from the entrance.


def can_lay(maze: Maze, block: int) -> bool:
    return maze.tiles[block] == FLOOR and block != maze.start and block not in maze.exits


def walled(maze: Maze, laid: Iterable[int]) -> Maze:
    """The maze as the rat finds it."""
    tiles = bytearray(maze.tiles)
    for block in laid:
        tiles[block] = WALL
    return replace(maze, tiles=bytes(tiles))


class Attempt(SolverRun):
    """The real solver among the laid blocks. It knows nothing of traps, so it is stopped on one."""

    def __init__(self, maze: Maze, laid: Blocks) -> None:
        super().__init__(maze.solver, walled(maze, laid), maze.order)
        self._cheeses = list(find_all(maze.tiles, CHEESE))
        self.came_from: dict[int, int] = {}  # For each block entered. Rewinding leaves it as it is.

    def has_entered(self, block: int) -> bool:
        """A block that only waits in the queue has not been entered."""
        kind = self.solver.marks[block] & marks.KIND
        return block == self.solver.position or kind not in (marks.FREE, marks.FRONTIER)

    @property
    def cheese_left(self) -> list[int]:
        return [block for block in self._cheeses if not self.has_entered(block)]

    @property
    def fate(self) -> Fate | None:
        solver = self.solver
        if solver.maze.tiles[solver.position] == TRAP:
            return Fate.TRAPPED
        if solver.outcome is Outcome.FOUND:
            return Fate.TOO_SOON if self.cheese_left else Fate.WON
        return Fate.SHUT_IN if solver.outcome is Outcome.NO_PATH else None

    @property
    def ended(self) -> bool:
        return self.fate is not None

    @property
    def tracing(self) -> bool:
        return self.fate is Fate.WON and super().tracing

    def seek(self, step: int) -> None:
        super().seek(min(step, self.step))
        while self.step < step and not self.ended:
            super().seek(self.step + 1)
            solver = self.solver
            if (back := marks.link(solver.marks[solver.position])) is not None:
                self.came_from[solver.position] = solver.position + solver.maze.offset(back)


def walk(maze: Maze, laid: Blocks) -> list[int]:
    """Every block that the rat passes. A queue's rat jumps about, so for that it is the path found."""
    attempt, passed = Attempt(maze, laid), [maze.start]
    while not attempt.ended:
        attempt.seek(attempt.step + 1)
        passed.append(attempt.solver.position)
    return passed if attempt.solver.walks else attempt.solver.path()


class Prover:
    """Tries sets of blocks. It runs the rat thousands of times, so it has solvers that keep no journal."""

    def __init__(self, maze: Maze, limit: int = MAX_ENTRIES, progress: Progress = quietly) -> None:
        self.maze, self._limit, self._progress = maze, limit, progress
        self.entries = 0
        self._offsets = [maze.offset(direction) for direction in maze.order.order]
        self._exits = frozenset(maze.exits)
        self._cheeses = maze.tiles.count(CHEESE)

    def best_sets(self) -> Iterator[Blocks]:
        """Every smallest set of blocks that wins."""
        for count in range(self.maze.lay + 1):
            found = False
            for laid in self.wins(count):
                found = True
                yield tuple(sorted(laid))
            if found:
                return

    def wins(self, more: int, laid: Blocks = (), settled: int = 0) -> Iterator[Blocks]:
        """The ways to win with just so many `more` blocks, each of which the rat runs into.

        Only a block that the rat would have entered can change its run, and then only from there on. So
        blocks are laid in the order in which it meets them, and its first `settled` entries stay as they are.
        """
        fate, entered = self.trial(laid)
        if not more:
            if fate is Fate.WON:
                yield laid
        elif self._is_all_in_reach(laid):
            for index in range(settled, len(entered)):
                if can_lay(self.maze, entered[index]):
                    yield from self.wins(more - 1, (*laid, entered[index]), index)

    def trial(self, laid: Collection[int]) -> Trial:
        tiles, entered, cheeses = self.maze.tiles, [], self._cheeses
        search = self._depth_first if self.maze.solver == "stack" else self._breadth_first
        for block in search(laid):
            self._count_entry()
            entered.append(block)
            if tiles[block] == TRAP:
                return Trial(Fate.TRAPPED, entered)
            if tiles[block] == CHEESE:
                cheeses -= 1
            if block in self._exits:
                return Trial(Fate.TOO_SOON if cheeses else Fate.WON, entered)
        return Trial(Fate.SHUT_IN, entered)

    def _depth_first(self, laid: Collection[int]) -> Iterator[int]:
        tiles, stack = self.maze.tiles, [self.maze.start]
        closed = {*stack, *laid}
        yield stack[-1]
        while stack:
            for offset in self._offsets:
                if (block := stack[-1] + offset) not in closed and tiles[block] != WALL:
                    closed.add(block)
                    stack.append(block)
                    yield block
                    break
            else:
                stack.pop()

    def _breadth_first(self, laid: Collection[int]) -> Iterator[int]:
        """A run ends on a trap or an exit, so nothing is reached by way of one."""
        tiles, queue = self.maze.tiles, deque([self.maze.start])
        closed = {*queue, *laid}
        while queue:
            yield (here := queue.popleft())
            if tiles[here] == TRAP or here in self._exits:
                continue
            for offset in self._offsets:
                if (block := here + offset) not in closed and tiles[block] != WALL:
                    closed.add(block)
                    queue.append(block)

    def reaches_all_floor(self) -> bool:
        """Without passing a trap or an exit."""
        return len(list(self._breadth_first(()))) == len(self.maze.tiles) - self.maze.tiles.count(WALL)

    def _is_all_in_reach(self, laid: Blocks) -> bool:
        """If a cheese or the way out is cut off, no further block can help."""
        cheeses, way_out = self._cheeses, False
        for block in self._breadth_first(laid):
            self._count_entry()
            cheeses -= self.maze.tiles[block] == CHEESE
            way_out |= block in self._exits
        return way_out and not cheeses

    def _count_entry(self) -> None:
        self.entries += 1
        if self.entries > self._limit:
            raise TooManyStates(_("the level is too big to check: there are too many ways to lay its blocks"))
        if not self.entries % _ENTRIES_PER_REPORT:
            self._progress(self.entries / self._limit)
