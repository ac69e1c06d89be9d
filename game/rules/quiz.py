"""Predict mode: the student names the stack solver's next step, and is told why if that is wrong."""

from dataclasses import dataclass

from game.directions import Direction
from game.i18n import _
from game.maze import WALL
from game.neighbours import Neighbours
from game.solvers import marks
from game.solvers.base import Finding, Solver


@dataclass
class Quiz:
    asked: int = 0
    right: int = 0
    streak: int = 0
    mistake: str = ""  # Why the last answer was wrong, if it was.

    def answer(self, solver: Solver, guess: Direction | None) -> bool:
        """Score a guess at the next step, where None is a pop. The solver is left where it is."""
        solver.advance(1)
        truth = next((way for way, finding in solver.last_step().tried if finding is Finding.FREE), None)
        solver.rewind(1)
        correct = guess is truth
        self.asked += 1
        self.right += correct
        self.streak = self.streak + 1 if correct else 0
        self.mistake = "" if correct else _why_not(solver, guess, truth)
        return correct


def _why_not(solver: Solver, guess: Direction | None, truth: Direction | None) -> str:
    if guess is None:
        assert truth is not None
        return _("No pop yet: {way} is still free.", way=truth.word)
    maze, offset = solver.maze, solver.maze.offset(guess)
    block = solver.position + offset
    if maze.tiles[block] == WALL:
        return _("Not {way}: that is a wall.", way=guess.word)
    if solver.marks[block] != marks.FREE:
        return _("Not {way}: that block is visited. The only way back is a pop.", way=guess.word)
    if truth is None or Neighbours(maze.tiles, maze.stride, solver.moves).cuts_corner(
        solver.position, offset
    ):
        return _("Not {way}: that would cut a wall's corner.", way=guess.word)
    return _(
        "Not {way}: it is free, but {first} comes before it in the order {order}.",
        way=guess.word,
        first=truth.word,
        order=solver.moves.order_letters,
    )
