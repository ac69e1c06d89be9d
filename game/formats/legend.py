"""What a grid's symbols mean by convention. Common ones are wall and floor, and rare ones are marks."""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from game.formats.ends import OUTER_WALL
from game.formats.symbols import DARK, GREEN, LIGHT, NAMED, RED, UNREADABLE, is_number, name_of
from game.i18n import N_
from game.maze import VERSION_1_TILES

MATRIX, GRID, CS50, PACMAN = N_("0/1 matrix"), N_("Character grid"), N_("CS50 maze"), N_("Pacman layout")

# Of two symbols, the one with the earlier look is the wall.
Look = IntEnum("Look", "SOLID LETTER DARK STROKE ONE OTHER ZERO HOLLOW DASH DOT SPACE")

_SOLID, _LINES = "█▓▒▇▉▊■◼◾▪⬛🧱墙田囗", "+|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬"
_LOOKS = (
    "#%" + _SOLID,
    "XxWw",
    DARK,
    "*@●" + _LINES,
    "1",
    "",
    "0oO" + LIGHT,
    "□⬜◻◽▫░口路空○",
    "_-",
    ".·・",
    " ",
)
_FAMILIES = (_SOLID, _LINES, "Xx", "Ww")  # If one of a family is wall, so are the others.
FLOORS = " .·・_-□⬜◻◽▫░口路空○0oO"
_ENTRANCES = "SPA@MR起入🐀🐭🐁🟢" + GREEN
_EXITS = "EGBTFXD$C终出🧀🏁🚩🔴" + RED
# Of two marks, the earlier is the entrance. Any other symbol stands at the question mark.
_END_ORDER = _ENTRANCES + "IOB?*EXY" + _EXITS
_ROUTE = "*+•^v<>|←↑→↓☆★"
_PACMAN_EXTRAS = "oG1234"
_RARE = 4
_LEVEL = set(VERSION_1_TILES.decode() + "SEse")

MARKS = _ENTRANCES + _EXITS + (_ENTRANCES + _EXITS).lower()
_KNOWN = frozenset(MARKS + FLOORS).union(*_LOOKS, _LEVEL)


class Legend(NamedTuple):
    tiles: dict[str, str]  # From the file's symbols to those of maze text.
    floor: str  # The commonest symbol that is floor.
    format: str
    extra: frozenset[str] = frozenset()  # Read as floor or as items, for want of anything better.
    unknown: frozenset[str] = frozenset()  # Those of them that are more likely slips, or walls.

    def symbols(self, tile: str) -> set[str]:
        return {symbol for symbol in self.tiles if self.tiles[symbol] == tile}

    @property
    def plain(self) -> bool:
        """Whether its wall plainly looks like one."""
        return any(look(symbol) <= Look.DARK for symbol in self.symbols("#"))


def is_known(symbol: str) -> bool:
    """Shapes and emoji count too, though they may be either wall or floor."""
    return symbol in _KNOWN or "─" < symbol < "⯿" or "🀀" < symbol < "🫿"


def is_usual_mark(symbol: str) -> bool:
    """Whether the manual says which end it is."""
    return symbol in "SEGTFABPsegtfab.起终入出" or symbol in NAMED.values() or is_number(symbol)


def is_unordered(mark: str) -> bool:
    """Whether nothing says which end it is: no custom, nor the order of numbers or of the alphabet."""
    return not (mark in _END_ORDER or is_usual_mark(mark) or (mark.isascii() and mark.isalpha()))


def look(symbol: str) -> Look:
    return next((each for each, group in zip(Look, _LOOKS, strict=True) if symbol in group), Look.OTHER)


def wall_choices(counts: Counter[str], edge: Counter[str]) -> list[set[str]]:
    """What may be wall, the usual choice first. Symbols that only frame the grid join whichever is."""
    common = _common(counts)
    frame = _frame(common, counts, edge)
    common = [symbol for symbol in common if symbol not in frame][:3]
    if len(common) < 2 and all(look(symbol) >= Look.ONE for symbol in common):
        return _on_open_ground(counts)
    usual = min(reversed(common), key=look)
    swapped, *others = [symbol for symbol in common if symbol != usual] or [" "]
    rivals = [swapped, *(symbol for symbol in others if edge[symbol] >= OUTER_WALL * edge.total() > 0)]
    return [frame | _family(s, counts) for s in (usual, *rivals) if s == usual or look(s) < Look.DASH]


