"""`maze-rat share`."""

from argparse import ArgumentParser, Namespace

from game.cli import reading
from game.i18n import N_
from game.storage import sharing

SUMMARY = N_("print one line that holds a level, for --code")


def declare(parser: ArgumentParser) -> None:
    reading.add_file(parser, "LEVEL")


def run(options: Namespace) -> int:
    print(sharing.encode(reading.read(options).level))
    return 0
