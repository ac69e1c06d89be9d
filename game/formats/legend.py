"""Tells what the symbols of a character grid stand for."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from game.formats import levelfile, mazetext
from game.formats.fields import UNREADABLE
from game.i18n import N_, _

GRID, CS50, PACMAN = N_("Character grid"), N_("CS50 maze"), N_("Pacman layout")

# A grid's walls all come from one family. The sure ones are never anything but wall.
_SURE_WALLS = ("#", "%", "█▓▒▇▉▊■◼◾▪⬛🧱墙田囗")
_OTHER_WALLS = ("Xx", "*", "Ww", "@", "1", "●", "+|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬")
_FLOORS = " .·・_-□⬜◻◽▫░口路空○0oO"  # Those in front are the likelier.
_FLOOR_INITIALS = "cpf"  # Cell, path, free: floor if they are many and nothing else is.
_ENTRANCES = "SPA@MR起入🐀🐭🐁"
_EXITS = "EGBTFXD$C终出🧀🏁🚩"
_USUAL_ENDS = ("SE", "SG", "ST", "SF", "AB", "P.")
_ROUTE = "*+•^v<>"
_PACMAN_EXTRAS = "oG1234"

_MARKS = frozenset(_ENTRANCES + _ENTRANCES.lower() + _EXITS + _EXITS.lower())
KNOWN = _MARKS.union(*_SURE_WALLS, *_OTHER_WALLS, _FLOORS, levelfile.SYMBOLS)


class Legend(NamedTuple):
    meanings: dict[str, str]  # From the file's symbols to those of maze text.
    title: str
    notes: list[str]

    def meaning(self, tiles: str) -> set[str]:
        return {symbol for symbol, tile in self.meanings.items() if tile in tiles}


def is_known(symbol: str) -> bool:
    return symbol in KNOWN or _is_picture(symbol)


def _is_picture(symbol: str) -> bool:
    """An emoji or a shape that we have no meaning for: it may be either wall or floor."""
    return symbol not in KNOWN and unicodedata.category(symbol) == "So" and "─" < symbol != UNREADABLE


def guess(counts: Counter[str], top: str) -> Legend:
    """From how often each symbol occurs, and the top row. Spaces count only between other symbols."""
    walls, notes = _walls(counts, top)
    floors = _floors(counts, walls)
    rest = counts.keys() - walls - floors - {" "}
    meanings = dict.fromkeys(walls, "#") | dict.fromkeys(floors, ".")
    if walls <= {"#"} and floors <= {"."} and _is_level(rest):
        if items := _listed(rest - set("SEse")):
            notes.append(
                _("{symbols}: read as the items of a level, though there is no header", symbols=items)
            )
        return Legend(
            meanings | {symbol: levelfile.SYMBOLS[symbol] for symbol in rest}, mazetext.TITLE, notes
        )

    entrance, exit = _ends(rest, counts)
    if entrance == "P" and "." in floors and exit in ("", "G") and (walls == {"%"} or len(floors) > 1):
        exit = "."
        floors = floors - {"."} | {" "}
    title = {"AB": CS50, "P.": PACMAN}.get(entrance + exit, GRID)
    if entrance and exit and entrance + exit not in _USUAL_ENDS:
        notes.append(_("{start} was taken as the entrance and {exit} as the exit", start=entrance, exit=exit))
    ends = {symbol: "S" for symbol in rest if symbol.upper() == entrance}
    ends |= {symbol: "E" for symbol in counts.keys() - walls if symbol.upper() == exit}
    passable = floors | (rest - ends.keys()) & set(_PACMAN_EXTRAS if title == PACMAN else _ROUTE)
    usual = max(sorted(floors), key=counts.__getitem__)
    if unusual := _listed(passable - {usual, " "}):
        notes.append(_("{symbols}: read as floor", symbols=unusual))
    return Legend(meanings | dict.fromkeys(passable, ".") | ends, title, notes)


def _listed(symbols: set[str]) -> str:
    return " ".join(sorted(symbols))


def _walls(counts: Counter[str], top: str) -> tuple[set[str], list[str]]:
    for families in (_SURE_WALLS, _OTHER_WALLS):
        family = max(families, key=lambda family: sum(counts[symbol] for symbol in family))
        if walls := counts.keys() & set(family):
            return walls | ({"-"} if "|" in walls else set()), []
    # No usual wall: of the two commonest symbols, take the one less like floor, or go by the top row.
    pair = [symbol for symbol, _count in counts.most_common() if symbol in _FLOORS or _is_picture(symbol)][:2]
    if len(pair) < 2:
        return set(), []
    if any(symbol in _FLOORS for symbol in pair):
        wall = max(pair, key=lambda symbol: (_FLOORS + symbol).index(symbol))
    else:
        wall = max(
            pair, key=lambda symbol: (top.count(symbol) >= 0.75 * len(top), (top + symbol).index(symbol))
        )
    return {wall}, [_("{symbol} was taken as wall", symbol=wall)]


def _floors(counts: Counter[str], walls: set[str]) -> set[str]:
    """A few spaces among many floor symbols are a slip, not floor."""
    floors = (counts.keys() & set(_FLOORS)) - walls - {" "}
    pictures = [
        symbol for symbol, _count in counts.most_common() if _is_picture(symbol) and symbol not in walls
    ]
    initials = [symbol for symbol in _FLOOR_INITIALS if counts[symbol] > 2 + counts[" "]]
    floors = floors or set((pictures + initials)[:1])
    if 4 * counts[" "] >= sum(counts[symbol] for symbol in floors) or (walls == {"%"} and counts[" "]):
        floors.add(" ")
    return floors


def _is_level(symbols: set[str]) -> bool:
    """Without S and E, the doors A and B are CS50's entrance and exit."""
    return {"S", "E"} <= {symbol.upper() for symbol in symbols} and symbols <= levelfile.SYMBOLS.keys()


def _ends(symbols: set[str], counts: Counter[str]) -> tuple[str, str]:
    """The marks of the entrance and the exits, in capitals; empty if there is none."""
    present = {symbol.upper() for symbol in symbols if symbol not in "Xx" or counts[symbol] == 1}
    begin = "B" if {"B", "E"} <= present else ""
    entrance = next((mark for mark in _ENTRANCES if mark in present), begin)
    return entrance, next((mark for mark in _EXITS if mark in present), "")
