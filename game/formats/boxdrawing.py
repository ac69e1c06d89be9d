"""Redraws box-drawing characters and underscore art with `+`, `-` and `|`, for `lineart` to read."""

import re
import unicodedata
from collections.abc import Sequence
from math import gcd

from game.formats.grid import check_row_count, check_row_width
from game.formats.surroundings import Line
from game.formats.text import paced
from game.progress import Progress

_NAMES = {
    chr(code): set(unicodedata.name(chr(code)).split())
    for code in range(0x2500, 0x2580)
    if "DIAGONAL" not in unicodedata.name(chr(code))
}
_UP, _DOWN = ({box for box, name in _NAMES.items() if name & {arm, "VERTICAL"}} for arm in ("UP", "DOWN"))
_LEFT, _RIGHT = (
    {box for box, name in _NAMES.items() if name & {arm, "HORIZONTAL"}} for arm in ("LEFT", "RIGHT")
)
_LEVEL, _UPRIGHT = _LEFT & _RIGHT - _UP - _DOWN, _UP & _DOWN - _LEFT - _RIGHT

TO_ASCII = str.maketrans({box: "-" if box in _LEVEL else "|" if box in _UPRIGHT else "+" for box in _NAMES})

_WIDEST_BLOCK = 3  # Characters, at the largest size.
_BOX = re.compile("[─-╿]")
_UNDERSCORES = re.compile(r"[ _.,]*+")


def has_boxes(line: str) -> bool:
    return bool(_BOX.search(line))


def spread_rows(lines: Sequence[Line], progress: Progress) -> list[Line]:
    """Compact drawings have no lines for the cells, only for the corners: this puts them in."""
    spread = []
    for number, line in paced(lines, progress):
        spread += [(number, line), (number, "".join("│" if box in _DOWN else " " for box in line))]
    return spread[:-1]


def spread_columns(lines: Sequence[Line], progress: Progress) -> list[Line]:
    check_row_width(2 * max(len(line.rstrip()) for _number, line in lines) - 1)
    return [
        (number, "".join(box + ("─" if box in _RIGHT else " ") for box in line.rstrip()))
        for number, line in paced(lines, progress)
    ]


def is_underscore_top(line: str) -> bool:
    return line.count("_") > 1 and bool(_UNDERSCORES.fullmatch(line))


def from_underscores(lines: Sequence[Line], progress: Progress) -> list[Line]:
    """In `|_  |_|`, each line holds a row of cells and the walls below them."""
    left = min(line.find("|") for _number, line in lines if "|" in line)
    columns = {match.start() - left for _number, line in lines[:50] for match in re.finditer(r"\|", line)}
    pitch, width = gcd(*columns), max(len(line.rstrip()) for _number, line in lines) - left
    check_row_count(2 * len(lines) - 1)
    check_row_width(width // _WIDEST_BLOCK)
    drawn = []
    for number, line in paced(lines, progress):
        line = line[left:].ljust(width)[:width]
        floor = (
            "+" if col % max(pitch, 2) == 0 else "-" if mark == "_" else " " for col, mark in enumerate(line)
        )
        drawn += [(number, line.replace("_", " ").replace(".", " ")), (number, "".join(floor))]
    return drawn[1:]
