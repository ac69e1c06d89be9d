"""Each value in a grid is one character, its symbol. Numbers and colours borrow private-use characters."""

import re
from collections.abc import Iterable
from colorsys import rgb_to_hsv
from functools import lru_cache

from game.i18n import N_, _

UNREADABLE = "\ufffd"  # Stands for a value that is no symbol.

_NAMES = [N_("dark"), N_("light"), N_("green"), N_("blue"), N_("cyan"), N_("yellow"), N_("orange")]
_NAMES += [N_("purple"), N_("grey"), N_("white"), N_("red")]
NAMED = {name: chr(code) for code, name in enumerate(_NAMES, 0xE000)}
DARK, LIGHT, GREEN, *_OTHERS, RED = NAMED.values()
_HUES = [("red", 18), ("orange", 45), ("yellow", 70), ("green", 165), ("cyan", 195), ("blue", 260)]
_HUES += [("purple", 335), ("red", 360)]

_FIRST_NUMBER, _ZERO = 0xF0000, 0xF0000 + 10_000  # Numbers go in tenths, from -1000 to 10000.
_NUMBER = re.compile(r"([-+]?(?:0|[1-9][0-9]{0,3})(?:[.,][0-9]*+)?(?:e[-+][0-9][0-9]?)?)[fl]?|0x0?([0-9])")
_WORDS = {"": " ", "true": "1", "false": "0", "wall": "#"}
_WORDS |= dict.fromkeys(("path", "open", "empty", "floor", "free", "passage", "road"), ".")
_WORDS |= dict.fromkeys(("start", "entrance", "in", "入口", "起点"), "S")
_WORDS |= dict.fromkeys(("end", "exit", "goal", "finish", "out", "出口", "终点"), "E")


@lru_cache(maxsize=256)
def symbol_for(value: str) -> str:
    if len(value) == 1:
        return value
    if not (match := _NUMBER.fullmatch(value.lower())):
        return _WORDS.get(value.lower(), UNREADABLE)
    number = float((match[1] or match[2]).replace(",", "."))
    if not -1000 <= number <= 10_000 or round(number, 1) != round(number, 4):
        return UNREADABLE
    tenths = round(10 * number)
    return str(tenths // 10) if tenths in range(0, 100, 10) else chr(_ZERO + tenths)


def colour_symbol(red: int, green: int, blue: int) -> str:
    hue, saturation, value = rgb_to_hsv(red, green, blue)
    if saturation * value < 40:
        return NAMED["white" if value > 220 else "grey"]
    return NAMED[next(name for name, end in _HUES if 360 * hue <= end)]


def is_number(symbol: str) -> bool:
    return "0" <= symbol <= "9" or ord(symbol) >= _FIRST_NUMBER


def name_of(symbol: str) -> str:
    if ord(symbol) >= _FIRST_NUMBER:
        return f"{(ord(symbol) - _ZERO) / 10:g}"
    return next((name for name in NAMED if NAMED[name] == symbol), symbol)


def shown(symbols: Iterable[str]) -> str:
    return " ".join(
        sorted(_(name) if name in NAMED else name.strip() or "' '" for name in map(name_of, symbols))
    )


def spelled(symbols: set[str]) -> str:
    """As an option takes them."""
    names = sorted(map(name_of, symbols))
    return ("," if any(name[1:] for name in names) else "").join(names)


def meant_by(option: str, present: set[str]) -> set[str]:
    """Those of a grid's symbols that an option names: `#X`, `-1`, `1,255` or `dark`."""
    values = {NAMED.get(value.lower()) or symbol_for(value) for value in option.split(",") if value}
    return (values if values and values <= present - {UNREADABLE} else set(option)) & present
