"""Tells what the symbols of a character grid stand for, and makes the maze."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.errors import UserError
from game.formats import layout, levelfile, mazetext
from game.formats.ends import with_ends
from game.formats.grid import Row, check_row_count, check_widths, to_tiles
from game.formats.reading import Reading
from game.formats.text import Text, paced
from game.i18n import N_, _
from game.progress import Progress, portion

GRID, CS50, PACMAN = N_("Character grid"), N_("CS50 maze"), N_("Pacman layout")

# A grid's walls all come from one family. The sure ones are never anything but wall.
_SURE_WALLS = ("#", "%", "█▓▒▇▉▊■◼◾▪⬛🧱墙田囗")
_OTHER_WALLS = ("Xx", "*", "Ww", "@", "1", "●", "+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬")
_FLOORS = " .·・_-□⬜◻◽▫░口路空○0oO"  # Those in front are the likelier.
_ENTRANCES = "SPA@MR起入🐀🐭🐁"
_EXITS = "EGBTFXD$C终出🧀🏁🚩"
_USUAL_ENDS = ("SE", "SG", "ST", "SF", "AB", "P.")
_ROUTE = "*+•^v<>"
_PACMAN_EXTRAS = "oG1234"
_MOST_SYMBOLS = 64

_MARKS = frozenset(_ENTRANCES + _ENTRANCES.lower() + _EXITS + _EXITS.lower())
KNOWN = _MARKS.union(*_SURE_WALLS, *_OTHER_WALLS, _FLOORS, levelfile.SYMBOLS)


class _Legend(NamedTuple):
    meanings: dict[str, str]  # From the file's symbols to those of maze text.
    title: str
    notes: list[str]

    def meaning(self, tiles: str) -> set[str]:
        return {symbol for symbol, tile in self.meanings.items() if tile in tiles}


def is_known(symbol: str) -> bool:
    """Any picture, such as an emoji, may be a wall or a floor."""
    return symbol in KNOWN or (unicodedata.category(symbol) == "So" and symbol > "─")


def read_rows(rows: Sequence[Row], text: Text) -> Reading | None:
    """None if the rows are too few, or too bare, to be a maze."""
    check_row_count(len(rows))
    rows = layout.unspaced(rows)
    legend = _legend(rows, _count_symbols(rows, portion(text.progress, 0.6, 0.7)))
    walls, ends = legend.meaning("#"), legend.meaning("SE")
    if len(ends) < 2 and (not walls or len(rows) < 2):
        return None
    has_floor_symbol = bool(legend.meaning(".") & set(_FLOORS) - {" "})
    if legend.title != PACMAN and (layout.has_spaces(rows) or not has_floor_symbol):
        rows = _with_spaces_as_floor(rows, legend, portion(text.progress, 0.7, 0.8))
    else:
        rows = [Row(line, cells.strip()) for line, cells in rows]
    check_widths(rows)
    tiles = to_tiles(rows, legend.meanings, portion(text.progress, 0.8, 1))
    return with_ends(tiles, legend.title, notes=legend.notes)


def _with_spaces_as_floor(rows: Sequence[Row], legend: _Legend, progress: Progress) -> Sequence[Row]:
    walls = legend.meaning("#")
    if legend.title == CS50:
        return layout.padded(rows, walls)
    if layout.is_walled(trimmed := layout.without_indent(rows), 0, walls):
        rows = trimmed
    full = layout.padded(rows, walls)
    if short := [line for line, cells in rows if len(cells) < len(full[0].cells)]:
        legend.notes.append(_("line {line} is short, and was filled out with floor", line=short[0]))
    if halves := layout.halved(full, legend.meaning("SE"), progress):
        legend.notes.append(_("every two characters were read as one block"))
    return halves or full


def _count_symbols(rows: Sequence[Row], progress: Progress) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line, cells in paced(rows, progress):
        present = set(cells)
        if len(present | counts.keys()) > _MOST_SYMBOLS:
            raise UserError(_("line {line} has too many different symbols for a maze", line=line))
        counts.update({symbol: cells.count(symbol) for symbol in sorted(present)})
    return counts


def _legend(rows: Sequence[Row], counts: Counter[str]) -> _Legend:
    walls, notes = _walls(rows, counts)
    rest = counts.keys() - walls
    floors = rest & set(_FLOORS)
    pictures = [symbol for symbol in rest - KNOWN if is_known(symbol)]
    if pictures and floors <= {" "}:
        floors.add(max(sorted(pictures), key=counts.__getitem__))
    rest -= floors
    meanings = dict.fromkeys(walls, "#") | dict.fromkeys(floors | {" "}, ".")

    if walls <= {"#"} and floors <= {".", " "} and not layout.has_spaces(rows) and _is_level(rest):
        if items := " ".join(sorted(rest - set("SEse"))):
            notes.append(
                _("{symbols}: read as the items of a level, though there is no header", symbols=items)
            )
        return _Legend(
            meanings | {symbol: levelfile.SYMBOLS[symbol] for symbol in rest}, mazetext.TITLE, notes
        )

    entrance, exit = _ends(rest, counts)
    if (
        entrance == "P"
        and "." in floors
        and (walls == {"%"} or (not exit and len(floors) > 1))
        and exit in "G"
    ):
        exit = "."
    for mark, tile in ((entrance, "S"), (exit, "E")):
        meanings |= {symbol: tile for symbol in counts.keys() - walls if symbol.upper() == mark}
    title = {"AB": CS50, "P.": PACMAN}.get(entrance + exit, GRID)
    if entrance and exit and entrance + exit not in _USUAL_ENDS:
        notes.append(_("{start} was taken as the entrance and {exit} as the exit", start=entrance, exit=exit))
    passable = (rest - meanings.keys()) & set(_PACMAN_EXTRAS if title == PACMAN else _ROUTE)
    seen_floors = floors - {" ", exit}
    if doubtful := passable | (seen_floors if len(seen_floors) > 1 else set()):
        notes.append(_("{symbols}: read as floor", symbols=" ".join(sorted(doubtful))))
    return _Legend(meanings | dict.fromkeys(passable, "."), title, notes)


def _walls(rows: Sequence[Row], counts: Counter[str]) -> tuple[set[str], list[str]]:
    for families in (_SURE_WALLS, _OTHER_WALLS):
        family = max(families, key=lambda family: sum(counts[symbol] for symbol in family))
        walls = counts.keys() & set(family)
        if walls - {"-"}:
            return walls, []
    # No usual wall: of two symbols, take the one less like floor, or else go by the top row.
    pair = [symbol for symbol, _count in counts.most_common() if symbol not in _MARKS and is_known(symbol)]
    if not layout.has_spaces(rows):
        pair = [symbol for symbol in pair if symbol != " "]
    pair = [symbol for symbol in pair if symbol in _FLOORS or symbol not in KNOWN][:2]
    if len(pair) < 2:
        return set(), []
    top = rows[0].cells.strip()
    pair.sort(key=lambda symbol: _FLOORS.index(symbol) if symbol in _FLOORS else len(_FLOORS))
    if pair[0] not in _FLOORS:
        commoner = max(pair, key=top.count)
        floor = top[0] if top.count(commoner) < 0.75 * len(top) else next(s for s in pair if s != commoner)
        pair.sort(key=lambda symbol: symbol != floor)
    return {pair[1]}, [_("{symbol} was taken as wall", symbol=pair[1])]


def _is_level(symbols: set[str]) -> bool:
    """Without S and E, the doors A and B are CS50's entrance and exit."""
    return {"S", "E"} <= {symbol.upper() for symbol in symbols} and symbols <= levelfile.SYMBOLS.keys()


def _ends(symbols: set[str], counts: Counter[str]) -> tuple[str, str]:
    """The marks of the entrance and the exits, in capitals; empty if there is none."""
    present = {symbol.upper() for symbol in symbols if symbol not in "Xx" or counts[symbol] == 1}
    begin = "B" if {"B", "E"} <= present else ""
    entrance = next((mark for mark in _ENTRANCES if mark in present), begin)
    return entrance, next((mark for mark in _EXITS if mark in present), "")
