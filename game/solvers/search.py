"""The groundwork under all the solvers: blank marks, the limits on stepping, and following links."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence

from game.directions import Direction, Moves
from game.i18n import _
from game.maze import Maze
from game.solvers.base import Finding, Outcome, Solver, Step
from game.solvers.grids import blank_marks
from game.solvers.links import LinkedNeighbours
from game.solvers.wording import Tried

# How many entries `entry_index` looks through where it has no quicker way: a fraction of a millisecond.
LOOK_DEPTH = 10_000


def place_from_top(stack: Sequence[int], block: int) -> int | None:
    newest = stack[: -LOOK_DEPTH - 1 : -1]
    return newest.index(block) if block in newest else None


class Search(Solver):
    """A subclass journals each step well enough to take it back, and tells of it from that journal."""

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self.marks = blank_marks(maze)
        self.step = 0
        self.outcome = Outcome.FOUND if maze.start in maze.exits else Outcome.SEARCHING
        self._exits = frozenset(maze.exits)
        self._neighbours = LinkedNeighbours(maze, moves)

    @abstractmethod
    def _forward(self, most: int) -> int:
        """Take from 1 to `most` steps, set `outcome` if the last ends the search, and say how many."""

    @abstractmethod
    def _backward(self, most: int) -> int:
        """Take back from 1 to `most` steps, and say how many."""

    @abstractmethod
    def _opening(self) -> str:
        """The sentence for step 0."""

    @abstractmethod
    def _explain(self) -> Step:
        """The last step, after step 0."""

    def advance(self, count: int) -> None:
        goal = self.step + count
        while self.step < goal and self.outcome is Outcome.SEARCHING:
            self.step += self._forward(min(goal - self.step, self.batch))

    def rewind(self, count: int) -> None:
        goal = max(self.step - count, 0)
        while self.step > goal:
            self.step -= self._backward(self.step - goal)
            self.outcome = Outcome.SEARCHING

    def last_step(self) -> Step:
        if self.step:
            return self._explain()
        if self.outcome is Outcome.FOUND:
            sentence = _("The entrance {at} is an exit: path found", at=self.maze.label(self.maze.start))
        else:
            sentence = self._opening()
        return Step("start", self.position, (), 0, sentence)

    def walk_path(self) -> Iterator[int]:
        return self._follow_links(self.position) if self.outcome is Outcome.FOUND else iter(())

    def _follow_links(self, block: int) -> Iterator[int]:
        marks, back = self.marks, self._neighbours.back
        yield block
        while offset := back[marks[block]]:
            block += offset
            yield block

    def _look(
        self, origin: int, directions: Iterable[Direction], is_free: Callable[[Direction], bool]
    ) -> Tried:
        """What lay in each direction from `origin`. The caller knows which of the floor was free."""
        neighbours = self._neighbours
        return tuple(
            (
                direction,
                neighbours.obstacle(origin, neighbours.offsets[direction])
                or (Finding.FREE if is_free(direction) else Finding.VISITED),
            )
            for direction in directions
        )

    def _look_until(self, origin: int, directions: Iterable[Direction], taken: Direction | None) -> Tried:
        """What a rat saw that tried `directions` in turn, up to the one it took."""
        tried = list(directions)
        if taken is not None:
            del tried[tried.index(taken) + 1 :]
        return self._look(origin, tried, lambda direction: direction is taken)
