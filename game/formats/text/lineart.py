"""Finds drawings of thin walls: `+--+` and `o---o` art, blank posts, box-drawing characters, underscores."""

import re
import unicodedata
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import gcd
from operator import itemgetter

from game.errors import UserError
from game.formats import limits
from game.formats.grid import Grid, Row
from game.formats.legend import MARKS
from game.formats.text.cells import as_micromouse, is_closed, of_blocks
from game.formats.text.lines import Line, Text, is_blank
from game.formats.text.surroundings import WORD, with_lines
from game.i18n import N_, _
from game.maze import MAX_EXITS, check_size
from game.progress import Progress, paced, portion

TITLE, MICROMOUSE = N_("Line art"), N_("Micromouse drawing")

Notes = tuple[str, ...]

_BOXES = {chr(code): set(unicodedata.name(chr(code)).split()) for code in range(0x2500, 0x257F)}
_UP, _RIGHT = (
    defaultdict(lambda: ".", {ord(box): "#" for box in [*_BOXES, *typed] if _BOXES.get(box, arms) & arms})
    for arms, typed in (({"UP", "VERTICAL"}, "|"), ({"RIGHT", "HORIZONTAL"}, "-=_"))
)
_UPRIGHT = re.compile("[|│┃║]")
_POST = "[+oO·*.:']"
_OUTER_WALL = re.compile(rf"\s*+(?:({_POST})(?:[-=]|[^-=|]++(?<=\1)[-=]).*{_POST}|(?![│┃║])[─-╿].*[─-╿])")
_IN_COLUMN = "[+|╴╶" + "".join(box for box, name in _BOXES.items() if name & {"UP", "DOWN", "VERTICAL"}) + "]"
_POSTLESS = re.compile(r" *+-++(?: ++-++)++ *+|[ .,]*+_[ .,]*+_[ _.,]*+")
_MARK = re.compile(r"start|exit|end|goal|finish|(?<![a-z\d])\S(?![a-z\d])", re.IGNORECASE | re.ASCII)
_STROKES = str.maketrans("", "", "+-|=_ ." + "".join(_BOXES))
_MAP_ROW, _MAP_LEVEL = re.compile(r"\S(?:   .)+   \S *"), re.compile(r"(?:.(?:   |.[^ .].))++.")
_CONTEST_SIDES = (33, 65)  # 16 or 32 cells.


