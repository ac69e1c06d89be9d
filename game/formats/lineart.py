"""Reads drawings of thin walls: `+--+` and `o---o` art, box-drawing characters and underscores."""

import re
from dataclasses import replace

from game.formats import drawing
from game.formats.cells import as_micromouse, centre
from game.formats.drawing import Drawing, out_of_line
from game.formats.ends import gaps, with_ends
from game.formats.grid import Row, second_entrance
from game.formats.reading import Reading
from game.formats.surroundings import from_lines
from game.formats.text import Text, paced
from game.i18n import N_, _
from game.level import Level
from game.maze import FLOOR, MAX_EXITS, WALL, Maze, check_size
from game.progress import Progress, portion

TITLE, MICROMOUSE = N_("Line art"), N_("Micromouse drawing")

_MARKS = dict.fromkeys("SA起入🐀🐭🐁", ord("S")) | dict.fromkeys("EGBFT终出🧀🏁", ord("E"))
_MARK = re.compile(rf"(?<![a-z])[{''.join(_MARKS)}](?![a-z])", re.IGNORECASE | re.ASCII)
_STROKES = set("+-| ")
_CONTEST_SIDES = (33, 65)  # 16 or 32 cells.


def read(text: Text) -> Reading | None:
    art = drawing.find(text)
    if not art:
        return None
    grid = _blocks(art, portion(text.progress, 0.5, 0.8))
    notes = _place_marks(art, grid, portion(text.progress, 0.8, 1))
    rows = [bytes(row) for row in grid]
    numbered = [Row(art.lines[0][0] + index, "") for index in range(len(rows))]
    notes += from_lines(art.others, numbered, len(rows[0])).notes
    reading = with_ends(rows, TITLE, thin=True, notes=notes)
    maze = reading.level.maze
    if gaps(rows) != [] or not _is_micromouse(maze, art):
        return reading
    has_entrance, has_exit = (any(mark in row for row in rows) for mark in (b"S", b"E"))
    contest = as_micromouse(maze)
    maze = replace(
        maze, start=(maze if has_entrance else contest).start, exits=(maze if has_exit else contest).exits
    )
    return Reading(Level(maze), MICROMOUSE, tuple(notes))


def _blocks(art: Drawing, progress: Progress) -> list[bytearray]:
    """Reads the middle of each wall's place. Posts are always wall, even where none is drawn."""
    top = art.lines[0][1]
    span = max(top.rfind("+"), art.lines[-1][1].rfind("+")) - art.left
    cells = span // art.across
    check_size(2 * (len(art.lines) // art.down) + 1, 2 * cells + 1)
    if not cells or (len(art.lines) - 1) % art.down:
        raise out_of_line(art.lines[-1][0])
    grid = []
    for index, (number, line) in enumerate(paced(art.lines, progress)):
        inside = line[art.left : art.left + span + 1].ljust(span + 1)
        at_posts = inside[:: art.across]
        if any(line.count(stroke) != at_posts.count(stroke) for stroke in "+|"):
            raise out_of_line(number)
        if index % art.down == 0:
            row = bytearray(b"#" * (2 * cells + 1))
            row[1::2] = _tiles(inside[art.across // 2 :: art.across][:cells], b"-")
            grid.append(row)
        elif index % art.down == art.down // 2:
            row = bytearray(b"." * (2 * cells + 1))
            row[::2] = _tiles(at_posts, b"|")
            grid.append(row)
    return grid


def _tiles(symbols: str, stroke: bytes) -> bytes:
    return symbols.encode("ascii", "replace").translate(b"." * stroke[0] + b"#" + b"." * (255 - stroke[0]))


def _place_marks(art: Drawing, grid: list[bytearray], progress: Progress) -> list[str]:
    """Writes `S` and `E` into the grid, and notes whatever else is drawn."""
    scribbles: set[str] = set()
    placed = bytearray()
    for index, (number, line) in enumerate(paced(art.lines, progress)):
        if not (present := set(line) - _STROKES):
            continue
        row = grid[_block(index, art.down)]
        for match in _MARK.finditer(line):
            # A mark just outside the drawing belongs to the gap beside it.
            col = min(max(_block(match.start() - art.left, art.across), 0), len(row) - 1)
            mark = _MARKS[match[0].upper()]
            if row[col] == WALL or len(placed) > MAX_EXITS + 1:
                break
            if mark == ord("S") and mark in placed:
                raise second_entrance(number, match.start() + 1)
            row[col] = mark
            placed.append(mark)
            present.discard(match[0])
        scribbles.update(sorted(present)[:10])
    if not scribbles:
        return []
    return [_("{symbols}: ignored in the drawing", symbols=" ".join(sorted(scribbles)[:10]))]


def _block(offset: int, pitch: int) -> int:
    cell, within = divmod(offset, pitch)
    return 2 * cell + (within > 0)


def _is_micromouse(maze: Maze, art: Drawing) -> bool:
    """Its posts, its size or an open room in the middle give a contest maze away."""
    if art.post in "oO" or (maze.rows == maze.cols and maze.rows in _CONTEST_SIDES):
        return True
    middle = centre(maze)
    if len(middle) < 4 or min(maze.rows, maze.cols) < 9:
        return False
    post = (middle[0] + middle[-1]) // 2
    return all(maze.tiles[post + step] == FLOOR for step in (-maze.stride, -1, 1, maze.stride))