def _frame(common: list[str], counts: Counter[str], edge: Counter[str]) -> set[str]:
    frame = {s for s in common if edge[s] == counts[s] and s not in "1" + FLOORS and look(s) > Look.LETTER}
    whole = sum(edge[symbol] for symbol in frame) >= OUTER_WALL * edge.total()
    return frame if whole and len(common) >= len(frame) + 2 else set()


def _common(counts: Counter[str]) -> list[str]:
    """The symbols that are no marks, the commonest first."""
    sure = "#%1" + _SOLID + FLOORS + DARK + LIGHT
    sure += "".join(symbol for symbol in counts if symbol > "─" and len(counts) == 2)
    never = UNREADABLE + (_ROUTE + "@" if min(counts["0"], counts["1"]) > 2 else "")
    common = [s for s, count in counts.most_common() if (count > 2 or s in sure) and s not in never]
    return [symbol for symbol in common if not _is_lone_mark(symbol, counts)]


def _is_lone_mark(symbol: str, counts: Counter[str]) -> bool:
    """A single 1 or # is a mark if the grid has its walls without it."""
    if counts[symbol] > 1:
        return False
    lettered = any(counts[s] > _RARE and look(s) is Look.OTHER and s not in MARKS for s in counts)
    return sum(counts[s] > 2 and s not in "EG. " for s in counts) > 1 or (lettered and symbol == "1")


def _on_open_ground(counts: Counter[str]) -> list[set[str]]:
    """A rare symbol is wall only if it looks it. Beside one other mark, @ is an end."""
    partnered = sum(symbol in MARKS and look(symbol) >= Look.ONE for symbol in counts) < 2 < len(counts)
    rare = [s for s in counts if look(s) < Look.ONE and not (s == "@" and partnered)]
    return [_family(rare[0], counts)] if rare else [{"1"}, set()] if "1" in counts else [set()]


def _family(symbol: str, counts: Counter[str]) -> set[str]:
    family = next((family for family in _FAMILIES if symbol in family), "")
    family += "-" if "|" in family and "|" in counts else ""
    return {symbol} | {kin for kin in family if counts[kin] > (kin in "Xx")}


def complete(walls: set[str], counts: Counter[str], roles: Mapping[str, str], ends: set[str]) -> Legend:
    """The rest of the legend. `ends` has the symbols that stand where a maze would begin or end."""
    tiles = {s: roles[s] for s in counts if roles.get(s, "#") != "#"} | dict.fromkeys(walls, "#")
    floor = _floor(counts, tiles)
    tiles.setdefault(floor, ".")
    rest = {symbol for symbol in counts if symbol not in tiles}
    if not roles and _is_level(walls, floor, rest):
        items = {symbol: symbol.upper() if symbol in "se" else symbol for symbol in rest}
        return Legend(tiles | items, floor, GRID, frozenset(rest - set("SEse")))
    numeric = all(map(is_number, walls | {floor}))
    marks = _marks(tiles, counts, ends, numeric)
    if marks[0] == "P" and "." in counts and (walls == {"%"} or " " in counts) and marks[1] not in set("ETF"):
        marks, tiles, floor = ("P", "."), tiles | {" ": "."}, " "
    for mark, tile in zip(marks, "SE", strict=True):
        if tile not in tiles.values():
            tiles |= {symbol: tile for symbol in counts.keys() - walls if mark in (symbol, symbol.upper())}
    title = MATRIX if numeric else {("A", "B"): CS50, ("P", "."): PACMAN}.get(marks, GRID)
    return _with_extras(Legend(tiles, floor, title), counts)


def _is_level(walls: set[str], floor: str, rest: set[str]) -> bool:
    """Without S and E, the doors A and B are CS50's entrance and exit."""
    return walls <= {"#"} and floor == "." and rest <= _LEVEL and {"S", "E"} <= _capitals(rest)


def _capitals(symbols: set[str]) -> set[str]:
    return {symbol.upper() for symbol in symbols}


