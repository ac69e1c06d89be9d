"""Parts a file's rows into cases, and accounts for every line round each: its size, its ends, or skipped."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.formats.grid import Grid, Row, Stated, usual_width, wrong_width
from game.formats.reading import Note
from game.formats.text.lines import Line
from game.formats.text.phrases import gives_end, is_legend, with_phrases
from game.i18n import _, ngettext

WORD = re.compile(r"[^\W\d_]{2}")
RULER = re.compile(r"[\s|+:,;]*+(?:([-=_~*#`\"'])\1{2,}+[\s|+:,;]*+)++")
_COMMENT = re.compile(r"\s*+(?:#|//|/\*|%|--|;)")
_SIZE_GAP = r"(?:[\s,;()\[\]\"]|[x×X*](?!\s*+0))"  # Before a 0, an x or a star is a wall.
_NUMBERS = re.compile(rf"[\s,;()\[\]\"]*+(?:[0-9]{{1,9}}+(?![0-9]){_SIZE_GAP}*+){{1,12}}")
_LONGEST = 2000  # Of a line that could say something to us.


def cases(rows: Sequence[Row], others: Sequence[Line], parted: bool) -> list[tuple[list[Row], list[Line]]]:
    """The rows of each maze, with the other lines that belong to it."""
    above_all = [line for line in others if line[0] < rows[0].line]
    resized = any(rows[0].line < number < rows[-1].line and is_numeric(line) for number, line in others)
    whole = not (parted or resized) and _size_line(above_all, rows, pairs_only=True)
    first, *parts = [list(rows)] if whole else _runs(rows)
    found, starts = [first], [0]
    for part in parts:
        if start := _next_case(found[-1], part, others, above_all, parted):
            starts.append(start)
            found.append(part)
        else:
            found[-1] += part
    bounds = pairwise([*starts, float("inf")])
    return [(part, [o for o in others if a <= o[0] < b]) for part, (a, b) in zip(found, bounds, strict=True)]


def _runs(rows: Sequence[Row]) -> list[list[Row]]:
    spacing = min((below.line - above.line for above, below in pairwise(rows)), default=1)
    cuts = [at for at in range(1, len(rows)) if rows[at].line - rows[at - 1].line > spacing]
    return [list(rows[first:last]) for first, last in pairwise([0, *cuts, len(rows)])]


def _next_case(
    upper: list[Row], lower: list[Row], others: Sequence[Line], heads: list[Line], parted: bool
) -> int:
    """It begins at its size line, else after a blank one, else as the first case did. 0 if it is none."""
    if not (upper[1:] and lower[1:]):
        return 0
    end = upper[-1].line
    between = [line for line in others if end < line[0] < lower[0].line]
    size = _size_line(between, lower)
    if size or not (parted or _look_apart(upper, lower) or _is_titled(upper, lower, between, heads)):
        return size
    gaps = [b for a, b in pairwise([end, *dict(between), lower[0].line]) if b > a + 1]
    return gaps[-1] if gaps else end + 1 if heads else lower[0].line


def _look_apart(upper: list[Row], lower: list[Row]) -> bool:
    """Blank lines and comments may as well be spacing within one maze."""
    widths = [max(len(row.cells.rstrip()) for row in part) for part in (upper, lower)]
    if widths[0] != widths[1] or [len(upper), len(lower)] == widths:
        return True
    rims = [Counter(row.cells).most_common(1)[0] for row in (upper[0], upper[-1], lower[0], lower[-1])]
    walled = all(symbol == rims[0][0] and count >= 0.7 * widths[0] for symbol, count in rims)
    marked = all(any("S" in row.cells for row in part) for part in (upper, lower))
    return marked or (walled and len(lower) > 2 and (rims[0][0] not in "0." or len(upper) == len(lower)))


def _is_titled(upper: list[Row], lower: list[Row], between: list[Line], heads: list[Line]) -> bool:
    titles = {re.sub(r"[\W\d]", "", line) for _number, line in heads}
    set_off = len(between) < lower[0].line - upper[-1].line - 1 or len(upper) == len(lower) > 2
    for _number, line in between:
        titled = not _COMMENT.match(line) and (set_off or re.search(r"\d|:\W*$", line))
        if WORD.search(line) and (titled or re.sub(r"[\W\d]", "", line) in titles):
            return True
    return False


def with_lines(grid: Grid, others: Sequence[Line]) -> Grid:
    """No line goes unmentioned, so that a damaged row cannot pass for a title."""
    rows, width = grid.rows, usual_width(grid.rows)
    numeric = [line for line in others if is_numeric(line[1])]
    size = _size_line([line for line in numeric if line[0] < rows[0].line], rows)
    left = {number: numbers(line) for number, line in numeric}
    turned = _take_size(left, size, len(rows), width) if size else False
    if pairs := _take_positions(left, bool(size)):
        unclear = _("it is not clear which of the file's positions is the entrance") * (max(pairs[0]) > 1)
        stated = Stated(pairs[0], tuple(pairs[1:]), turned=(turned,), nameless=True, unclear=unclear)
        grid = replace(grid, stated=stated)
    else:
        grid = with_phrases(grid, "\n".join(line[:_LONGEST] for _number, line in others))
    inside = [
        o for o in others if rows[0].line < o[0] < rows[-1].line and not (grid.thin or _is_remark(o[1]))
    ]
    strays = [*inside, *([] if size or pairs else reversed(numeric))]
    fault = next(filter(None, (_stray(line, rows, width, line in inside) for line in strays)), "")
    skipped = [n for n, line in others if left.get(n, not _is_understood(line))]
    notes = (*grid.notes, *skipped_note(skipped), *(() if size else _gap_note(rows)))
    return replace(grid, notes=notes, fault=grid.fault or fault)


def _take_size(left: dict[int, list[int]], line: int, height: int, width: int) -> bool:
    """Takes it out of the numbers. True if it has the columns first, as positions then do."""
    size = (left[line] + left.get(line + 1, []))[:2]
    # A lone number above the size counts the cases, and one below it may be the size's other half.
    last, rest = line + (len(left[line]) == 1), left[line][2:]
    left |= {number: [] for number, values in left.items() if number <= last and not values[1:]}
    left[line] = rest
    return height != width and size[0] != size[-1] and (size[0] > size[1]) != (height > width)


def _take_positions(left: dict[int, list[int]], sized: bool) -> list[tuple[int, int]]:
    """Takes the ends out of the numbers, if that is what they are."""
    loose = not sized or sum(map(len, left.values())) == 4  # Four numbers are the ends, on any lines.
    lines = [number for number, values in left.items() if loose or len(values) % 2 == 0]
    values = [value for number in lines for value in left[number]]
    pairs = list(zip(values[::2], values[1::2], strict=False))
    if sized and len(pairs) % 2 and pairs[-1] == (0, 0):  # The end of the input.
        pairs.pop()
    if not (len(pairs) in (1, 2) if sized else len(values) == 4 and max(values) > 1):
        return []
    left |= {number: [] for number in lines}
    return pairs


def is_numeric(line: str) -> bool:
    return bool(_NUMBERS.fullmatch(line))


def numbers(line: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,9}", line)]


def skipped_note(lines: Sequence[int]) -> tuple[str, ...]:
    note = ngettext(
        "line {lines} is not part of the maze and was skipped",
        "lines {lines} are not part of the maze and were skipped",
        len(lines),
        lines=", ".join(map(str, lines[:5])) + (", ..." if lines[5:] else ""),
    )
    return (note,) if lines else ()


def _size_line(lines: Sequence[Line], rows: Sequence[Row], pairs_only: bool = False) -> int:
    """The number of the line that gives the size, or 0. It may leave out the fence, or count cells."""
    height, width = len(rows), usual_width(rows)
    smaller: list[list[float]] = [[height - 2, width - 2], [(height - 1) / 2, (width - 1) / 2]]
    sizes: list[Sequence[float]] = [[height, width], *(size for size in smaller if min(size) > 1)]
    pairs = sizes + [list(reversed(size)) for size in sizes]
    listed = [(number, numbers(line)) for number, line in lines if is_numeric(line)]
    for (number, values), (_next, more) in pairwise([*listed, (0, [])]):
        if values[:2] in pairs or (len(values) == 1 and values + more in pairs):
            return number
    lone = (number for number, values in listed if values == [height] or values * 2 in sizes)
    return 0 if pairs_only else next(lone, 0)


def _stray(stray: Line, rows: Sequence[Row], width: int, inside: bool) -> str:
    """Why a line that is neither a row nor understood cannot just be skipped."""
    number, line = stray
    digits, values = "".join(re.findall("[0-9]", line)), numbers(line)
    gives_size = number < rows[0].line and (len(values) in (2, 3) or values == [width])
    binary = is_numeric(line) and "(" not in line and not digits.strip("01")
    if binary and len(digits) != width and not (gives_size and max(values) > 1):
        return wrong_width([Row(number, digits)], width)
    if gives_size:
        message = _("line {line} gives the size as {size}, but the maze is {rows}x{cols}")
        return message.format(line=number, size="x".join(map(str, values[:2])), rows=len(rows), cols=width)
    if inside or len(digits) == width:
        return _("line {line} is not a row like the others: {text!r}", line=number, text=line[:40])
    return ""


def _is_remark(line: str) -> bool:
    return bool(_COMMENT.match(line) or RULER.fullmatch(line))


def _is_understood(line: str) -> bool:
    return _is_remark(line) or gives_end(line) or is_legend(line)


def _gap_note(rows: Sequence[Row]) -> tuple[Note, ...]:
    """A rule under the first row parts nothing."""
    steps = [(below.line - above.line, above.line) for above, below in pairwise(rows[1:])]
    if len({step for step, _line in steps}) < 2:
        return ()
    text = _("the rows above and below line {line} were read as one maze", line=max(steps)[1] + 1)
    return (Note(text, "--case"),)
