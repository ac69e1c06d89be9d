"""The maps of the Moving AI pathfinding benchmarks."""

import re

from game.errors import UserError
from game.formats.ends import with_ends
from game.formats.fields import split_fields, to_cells
from game.formats.grid import Row, check_row_count, to_tiles, wrong_width
from game.formats.reading import Reading
from game.formats.text import Text
from game.i18n import N_, _
from game.maze import check_size

TITLE = N_("Moving AI map")

_TERRAIN = dict.fromkeys(".GSgs", ".") | dict.fromkeys("@OTWotw", "#")
_SIDE = re.compile(r"\W*+(height|width)\W++([0-9]{1,9})\W*+", re.IGNORECASE)
_TYPE = re.compile(r"\W*+type\W++octile", re.IGNORECASE)
_MAP = re.compile(r"\W*+map\W*+", re.IGNORECASE)
_HEADER_LINES = 20


def read(text: Text) -> Reading | None:
    header = text.sample[:_HEADER_LINES]
    sides = {match[1].lower(): int(match[2]) for line in header if (match := _SIDE.fullmatch(line))}
    has_map = any(map(_MAP.fullmatch, header))
    if not any(map(_TYPE.match, header)) and not (len(sides) == 2 and has_map):
        return None
    if len(sides) < 2 or not has_map:
        raise UserError(_("a Moving AI map needs the lines 'height N', 'width N' and 'map'"))
    height, width = sides["height"], sides["width"]
    check_size(height, width)
    rows = _rows(text)
    for row in rows:
        if len(row.cells) != width:
            raise wrong_width(row, width)
    if len(rows) != height:
        raise UserError(
            _("the header says {height} rows, but the map has {count}", height=height, count=len(rows))
        )
    return with_ends(to_tiles(rows, _TERRAIN, text.progress), TITLE)


def _rows(text: Text) -> list[Row]:
    rows = []
    begun = False
    for number, line in text.numbered(0, 0):
        if not begun:
            begun = bool(_MAP.fullmatch(line))
        elif cells := to_cells(split_fields(line)).strip():
            rows.append(Row(number, cells))
            check_row_count(len(rows))
    return rows
