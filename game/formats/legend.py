"""The possible meanings of a grid's symbols. Common ones are wall and floor, and rare ones are marks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.formats.symbols import DARK, GREEN, LIGHT, RED, UNREADABLE, is_number, name_of
from game.i18n import N_
from game.maze import TILES, YARN_TILES

MATRIX, GRID, CS50, PACMAN = N_("0/1 matrix"), N_("Character grid"), N_("CS50 maze"), N_("Pacman layout")

_SOLID, _LINES = "█▓▒▇▉▊■◼◾▪⬛🧱墙田囗", "+|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬"
_FAMILIES = (_SOLID, _LINES, "Xx", "Ww")  # If one of a family is wall, so are the others.
FLOORS = " .·・_-□⬜◻◽▫░口路空○0oO"
# How much a symbol looks like wall, in the points of `evidence`. Any other has 1.5.
_LOOKS = {"#%" + _SOLID: 8, "XxWw": 7, "*@●" + _LINES: 5.5, DARK: 4.5, "1": 2, "0" + LIGHT: 0}
_LOOKS |= {"□⬜◻◽▫░口路空○": -2, "_-": -5, ".·・": -6, " ": -8}
_ENTRANCES = "SPA@MR起入🐀🐭🐁🟢" + GREEN
_EXITS = "EGBTFXD$C终出🧀🏁🚩🔴" + RED
# Of two marks, the earlier is the entrance. Any other symbol stands at the question mark.
_END_ORDER = _ENTRANCES + "IOB?*EXY" + _EXITS
_USUAL_ENDS = ("SE", "SG", "ST", "SF", "AB", "P.", "起终", "入出")
_ROUTE = "*+•^v<>|←↑→↓☆★"
_PACMAN_EXTRAS = "oG1234"
_RARE = 4
_LEVEL = set(TILES.translate(None, YARN_TILES).decode() + "SEse")

MARKS = _ENTRANCES + _EXITS + (_ENTRANCES + _EXITS).lower()
_KNOWN = frozenset(MARKS + FLOORS).union(*_LOOKS, _LEVEL)


class Legend(NamedTuple):
    tiles: dict[str, str]  # From the file's symbols to those of maze text.
    floor: str  # The commonest symbol that is floor.
    format: str
    guessed_marks: bool = False
    extra: frozenset[str] = frozenset()  # Read as floor or as items, for want of anything better.
    unknown: frozenset[str] = frozenset()  # Those of them that are more likely slips.

    def symbols(self, tile: str) -> set[str]:
        return {symbol for symbol in self.tiles if self.tiles[symbol] == tile}


def is_known(symbol: str) -> bool:
    """Shapes and emoji count too, though they may be either wall or floor."""
    return symbol in _KNOWN or "─" < symbol < "⯿" or "🀀" < symbol < "🫿"


def looks(symbol: str) -> float:
    return next((_LOOKS[group] for group in _LOOKS if symbol in group), 1.5)


def wall_choices(counts: Counter[str], edge: Counter[str]) -> Iterator[tuple[set[str], float]]:
    """What might be wall, and how much it looks it. Symbols that only frame the grid join whichever is."""
    sure = "#%1" + _SOLID + FLOORS + DARK + LIGHT
    sure += "".join(symbol for symbol in counts if symbol > "─" and len(counts) == 2)
    common = [symbol for symbol, count in counts.most_common() if count > 2 or symbol in sure]
    if sum(counts[s] > 2 and s not in "EG. " for s in counts) > 1:  # Then a lone 1 or # is a mark.
        common = [symbol for symbol in common if counts[symbol] > 1]
    frame = {s for s in common if edge[s] == counts[s] and s not in "1" + FLOORS and looks(s) < 6}
    if sum(edge[symbol] for symbol in frame) < 0.75 * edge.total() or len(common) < len(frame) + 2:
        frame = set()
    common = [symbol for symbol in common if symbol not in frame and symbol != UNREADABLE]
    if all(looks(symbol) < 5 for symbol in common) and len(common) < 2:
        marks = sum(symbol in MARKS and looks(symbol) < 5 for symbol in counts)
        partnered = marks < 2 < len(counts)  # Then @ is one of the two ends.
        rare = [s for s in counts if looks(s) > 5 and not (s == "@" and partnered)][:1]
        common += rare
        if not rare or partnered:
            yield set(), 1.75  # Open ground.
    for symbol in common[:3]:
        family = next((family for family in _FAMILIES if symbol in family), "")
        kin = {s for s in family + "-" * ("|" in family and "|" in counts) if counts[s] > (s in "Xx")}
        yield frame | kin | {symbol}, looks(symbol)


def complete(walls: set[str], counts: Counter[str], roles: Mapping[str, str], ends: set[str]) -> Legend:
    """The rest of the legend. `ends` has the symbols that stand where a maze would begin or end."""
    tiles = {s: roles[s] for s in counts if roles.get(s, "#") != "#"} | dict.fromkeys(walls, "#")
    rest = [symbol for symbol, _count in counts.most_common() if tiles.get(symbol, ".") == "."]
    floors = [s for s in rest if counts[s] > 2 and s != UNREADABLE]
    floors = floors or [s for s in rest if s in FLOORS + "1" + LIGHT + DARK or (len(counts) == 2 and s > "─")]
    floor = next((s for s in floors if looks(s) < -4 or s in tiles), floors[0] if floors else ".")
    rest = [symbol for symbol in rest if symbol != floor and symbol not in tiles]
    tiles.setdefault(floor, ".")
    if walls <= {"#"} and floor == "." and not roles and _is_level(set(rest)):
        items = {symbol: symbol.upper() if symbol in "se" else symbol for symbol in rest}
        return Legend(tiles | items, floor, GRID, extra=frozenset(rest) - set("SEse"))

    pool = [s for s in rest if s not in UNREADABLE + " " and (counts[s] <= _RARE or s.upper() in "SEGTF")]
    given = {tile: symbol for symbol, tile in tiles.items() if tile in "SE"}
    entrance, exit = _marks(pool, counts, given, ends)
    numeric = is_number(floor) and all(map(is_number, walls))
    if numeric and not given and entrance + exit in set("PRXDC$@") - set(map(str.upper, ends)):
        entrance = exit = ""  # Alone in a matrix, such a letter is more likely a slip.
    if entrance == "P" and "." in counts and (walls == {"%"} or " " in counts) and exit not in set("ETF"):
        tiles, exit, floor = tiles | {" ": "."}, "E" if "E" in given else ".", " "
    for mark, tile in ((entrance, "S"), (exit, "E")):
        if tile not in given:
            tiles |= {s: tile for s in counts.keys() - walls if mark in (s, s.upper())}
    title = MATRIX if numeric else {"AB": CS50, "P.": PACMAN}.get(entrance + exit, GRID)
    spaced = {" "} if 4 * counts[" "] >= counts[floor] and not numeric else set()
    extra = frozenset(rest) - tiles.keys() - spaced
    harmless = "" if numeric else FLOORS[1:] + (_PACMAN_EXTRAS if title == PACMAN else _ROUTE)
    unknown = {s for s in extra if s in UNREADABLE + " " or (counts[s] < _RARE and s not in harmless)}
    usual = any(entrance in pair[0] and exit in pair[1] for pair in _USUAL_ENDS) or len(given) == 2
    return Legend(dict.fromkeys(rest, ".") | tiles, floor, title, not usual, extra, frozenset(unknown))


def _is_level(symbols: set[str]) -> bool:
    """Without S and E, the doors A and B are CS50's entrance and exit."""
    return {"S", "E"} <= {symbol.upper() for symbol in symbols} and symbols <= _LEVEL


