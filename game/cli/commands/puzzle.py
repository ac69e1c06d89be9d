"""`maze-rat puzzle`."""

import datetime
import os
import sys
from argparse import ArgumentParser, Namespace

from game.cli.extensions import check_extension
from game.cli.options import given, whole
from game.cli.terminal import progress_bar, say, write_result
from game.errors import UserError
from game.formats.mazetext import write_text
from game.i18n import N_, _
from game.puzzles.daily import daily_recipe
from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.puzzles.making import make_puzzle

SUMMARY = N_("make a puzzle")


def declare(parser: ArgumentParser) -> None:
    add, difficulty = parser.add_argument, whole(min(DIFFICULTIES), max(DIFFICULTIES))
    add("--kind", choices=KINDS, metavar="KIND", help=_("{kinds} (default: yarn)", kinds=", ".join(KINDS)))
    add("--difficulty", type=difficulty, metavar="1..5", help=_("how much thought it takes (default: 2)"))
    add("--seed", type=int, metavar="N", help=_("one seed gives one puzzle (default: random)"))
    add("--daily", action="store_true", help=_("today's puzzle"))
    add("-o", "--output", metavar="FILE", help=_("default: standard output"))


def run(options: Namespace) -> int:
    check_extension(options.output)
    if not options.daily:
        seed = int.from_bytes(os.urandom(3)) if options.seed is None else options.seed
        kind, difficulty = options.kind or "yarn", options.difficulty or 2
    elif clash := given(options, "kind", "difficulty", "seed"):
        raise UserError(_("--daily fixes the whole puzzle, and cannot go with --{option}", option=clash[0]))
    else:
        kind, difficulty, seed = daily_recipe(datetime.date.today())
    with progress_bar(_("Generating")) as progress:
        level = make_puzzle(kind, difficulty, seed, progress)
    write_result(options.output or "-", write_text(level))
    if sys.stderr.isatty():
        say(f"--kind {kind} --difficulty {difficulty} --seed {seed}")
    return 0
