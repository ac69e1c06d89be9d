"""One solver in a watched run, with what is noted about it on the way: its depths and its path."""

from array import array
from collections.abc import Iterator
from itertools import islice

from game.directions import Moves
from game.maze import Maze
from game.solvers import SOLVERS, marks, path_cost
from game.solvers.base import Outcome, Solver

_MOST_SAMPLES = 2048


class SolverRun:
    def __init__(self, solver: str | Solver, maze: Maze, moves: Moves) -> None:
        """One of ours by name, or any other that stands at step 0."""
        self.name = solver if isinstance(solver, str) else ""
        self.solver = SOLVERS[solver](maze, moves) if isinstance(solver, str) else solver
        self.length = 0  # The furthest step that it has been to.
        self.depths = [self.solver.size]  # The size at every `spacing`th step.
        self.spacing = 1
        self.path = array("i")  # From the exit back, as far as it has been traced.
        self.cost = 0.0
        self._painted: bytearray | None = None
        self._untraced: Iterator[int] | None = None

    @property
    def step(self) -> int:
        return self.solver.step

    @property
    def ended(self) -> bool:
        return self.solver.outcome is not Outcome.SEARCHING

    @property
    def tracing(self) -> bool:
        """A path is found but not all painted yet."""
        return self.solver.outcome is Outcome.FOUND and (self._painted is None or self._untraced is not None)

    @property
    def marks(self) -> bytearray:
        return self._painted or self.solver.marks

    def seek(self, step: int) -> None:
        solver = self.solver
        if step < solver.step:
            self._painted = self._untraced = None
            self.path, self.cost = array("i"), 0.0
            solver.rewind(solver.step - step)
        while solver.step < step and not self.ended:
            next_sample = len(self.depths) * self.spacing
            solver.advance(min(step, next_sample) - solver.step)
            if solver.step == next_sample:
                self._sample()
        self.length = max(self.length, solver.step)

    def trace(self, count: int) -> None:
        """Paint up to `count` more blocks of the path. A batch at a time, since it can be millions long."""
        solver, maze = self.solver, self.solver.maze
        if self._painted is None:
            self._painted, self._untraced = bytearray(solver.marks), solver.walk_path()
        painted, path = self._painted, self.path
        links = {maze.offset(direction): marks.PATH | 1 + direction for direction in solver.moves.order}
        joint = max(0, len(path) - 1)
        for block in islice(self._untraced or (), count):
            if path:
                painted[path[-1]] = links[block - path[-1]]
            painted[block] = marks.PATH
            path.append(block)
        self.cost += path_cost(maze, path[joint:][::-1])
        if path[-1] == maze.start:
            self._untraced = None

    def _sample(self) -> None:
        self.depths.append(self.solver.size)
        if len(self.depths) > _MOST_SAMPLES:
            self.depths = self.depths[::2]
            self.spacing *= 2
