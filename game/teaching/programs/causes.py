"""The slip that usually lies behind a symptom. It is only ever a hint, and changes no verdict."""

import re

from game.directions import Direction, Moves
from game.i18n import N_, _
from game.maze import WALL, Maze
from game.solvers import SOLVERS, run_to
from game.teaching.homework.expect import Expect
from game.teaching.homework.marking import Grade, Verdict
from game.teaching.programs.process.ending import ProgramEnding, StopCause

_LARGE = 2500  # Blocks. A smaller maze overflows no stack, and few arrays.
_UNMARKED = N_(
    "it searches the same blocks again and again; mark a block as visited when it is pushed or queued, "
    "and leave the mark"
)
TOO_DEEP = N_("a recursion goes too deep or an array is too small; keep a stack that can grow")
_EDGE = N_("it looks past the edge of the maze, or mixes up rows and columns")
_BY_ERROR = {
    "pop from (an )?empty|EmptyStack": N_("it goes on when its stack or queue is empty"),
    "FileNotFound|No such file": N_("it wants the maze in a file, which the command can name"),
    "invalid literal|to unpack|EOFError|NumberFormat|InputMismatch": N_(
        "it expects another layout of input; see the options --input, --symbols and --separator"
    ),
    "IndexError|IndexOutOfBounds|out_of_range": _EDGE,
}


def of_breakdown(ending: ProgramEnding, maze: Maze, moves: Moves) -> str:
    errors = "\n".join(ending.last_errors)
    if ending.exit.out_of_memory or re.search("MemoryError|bad_alloc", errors):
        return _(_UNMARKED)
    if ending.cut:
        return "" if ending.cut is StopCause.BY_USER else _(_UNMARKED)
    if re.search("RecursionError|StackOverflow", errors):
        return _(TOO_DEEP if len(_shortest_path(maze, moves)) > 100 or maze.area > _LARGE else _UNMARKED)
    if maze.area > _LARGE and (ending.crashed or "OutOfBounds" in errors):
        return _(TOO_DEEP)
    if cause := next((cause for error, cause in _BY_ERROR.items() if re.search(error, errors)), ""):
        return _(cause)
    if not _shortest_path(maze, moves):
        return _("it takes for granted that there is a path")
    return _(_EDGE) if ending.crashed else ""


def of_answer(grade: Grade, maze: Maze, moves: Moves, expect: Expect) -> str:
    if grade.verdict is not Verdict.WRONG or expect is Expect.LENGTH or maze.area > _LARGE:
        return ""
    if not grade.walk:
        return _of_giving_up(maze, moves)
    if grade.stumble is None:
        if not _shortest_path(maze, moves):
            return _("it takes for granted that there is a path")
        return "" if grade.walk[-1] in maze.exits else _("it stops at a dead end, or leaves out the exit")
    (row, col), (to_row, to_col) = maze.position(grade.walk[-1]), grade.stumble
    if not maze.contains(grade.stumble):
        return _("it steps over the edge; in Python an index of -1 is the far side")
    if (to_row - row, to_col - col) not in [way.delta for way in moves.order]:
        if len(grade.walk) == 1:
            return ""
        return _("it prints blocks that it visited, and not only those of the path")
    if expect is Expect.SHORTEST and maze.tiles[maze.block(grade.stumble)] != WALL:
        return _("it searches depth first; for a shortest path, take from the front of a queue")
    return ""


def _of_giving_up(maze: Maze, moves: Moves) -> str:
    """It says that there is no path. North and west lead away from the usual exit, and get forgotten."""
    if not _shortest_path(maze, moves):
        return ""
    for forgotten in Direction.N, Direction.W:
        others = Moves(moves.rule, tuple(way for way in moves.order if way != forgotten))
        if not _shortest_path(maze, others):
            return _("it never moves {direction}, as every path here must", direction=forgotten.word)
    return _("it does not go back from a dead end, stops short of the edge, or mixes up rows and columns")


def _shortest_path(maze: Maze, moves: Moves) -> list[int]:
    solver = SOLVERS["bfs"](maze, moves)
    run_to(solver)
    return solver.path()
