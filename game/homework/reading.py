"""Finds the answer among everything else that a program printed.

The form of the text alone decides how it is read. No second reading is tried because the first is wrong.
"""

import re
import unicodedata
from dataclasses import replace

from game.directions import Moves
from game.homework import words
from game.homework.answer import Answer, NoAnswer, Unreadable
from game.homework.compass import read_directions
from game.homework.grids import find_grids
from game.homework.listings import beside
from game.homework.marked import read_marks
from game.homework.positions import read_positions
from game.i18n import _
from game.maze import Maze

MAX_LINES = 250_000

# Colour codes, byte-order marks and emoji selectors; and NumPy's wrapping of a number.
_UNSEEN = re.compile(r"\x1b\[[\d;?]{0,20}[A-Za-z]|[\ufeff\ufe0f\u200b]")
_WRAPPED = re.compile(r"np\.int\d\d\((-?\d{1,18})\)")


def read_answer(text: str, maze: Maze, moves: Moves) -> Answer:
    if "\0" in text:
        raise Unreadable(_("it is not text"))
    raw = re.split(r"\r*\n|\r", _WRAPPED.sub(r"\1", _UNSEEN.sub("", text)), maxsplit=MAX_LINES)
    if len(raw) > MAX_LINES:
        raise Unreadable(_("it has more than {most} lines", most=MAX_LINES))
    grids = find_grids(raw, maze)
    lines = [unicodedata.normalize("NFKC", line) for line in raw]
    for grid in grids:
        lines[grid.lines.start : grid.lines.stop] = [""] * len(grid.lines)
    listed = read_positions(lines, maze, moves)
    if listed and not _only_landmarks(listed):
        answer: Answer | None = listed
    else:
        answer = read_directions(lines, maze, moves) or read_marks(grids, lines, maze, moves) or listed
    if any(map(words.denies_a_path, set(lines))):
        said = _("“no path”")
        return replace(answer, reading=said, denies=True) if answer else Answer([], said, denies=True)
    if answer:
        return answer
    if grids:
        raise NoAnswer(_("it shows the maze, but marks no path on it"))
    if not text.strip():
        raise NoAnswer(_("it is empty"))
    raise NoAnswer(_("it holds no path, and does not say that there is none"))


def _only_landmarks(answer: Answer) -> bool:
    """A few scattered positions may be the size and the ends, beside an answer in another form."""
    positions = [position for route in answer.routes for position in route.positions]
    return len(positions) < 3 or (len(positions) == 3 and not all(map(beside, positions, positions[1:])))
