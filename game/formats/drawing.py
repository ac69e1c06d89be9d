"""Finds a drawing of thin walls in a file, and the spacing of its corner posts."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from game.errors import UserError
from game.formats import boxdrawing
from game.formats.grid import check_row_count
from game.formats.surroundings import WORD, Line, check_other_lines
from game.formats.text import Text, is_blank, paced
from game.i18n import _
from game.progress import portion

_OUTER_WALL = re.compile(r"\s*+([+oO·*.:'])(?:[-=]|[^-=|]++(?<=\1)[-=])")
_DOTS = ".:'"  # Drawings that use one of these for a corner use the others too.
_SOLID = re.compile("[#%█■]")
_TALLEST_CELL = 4
_MEASURED_LINES = 60
_MOST_TABS = 100


class Drawing(NamedTuple):
    lines: list[Line]  # In `+`, `-` and `|`, from the top wall to the bottom one.
    others: list[Line]
    post: str  # The symbol that the file has for a corner.
    left: int
    across: int  # Characters from one post to the next.
    down: int  # Lines from one post to the next.


def find(text: Text) -> Drawing | None:
    sample = [line.translate(boxdrawing.TO_ASCII) for line in text.sample]
    uprights = [line for line in sample if "|" in line]
    if 2 * sum(bool(_SOLID.search(line)) for line in uprights) > len(uprights):
        return None
    if any(map(_outer_wall, sample)) and (uprights or any(map(boxdrawing.has_boxes, text.sample))):
        return _with_posts(text)
    if 2 * len(uprights) >= len(sample) and any(map(boxdrawing.is_underscore_top, sample)):
        return _with_underscores(text)
    return None


def out_of_line(line: int) -> UserError:
    return UserError(_("line {line} does not line up with the rest of the drawing", line=line))


def _outer_wall(line: str) -> bool:
    """Whether the line could be the top or the bottom of a drawing."""
    match = _OUTER_WALL.match(line)
    return bool(match and line.count(match[1]) > 1 and not WORD.search(line, 0, line.rfind("-")))


def _filled_lines(text: Text) -> list[Line]:
    lines = []
    for number, line in text.numbered(0, 0.1):
        if not is_blank(line):
            lines.append((number, _untabbed(line.rstrip(",;").strip('"'))))
            check_row_count(len(lines) // _TALLEST_CELL)
    return lines


def _untabbed(line: str) -> str:
    return line.expandtabs() if line.count("\t") < _MOST_TABS else line


def _with_posts(text: Text) -> Drawing | None:
    filled = _filled_lines(text)
    plain = _in_ascii(filled, text, 0.1)
    numbered = enumerate(paced(plain, portion(text.progress, 0.2, 0.2)))
    walls = [index for index, (_number, line) in numbered if _outer_wall(line)]
    if not walls:
        return None
    first, last = walls[0], walls[-1]
    others = plain[:first] + plain[last + 1 :]
    check_other_lines(len(others))
    for number, line in others:
        if first == last or (line.count("|") > 1 and not WORD.search(line)):
            raise UserError(_("line {line}: the drawing has no outer wall beyond this line", line=number))
    if first == last:
        return None
    post = filled[first][1].lstrip()[0]
    lines = plain[first : last + 1]
    if boxdrawing.has_boxes(post):
        lines = _in_ascii(_spread(filled[first : last + 1], lines, text), text, 0.4)
    elif post != "+":
        corners = str.maketrans(dict.fromkeys(_DOTS if post in _DOTS else post, "+"))
        lines = [(number, line if "|" in line else line.translate(corners)) for number, line in lines]
    return _measured(lines, others, post)


def _in_ascii(lines: Sequence[Line], text: Text, share: float) -> list[Line]:
    progress = portion(text.progress, share, share + 0.1)
    return [
        (number, line.translate(boxdrawing.TO_ASCII).replace("=", "-"))
        for number, line in paced(lines, progress)
    ]


def _spread(boxes: list[Line], plain: list[Line], text: Text) -> list[Line]:
    if gcd(*_columns(plain, _indent(plain[0][1]))) == 1:
        boxes = boxdrawing.spread_columns(boxes, portion(text.progress, 0.2, 0.3))
    if gcd(*_post_rows(plain)) == 1:
        boxes = boxdrawing.spread_rows(boxes, portion(text.progress, 0.3, 0.4))
    return boxes


def _with_underscores(text: Text) -> Drawing | None:
    filled = _filled_lines(text)
    walled = [index for index, (_number, line) in enumerate(filled) if "|" in line]
    first = walled[0] - 1 if walled else -1
    if first < 0 or not boxdrawing.is_underscore_top(filled[first][1]):
        return None
    last = walled[-1]
    lines = boxdrawing.from_underscores(filled[first : last + 1], portion(text.progress, 0.1, 0.5))
    return _measured(lines, filled[:first] + filled[last + 1 :], "_")


def _measured(lines: list[Line], others: list[Line], post: str) -> Drawing:
    left = _indent(lines[0][1])
    # If the top wall shows every post, go by it alone: then a slip further down is seen as one.
    top = sorted(_columns(lines[:1], left))
    even = len({b - a for a, b in pairwise(top)}) == 1 and len(top) > 2 and not boxdrawing.has_boxes(post)
    across = top[1] if even else gcd(*_columns(lines, left))
    rows = _post_rows(lines)
    down = gcd(*rows)
    if down < 2:
        steps = [(b - a, b) for a, b in pairwise(rows)]
        raise out_of_line(lines[next((row for step, row in steps if step != steps[0][0] or step < 2), 0)][0])
    if across < 2:
        raise out_of_line(lines[0][0])
    return Drawing(lines, others, post, left, across, down)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _columns(lines: Sequence[Line], left: int) -> set[int]:
    return {
        match.start() - left
        for _number, line in lines[:_MEASURED_LINES]
        for match in re.finditer("[+|]", line)
    }


def _post_rows(lines: Sequence[Line]) -> list[int]:
    return [
        index for index, (_number, line) in enumerate(lines) if "+" in line or "--" in line or "|-" in line
    ]
