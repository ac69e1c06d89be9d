"""Finds the commands, and parses the arguments. Only the command that is named is loaded."""

import argparse
import pkgutil
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.cli import commands
from game.cli.options import add_window
from game.errors import UserError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    description = "A maze game, and a place to watch how a search works. With no command, it opens the menu."
    epilog = "Exit status: 0 done, 1 no path or the level cannot be won, 2 bad input."
    parser = _Parser(prog="maze-rat", description=description, epilog=epilog, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"maze-rat {__version__}")
    add_window(parser)
    parser.set_defaults(run=_menu, window=None, lang=None)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    named = next((word for word in argv if word in names or word.startswith(("-h", "--h"))), "")
    choices = parser.add_subparsers(metavar="COMMAND", title="commands")
    for name in names:
        if name == named or named.startswith("-"):
            module = import_module(f"{commands.__name__}.{name}")
            summary = module.SUMMARY
            command = choices.add_parser(
                name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
            )
            command.set_defaults(run=module.run)
            module.declare(command)
        else:
            choices.add_parser(name)
    return parser.parse_args(argv)


def _menu(options: argparse.Namespace) -> int:
    from game.cli.windows import open_window

    return open_window(options, lambda shell: None)
