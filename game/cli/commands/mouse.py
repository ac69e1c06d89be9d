"""`maze-rat mouse`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from game.cli import BAD_INPUT, programs, reading
from game.cli.options import add_json, whole
from game.cli.terminal import progress_bar, say
from game.errors import UserError
from game.i18n import N_, _
from game.level import Level
from game.maze import Maze
from game.teaching.programs.mouse.arena import arena, cell_of
from game.teaching.programs.mouse.host import Trial, try_mouse
from game.teaching.programs.mouse.session import LEAST_MOVES, MOVES_PER_CELL, Conditions
from game.teaching.programs.process.child import Program
from game.teaching.programs.process.command import resolve
from game.teaching.programs.record import ProgramKind

SUMMARY = N_("run a micromouse written for the mms simulator")

_MOST = 10**9 - 1
_HEADINGS = (
    N_("maze"), N_("ended"), N_("solved"), N_("cell"), N_("moves"), N_("crashes"),
    N_("distance"), N_("turns"), N_("score"),
)  # fmt: skip


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser, nargs="+", rules=False)
    programs.add_program(parser, ProgramKind.MOUSE)
    add = parser.add_argument
    add("--until-goal", action="store_true", help=_("stop when it first reaches the centre"))
    words = _(
        "stop after so many (default: {least}, or {each} a cell if that is more)",
        least=LEAST_MOVES,
        each=MOVES_PER_CELL,
    )
    add("--max-moves", type=whole(1, _MOST), metavar="N", help=words)
    words = _("press Reset after N moves; it may be given more than once")
    add("--reset-after", type=whole(0, _MOST), action="append", default=[], metavar="N", help=words)
    add_json(parser)


def run(options: Namespace) -> int:
    resolve(options.program)  # So that a missing program is the first and only message.
    program = Program(options.program, options.timeout)
    conditions = Conditions(options.until_goal, options.max_moves, frozenset(options.reset_after))
    results: list[dict[str, Any]] = []

    def work(name: str, maze: Maze) -> None:
        with progress_bar(_("Running")) as progress:
            trial = try_mouse(program, maze, conditions, progress)
        sentences = [trial.reason] * trial.troubled + trial.notes
        programs.explain(name, sentences, trial.last_errors if sentences else [])
        results.append(_result(name, trial))

    whole_set = programs.for_each_maze(options, _arena, work)
    if results and options.json:
        print(json.dumps(results))
    elif results:
        _print_table(results)
    return int(not all(result["solved"] for result in results)) if whole_set else BAD_INPUT


def _arena(name: str, level: Level) -> Maze:
    try:
        maze = arena(level.maze)
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    if level.maze.thin and (maze.start, set(maze.exits)) != (level.maze.start, set(level.maze.exits)):
        say(
            _("{name}: its own ends are not used; a mouse goes from the bottom left to the centre", name=name)
        )
    return maze


def _result(name: str, trial: Trial) -> dict[str, Any]:
    mouse = trial.mouse
    return {
        "maze": name,
        "ended": trial.ended.value,
        "solved": mouse.stats.solved,
        "cell": cell_of(mouse.maze, mouse.block),
        "moves": mouse.moves,
        "crashes": mouse.crashes,
        "stats": mouse.stats.values(),
        "reason": trial.full_reason,
        "stderr": "\n".join(trial.last_errors),
    }


def _print_table(results: list[dict[str, Any]]) -> None:
    rows: list[Sequence[object]] = [[_(heading) for heading in _HEADINGS]]
    for result in results:
        solved, cell = _("yes") if result["solved"] else _("no"), "{},{}".format(*result["cell"])
        totals = [result["stats"][name] for name in ("total-distance", "total-turns", "score")]
        rows.append(
            [result["maze"], result["ended"], solved, cell, result["moves"], result["crashes"], *totals]
        )
    programs.print_columns(rows)
    if len(results) > 1:
        count = sum(result["solved"] for result in results)
        mean = sum(result["stats"]["score"] for result in results) / len(results)
        print(
            _(
                "Solved {solved} of {count}; mean score {mean:.1f}",
                solved=count,
                count=len(results),
                mean=mean,
            )
        )