def _floor(counts: Counter[str], tiles: dict[str, str]) -> str:
    rest = [symbol for symbol, _count in counts.most_common() if tiles.get(symbol, ".") == "."]
    floors = [s for s in rest if counts[s] > 2 and s != UNREADABLE]
    floors = floors or [s for s in rest if s in FLOORS + "1" + LIGHT + DARK or (len(counts) == 2 and s > "─")]
    return next((s for s in floors if look(s) >= Look.DASH or s in tiles), floors[0] if floors else ".")


def _with_extras(legend: Legend, counts: Counter[str]) -> Legend:
    """All other symbols are floor. A rare one is more likely a slip, but for a letter beside S and E."""
    tiles, numeric = legend.tiles, legend.format == MATRIX
    spaced = {" "} if 4 * counts[" "] >= counts[legend.floor] and not numeric else set()
    extra = frozenset(counts.keys() - tiles.keys() - spaced)
    harmless = set("" if numeric else FLOORS[1:] + (_PACMAN_EXTRAS if legend.format == PACMAN else _ROUTE))
    if _capitals(legend.symbols("S")) == {"S"} and _capitals(legend.symbols("E")) == {"E"}:
        harmless |= {symbol for symbol in extra if symbol.isalpha() and symbol not in "xwlI"}
    # Beside upright strokes, these are most likely the other walls of a cell.
    never = UNREADABLE + " XW" + _LOOKS[0] + ("_L" if tiles.get("|") == "#" else "")
    unknown = frozenset(s for s in extra if s in never or (counts[s] < _RARE and s not in harmless))
    return legend._replace(tiles=dict.fromkeys(counts, ".") | tiles, extra=extra, unknown=unknown)


def _marks(tiles: dict[str, str], counts: Counter[str], ends: set[str], numeric: bool) -> tuple[str, str]:
    """The marks of the entrance and the exits, in capitals; empty if there is none."""
    number = _rare(tiles, counts)
    given = {tile: symbol for symbol, tile in tiles.items() if tile in "SE"}
    entrance = given.get("S") or next((mark for mark in _ENTRANCES if mark in number), "")
    exit = given.get("E") or next((mark for mark in _EXITS if mark in number), "")
    entrance, exit = _with_other_marks(entrance, exit, number, _capitals(ends), "E" in given)
    if not given and entrance + exit == RED and number[RED] == 2:
        return RED, ""  # Arrows of one colour mark both ends.
    if numeric and not given and entrance + exit in set("PRXDC$@") - _capitals(ends):
        return "", ""  # Alone in a matrix, such a letter is more likely a slip.
    return entrance, exit


def _rare(tiles: dict[str, str], counts: Counter[str]) -> Counter[str]:
    number: Counter[str] = Counter()
    for symbol, count in counts.most_common():
        if symbol not in (*tiles, UNREADABLE, " ") and (count <= _RARE or symbol.upper() in "SEGTF"):
            number[symbol.upper()] += count
    return number


def _with_other_marks(
    entrance: str, exit: str, number: Counter[str], ends: set[str], exit_is_given: bool
) -> tuple[str, str]:
    """Any rare symbols are the missing marks, if there are just enough of them."""
    others = [
        m for m in number if m not in (entrance, exit) and (number[m] == 1 or m not in FLOORS + _ROUTE + "V")
    ]
    missing = [entrance, exit].count("")
    if len(others) > missing:
        others = [mark for mark in others if number[mark] == 1]
    if missing and len(others) == missing:
        pair = sorted(filter(None, (entrance, exit, *others)), key=lambda mark: _rank(mark, number[mark]))
        if entrance or exit_is_given:
            return entrance or others[0], exit or others[0]
        if number[pair[0]] == 1:
            return pair[0], pair[1]
    if missing == 2 and len(others) == 1 and others[0] in {"9", *ends}:
        return (others[0], "") if number[others[0]] == 2 else ("", others[0])  # A pair marks both ends.
    return entrance, exit


def _rank(mark: str, count: int) -> tuple[bool, int, float]:
    order = _END_ORDER.index(mark if mark in _END_ORDER else "?")
    return count > 1, order, abs(float(name_of(mark))) if is_number(mark[0]) else ord(mark[0])
