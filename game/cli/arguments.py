"""Finds the commands, and parses the arguments. Only the command that is named is loaded."""

import argparse
import pkgutil
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__, i18n, numbering
from game.cli import commands
from game.cli.options import add_conventions, add_window
from game.cli.terminal import make_room_for
from game.errors import UserError
from game.i18n import N_, _

# What argparse says of its own accord. It looks each up with `gettext`, which knows nothing of `--lang`.
_ARGPARSE_WORDS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("the following arguments are required: %s"),
    N_("one of the arguments %s is required"),
    N_("not allowed with argument %s"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
)
vars(argparse)["_"] = lambda words: _(words) if words in _ARGPARSE_WORDS else words


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    _adopt_conventions(argv)
    description = _(
        "A maze game, and a place to watch how a search works. With no command, it opens the menu."
    )
    epilog = _("Exit status: 0 done, 1 no path, no way to win or a wrong answer, 2 bad input.")
    parser = _Parser(prog="maze-rat", description=description, epilog=epilog, allow_abbrev=False)
    parser.add_argument(
        "--version", action="version", version=f"maze-rat {__version__}", help=_("show the version")
    )
    add_window(parser)
    add_conventions(parser)
    parser.set_defaults(run=_menu, window=None, lang=None, base=None)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    named = next((word for word in argv if word in names or word.startswith(("-h", "--h"))), "")
    choices = parser.add_subparsers(metavar="COMMAND", title=_("commands"))
    for name in names:
        if name == named or named.startswith("-"):
            module = import_module(f"{commands.__name__}.{name}")
            summary = _(module.SUMMARY)
            command = choices.add_parser(
                name,
                help=summary,
                description=_("{summary}.", summary=summary[0].upper() + summary[1:]),
                allow_abbrev=False,
            )
            command.set_defaults(run=module.run)
            module.declare(command)
            add_conventions(command)
        else:
            choices.add_parser(name)
    return parser.parse_args(argv)


def _adopt_conventions(argv: Sequence[str]) -> None:
    """These come first, since they say how to read the other options and how to complain of them."""
    parser = _Parser(add_help=False, allow_abbrev=False)
    add_conventions(parser)
    parser.set_defaults(lang="en", base=1)
    chosen = parser.parse_known_args(argv)[0]
    numbering.count_from(chosen.base)
    if chosen.lang == "en":
        i18n.use(i18n.ENGLISH)
    else:
        from game.storage.languages import speak

        speak(chosen.lang)
        make_room_for(i18n.LANGUAGES[chosen.lang])


def _menu(options: argparse.Namespace) -> int:
    from game.cli.windows import open_window

    return open_window(options, lambda shell: None)
