"""The maps of the Moving AI pathfinding benchmarks."""

import re

from game.errors import UserError
from game.formats.grid import Grid, Row, to_tiles
from game.formats.limits import check_row_count
from game.formats.text.fields import split_fields, to_cells
from game.formats.text.lines import Text
from game.i18n import N_, _
from game.maze import check_size

TITLE = N_("Moving AI map")

_TERRAIN = dict.fromkeys(".GSgs", ".") | dict.fromkeys("@OTWotw", "#")


def find(text: Text) -> list[Grid]:
    header = "\n".join(text.sample[:20]).lower()
    sides = {name: int(n) for name, n in re.findall(r"(?m)^\W*?(height|width)\W+?([0-9]{1,9})\W*?$", header)}
    whole = len(sides) == 2 and re.search(r"(?m)^\W*?map\W*?$", header)
    if not whole and re.search(r"type\W++octile", header):
        raise UserError(_("a Moving AI map needs the lines 'height N', 'width N' and 'map'"))
    if not whole:
        return []
    check_size(sides["height"], sides["width"])
    top = next((n for n, line in text.numbered(0, 0) if re.fullmatch(r"(?i)\W*+map\W*+", line)), 0)
    rows = []
    for number, line in text.numbered(0, 0.5):
        if number > top and (cells := to_cells(split_fields(line)).strip()):
            rows.append(Row(number, cells))
            check_row_count(len(rows))
    if (len(rows), len(rows[0].cells) if rows else 0) != (sides["height"], sides["width"]):
        raise UserError(_("the map is not {height}x{width}, as its header says", **sides))
    tiles = zip(rows, to_tiles(rows, _TERRAIN, text.progress), strict=True)
    return [Grid([Row(row.line, blocks.decode()) for row, blocks in tiles], TITLE, {"#": "#"})]
