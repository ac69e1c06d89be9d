"""Makes a maze of the rows of a matrix: its marks, its fence and its ends."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.errors import UserError
from game.formats.ends import gaps, with_ends
from game.formats.fields import UNREADABLE
from game.formats.grid import Row, check_row_count, check_widths, to_tiles
from game.formats.reading import Reading
from game.formats.surroundings import Surroundings
from game.formats.text import Text, paced
from game.formats.walldigit import guess_wall
from game.i18n import N_, _
from game.maze import MAX_EXITS, Maze
from game.progress import portion

TITLE = N_("0/1 matrix")

_LETTERS = dict.fromkeys("SsAaMm起入", "S") | dict.fromkeys("EeGgTtFfBb终出", "E")
_NUMBER_PAIRS = ("23", "29", "89", "58", "34")  # Entrance and exit, as programs commonly number them.
MARKS = "".join(_LETTERS)
_NOT_A_DIGIT = re.compile("[^01]")


def read_rows(rows: Sequence[Row], around: Surroundings, text: Text) -> Reading:
    check_row_count(len(rows))
    check_widths(rows)
    marks, mark_notes = _marks(rows, text)
    grid = to_tiles(rows, {"0": "0", "1": "1"} | marks, portion(text.progress, 0.85, 0.95))
    said = around.wall if text.wall is None else text.wall
    wall, doubtful = guess_wall(grid, around.ends) if said is None else (said, False)

    tiles = [row.translate(bytes.maketrans(b"01", b".#" if wall else b"#.")) for row in grid]
    fenced = gaps(tiles) == [] and any(row.strip(b"#") for row in tiles)
    if fenced:
        tiles = [row[1:-1] for row in tiles[1:-1]]
    notes = [*around.notes, *mark_notes]
    if doubtful and fenced:
        notes.append(
            _("{digit} was taken as wall, and the ring of it round the matrix as the fence", digit=wall)
        )
    elif doubtful:
        notes.append(_("either digit could be wall; {digit} was taken", digit=wall))
    reading = replace(
        with_ends(tiles, TITLE, notes=notes), wall=wall, other_wall=1 - wall if doubtful else None
    )
    return _with_given_ends(reading, around, fenced) if around.ends and not marks else reading


def _marks(rows: Sequence[Row], text: Text) -> tuple[dict[str, str], list[str]]:
    """What the symbols other than 0 and 1 stand for, and a note if that is a guess."""
    found: list[tuple[int, int, str]] = []
    for line, cells in paced(rows, portion(text.progress, 0.8, 0.85)):
        found += [(line, match.start() + 1, match[0]) for match in _NOT_A_DIGIT.finditer(cells)]
        if len(found) > MAX_EXITS + 1:
            break
    symbols = "".join(sorted(symbol for _line, _column, symbol in found))
    if symbols in _NUMBER_PAIRS:
        note = _(
            "{start} was taken as the entrance and {exit} as the exit", start=symbols[0], exit=symbols[1]
        )
        return dict(zip(symbols, "SE", strict=True)), [note]
    if symbols == "9":
        return {"9": "E"}, [_("{symbol} was taken as the exit", symbol="9")]
    for line, column, symbol in found:
        if symbol not in _LETTERS:
            raise _not_a_digit(line, column, symbol)
    return _LETTERS if found else {}, []


def _not_a_digit(line: int, column: int, symbol: str) -> UserError:
    if symbol == " ":
        return UserError(_("line {line}, column {column}: the cell is empty", line=line, column=column))
    if symbol == UNREADABLE:
        return UserError(_("line {line}, column {column}: the value is not 0 or 1", line=line, column=column))
    return UserError(
        _("line {line}, column {column}: {symbol!r} is not 0 or 1", line=line, column=column, symbol=symbol)
    )


def _with_given_ends(reading: Reading, given: Surroundings, fenced: bool) -> Reading:
    """Files count from 0 or from 1: the likelier is tried first, and the other if that hits a wall."""
    maze = reading.level.maze
    shifts = (0, -1) if fenced else (1, 0) if given.in_program else (0, 1)
    fits = [moved for shift in shifts if (moved := _moved_ends(maze, given, shift))]
    if not fits:
        note = _("the entrance or exit that the file gives is not on floor, and was ignored")
        return reading.noting(note)
    maze, notes = fits[0], reading.notes
    if len(fits) > 1:
        start, exit = maze.label(maze.start), maze.label(maze.exits[0])
        notes += (_("the file's entrance and exit were read as {start} and {exit}", start=start, exit=exit),)
    return replace(reading, level=replace(reading.level, maze=maze), notes=notes)


def _moved_ends(maze: Maze, given: Surroundings, shift: int) -> Maze | None:
    try:
        blocks = [maze.block((row + shift, col + shift)) for row, col in given.ends]
        start = blocks.pop(0) if given.entrance else maze.start
        return replace(maze, start=start, exits=tuple(dict.fromkeys(blocks)) or maze.exits)
    except UserError:
        return None
