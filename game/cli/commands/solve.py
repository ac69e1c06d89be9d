"""`maze-rat solve`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from contextlib import nullcontext

from game import numbering
from game.cli import reading
from game.cli.options import add_json, add_solver, given, whole
from game.cli.terminal import progress_bar, say
from game.directions import Moves
from game.errors import UserError
from game.i18n import N_, _, ngettext
from game.maze import Maze
from game.progress import quietly
from game.solvers import SOLVERS, path_cost, run_to
from game.solvers.all_paths import AllPaths
from game.solvers.base import Outcome, Solver
from game.teaching.homework.census import DEFAULT_LIMIT, Census
from game.teaching.homework.forms import FORMS, path_writer

_PATH_SYMBOL = ord("o")
_CLASHES = (
    ("json", "trace"), ("json", "print"), ("trace", "print"), ("trace", "all"), ("trace", "count"),
    ("count", "print"),
)  # fmt: skip
SUMMARY = N_("print a path through a maze, or all of them")


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser)
    reading.add_walls_only(parser)
    add_solver(parser)
    add_json(parser)
    add = parser.add_argument
    add("--trace", action="store_true", help=_("print the table of steps as CSV"))
    add(
        "--print",
        choices=FORMS,
        metavar="FORM",
        help=_("print only the path, as {forms}", forms=", ".join(FORMS)),
    )
    add("--all", action="store_true", help=_("print every path that repeats no block, in the stack's order"))
    add("--count", action="store_true", help=_("print only the number of such paths"))
    words = _("stop after N paths (default: {limit:,}, or fewer if they are long)", limit=DEFAULT_LIMIT)
    add("--limit", type=whole(1, 999_999_999), metavar="N", help=words)


def run(options: Namespace) -> int:
    _check(options)
    found = reading.read(options)
    maze, moves, notes = found.level.maze, found.level.moves or Moves(), list(found.notes)

    def note(message: str) -> None:
        notes.append(message)
        say(message)

    if not (maze.plain or options.walls_only):
        note(_("solvers see only walls and mud; `maze-rat check` plays by all the rules"))
    census = Census(maze, moves, options.limit) if options.all or options.count else None
    if census and options.count and not (options.all and options.json):
        notes += _take(census, None, bool(options.limit))
    if census and not options.json:
        _print_census(census, options, path_writer(options.print or "positions", maze, moves))
        return 0 if census.count else 1
    solver = SOLVERS["stack" if census else options.solver or "stack"](maze, moves)
    if options.trace:
        from game.cli.tables import print_table
        from game.solvers.trace import trace_rows

        print_table(trace_rows(solver), ascii_only=options.lang in (None, "en"))
    else:
        with progress_bar(_("Solving")) as progress:
            run_to(solver, None, progress)
    if solver.outcome is Outcome.GAVE_UP and given(options, "json", "trace", "print"):
        note(_("the solver gave up; there may still be a path"))
    elif isinstance(solver, AllPaths) and not solver.complete:
        note(solver.last_step().sentence)
    if options.json:
        _print_json(solver, census, options, notes)
    elif options.print and solver.outcome is Outcome.FOUND:
        print(path_writer(options.print, maze, moves)(solver.path()))
    elif options.print and solver.outcome is Outcome.NO_PATH:
        say(_("there is no path"))
    elif not given(options, "print", "trace"):
        print(_as_text(solver))
    return 0 if solver.outcome is Outcome.FOUND else 1


def _check(options: Namespace) -> None:
    for one, other in _CLASHES:
        if len(given(options, one, other)) == 2:
            raise UserError(
                _("--{one} and --{other} both print the result: choose one", one=one, other=other)
            )
    if not given(options, "all", "count"):
        if options.limit:
            raise UserError(_("--limit goes with --all or --count"))
    elif options.solver not in (None, "stack", "all-paths"):
        raise UserError(_("--all and --count go by the stack's order, and cannot use another solver"))


def _take(census: Census, each: Callable[[list[int]], object] | None, limited: bool = False) -> list[str]:
    """Runs the census, and says so if it is cut short. Paths on the terminal are progress enough."""
    with (
        nullcontext(quietly) if each and sys.stdout.isatty() else progress_bar(_("Finding paths")) as progress
    ):
        for path in census.paths(progress):
            if each:
                each(path)
    if census.complete:
        return []
    if not (each or limited):
        message = _("there are too many paths to count: at least {count:,}; --limit N counts up to N")
        raise UserError(message.format(count=census.count))
    message = ngettext(
        "incomplete: stopped at the limit, after {count} path; --limit N raises it",
        "incomplete: stopped at the limit, after {count} paths; --limit N raises it",
        census.count,
    )
    say(message)
    return [message]


def _print_census(census: Census, options: Namespace, written: Callable[[Sequence[int]], str]) -> None:
    if options.count:
        print(census.count)
        return
    _take(census, lambda path: print(written(path)))
    if not census.count:
        say(_("there is no path"))
    elif census.complete and sys.stderr.isatty():
        say(_("every path, {count} in all", count=census.count))


def _print_json(solver: Solver, census: Census | None, options: Namespace, notes: list[str]) -> None:
    """In pieces: paths stream, and a long one is quicker to write out than to turn into lists."""
    import json

    maze, path = solver.maze, solver.path()
    stride, first = maze.stride, numbering.base() - 1
    numbers = list(map(str, range(first, first + max(maze.rows, maze.cols) + 1)))

    def pairs(blocks: Sequence[int]) -> str:
        return (
            f"[{', '.join([f'[{numbers[block // stride]}, {numbers[block % stride]}]' for block in blocks])}]"
        )

    write = sys.stdout.write
    write(f'{{"rows": {maze.rows}, "cols": {maze.cols}, "start": {pairs([maze.start])[1:-1]}, ')
    write(f'"exits": {pairs(maze.exits)}, "found": {json.dumps(bool(path))}, "path": {pairs(path)}, ')
    rest: dict[str, object] = {
        "moves": max(0, len(path) - 1),
        "cost": float(path_cost(maze, path)),
        "steps": solver.step,
        "outcome": solver.outcome.value,
    }
    if census and options.all:
        write('"paths": [')
        notes = notes + _take(census, lambda each: write(", " * (census.count > 1) + pairs(each)))
        write("], ")
    if census:
        rest |= {"count": census.count, "complete": census.complete}
    elif isinstance(solver, AllPaths):
        rest |= {"count": len(solver.finds), "complete": solver.complete}
    print(json.dumps(rest | {"notes": notes})[1:])


def _as_text(solver: Solver) -> str:
    maze, path = solver.maze, solver.path()
    if path:
        cost = f"{round(path_cost(maze, path), 2):.10g}"
        summary = _(
            "Path: {moves}, cost {cost}, found in {steps}",
            moves=ngettext("{count} move", "{count} moves", len(path) - 1),
            cost=cost,
            steps=ngettext("{count} step", "{count} steps", solver.step),
        )
        ending = [summary, " ".join(map(maze.label, path))]
        if isinstance(solver, AllPaths):
            ending.append(
                ngettext(
                    "That is the only path found",
                    "That is the first of {count} paths found; --all lists them",
                    len(solver.finds),
                )
            )
    elif solver.outcome is Outcome.GAVE_UP:
        ending = [
            ngettext(
                "Gave up after {count} step: this solver cannot tell whether there is a path",
                "Gave up after {count} steps: this solver cannot tell whether there is a path",
                solver.step,
            )
        ]
    else:
        ending = [
            ngettext(
                "No path: the search ended after {count} step",
                "No path: the search ended after {count} steps",
                solver.step,
            )
        ]
    return "\n".join([_drawn(maze, path), "", *ending])


def _drawn(maze: Maze, path: list[int]) -> str:
    rows = [bytearray(row) for row in maze.to_rows()]
    for row, col in map(maze.position, path[1:-1]):
        rows[row - 1][col - 1] = _PATH_SYMBOL
    return b"\n".join(rows).decode()
