"""From the options to a level that is read from a file."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game import formats
from game.cli.options import add_rules, moves_for, whole
from game.cli.terminal import progress_bar, say
from game.errors import UserError
from game.formats import Hints, Question, Reading, mazetext
from game.formats.limits import MAX_FILE_BYTES, MAX_LINES
from game.i18n import _
from game.progress import Progress


def add_file(
    parser: ArgumentParser, metavar: str = "MAZE", nargs: str | None = None, rules: bool = True
) -> None:
    parser.add_argument("maze", nargs=nargs, metavar=metavar, help=_("a maze file, or - for standard input"))
    if rules:
        add_rules(parser)
    else:
        parser.set_defaults(moves=None, order=None, start=None, exit=None, any_ends=True)
    parser.add_argument("--wall", metavar="SYMBOLS", help=_("the symbols that are wall, such as 0 or '#X'"))
    parser.add_argument("--start-mark", metavar="SYMBOL", help=_("the symbol that marks the entrance"))
    parser.add_argument("--exit-mark", metavar="SYMBOL", help=_("the symbol that marks an exit"))
    parser.add_argument(
        "--case", type=whole(1, MAX_LINES), metavar="N", help=_("which maze of a file that holds several")
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help=_("of text that is not Unicode or GBK, such as cp437")
    )


def add_walls_only(parser: ArgumentParser) -> None:
    """For a command that goes by the solvers. `read` then refuses a level that has further rules."""
    words = _("ignore a level's doors, cheese and other rules")
    parser.add_argument("--walls-only", action="store_true", help=words)


def hints_for(options: Namespace) -> Hints:
    symbols = (options.wall or "", options.start_mark or "", options.exit_mark or "")
    return Hints(*symbols, options.case, options.encoding, options.start, options.exit, options.moves == "8")


def reader(options: Namespace) -> Callable[[Hints, Progress], Reading]:
    """Reads the file by any hints. Standard input is taken once, and kept."""
    if options.maze != "-":
        return lambda hints, progress: formats.read_file(Path(options.maze), hints=hints, progress=progress)
    if sys.stdin is None:
        raise UserError(_("standard input is closed"))
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    return lambda hints, progress: formats.read(data, hints=hints, progress=progress)


def read(
    options: Namespace,
    source: Callable[[Hints, Progress], Reading] | None = None,
    tell: Callable[[str], None] = say,
) -> Reading:
    """The file, with the options applied. Its notes are said on standard error."""
    with progress_bar(_("Reading")) as progress:
        try:
            reading = (source or reader(options))(hints_for(options), progress)
        except Question as question:
            # A mouse has ends of its own, so only the walls need an answer.
            if not getattr(options, "any_ends", False) or "--wall" in question.choices[0].options:
                raise
            reading = question.attempt
    has_rules = reading.format == mazetext.TITLE and not reading.level.maze.plain
    if has_rules and not getattr(options, "walls_only", True):
        message = _(
            "{name} has rules that solvers do not follow: `maze-rat check` plays by them, and"
            " --walls-only ignores them"
        )
        raise UserError(message.format(name=Path(options.maze).name))
    for note in reading.notes:
        tell(note)
    return with_moves(reading, options)


def with_moves(reading: Reading, options: Namespace) -> Reading:
    moves = moves_for(options, reading.level.moves)
    if moves and reading.level.maze.allowed(moves) != moves:
        raise UserError(_("a level with yarn or a pouch has four directions; leave out --moves"))
    return replace(reading, level=replace(reading.level, moves=moves))
