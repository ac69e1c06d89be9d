"""A worksheet: a maze, and a table in which to trace a solver by hand. Its key has the table filled in."""

from collections.abc import Sequence
from itertools import islice

from game import numbering
from game.directions import Moves
from game.i18n import N_, _
from game.level import Level
from game.maze import MUD, MUD_COST, Maze, find_all
from game.rules.par import best_route
from game.solvers import SOLVERS, marks, run_to
from game.solvers.base import Outcome, Solver
from game.solvers.trace import trace_rows
from game.teaching.homework.forms import path_writer
from game.teaching.homework.table import STEPS_ON_A_PAGE
from game.teaching.sheets.board import Board
from game.teaching.sheets.page import BLUE, GREY, HEIGHT, MARGIN, ROOM, WIDTH, Box, Lettering, Sheet
from game.teaching.sheets.puzzles import headed

MAX_SIDE = 31  # A larger maze needs the whole page.
MAX_PAGES = 6

_GROUPS, _LATER_ROWS, _ROW, _GROUP_GAP = 3, 36, 6.1, 4
_FIRST_ROWS = (STEPS_ON_A_PAGE + 1) // _GROUPS
_TABLE_TOP = HEIGHT - MARGIN - (_FIRST_ROWS + 1) * _ROW
_COLUMNS = (
    (N_("step"), 0.14),
    (N_("action"), 0.24),
    (N_("went"), 0.17),
    (N_("now at"), 0.28),
    (N_("size"), 0.17),
)
_ACTIONS = {  # What each of the trace's words is called on paper.
    "start": N_("start"), "push": N_("push"), "pop": N_("pop"), "take": N_("take"), "fill": N_("fill"),
    "place": N_("start"), "walk": N_("walk"), "back": N_("retreat"), "stop": N_("halt"),
}  # fmt: skip

Row = Sequence[str]


def order_line(moves: Moves) -> str:
    return _(
        "Directions are tried in this order: {order}", order=_(", ").join(way.word for way in moves.order)
    )


