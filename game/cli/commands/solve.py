"""`maze-rat solve`."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli import reading
from game.cli.options import add_json, add_solver
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.errors import UserError
from game.maze import Maze
from game.solvers import SOLVERS, path_cost, run_to
from game.solvers.base import Outcome, Solver

_PATH_SYMBOL = ord("o")
SUMMARY = "print a path through a maze"


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser)
    add_solver(parser)
    add_json(parser)
    parser.add_argument("--trace", action="store_true", help="print the table of steps as CSV")


def run(options: Namespace) -> int:
    if options.json and options.trace:
        raise UserError("--json and --trace both print the result: choose one")
    level = reading.read(options).level
    if not level.maze.plain:
        say("solvers see only walls and mud; `maze-rat check` plays by all the rules")
    solver = SOLVERS[options.solver or "stack"](level.maze, level.moves or Moves())
    if options.trace:
        _print_trace(solver)
    else:
        with progress_bar("Solving") as progress:
            run_to(solver, None, progress)
        print((_as_json if options.json else _as_text)(solver))
    if solver.outcome is Outcome.GAVE_UP and (options.json or options.trace):
        say("the solver gave up; there may still be a path")
    return 0 if solver.outcome is Outcome.FOUND else 1


def _print_trace(solver: Solver) -> None:
    import csv

    from game.solvers.trace import trace_rows

    csv.writer(sys.stdout, lineterminator="\n").writerows(trace_rows(solver))


def _as_json(solver: Solver) -> str:
    import json

    maze, path = solver.maze, solver.path()
    result = {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.position(maze.start),
        "found": bool(path),
        "path": [],
        "moves": max(0, len(path) - 1),
        "cost": float(path_cost(maze, path)),
        "steps": solver.step,
        "outcome": solver.outcome.value,
    }
    # A long path is quicker to write out than to turn into lists for `json`.
    stride, numbers = maze.stride, list(map(str, range(max(maze.rows, maze.cols) + 1)))
    pairs = ", ".join([f"[{numbers[block // stride]}, {numbers[block % stride]}]" for block in path])
    return json.dumps(result).replace("[]", f"[{pairs}]")


def _as_text(solver: Solver) -> str:
    maze, path = solver.maze, solver.path()
    if path:
        cost = round(path_cost(maze, path), 2)
        summary = f"Path: {len(path) - 1} moves, cost {cost:.10g}, found in {solver.step} steps"
        ending = [summary, " ".join(map(maze.label, path))]
    elif solver.outcome is Outcome.GAVE_UP:
        ending = [f"Gave up after {solver.step} steps: this solver cannot tell whether there is a path"]
    else:
        ending = [f"No path: the search ended after {solver.step} steps"]
    return "\n".join([_drawn(maze, path), "", *ending])


def _drawn(maze: Maze, path: list[int]) -> str:
    rows = [bytearray(row) for row in maze.to_rows()]
    for row, col in map(maze.position, path[1:-1]):
        rows[row - 1][col - 1] = _PATH_SYMBOL
    return b"\n".join(rows).decode()
