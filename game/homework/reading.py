"""Finds the answer among everything else that a program printed."""

import re

from game.directions import Moves
from game.homework.answer import Answer, Route, Unreadable
from game.i18n import _
from game.maze import Maze


def read_answer(text: str, maze: Maze, moves: Moves) -> Answer:
    if re.search(r"(?im)^\s*-1\s*$|no path", text):
        return Answer([], _("no path"), denies=True)
    pairs = [(int(row), int(col)) for row, col in re.findall(r"(\d{1,9})[, ]+(\d{1,9})", text)]
    if not pairs:
        raise Unreadable(_("it holds no path, and does not say that there is none"))
    base = 0 if (pairs[0][0] + 1, pairs[0][1] + 1) == maze.position(maze.start) else 1
    route = Route([(row + 1 - base, col + 1 - base) for row, col in pairs])
    return Answer([route], _("positions from {base}", base=base), base=base)