class Worksheet:
    def __init__(self, level: Level, moves: Moves, solver: str, most_pages: int = MAX_PAGES) -> None:
        self._level, self._moves = level, moves
        self._solver = SOLVERS[solver](level.maze, moves)
        room = STEPS_ON_A_PAGE + 1 + (most_pages - 1) * _GROUPS * _LATER_ROWS
        self._rows = [_shown(self._solver) for _row in islice(trace_rows(self._solver), 1, room + 1)]
        self.whole = self._solver.outcome is not Outcome.SEARCHING  # The table has room for every step.
        run_to(self._solver)

    def pages(self, key: bool, student: str = "") -> list[Sheet]:
        title = self._level.name or _("Trace the search")
        pages = [self._front(_("Key: {title}", title=title) if key else title, key, student)]
        # Step 0 is given, as an example. The blank table fills its page, so it does not tell the answer.
        rows = self._rows if key else self._rows[:1]
        _table(pages[0], rows, 0, _FIRST_ROWS, _TABLE_TOP)
        for first in range(STEPS_ON_A_PAGE + 1, len(self._rows), _GROUPS * _LATER_ROWS):
            pages.append(headed(pages[0].title))
            pages[-1].write(Lettering(student, MARGIN, MARGIN + 14, anchor="start"))
            _table(pages[-1], rows, first, _LATER_ROWS, MARGIN + 19)
        return pages

    def _front(self, title: str, key: bool, student: str) -> Sheet:
        page, maze = headed(title), self._level.maze
        y = page.paragraph(Lettering(self._level.text, WIDTH / 2, MARGIN + 13, 3.3), most_lines=4) + 1
        if student or not key:
            page.write(Lettering(student or _("Name:"), MARGIN, y + 2, 4.2, "start", bold=True), ROOM / 2)
            page.rule(f"M{MARGIN} {y + 4:g}h{ROOM}")
            y += 10
        for line in self._task():
            y = page.paragraph(Lettering(line, MARGIN, y, 3.4, "start"))
        board = Board(page, maze, Box(MARGIN, y - 1, ROOM, _TABLE_TOP - 24 - y))
        board.walls()
        shorter = key and self._draw_answer(board)
        board.things()
        self._summary(page, key, shorter)
        return page

    def _task(self) -> list[str]:
        maze, solver = self._level.maze, self._solver
        task = _(
            "{solver}: go from the rat at {start} to the exit at {exit}. Positions are (row,column).",
            solver=_(solver.title),
            start=maze.label(maze.start),
            exit=" ".join(map(maze.label, maze.exits[:4])),
        )
        fill = N_("Write a row for each step.") if self.whole else N_("Write the first {steps} steps.")
        size = _("“Size” is the number of blocks in the {structure}.", structure=_(solver.structure).lower())
        if maze.has_any([MUD]):
            task += " " + _("Waves are mud, which costs {cost} to enter.", cost=MUD_COST)
        return [task, order_line(self._moves), f"{_(fill, steps=len(self._rows) - 1)} {size}"]

    def _draw_answer(self, board: Board) -> bool:
        """Says whether there is a shorter path than the solver's, which is then dotted."""
        maze, path = self._level.maze, self._solver.path()
        best = best_route(maze, self._moves)
        shorter = best is not None and (not path or len(best.blocks) < len(path))
        if path:
            board.line(path, "found" if shorter else "solution")
        if best and shorter:
            board.line(best.blocks, "solution", dashed=True)
        kinds = bytes(mark & marks.KIND for mark in self._solver.marks)
        board.crosses(find_all(kinds, marks.DEAD))
        return shorter

    def _summary(self, page: Sheet, key: bool, shorter: bool) -> None:
        solver, y = self._solver, _TABLE_TOP - 18
        path, counters = solver.path(), solver.counters()
        figures = (counters.steps, counters.pushes, counters.pops, max(len(path) - 1, 0))
        traffic = (_("Pushes"), _("Pops")) if self._solver.walks else (_("Added"), _("Taken"))
        for index, name in enumerate((_("Steps"), *traffic, _("Moves in the path"))):
            x = MARGIN + index * ROOM / 4.4
            page.write(
                Lettering(f"{name}  {figures[index] if key else '______'}", x, y, anchor="start", bold=key)
            )
        if not key:
            page.write(Lettering(_("Path"), MARGIN, y + 7, anchor="start"))
            page.rule(f"M{MARGIN + 11} {y + 7.5:g}H{MARGIN + ROOM}M{MARGIN} {y + 14.5:g}h{ROOM}")
            return
        answer = _written(solver.maze, self._moves, path) if path else solver.last_step().sentence
        if shorter:
            answer = _("{path} (a shortest path is dotted)", path=answer)
        page.paragraph(Lettering(answer, MARGIN, y + 5.5, 3, "start", colour=BLUE), most_lines=3)


def _written(maze: Maze, moves: Moves, path: Sequence[int]) -> str:
    """As triples while they fit, which is how the textbook asks for it."""
    form = "triples" if len(path) <= 30 else "letters"
    return path_writer(form, maze, moves)(path).replace("),", "), ")


def _shown(solver: Solver) -> Row:
    step, at = solver.last_step(), solver.position
    went = "" if step.origin == at else solver.maze.direction(step.origin, at).letter
    where = numbering.label(solver.maze.position(at)) if solver.size or not solver.walks else "-"
    return _(_ACTIONS[step.action]), went, where, str(solver.size)


def _table(page: Sheet, rows: Sequence[Row], first: int, height: int, top: float) -> None:
    width = (ROOM - (_GROUPS - 1) * _GROUP_GAP) / _GROUPS
    for group in range(_GROUPS):
        x = left = MARGIN + group * (width + _GROUP_GAP)
        page.draw([f'<rect x="{left:g}" y="{top:g}" width="{width:g}" height="{_ROW}" fill="#e8e8e8"/>'])
        lines = [f"M{left:g} {top + row * _ROW:g}h{width:g}" for row in range(height + 2)]
        for column, (name, share) in enumerate(_COLUMNS):
            middle, room = x + share * width / 2, share * width - 0.6
            page.write(Lettering(_(name), middle, top + 4.1, 2.9, bold=True), room)
            for row in range(height):
                step, y = first + group * height + row, top + (row + 1) * _ROW + 4.2
                if not column:
                    page.write(Lettering(str(step), middle, y, 3, colour=GREY), room)
                elif step < len(rows):
                    page.write(Lettering(rows[step][column - 1], middle, y, 3.3, colour=BLUE), room)
            lines.append(f"M{x:g} {top:g}v{(height + 1) * _ROW:g}")
            x += share * width
        page.rule("".join(lines) + f"M{x:g} {top:g}v{(height + 1) * _ROW:g}")
