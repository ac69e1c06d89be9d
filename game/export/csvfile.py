"""Writes a 0/1 matrix that reads back as the same maze."""

from game.formats import Hints, Question
from game.formats.ends import gaps
from game.formats.grid import Grid, Row
from game.formats.meaning import interpret
from game.i18n import _
from game.maze import WALL, Maze
from game.progress import Progress, paced

_DIGITS = b"0" * WALL + b"1" + b"0" * (255 - WALL)


def write(maze: Maze, progress: Progress) -> tuple[bytes, list[str]]:
    """The file and notes. It is a bare matrix unless a reader would get that wrong."""
    rows = [row.translate(_DIGITS) for row in maze.unfenced(maze.tiles)]
    notes = []
    # A reader takes a whole ring of wall for the fence, and a single digit for no maze.
    if gaps(rows, _DIGITS[WALL]) == [] or maze.area == 1:
        edge = b"1" * (maze.cols + 2)
        rows = [edge, *(b"1" + row + b"1" for row in rows), edge]
        notes.append(_("a ring of 1s was added as the fence, so that the maze keeps its outer wall"))
    comments = []
    if not _reads_back(rows, maze, progress):
        comments = ["# 1 is wall", f"# entrance {_place(maze, maze.start)}"]
        comments += [f"# exit {_place(maze, block)}" for block in maze.exits]
        notes.append(_("0s and 1s cannot show this entrance and exit, so comment lines at the end give them"))
    lines = [row.replace(b"", b",")[1:-1] for row in paced(rows, progress)]
    return b"\n".join([*lines, *map(str.encode, comments), b""]), notes


def _reads_back(rows: list[bytes], maze: Maze, progress: Progress) -> bool:
    if len(rows) == 1 and b"1" in rows[0]:
        return False  # It could pass for several rows run together.
    try:
        bare = interpret(Grid([Row(0, row.decode()) for row in rows]), Hints(), lambda _share: progress(0))
    except Question:
        return False
    return (bare.wall, bare.level.maze.start, bare.level.maze.exits) == (1, maze.start, maze.exits)


def _place(maze: Maze, block: int) -> str:
    return "({} {})".format(*maze.position(block))  # No comma, so that a spreadsheet keeps it in one cell.
