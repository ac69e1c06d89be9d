"""Breadth-first search with a stack for its queue, which makes it depth-first."""

from array import array

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.solvers.base import Entry, Outcome
from game.solvers.frontier import FrontierSearch, Lines
from game.solvers.marks import FREE, FRONTIER, TAKEN
from game.solvers.search import place_from_top
from game.solvers.tally import Tally


class DepthFirst(FrontierSearch):
    title = N_("Depth-first (push all)")
    summary = N_("Pushes every free neighbour at once, and goes on from the last of them.")
    structure = N_("Stack")
    columns = (N_("position"), N_("reached from"))
    pseudocode = (
        N_("push the entrance"),
        N_("while the stack is not empty:"),
        N_("  pop the top block"),
        N_("  if it is an exit: path found"),
        N_("  push all its free neighbours"),
        N_("there is no path"),
    )
    _lines = Lines(adding=4, found=3, no_path=5)
    batch = 16_384

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self.marks[maze.start] = FRONTIER
        self._stack = array("I", [maze.start])
        self._taken = array("I")
        self._tally = Tally(1)
        self._moves = self._neighbours.onward(FRONTIER, FRONTIER)

    def _forward(self, most: int) -> int:
        marks, stack, neighbours, tally = self.marks, self._stack, self._neighbours, self._tally
        for count in range(1, most + 1):
            here = stack.pop()
            self._taken.append(here)
            marks[here] -= TAKEN
            tally.pops += 1
            if here in self._exits:
                self.outcome = Outcome.FOUND
                return count
            for offset, mark in self._moves:
                if not marks[here + offset] and not (
                    neighbours.strict and neighbours.cuts_corner(here, offset)
                ):
                    marks[here + offset] = mark
                    stack.append(here + offset)
                    tally.push()
            if not stack:
                self.outcome = Outcome.NO_PATH
                return count
        return most

    def _backward(self, most: int) -> int:
        marks, stack = self.marks, self._stack
        for _step in range(most):
            here = self._taken.pop()
            while stack and self._parent(stack[-1]) == here:
                marks[stack.pop()] = FREE
                self._tally.undo_push()
            marks[here] += TAKEN
            stack.append(here)
        self._tally.pops -= most
        return most

    def _parent(self, block: int) -> int:
        return block + self._neighbours.back[self.marks[block]]

    @property
    def position(self) -> int:
        return self._taken[-1] if self._taken else self.maze.start

    def entries(self, first: int, count: int) -> list[Entry]:
        label = self.maze.label
        blocks = (self._stack[place] for place in range(self.size - 1, -1, -1)[first : first + count])
        return [
            Entry(block, (label(block), label(self._parent(block)) if self.step else "-")) for block in blocks
        ]

    def entry_index(self, block: int) -> int | None:
        return place_from_top(self._stack, block)
