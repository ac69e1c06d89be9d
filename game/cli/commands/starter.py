"""`maze-rat starter`."""

from argparse import ArgumentParser, Namespace

from game.cli.terminal import write_result
from game.programs.starters import FILES, starter

SUMMARY = "print a solver's program to begin from"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("language", choices=FILES, metavar="LANGUAGE", help=", ".join(FILES))
    parser.add_argument("--solved", action="store_true", help="with the search written too")
    parser.add_argument("-o", dest="output", default="-", metavar="FILE", help="default: standard output")


def run(options: Namespace) -> int:
    write_result(options.output, starter(options.language, options.solved).encode())
    return 0
