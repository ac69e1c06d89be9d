"""Share codes, which spell out a whole recipe, and the maze of the day.

A code is a version symbol, a number in base 32, and two check symbols. Later versions must keep the
first and last of these, so that this one can tell their codes from typing mistakes.
"""

import datetime
import unicodedata
from collections.abc import Sequence
from typing import Any

from game.errors import UserError
from game.generators.dice import Dice
from game.generators.recipe import Recipe
from game.generators.table import GENERATORS
from game.i18n import _

VERSION = 1

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK_PRIME = 1021  # Catches any one wrong symbol, and any two neighbours swapped.
_LONGEST = 200
_GROUP = 4

_SIDE = range(1, 4097)
_PERCENT = range(101)
_GENERATOR_PLACES = [*GENERATORS, *[None] * (32 - len(GENERATORS))]

# From the low end of the number: a bit that says whether the field differs from its usual value, and
# if so its place among the possible ones. The seed is what remains. None of this may ever change.
_FIELDS: tuple[tuple[str, object, Sequence[object]], ...] = (
    ("generator", "growing-tree", _GENERATOR_PLACES),
    ("rows", 21, _SIDE),
    ("cols", 21, _SIDE),
    ("walls", 37, _PERCENT),
    ("loops", 0, _PERCENT),
    ("mud", 0, _PERCENT),
    ("unchecked", False, (True,)),
    ("rule", "4", ("8", "8-strict")),
    ("start", None, range(len(_SIDE) ** 2)),
    ("exit", None, range(len(_SIDE) ** 2)),
)
_POSITIONS = ("start", "exit")

# From Monday to Sunday. Those that are left out make mazes that can be solved at a glance.
_DAILY_GENERATORS = ("growing-tree", "kruskal", "hunt-and-kill", "eller", "division", "backtracker", "wilson")


def encode(recipe: Recipe) -> str:
    number = 2 * abs(recipe.seed) - (recipe.seed < 0)
    for name, usual, possible in reversed(_FIELDS):
        value = getattr(recipe, name)
        if value == usual:
            number *= 2
            continue
        if name in _POSITIONS:
            value = (value[0] - 1) * len(_SIDE) + value[1] - 1
        number = (number * len(possible) + possible.index(value)) * 2 + 1
    body = _SYMBOLS[VERSION] + _spell(number)
    code = body + _check(body)
    return "-".join(code[first : first + _GROUP] for first in range(0, len(code), _GROUP))


def decode(text: str) -> Recipe:
    number = _read(_checked_body(text)[1:])
    values: dict[str, Any] = {}
    for name, usual, possible in _FIELDS:
        number, unusual = divmod(number, 2)
        values[name] = usual
        if unusual:
            number, place = divmod(number, len(possible))
            row, col = divmod(place, len(_SIDE))
            values[name] = (row + 1, col + 1) if name in _POSITIONS else possible[place]
    if values["generator"] is None:
        raise _too_new()
    return Recipe(seed=-(number + 1) // 2 if number % 2 else number // 2, **values)


def daily(day: datetime.date) -> Recipe:
    """The same for everyone on that day: a minute or two of play, with more than one way through."""
    seed = day.year * 10_000 + day.month * 100 + day.day
    dice = Dice(seed)
    return Recipe(
        rows=27 + 2 * dice.below(3),
        cols=41 + 2 * dice.below(4),
        generator=_DAILY_GENERATORS[day.weekday()],
        seed=seed,
        loops=5 + dice.below(6),
        mud=6 if dice.below(3) == 0 else 0,
    )


def _checked_body(text: str) -> str:
    """The symbols before the check, from a code as people type and paste it."""
    if len(text) > _LONGEST:
        raise UserError(_("that is too long to be a share code"))
    typed = unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES)
    code = "".join(symbol for symbol in typed if not _is_separator(symbol))
    for symbol in code:
        if symbol not in _SYMBOLS:
            raise UserError(_("a share code cannot contain {symbol!r}", symbol=symbol))
    body, check = code[:-2], code[-2:]
    if len(body) < 2 or check != _check(body) or _read(body[0]) < VERSION:
        raise UserError(_("the share code has a mistake in it, or a part is missing"))
    if _read(body[0]) > VERSION:
        raise _too_new()
    return body


def _is_separator(symbol: str) -> bool:
    """White space, any dash, or the invisible characters that come along with a paste."""
    return symbol.isspace() or unicodedata.category(symbol) in ("Pd", "Cf")


def _too_new() -> UserError:
    return UserError(_("the share code needs a newer version of Maze Rat"))


def _check(body: str) -> str:
    return _spell(_read(body) % _CHECK_PRIME).rjust(2, "0")


def _spell(number: int) -> str:
    rest, last = divmod(number, len(_SYMBOLS))
    return (_spell(rest) if rest else "") + _SYMBOLS[last]


def _read(symbols: str) -> int:
    return sum(_SYMBOLS.index(symbol) * len(_SYMBOLS) ** place for place, symbol in enumerate(symbols[::-1]))
