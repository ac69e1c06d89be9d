"""What is found in a file before it has a meaning: rows of symbols, and what is said round them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from game.errors import UserError
from game.formats.limits import check_row_width
from game.formats.reading import Source
from game.formats.symbols import UNREADABLE, name_of
from game.i18n import _, ngettext
from game.maze import Position
from game.progress import Progress, paced, quietly


class Row(NamedTuple):
    line: int
    cells: str  # One symbol to a block.


Counting = Enum("Counting", "UNKNOWN FROM_ZERO OURS")  # Ours is from 1, and leaves out the fence.


class Stated(NamedTuple):
    """Positions as a file gives them."""

    entrance: Position | None = None
    exits: tuple[Position, ...] = ()
    counting: Counting = Counting.UNKNOWN
    turned: tuple[bool, ...] = (False,)  # Whether the column comes first. Both, if nothing tells.
    nameless: bool = False  # Bare numbers, of which a lone pair may be the exit.
    incidental: bool = False  # Found in a program under other names, so perhaps no ends at all.
    disputed: bool = False  # More than one entrance is given.
    unclear: str = ""  # Why the corners cannot be taken for ends that are missing.


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Row]
    format: str = ""  # Left empty, it goes by the symbols.
    roles: Mapping[str, str] = field(default_factory=dict)  # Symbols whose tile the file or its format gives.
    stated: Stated = field(default_factory=Stated)
    customary: tuple[Position, ...] = ()  # The entrance and exits that the format has unless marked.
    thin: bool = False
    on_paper: Sequence[Row] = ()  # The rows with a ring of the paper round them, which may be the outer wall.
    notes: tuple[str, ...] = ()
    fault: str = ""  # The file is refused with this, though the window may still show the grid.
    source: Source = ()
    cases: int = 1  # How many the file holds.


def usual_width(rows: Iterable[Row]) -> int:
    """The width that holds the most blocks, which a size line or a short row does not sway."""
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width] > 1, width * widths[width], widths[width]))


def wrong_width(rows: Iterable[Row], width: int) -> str:
    """What is wrong with the first row of another width, if there is one."""
    check_row_width(width)
    odd = next((row for row in rows if len(row.cells) != width), None)
    if not odd:
        return ""
    return ngettext(
        "line {line}: this row has {count} block, but the others have {width}",
        "line {line}: this row has {count} blocks, but the others have {width}",
        len(odd.cells),
        line=odd.line,
        width=width,
    )


def misplaced(line: int, column: int, symbol: str, second_entrance: bool = False) -> str:
    causes = {UNREADABLE: _("the value is not one symbol"), " ": _("the cell is empty")}
    cause = causes.get(symbol) or _("unknown symbol {symbol!r}", symbol=name_of(symbol))
    cause = _("a second entrance; a maze has only one") if second_entrance else cause
    return _("line {line}, column {column}: {cause}", line=line, column=column, cause=cause)


def to_tiles(rows: Sequence[Row], meanings: Mapping[str, str], progress: Progress = quietly) -> list[bytes]:
    """The rows in the symbols of maze text. Refuses a symbol with no meaning, and a second entrance."""
    table, without_known = str.maketrans(dict(meanings)), dict.fromkeys(map(ord, meanings))
    tiles = []
    entrances = 0
    for line, cells in paced(rows, progress):
        if unknown := cells.translate(without_known):
            raise UserError(misplaced(line, cells.index(unknown[0]) + 1, unknown[0]))
        tiles.append(row := cells.translate(table).encode())
        entrances += row.count(b"S")
        if entrances > 1:
            raise UserError(misplaced(line, row.rfind(b"S") + 1, "S", second_entrance=True))
    return tiles
