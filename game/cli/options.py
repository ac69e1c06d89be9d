"""The options that several commands share, and the kinds of value that they take."""

import argparse
import re
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from game import numbering
from game.directions import DEFAULT_ORDERS, Moves
from game.i18n import LANGUAGES, _
from game.maze import MAX_SIDE, Position

_LONGEST_S = 86_400


def whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (re.fullmatch(r"\d{1,9}", text) and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(
                _("{text!r} is not a whole number from {low} to {high}", text=text, low=low, high=high)
            )
        return int(text)

    return convert


def seconds(text: str) -> float:
    try:
        if 0 < float(text) <= _LONGEST_S:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        _("{text!r} is not a number of seconds above 0 and up to {most}", text=text, most=_LONGEST_S)
    )


def pair(between: str, example: str, low: int, high: int) -> Callable[[str], tuple[int, int]]:
    def convert(text: str) -> tuple[int, int]:
        found = re.fullmatch(
            rf"\(?(\d{{1,9}}) *[{between}] *(\d{{1,9}})\)?", unicodedata.normalize("NFKC", text).strip()
        )
        if not found:
            raise argparse.ArgumentTypeError(
                _("{text!r} is not of the form {example}", text=text, example=example)
            )
        if not all(low <= int(number) <= high for number in found.groups()):
            raise argparse.ArgumentTypeError(
                _("in {text!r}, each number must be from {low} to {high}", text=text, low=low, high=high)
            )
        return int(found[1]), int(found[2])

    return convert


def add_window(parser: ArgumentParser) -> None:
    # A default here would overwrite the same option given before the command.
    size = pair("xX×*", "WIDTHxHEIGHT, such as 1280x720", 1, 16384)
    words = _("size of the window, from 800x600 up")
    parser.add_argument("--window", type=size, metavar="WxH", default=argparse.SUPPRESS, help=words)


def add_conventions(parser: ArgumentParser) -> None:
    """What every command takes, before its name or after."""
    add = parser.add_argument
    add(
        "--lang",
        choices=LANGUAGES,
        default=argparse.SUPPRESS,
        help=_("language of the window and of messages"),
    )
    words = _("what rows and columns count from (default: 1)")
    add("--base", type=int, choices=numbering.BASES, default=argparse.SUPPRESS, help=words)


def _position(text: str) -> Position:
    first = numbering.base()
    return numbering.meant(pair(",", "ROW,COL, such as 1,1", first, MAX_SIDE - 1 + first)(text))


def add_rules(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--moves", choices=DEFAULT_ORDERS, help=_("directions allowed (default: 4)"))
    add(
        "--order",
        metavar="LIST",
        help=_("order in which directions are tried (default: E,S,W,N, or R,D,L,U)"),
    )
    add("--from", type=_position, dest="start", metavar="R,C", help=_("the entrance"))
    add("--to", type=_position, dest="exit", metavar="R,C", help=_("the exit"))


def add_solver(parser: ArgumentParser) -> None:
    from game.solvers import SOLVERS

    words = _("{names} (default: stack)", names=", ".join(SOLVERS))
    parser.add_argument("--solver", choices=SOLVERS, metavar="NAME", help=words)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print the result as JSON"))


def given(options: Namespace, *names: str) -> list[str]:
    return [
        name for name in names if (value := getattr(options, name, None)) is not None and value is not False
    ]


def moves_for(options: Namespace, usual: Moves | None) -> Moves | None:
    """The options over `usual`. Its order is kept only while it still names the right directions."""
    if not given(options, "moves", "order"):
        return usual
    usual = usual or Moves()
    rule = options.moves or usual.rule
    kept_order = usual.order_text if (rule != "4") == usual.diagonals else ""
    return Moves.parse(rule, kept_order if options.order is None else options.order or ",")
