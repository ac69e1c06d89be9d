"""`maze-rat starter`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.extensions import check_extension
from game.cli.terminal import write_result
from game.errors import UserError
from game.i18n import N_, _
from game.storage import files
from game.teaching.programs.starters import FILES, starter

SUMMARY = N_("print a solver's program to begin from")


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("language", choices=FILES, metavar="LANGUAGE", help=", ".join(FILES))
    parser.add_argument("--solved", action="store_true", help=_("with the search written too"))
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help=_("default: standard output"))


def run(options: Namespace) -> int:
    check_extension(options.output)
    if options.output != "-" and files.exists(Path(options.output)):  # It may hold hours of work.
        raise UserError(_("{path} is there already, and was left as it is.", path=options.output))
    write_result(options.output, starter(options.language, options.solved).encode())
    return 0
