"""Parts a file's rows into cases, and accounts for every line round each: its size, its ends, or skipped."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.formats.grid import Grid, Guess, Row, Stated, usual_width, wrong_width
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
    spacing = min((below.line - above.line for above, below in pairwise(rows)), default=1)
    above_all = [line for line in others if line[0] < rows[0].line]
    resized = any(rows[0].line < number < rows[-1].line and is_numeric(line) for number, line in others)
    whole = not (parted or resized) and _size_line(above_all, rows, pairs_only=True)
    parts = [[rows[0]]]
    for above, below in pairwise(rows):
        if below.line - above.line > spacing and not whole:
            parts.append([])
        parts[-1].append(below)
    found, starts = [parts[0]], [0]
    heads = [line for _number, line in above_all]
    for part in parts[1:]:
        end = found[-1][-1].line
        between = [(number, line) for number, line in others if end < number < part[0].line]
        size = _size_line(between, part) if part[1:] and found[-1][1:] else 0
        if size or (part[1:] and found[-1][1:] and (parted or _stand_apart(found[-1], part, between, heads))):
            # The next case begins at its size line, else after a blank one, else as the first case did.
            gaps = [b for a, b in pairwise([end, *dict(between), part[0].line]) if b > a + 1]
            starts.append(size or (gaps[-1] if gaps else end + 1 if heads else part[0].line))
            found.append(part)
        else:
            found[-1] += part
    bounds = pairwise([*starts, float("inf")])
    return [(part, [o for o in others if a <= o[0] < b]) for part, (a, b) in zip(found, bounds, strict=True)]


def _stand_apart(upper: list[Row], lower: list[Row], between: list[Line], heads: list[str]) -> bool:
    """Blank lines and comments may as well be spacing within one maze."""
    widths = [max(len(row.cells.rstrip()) for row in part) for part in (upper, lower)]
    if widths[0] != widths[1] or [len(upper), len(lower)] == widths:
        return True
    titles = {re.sub(r"[\W\d]", "", line) for line in heads}
    set_off = len(between) < lower[0].line - upper[-1].line - 1 or len(upper) == len(lower) > 2
    for _number, line in between:
        titled = not _COMMENT.match(line) and (set_off or re.search(r"\d|:\W*$", line))
        if WORD.search(line) and (titled or re.sub(r"[\W\d]", "", line) in titles):
            return True
    rims = [Counter(row.cells).most_common(1)[0] for row in (upper[0], upper[-1], lower[0], lower[-1])]
    walled = all(symbol == rims[0][0] and count >= 0.7 * widths[0] for symbol, count in rims)
    marked = all(any("S" in row.cells for row in part) for part in (upper, lower))
    return marked or (walled and len(lower) > 2 and (rims[0][0] not in "0." or len(upper) == len(lower)))


def with_lines(grid: Grid, others: Sequence[Line]) -> Grid:
    """No line goes unmentioned, so that a damaged row cannot pass for a title."""
    rows, width = grid.rows, usual_width(grid.rows)
    top, bottom = rows[0].line, rows[-1].line
    numeric = [(number, line) for number, line in others if is_numeric(line)]
    size = _size_line([(number, line) for number, line in numeric if number < top], rows)
    left = {number: numbers(line) for number, line in numeric}
    turned = (False, True)
    if size:
        # A lone number above the size counts the cases, and one below it may be the size's other half.
        across = left[size][:1] + (left[size][1:2] or left.get(size + 1, []))[:1]
        turned = (True, False) if across == [width, len(rows)] != across[::-1] else turned
        last = size + (len(left[size]) == 1)
        left = {number: values for number, values in left.items() if values[1:] or number > last}
        left[size] = left.get(size, [])[2:]
    loose = not size or sum(map(len, left.values())) == 4  # Four numbers are the ends, on any lines.
    values = [value for values in left.values() if len(values) % 2 == 0 or loose for value in values]
    pairs = list(zip(values[::2], values[1::2], strict=False))
    pairs = pairs[:-1] if size and len(pairs) % 2 and pairs[-1] == (0, 0) else pairs  # The end of the input.
    if are_ends := len(pairs) in (1, 2) if size else len(values) == 4 and max(values) > 1:
        grid = replace(grid, stated=Stated(pairs[0], tuple(pairs[1:]), False, turned, unnamed=not pairs[1:]))
        left = {number: values for number, values in left.items() if len(values) % 2 and not loose}
    else:
        grid = with_phrases(grid, "\n".join(line[:_LONGEST] for _number, line in others))
    inside = [] if grid.thin else [o for o in others if top < o[0] < bottom and not _is_remark(o[1])]
    strays = [*inside, *([] if size or are_ends else reversed(numeric))]
    fault = next(filter(None, (_stray(line, rows, width, line in inside) for line in strays)), "")
    skipped = [n for n, line in others if left.get(n) or not (is_numeric(line) or _is_understood(line))]
    notes = (*grid.notes, *skipped_note(skipped), *(() if size else _gap_note(rows)))
    return replace(grid, notes=notes, fault=grid.fault or fault)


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


def _gap_note(rows: Sequence[Row]) -> tuple[Guess, ...]:
    """A rule under the first row parts nothing."""
    steps = [(below.line - above.line, above.line) for above, below in pairwise(rows[1:])]
    if len({step for step, _line in steps}) < 2:
        return ()
    text = _("the rows above and below line {line} were read as one maze", line=max(steps)[1] + 1)
    return (Guess(text, "--case"),)
