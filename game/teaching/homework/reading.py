"""Finds the answer among everything else that a program printed.

Each form has a finder, which reports what it sees. The rules that choose among them are here, in order:

1. The user's `--form` names the answer, and the other forms are passed over.
2. Otherwise it is the first there is of a table, a list, directions, a grid, and a path told in sentences.
3. The other parts must agree with it.
4. "No path" counts where no path is given.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from game.directions import Moves
from game.i18n import _
from game.maze import Maze
from game.teaching.homework import words
from game.teaching.homework.answer import Answer, NoAnswer, PartsDiffer, Unreadable
from game.teaching.homework.direction_words import read_directions
from game.teaching.homework.expect import Expect, Form, Style
from game.teaching.homework.grids import PrintedGrid, find_grids
from game.teaching.homework.listings import find_listings
from game.teaching.homework.marked import Picture, pictures_agree, read_marks
from game.teaching.homework.positions import PositionReader
from game.teaching.homework.statements import Statements, find_statements
from game.teaching.homework.steps import steps_of
from game.teaching.homework.table import read_trace
from game.teaching.homework.tokens import Line, split_lines, tokenise

MAX_WORDS = 500_000  # Enough for every path of an open 5x5 room, as triples. A large maze is allowed more.
_WORDS_PER_BLOCK = 3
_WORD = re.compile(r"\d+|[^\W\d]{1,6}|[←-↙]")
_SOURCE = re.compile(r"\s*(?:#include\b|import [\w.]+;?\s*$|def \w+\(|(?:System\.out\.)?print\w* ?\(['\"])")
_GRID = Line("grid", "w", ("grid",))  # Stands for its rows, and parts what is above from what is below.


def read_answer(text: str, maze: Maze, moves: Moves, expect: Expect, style: Style) -> Answer:
    raw = _checked_lines(text, maze)
    grids = find_grids(raw, maze)
    lines = _tokenised(raw, grids)
    said = find_statements(dict.fromkeys(lines))
    lengths = _lengths_asked_for(lines, said) if expect is Expect.LENGTH else []
    # With a length asked for, a grid is as likely a table of distances.
    drawn = not lengths and style.form in (None, Form.GRID)
    pictures = _pictures(raw, grids, maze, moves, style) if drawn else []
    answer = _given_path(lines, pictures, said, maze, moves, style)
    if answer and (answer.denies or style.form or not said.denies):
        return replace(answer, count=said.count, lengths=lengths or ([] if style.form else said.lengths))
    if said.denies or said.dead_end:
        if answer or said.affirms or any(lengths):
            raise Unreadable(_("it says that it found a path, and also that there is none"))
        return Answer([], _("“no path”"), denies=True)
    if lengths:
        return Answer([], _("a length"), lengths=lengths)
    raise NoAnswer(_why_no_answer(text, bool(grids), style))


def _checked_lines(text: str, maze: Maze) -> list[str]:
    if "\0" in text:
        raise Unreadable(_("it is not text"))
    most = MAX_WORDS + _WORDS_PER_BLOCK * maze.area
    if len(text) > most and next(islice(_WORD.finditer(text), most, None), None):
        raise Unreadable(_("it has more than {most} words and numbers", most=most))
    if any(map(_SOURCE.match, (lines := split_lines(text)))):
        raise Unreadable(_("it is a program, not what one printed"))
    return lines


def _tokenised(raw: Sequence[str], grids: Sequence[PrintedGrid]) -> list[Line]:
    rows = {index for grid in grids for index in grid.lines}
    known = {line: tokenise(line) for line in {line for index, line in enumerate(raw) if index not in rows}}
    return [_GRID if index in rows else known[line] for index, line in enumerate(raw)]


def _pictures(
    raw: Sequence[str], grids: Sequence[PrintedGrid], maze: Maze, moves: Moves, style: Style
) -> list[Picture]:
    """The grids that have marks, but for those headed as showing visits."""
    pictures = []
    for grid in grids:
        above = raw[max(grid.lines.start - 2, 0) : grid.lines.start]
        heading = next(filter(str.strip, reversed(above)), "")
        if words.PATH.search(heading) or not words.VISITS.search(heading) or re.search(r"\d", heading):
            pictures.append(Picture(grid, heading, maze, moves, style))
    return [picture for picture in pictures if picture.marks]


def _given_path(
    lines: Sequence[Line],
    pictures: Sequence[Picture],
    said: Statements,
    maze: Maze,
    moves: Moves,
    style: Style,
) -> Answer | None:
    denies = said.denies or said.dead_end
    if denies:  # The other pictures show how far it got.
        pictures = list(filter(Picture.arrives, pictures))
    if style.form is Form.GRID:
        return read_marks(pictures)
    if style.form is Form.DIRECTIONS:
        return read_directions(lines, maze, moves)
    if style.form is Form.TRACE:
        return read_trace(lines, maze, style)
    positions = PositionReader(find_listings(lines), maze, moves, style)
    listed = positions.listed(denies)
    if style.form:
        return listed or positions.told()
    if listed:
        _check_spelling(listed, lines, maze, moves)
    answer = listed or read_directions(lines, maze, moves)
    if table := read_trace(lines, maze, style):
        if answer and answer.routes[0].positions not in [each.positions for each in table.routes]:
            raise PartsDiffer
        return table
    # A level's items would be taken for marks.
    if answer and maze.plain and not pictures_agree(pictures, answer.routes):
        raise PartsDiffer
    return answer or read_marks(pictures) or positions.told()


def _check_spelling(listed: Answer, lines: Sequence[Line], maze: Maze, moves: Moves) -> None:
    """Directions beside a list spell one of its paths: from either end, or as the way back."""
    try:
        spelt = read_directions(lines, maze, moves)
    except Unreadable:
        return  # Then they are a remark.
    runs = [tuple(steps_of(route.positions)) for route in spelt.routes] if spelt else []
    ways = {tuple(steps_of(each.positions[::way])) for each in listed.routes for way in (1, -1) if runs}
    # A short or straight run is as likely a word, or arrows between the positions.
    if any(len(run) > 3 and len(set(run)) > 1 and ways.isdisjoint((run, run[::-1])) for run in runs):
        raise PartsDiffer


def _lengths_asked_for(lines: Sequence[Line], said: Statements) -> list[int]:
    """A number on a line of its own is the length too, unless it comes before the maze's echo."""
    after = lines[len(lines) - lines[::-1].index(_GRID) :] if _GRID in lines else lines
    alone = [
        int(float(line.tokens[-1]))
        for line in after
        if line.shape == "n" or (line.shape in ("w:n", "win") and words.RESULT.match(line.text))
    ]
    lengths = set(said.lengths or alone) - {-1}
    if len(lengths) > 1:
        raise Unreadable(_("it gives several numbers, and none is clearly the length"))
    return list(lengths)


def _why_no_answer(text: str, shows_maze: bool, style: Style) -> str:
    if not text.strip():
        return _("it is empty")
    if style.form:
        return _("it holds nothing in the form {form}", form=style.form)
    if re.fullmatch(r"\s*\d+\s*", text):
        return _("it is only a number: --expect length takes that for the fewest moves")
    if shows_maze:
        return _("it shows the maze, but marks no path on it")
    return _("it holds no path, and does not say that there is none")
