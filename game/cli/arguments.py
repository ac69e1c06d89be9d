"""The commands and their options."""

import argparse
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from game import __version__
from game.directions import DEFAULT_ORDERS
from game.errors import UserError
from game.level import MAX_FOG, MAX_INTERVAL_MS, MAX_TIME_LIMIT
from game.maze import MAX_SIDE

# Spelled out, so that parsing need not import every algorithm. A test holds them to the real tables.
SOLVER_NAMES = [
    "stack",
    "bfs",
    "dijkstra",
    "astar",
    "greedy",
    "bidirectional",
    "wall-follower",
    "tremaux",
    "dead-end-fill",
    "flood-fill",
]
GENERATOR_NAMES = [
    "blocks",
    "backtracker",
    "growing-tree",
    "prim",
    "kruskal",
    "wilson",
    "eller",
    "hunt-and-kill",
    "sidewinder",
    "binary-tree",
    "division",
    "caves",
]
LANGUAGE_CODES = ("en", "zh")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (re.fullmatch(r"\d{1,9}", text) and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return convert


def _pair(between: str, example: str, low: int, high: int) -> Callable[[str], tuple[int, int]]:
    def convert(text: str) -> tuple[int, int]:
        found = re.fullmatch(
            rf"\(?(\d{{1,9}}) *[{between}] *(\d{{1,9}})\)?", unicodedata.normalize("NFKC", text).strip()
        )
        if not found:
            raise argparse.ArgumentTypeError(f"{text!r} is not of the form {example}")
        if not all(low <= int(number) <= high for number in found.groups()):
            raise argparse.ArgumentTypeError(f"in {text!r}, each number must be from {low} to {high}")
        return int(found[1]), int(found[2])

    return convert


_SIZE = _pair("xX×*", "ROWSxCOLS, such as 21x31", 2, MAX_SIDE)
_POSITION = _pair(",", "ROW,COL, such as 1,1", 1, MAX_SIDE)
_PERCENT = _whole(0, 100)

_OPTIONS: dict[str, dict[str, Any]] = {
    "--size": {"type": _SIZE, "metavar": "RxC", "help": "rows and columns of a generated maze"},
    "--generator": {
        "choices": GENERATOR_NAMES,
        "metavar": "NAME",
        "help": f"{', '.join(GENERATOR_NAMES)} (default: growing-tree)",
    },
    "--seed": {"type": int, "metavar": "N", "help": "one seed gives one maze (default: random)"},
    "--walls": {
        "type": _PERCENT,
        "metavar": "PERCENT",
        "help": "share of wall in blocks and caves (default: 37)",
    },
    "--loops": {"type": _PERCENT, "metavar": "PERCENT", "help": "share of dead ends to knock through"},
    "--mud": {"type": _PERCENT, "metavar": "PERCENT", "help": "share of the floor that is mud"},
    "--unchecked": {"action": "store_true", "default": None, "help": "keep a maze even if it has no path"},
    "--code": {"help": "the maze with this share code"},
    "--daily": {"action": "store_true", "help": "today's maze"},
    "--moves": {"choices": list(DEFAULT_ORDERS), "help": "directions allowed (default: 4)"},
    "--order": {"metavar": "LIST", "help": "order in which directions are tried (default: E,S,W,N)"},
    "--from": {"type": _POSITION, "dest": "start", "metavar": "R,C", "help": "the entrance"},
    "--to": {"type": _POSITION, "dest": "exit", "metavar": "R,C", "help": "the exit"},
    "--wall": {"type": int, "choices": (0, 1), "help": "which digit of a matrix is wall"},
    "--window": {
        "type": _pair("xX×*", "WIDTHxHEIGHT, such as 1280x720", 1, 16384),
        "metavar": "WxH",
        "help": "size of the window, from 800x600 up",
    },
    "--lang": {"choices": LANGUAGE_CODES, "help": "language of the window"},
    "--fog": {
        "type": _whole(0, MAX_FOG),
        "metavar": "RADIUS",
        "help": "show only this many blocks round the rat",
    },
    "--time-limit": {
        "type": _whole(0, MAX_TIME_LIMIT),
        "metavar": "SECONDS",
        "help": "time in which to escape",
    },
    "--solver": {
        "choices": SOLVER_NAMES,
        "metavar": "NAME",
        "help": f"{', '.join(SOLVER_NAMES)} (default: stack)",
    },
    "--interval": {
        "type": _whole(0, MAX_INTERVAL_MS),
        "metavar": "MS",
        "help": "time for a step; 0 is flat out",
    },
    "--paused": {"action": "store_true", "help": "wait at step 0"},
    "--json": {"action": "store_true", "help": "print the result as JSON"},
    "--trace": {"action": "store_true", "help": "print the table of steps as CSV"},
    "--solution": {"action": "store_true", "help": "draw the solution in an SVG or PNG"},
}

_WINDOW = "--window --lang"
_RULES = "--moves --order --from --to"
_FILE = f"{_RULES} --wall"
_GENERATED = "--size --generator --seed --walls --loops --mud --unchecked --code --daily"
_COMMANDS = {
    "play": ("windows.play", "steer the rat", f"--fog --time-limit {_FILE} {_GENERATED} {_WINDOW}"),
    "watch": (
        "windows.watch",
        "watch a solver",
        f"--solver --interval --paused {_FILE} {_GENERATED} {_WINDOW}",
    ),
    "resume": ("windows.resume", "open a saved run, paused", _WINDOW),
    "edit": ("windows.edit", "draw a maze", f"{_FILE} {_GENERATED} {_WINDOW}"),
    "solve": ("solve.solve", "print a path through a maze", f"--solver --json --trace {_FILE}"),
    "generate": ("write.generate", "make a maze", f"{_GENERATED} {_RULES}"),
    "export": (
        "write.export",
        "write a maze as .txt, .csv, .png, .svg or .gif",
        f"--solution --solver {_FILE}",
    ),
    "check": ("check.check", "say whether a level can be won, and its par", f"--json {_FILE}"),
    "saves": ("saves.saves", "list the save slots", "--json"),
}
_MAZE_HELP = "a maze file, or - for standard input"


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    description = "A maze game, and a place to watch how a search works. With no command, it opens the menu."
    epilog = "Exit status: 0 done, 1 no path or the level cannot be won, 2 bad input."
    parser = _Parser(prog="maze-rat", description=description, epilog=epilog, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"maze-rat {__version__}")
    parser.set_defaults(handler="windows.menu")
    for flag in _WINDOW.split():
        parser.add_argument(flag, **_OPTIONS[flag])
    commands = parser.add_subparsers(metavar="COMMAND", title="commands")
    for name, (handler, summary, flags) in _COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=f"{summary.capitalize()}.", allow_abbrev=False
        )
        command.set_defaults(handler=handler)
        _add_operands(name, command)
        for flag in flags.split():
            # A default here would overwrite the same option given before the command.
            unless_given: dict[str, Any] = {"default": argparse.SUPPRESS} if flag in _WINDOW.split() else {}
            command.add_argument(flag, **_OPTIONS[flag] | unless_given)
    return parser.parse_args(argv)


def _add_operands(name: str, command: argparse.ArgumentParser) -> None:
    if name in ("play", "watch", "edit"):
        command.add_argument("maze", nargs="?", metavar="MAZE", help=_MAZE_HELP)
    elif name in ("solve", "export", "check"):
        command.add_argument("maze", metavar="LEVEL" if name == "check" else "MAZE", help=_MAZE_HELP)
    elif name == "resume":
        command.add_argument("slot", type=_whole(1, 9), metavar="SLOT", help="1 to 9")
    if name in ("generate", "export"):
        words = (
            "the file to write; its extension gives the kind"
            if name == "export"
            else "default: standard output"
        )
        command.add_argument("-o", "--output", metavar="FILE", required=name == "export", help=words)