def find(text: Text) -> list[Grid]:
    uprights = [line for line in text.sample if _UPRIGHT.search(line)]
    solid = 2 * sum(bool(re.search("[#%█■]", line)) for line in uprights) > len(uprights)
    posted = any(map(_is_outer_wall, text.sample))
    if solid or not (uprights or (posted and not "".join(text.sample).isascii())):
        return []
    filled = [(number, _tidied(line)) for number, line in text.numbered(0, 0.1) if not is_blank(line)]
    limits.check_row_count(len(filled) // 4)  # A cell may be several lines tall.
    walls = {n for n, line in filled if (_is_outer_wall(line) if posted else _POSTLESS.fullmatch(line))}
    parts = _drawings(filled, walls, posted)
    return [grid for part in parts if (grid := _grid(part, walls, portion(text.progress, 0.1, 1)))]


def find_map(text: Text) -> list[Grid]:
    """As mms has it: closed, four characters to a cell, and any character but a space is a wall."""
    if not any(map(_MAP_ROW.fullmatch, text.sample)):
        return []
    filled = [(number, line.rstrip()) for number, line in text.numbered(0, 0.1) if line.strip()]
    found = [index for index, (_number, line) in enumerate(filled) if _MAP_ROW.fullmatch(line)] or [0]
    first, last = found[0] - 1, found[-1] + 2
    if first < 0 or not _is_map([line for _number, line in filled[first:last]]):
        return []
    rows = []
    for index, (number, line) in enumerate(paced(filled[first:last], portion(text.progress, 0.1, 1))):
        walls = re.sub(r"\S", "#", line[::4] if index % 2 else line[2::4]).replace(" ", ".")
        rows.append(Row(number, ".".join(walls) if index % 2 else f"#{'#'.join(walls)}#"))
    limits.check_other_lines(len(others := filled[:first] + filled[last:]))
    grid = of_blocks(rows, TITLE)
    return [_as_contest(with_lines(grid, others), filled[first][1][0])] if is_closed(grid) else []


def _is_map(lines: list[str]) -> bool:
    """Not if it has marks, dots for open sides, or blocks that are merely spaced out."""
    shaped = len(lines) % 2 and len(lines) > 3 and len(set(map(len, lines))) == 1
    if not shaped or lines[0][:3] == f"{lines[0][0]} {lines[0][0]}":
        return False
    whole = "".join(lines)
    marked = any(0 < whole.count(mark) <= 2 for mark in MARKS + "<>^v")
    dotted = "|" in whole and set(".:") & set("".join(line[::4] for line in lines[1::2]))
    levels = (_MAP_LEVEL.fullmatch(line) for line in lines[::2])
    return not (marked or dotted) and all(map(_MAP_ROW.fullmatch, lines[1::2])) and all(levels)


def _drawings(filled: list[Line], walls: set[int], posted: bool) -> list[list[Line]]:
    """A new one begins where an outer wall follows a gap and the end of another."""
    drawn = [(n, line) for n, line in filled if n in walls or _UPRIGHT.search(line)]
    spacing = min((b[0] - a[0] for a, b in pairwise(drawn)), default=1)
    shut = {n for n, line in drawn if (n in walls and len(line.split()) <= 2) or not posted}
    ends = [a for (a, _a), (b, _b) in pairwise(drawn) if b - a > spacing and b in walls and {a, b} <= shut]
    cuts = [0, *(bisect(filled, end, key=itemgetter(0)) for end in ends), len(filled)]
    return [filled[first:last] for first, last in pairwise(cuts)]


def _tidied(line: str) -> str:
    return line.rstrip(",;").strip('"').expandtabs(8 if line.count("\t") < 99 else 1)


def _is_outer_wall(line: str) -> bool:
    return bool(_OUTER_WALL.match(line[:2000]) and not WORD.search(line, 0, line.rfind("-") + 1))


def _grid(part: Sequence[Line], walls: set[int], progress: Progress) -> Grid | None:
    outer = [index for index, (number, _line) in enumerate(part) if number in walls]
    if not outer:
        return None
    first, post = outer[0], part[outer[0]][1].lstrip()[0]
    under = "_" in part[first][1]  # In `|_  |_|`, each line holds a row of cells and the walls below them.
    last = max(i for i, (n, line) in enumerate(part) if n in walls or (under and "|" in line))
    lines, others = list(part[first : last + 1]), [*part[:first], *part[last + 1 :]]
    limits.check_other_lines(len(others))
    for number, line in others:
        if len(_UPRIGHT.findall(line)) > 1 and not WORD.search(line):
            raise UserError(_("line {line}: the drawing has no outer wall beyond this line", line=number))
    if first == last:
        return None
    if post == "-":  # A line of blank posts without a wall is blank altogether.
        for index in reversed(range(1, len(lines))):
            if "|" in lines[index - 1][1] and "|" in lines[index][1]:
                lines.insert(index, (lines[index][0], ""))
    blocks, notes = _blocks(lines, "_" if under else post, progress)
    grid = of_blocks([Row(*row) for row in enumerate(blocks, lines[0][0])], TITLE, notes)
    return _as_contest(with_lines(grid, others), post)


def _blocks(lines: list[Line], post: str, progress: Progress) -> tuple[list[str], Notes]:
    """Reads the middle of each wall's place. Posts are always wall, even where none is drawn."""
    posts = ".:'" if post in ".:'" else "+" if post in "-_" else post
    pattern = r"\+|--" if post == "+" else "[─━═┌-╋╒-╰╴-╷]" if post in _BOXES else r"^[^|]*$"
    levels = [i for i, (_n, line) in enumerate(lines) if post == "_" or re.search(pattern, line[:200])]
    for above, below in pairwise(levels):
        if below - above != levels[1] or (below - above < 2 and post.isascii() and post != "_"):
            raise _out_of_line(lines[below][0])
    left, right, pitch = _columns(lines, levels, posts)
    check_size(2 * len(levels) - 1, 2 * ((right - left) // pitch) + 1)
    blocks: list[str] = []
    for index, (number, line) in enumerate(paced(lines, portion(progress, 0, 0.6))):
        inside = line[left : right + 1].ljust(right + 1 - left)
        if any(line.count(stroke) != inside[::pitch].count(stroke) for stroke in "+|"):
            raise _out_of_line(number)
        if index and index % levels[1] == levels[1] // 2:
            blocks.append(".".join(inside[::pitch].translate(_UP)))
        if index % levels[1] == 0:
            blocks.append("#" + "#".join(inside[pitch // 2 : -1 : pitch].translate(_RIGHT)) + "#")
    return blocks, _mark(blocks, lines, post, (left, pitch, levels[1]), portion(progress, 0.6, 1))


def _mark(blocks: list[str], lines: list[Line], post: str, cell: Sequence[int], progress: Progress) -> Notes:
    """Whatever is drawn but once or twice may mark an end. `cell` has a left edge, a width and a height."""
    left, pitch, height = cell
    counts: Counter[str] = Counter()
    for _number, line in paced(lines, portion(progress, 0, 0.5)):
        counts.update(line.translate(_STROKES).replace(post, "").replace("'", "").replace(":", ""))
    rare = {s for s in counts if counts[s] <= (MAX_EXITS if s in "SEG" else 4) and len(counts) < 30}
    for index, (_number, line) in enumerate(paced(lines, portion(progress, 0.5, 1))):
        for match in _MARK.finditer(line) if any(symbol in line for symbol in rare) else ():
            row = _block(index, height, len(blocks)) - (post == "_" and index > 0)
            col = _block((match.start() + match.end() - 1) // 2 - left, pitch, len(blocks[0]))
            if match[0][0] in rare and blocks[row][col] == ".":
                mark = match[0] if len(match[0]) == 1 else "S" if match[0][0] in "Ss" else "E"
                blocks[row] = blocks[row][:col] + mark + blocks[row][col + 1 :]
                counts -= Counter(match[0])
    ignored = " ".join(sorted(counts)[:10])
    return (_("{symbols}: ignored in the drawing", symbols=ignored),) if ignored else ()


def _columns(lines: list[Line], levels: list[int], posts: str) -> tuple[int, int, int]:
    """Those of the first post and the last, and the characters from one to the next."""
    top = lines[0][1]
    columns = [match.start() for match in re.finditer(f"[{re.escape(posts)}]", top) if posts.isascii()]
    # If the top wall shows every post, go by it alone: then a slip further down is seen as one.
    if len(columns) < 3 or len({b - a for a, b in pairwise(columns)}) > 1:
        columns += [m.start() for _n, line in lines[:60] + lines[-1:] for m in re.finditer(_IN_COLUMN, line)]
        columns += [m.start() for m in re.finditer("(?<=-) (?=-)|(?<=_) (?=_)", top) if "+" not in top]
    left, right = min(columns, default=0), max(columns, default=0)
    pitch = gcd(*(column - left for column in columns))
    if len(levels) < 2 or pitch < (2 if top.isascii() else 1):
        raise _out_of_line(lines[0][0])
    return left, right, pitch


def _block(offset: int, pitch: int, count: int) -> int:
    """A mark just outside the drawing belongs to the gap beside it."""
    return min(max(2 * (offset // pitch) + (offset % pitch > 0), 0), count - 1)


def _out_of_line(line: int) -> UserError:
    return UserError(_("line {line} does not line up with the rest of the drawing", line=line))


def _as_contest(grid: Grid, post: str) -> Grid:
    """If a maze is closed, its posts, its size or an open room in the middle give a micromouse's away."""
    rows = [row.cells for row in grid.rows]
    height, width = len(rows), len(rows[0])
    middle = "".join(row[width // 2 - 1 : width // 2 + 2] for row in rows[height // 2 - 1 : height // 2 + 2])
    roomy = height % 4 == width % 4 == 1 and min(height, width) >= 9 and middle.count("#") == 1
    contest = is_closed(grid) and (post in "oO" or roomy or (height == width and height in _CONTEST_SIDES))
    return as_micromouse(replace(grid, format=MICROMOUSE)) if contest else grid