def _marks(pool: list[str], counts: Counter[str], given: dict[str, str], ends: set[str]) -> tuple[str, str]:
    """The marks of the entrance and the exits, in capitals; empty if there is none."""
    number: Counter[str] = Counter()
    for symbol in pool:
        number[symbol.upper()] += counts[symbol]
    entrance = given.get("S") or next((mark for mark in _ENTRANCES if mark in number), "")
    exit = given.get("E") or next((mark for mark in _EXITS if mark in number), "")
    others = [mark for mark in number if mark not in (entrance, exit)]
    others = [mark for mark in others if number[mark] == 1 or mark not in FLOORS + _ROUTE + "V"]
    missing = [entrance, exit].count("")
    if len(others) > missing:
        others = [mark for mark in others if number[mark] == 1]
    if missing and len(others) == missing:
        pair = sorted(filter(None, (entrance, exit, *others)), key=lambda mark: _rank(mark, number[mark]))
        if entrance or "E" in given:
            return entrance or others[0], exit or others[0]
        if number[pair[0]] == 1:
            return pair[0], pair[1]
    if not entrance and exit == RED and number[RED] == 2 and not given:
        return RED, ""  # Arrows of one colour mark both ends.
    if missing == 2 and len(others) == 1 and (others[0] == "9" or others[0] in map(str.upper, ends)):
        return (others[0], "") if number[others[0]] == 2 else ("", others[0])  # A pair marks both ends.
    return entrance, exit


def _rank(mark: str, count: int) -> tuple[bool, int, float]:
    order = _END_ORDER.index(mark if mark in _END_ORDER else "?")
    return count > 1, order, abs(float(name_of(mark))) if is_number(mark[0]) else ord(mark[0])
