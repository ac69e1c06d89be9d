"""What the lines round a grid say: its size, its ends, which digit is wall, or nothing of use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from game.errors import UserError
from game.formats.grid import Row, not_a_row, wrong_width
from game.formats.limits import MAX_OTHER_LINES
from game.i18n import _
from game.maze import Position

Line = tuple[int, str]  # Its number and its text.

WORD = re.compile(r"[^\W\d_]{2}")
RULER = re.compile(r"[\s|+:,;]*+(?:([-=_~*#`\"'])\1{2,}+[\s|+:,;]*+)++")
_COMMENT = re.compile(r"\s*+(?:#|//|/\*|%|--|;)")

_LONGEST = 2000  # Of a line that could say something to us.
_NUMBERS = re.compile(r"[\s,;()\[\]\"]*+(?:[0-9]{1,9}+(?![0-9])[\s,;()\[\]\"x×X*]*+){1,12}")
_NUMBER = r"(?:(row|column|col|[rcxy])\W{1,6}+)?(\d{1,9}+)(?:\.0++)?+"
_PLACE = r"(?:[ _]?(?:point|position|pos|cell))?[^\w\n-][^\w-]{0,30}+" + _NUMBER + r"\W{1,30}+" + _NUMBER
_ENTRANCE = re.compile(r"(?:\b(?:start|entrance|entry|begin|source|src)|入口|起点)" + _PLACE)
_EXIT = re.compile(r"(?:\b(?:exit|end|goal|finish|target|destination|dest)|出口|终点)" + _PLACE)
_LEGEND = re.compile(
    r"(?<![\d.])([01])['s]{0,2} ?(?:[=:-]>?|is|are|means|for|represents|表示|代表|为|是) ?(?:an? |the )?"
    r"(?:wall|obstacle|blocked|墙|障碍)|(?:walls?|墙)\"? ?(?:[=:]|is|are) ?([01])(?![\d.]| ?[=:])"
)


@dataclass(frozen=True)
class Surroundings:
    entrance: Position | None = None  # These two are counted as the file counts, from 0 or from 1.
    exits: tuple[Position, ...] = ()
    in_program: bool = False  # Programs mostly count from 0, and people from 1.
    wall: int | None = None
    notes: tuple[str, ...] = ()

    @property
    def ends(self) -> tuple[Position, ...]:
        return (self.entrance, *self.exits) if self.entrance else self.exits


def from_words(words: str, in_program: bool = False) -> Surroundings:
    """What phrases such as `start = (0, 0)` and `1 is wall` say."""
    words = words.lower()
    entrances, exits = (
        [(int(b), int(a)) if axis[:1] in ("x", "c") else (int(a), int(b)) for axis, a, _axis, b in found]
        for found in (_ENTRANCE.findall(words), _EXIT.findall(words))
    )
    walls = {int(before or after) for before, after in _LEGEND.findall(words)}
    wall = walls.pop() if len(walls) == 1 else None
    return Surroundings(next(iter(entrances), None), tuple(exits), in_program, wall)


def from_lines(others: Sequence[Line], rows: Sequence[Row], width: int) -> Surroundings:
    """Accounts for every line that is not a row, so that a damaged row cannot pass for one of them."""
    numeric = [(number, line) for number, line in others if is_numeric(line)]
    above = [_numbers(line) for number, line in numeric if number < rows[0].line]
    below = [_numbers(line) for number, line in numeric if number > rows[0].line]
    spare = _without_size(above, len(rows), width)
    sized = spare is not None
    left = [value for values in (*(above if spare is None else spare), *below) for value in values]
    are_ends = len(left) == 4 and (sized or max(left) > 1)
    if not sized and not are_ends:
        _refuse_strays(numeric, rows, width)

    said = from_words("\n".join(line[:_LONGEST] for _number, line in others))
    if are_ends:
        said = replace(said, entrance=(left[0], left[1]), exits=((left[2], left[3]),))
    skipped = [
        number
        for number, line in others
        if (bool(left) and not are_ends if is_numeric(line) else not _is_understood(line))
    ]
    notes = skipped_note(skipped) + (() if sized else _gap_note(rows))
    return replace(said, notes=notes)


def is_numeric(line: str) -> bool:
    return bool(_NUMBERS.fullmatch(line))


def gives_end(line: str) -> bool:
    line = line[:80].lower()
    return bool(_ENTRANCE.search(line) or _EXIT.search(line))


def check_other_lines(count: int) -> None:
    if count > MAX_OTHER_LINES:
        raise UserError(_("over {most} lines are not part of a maze", most=MAX_OTHER_LINES))


def skipped_note(lines: Sequence[int]) -> tuple[str, ...]:
    if len(lines) > 1:
        listed = ", ".join(map(str, lines[:5])) + (", ..." if lines[5:] else "")
        return (_("lines {lines} are not part of the maze and were skipped", lines=listed),)
    return tuple(_("line {line} is not part of the maze and was skipped", line=line) for line in lines)


def _numbers(line: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", line)]


def _without_size(lines: list[list[int]], height: int, width: int) -> list[list[int]] | None:
    """The numbers that are left once those that give the size are taken out; None if none do."""
    # A size may leave out the fence, or count cells rather than blocks.
    smaller: list[list[float]] = [[height - 2, width - 2], [(height - 1) / 2, (width - 1) / 2]]
    sizes: list[Sequence[float]] = [[height, width], *(size for size in smaller if min(size) > 1)]
    pairs = sizes + [list(reversed(size)) for size in sizes]
    for index, values in enumerate(lines):
        before, after = lines[:index], lines[index + 1 :]
        if values[:2] in pairs:
            return [*before, values[2:], *after]
        if len(values) == 1 and after and values + after[0] in pairs:
            return before + after[1:]
    for index, values in enumerate(lines):
        if values == [height] or values * 2 in sizes:
            return lines[:index] + lines[index + 1 :]
    return None


def _refuse_strays(numeric: Sequence[Line], rows: Sequence[Row], width: int) -> None:
    for number, line in numeric:
        digits = "".join(re.findall("[0-9]", line))
        values = _numbers(line)
        gives_size = number < rows[0].line and (len(values) in (2, 3) or values == [width])
        if len(digits) == width and not gives_size:
            raise not_a_row(number, line)
        if not digits.strip("01") and not (gives_size and max(values) > 1):
            raise wrong_width(Row(number, digits), width)
        if gives_size:
            raise UserError(
                _(
                    "line {line} gives the size as {size}, but the maze has {rows} rows of {cols} blocks",
                    line=number,
                    size="x".join(map(str, values[:2])),
                    rows=len(rows),
                    cols=width,
                )
            )


def _is_understood(line: str) -> bool:
    line = line[:_LONGEST].lower()
    return gives_end(line) or bool(_COMMENT.match(line) or RULER.fullmatch(line) or _LEGEND.search(line))


def _gap_note(rows: Sequence[Row]) -> tuple[str, ...]:
    """Blank lines may be spacing, or may part two mazes. A rule under the first row does not."""
    steps = [(below.line - above.line, above.line) for above, below in pairwise(rows[1:])]
    if len({step for step, _line in steps}) < 2:
        return ()
    return (_("the rows above and below line {line} were read as one maze", line=max(steps)[1] + 1),)
