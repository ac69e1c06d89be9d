"""A search as a table with a row for each step, to check homework against."""

from collections.abc import Iterator, Sequence

from game import numbering
from game.solvers.base import Outcome, Solver

HEADER = ("step", "action", "row", "col", "direction", "size", "visited", "outcome", "explanation")


def trace_rows(solver: Solver) -> Iterator[Sequence[object]]:
    """The header, then every step from step 0. This leaves `solver` at the end of its search."""
    yield HEADER
    solver.rewind(solver.step)
    yield _row(solver)
    while solver.outcome is Outcome.SEARCHING:
        solver.advance(1)
        yield _row(solver)


def _row(solver: Solver) -> Sequence[object]:
    maze, step, block = solver.maze, solver.last_step(), solver.position
    return (
        solver.step,
        step.action,
        *numbering.shown(maze.position(block)),
        "" if step.origin == block else maze.direction(step.origin, block).name,
        solver.size,
        solver.counters().visited,
        solver.outcome.value,
        step.sentence,
    )
