"""What the searches share whose stack is the way from the entrance to the rat."""

from array import array

from game.directions import Moves
from game.i18n import N_, _
from game.maze import Maze
from game.solvers.base import Entry
from game.solvers.marks import THREAD
from game.solvers.search import Search

# The lines of `backtracking_code` that a step can end on.
PUSH_LINE, FOUND_LINE, POP_LINE, EMPTY_LINE = 4, 5, 7, 8


def backtracking_code(at_exit: str, when_stuck: str, when_empty: str) -> tuple[str, ...]:
    return (
        N_("push the entrance"),
        N_("while the stack is not empty:"),
        N_("  try the top's next directions"),
        N_("  if one is free:"),
        N_("    mark that block and push it"),
        at_exit,
        N_("  else:"),
        when_stuck,
        when_empty,
    )


class Backtracking(Search):
    structure = N_("Stack")
    columns = (N_("depth"), N_("position"), "d", N_("went"))
    walks = True

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self.marks[maze.start] = THREAD
        self._stack = array("I", [maze.start])

    @property
    def position(self) -> int:
        return self._stack[-1] if self._stack else self.maze.start

    @property
    def size(self) -> int:
        return len(self._stack)

    def entries(self, first: int, count: int) -> list[Entry]:
        """As the textbook writes them: d is the place in the order of the direction taken; 0 at the exit."""
        maze, stack, entries = self.maze, self._stack, []
        for depth in range(len(stack), 0, -1)[first : first + count]:
            block = stack[depth - 1]
            if depth < len(stack):
                taken = maze.direction(block, stack[depth])
                way = (str(self.moves.order.index(taken) + 1), taken.letter)
            else:
                way = ("0" if block in maze.exits else "-", "-")
            entries.append(Entry(block, (str(depth), maze.label(block), *way)))
        return entries

    def _opening(self) -> str:
        return _("Push the entrance {at}", at=self.maze.label(self.maze.start))
