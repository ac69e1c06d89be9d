"""The stack solver's steps told as a recursive function: a push is a call, and a pop is a return."""

from game.i18n import N_, _
from game.solvers.base import Entry, Outcome, Solver, Step
from game.solvers.wording import findings

_EXIT_LINE, _CALL_LINE, _RETURN_LINE = 2, 5, 7


class CallStack:
    """Offers what a panel shows of a solver, and has no state of its own."""

    structure = N_("Call stack")
    columns = (N_("depth"), N_("call"), N_("trying"))
    pseudocode = (
        N_("walk(block):"),
        N_("  mark the block"),
        N_("  if it is an exit: return true"),
        N_("  for each direction:"),
        N_("    if that neighbour is free"),
        N_("      and walk(neighbour):"),
        N_("        return true"),
        N_("  return false"),
    )

    def __init__(self, solver: Solver) -> None:
        self._solver = solver

    def entries(self, first: int, count: int) -> list[Entry]:
        return [
            Entry(block, (depth, f"walk{at}", direction))
            for block, (depth, at, _number, direction) in self._solver.entries(first, count)
        ]

    def last_step(self) -> Step:
        solver = self._solver
        step = solver.last_step()
        if solver.outcome is Outcome.FOUND:
            line, sentence = _EXIT_LINE, N_("walk{at} is at the exit, so every call returns true")
        elif not solver.step:
            line, sentence = 0, N_("Call walk{at} at the entrance")
        elif solver.outcome is Outcome.NO_PATH:
            line, sentence = _RETURN_LINE, N_("{findings}: walk{at} returns false, so there is no path")
        elif solver.backtracking:
            line, sentence = _RETURN_LINE, N_("{findings}: walk{at} returns false")
        else:
            line, sentence = _CALL_LINE, N_("{findings}: call walk{at}")
        at = solver.maze.label(step.origin if solver.backtracking else solver.position)
        return step._replace(line=line, sentence=_(sentence, findings=findings(step.tried), at=at))
