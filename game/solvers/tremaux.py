"""Trémaux's method, for someone inside the maze with a piece of chalk."""

from game.directions import Direction, Moves
from game.i18n import N_, _
from game.maze import Maze
from game.solvers.base import Outcome, Step
from game.solvers.grids import zeros
from game.solvers.marks import DEAD, FREE, KIND, THREAD
from game.solvers.walker import Walker
from game.solvers.wording import findings

_TURN_LINE, _WALK_LINE, _BACK_LINE, _NO_PATH_LINE, _FOUND_LINE = 3, 5, 6, 7, 8
_LABELS = {THREAD: "1", DEAD: "2"}


class Tremaux(Walker):
    """It marks passages, the gaps between blocks, and learns that it knows a block only by walking into it.

    The passages marked once are the trail, and all others walked are marked twice.
    """

    title = N_("Trémaux")
    summary = N_("Chalks each passage that it walks, and never takes one that has two marks.")
    pseudocode = (
        N_("start at the entrance"),
        N_("until at an exit, mark each passage:"),
        N_("  if a new one led to an old block:"),
        N_("    turn round and go back"),
        N_("  else if a passage has no mark:"),
        N_("    walk through it"),
        N_("  else go back by the one marked once"),
        N_("  if there is none: no path"),
        N_("path found"),
    )

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self._chalk = zeros(maze, "B")  # For each block, a bit for each direction whose passage is marked.

    def _choose(self) -> Direction | Outcome:
        here, neighbours = self._trail[-1], self._neighbours
        if self._covered[-1] == FREE:
            chalk = self._chalk[here]
            for direction in self.moves.order:
                if not chalk >> direction & 1 and not neighbours.obstacle(
                    here, neighbours.offsets[direction]
                ):
                    return direction
        return neighbours.directions[self._trail[-2] - here] if len(self._trail) > 1 else Outcome.NO_PATH

    def _lay(self, block: int, direction: int) -> None:
        super()._lay(block, direction)
        self._toggle_chalk(direction)

    def _undo_lay(self, direction: int) -> None:
        self._toggle_chalk(direction)
        super()._undo_lay(direction)

    def _toggle_chalk(self, direction: int) -> None:
        """At both ends of the newest passage of the trail."""
        self._chalk[self._trail[-2]] ^= 1 << direction
        self._chalk[self._trail[-1]] ^= 1 << (direction + 4) % 8

    def label(self, block: int) -> str:
        """The marks on the passage by which the block was first entered."""
        return "" if block == self.maze.start else _LABELS.get(self.marks[block] & KIND, "")

    def _explain(self) -> Step:
        here, order = self.position, self.moves.order
        if self.outcome is Outcome.NO_PATH:
            sentence = _("No unmarked passage is left at the entrance, so there is no path")
            return Step("stop", here, self._look_until(here, order, None), _NO_PATH_LINE, sentence)
        origin, direction = self._last_move()
        at = self.maze.label(here)
        if self.backtracking and self._uncovered[-1] != FREE:
            sentence = _("The rat has been here before: mark the passage again and go back to {at}", at=at)
            return Step("back", origin, (), _TURN_LINE, sentence)
        if self.backtracking:
            sentence = _("No passage here is unmarked: go back to {at}, leaving a second mark", at=at)
            return Step("back", origin, self._look_until(origin, order, None), _BACK_LINE, sentence)
        tried = self._look_until(origin, order, direction)
        if self.outcome is Outcome.FOUND:
            line, sentence = _FOUND_LINE, N_("{findings}: walk to {at}, the exit, and the path is found")
        else:
            line, sentence = _WALK_LINE, N_("{findings}: mark the passage and walk to {at}")
        return Step("walk", origin, tried, line, _(sentence, findings=findings(tried), at=at))
