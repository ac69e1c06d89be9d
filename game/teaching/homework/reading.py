"""Finds the answer among everything else that a program printed.

The form of the text alone decides how it is read. No second reading is tried because the first is wrong.
"""

import re
import unicodedata
from dataclasses import replace
from itertools import islice

from game.directions import Moves
from game.i18n import _
from game.maze import Maze
from game.teaching.homework import claims
from game.teaching.homework.answer import Answer, Flaw, NoAnswer, Unreadable
from game.teaching.homework.direction_words import directions_disagree, read_directions
from game.teaching.homework.grids import find_grids
from game.teaching.homework.listings import beside, landmarks
from game.teaching.homework.marked import grids_disagree, read_marks
from game.teaching.homework.positions import read_positions

MAX_LINES = 250_000
MAX_WORDS = 500_000  # Enough for every path of an open 5x5 room, as triples. A large maze is allowed more.
_WORDS_PER_BLOCK = 3
_WORD = re.compile(r"\d+|[^\W\d]{1,6}|[←-↙]")

# Colour codes, byte-order marks and emoji selectors; and NumPy's wrapping of a number.
_UNSEEN = re.compile(r"\x1b\[[\d;?]{0,20}[A-Za-z]|[\ufeff\ufe0f\u200b]")
_WRAPPED = re.compile(r"np\.int\d\d\((-?\d{1,18})\)")
# A pair of whole numbers as indented JSON has it, or as floats.
_SPREAD_PAIR = re.compile(
    r"[(\[](?=\r?\n|\d{1,9}\.0)\s{0,40}(\d{1,9})(?:\.0+)?,\s{0,40}(\d{1,9})(?:\.0+)?\s{0,40}[)\]]"
)
_LINE_END = re.compile(r"\r{0,3}\n|\r|(?<=\]), ?(?=\[(?:[^\[\](),]{1,5},){3})")


def read_answer(text: str, maze: Maze, moves: Moves) -> Answer:
    if "\0" in text:
        raise Unreadable(_("it is not text"))
    most = MAX_WORDS + _WORDS_PER_BLOCK * maze.area
    if len(text) > most and next(islice(_WORD.finditer(text), most, None), None):
        raise Unreadable(_("it has more than {most} words and numbers", most=most))
    raw = _lines(text)
    grids = find_grids(raw, maze)
    lines = [unicodedata.normalize("NFKC", line) for line in raw]
    for grid in grids:
        lines[grid.lines.start : grid.lines.stop] = [""] * len(grid.lines)
    listed = read_positions(lines, maze, moves)
    if listed and not _only_landmarks(listed, maze):
        answer: Answer | None = listed
        if directions_disagree(listed.routes, lines, moves):
            answer = _flawed(listed, _("its directions and its positions are different paths"))
    else:
        answer = read_directions(lines, maze, moves)
    if not answer:
        answer = read_marks(grids, lines, maze, moves)
    elif grids_disagree(answer.routes, grids, lines, maze, moves):
        answer = _flawed(answer, _("the path marked on its grid is not the one that it lists"))
    remarks = dict.fromkeys(lines)
    if answer and answer.routes[-1].positions[-1] in map(maze.position, maze.exits):
        remarks.pop("None", None)  # Of `print(solve())`, where `solve` prints the path itself.
    if any(map(claims.denies_a_path, remarks)):
        if not answer and any(map(claims.affirms_a_path, remarks)):
            raise Unreadable(_("it says that it found a path, and also that there is none"))
        return replace(answer or Answer([], ""), reading=_("“no path”"), denies=True)
    if answer := answer or listed:
        return replace(answer, count=claims.stated_count(remarks))
    if grids:
        raise NoAnswer(_("it shows the maze, but marks no path on it"))
    if not text.strip():
        raise NoAnswer(_("it is empty"))
    raise NoAnswer(_("it holds no path, and does not say that there is none"))


def _lines(text: str) -> list[str]:
    """With a grid's rows on successive lines, though it be printed as one list or double-spaced."""
    plain = _SPREAD_PAIR.sub(r"(\1,\2)", _WRAPPED.sub(r"\1", _UNSEEN.sub("", text)))
    lines = _LINE_END.split(plain, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise Unreadable(_("it has more than {most} lines", most=MAX_LINES))
    sizes = [0, 0, *(len(line.strip()) for line in lines), 0, 0]
    return [line for at, line in enumerate(lines) if not _is_spacing(*sizes[at : at + 5])]


def _is_spacing(earlier: int, above: int, own: int, below: int, later: int) -> bool:
    """By five lines' lengths: a blank between equal rows, unless it parts two single-spaced grids."""
    return not own and above == below > 0 and not (earlier and later)


def _flawed(answer: Answer, reason: str) -> Answer:
    """The flaw goes on the last path, so that any wrong move is named first."""
    *others, last = answer.routes
    return replace(answer, routes=[*others, replace(last, flaw=last.flaw or Flaw(None, reason))])


def _only_landmarks(answer: Answer, maze: Maze) -> bool:
    """A few scattered positions may be the size and the ends, beside an answer in another form."""
    positions = [position for route in answer.routes for position in route.positions]
    if positions[0] == maze.position(maze.start) and not landmarks(maze).issuperset(positions):
        return False
    return len(positions) < 3 or (len(positions) == 3 and not all(map(beside, positions, positions[1:])))
