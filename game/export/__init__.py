"""Turns a level into the bytes of a file, and says what that kind of file cannot hold."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.directions import Moves
from game.errors import UserError
from game.export import csvfile, pngfile
from game.formats import mazetext
from game.i18n import _
from game.level import Level
from game.maze import MUD, Maze
from game.progress import Progress, portion, quietly
from game.rules.laying import walled
from game.rules.par import Route, best_route
from game.solvers import SOLVERS
from game.teaching.sheets import pdf, puzzles, tracing
from game.teaching.sheets.glyphs import GLYPHS
from game.teaching.sheets.page import Sheet

_LEGIBLE_SIDE = 250  # Blocks.


class Exported(NamedTuple):
    data: bytes
    notes: tuple[str, ...]


class _Request(NamedTuple):
    level: Level
    moves: Moves
    solver: str
    solution: bool
    font: pdf.FontFinder
    progress: Progress


def export(
    level: Level,
    extension: str,
    *,
    moves: Moves = Moves(),  # noqa: B008 (it is frozen)
    solver: str = "stack",
    solution: bool = False,
    font: pdf.FontFinder = lambda: None,
    progress: Progress = quietly,
) -> Exported:
    if not (writer := WRITERS.get(extension.lower())):
        raise UserError(
            _(
                "cannot export as {extension!r}; the file must end in {kinds}",
                extension=extension,
                kinds=", ".join(WRITERS),
            )
        )
    if solver not in SOLVERS:
        raise UserError(_("there is no solver named {name!r}", name=solver))
    return writer(_Request(level, level.maze.allowed(moves), solver, solution, font, progress))


def _text(request: _Request) -> Exported:
    return Exported(mazetext.write_text(request.level), _no_solution(request))


def _csv(request: _Request) -> Exported:
    data, notes = csvfile.write(request.level.maze, request.progress)
    return Exported(data, (*notes, *_only_walls(request.level), *_no_solution(request)))


def _png(request: _Request) -> Exported:
    maze = request.level.maze
    route, notes = _route(request)
    if maze.start in maze.exits:
        notes += (_("the entrance is also an exit, which a picture cannot show"),)
    if route and route.laid:
        maze = walled(maze, route.laid)
    data = pngfile.write(maze, route.blocks if route else (), portion(request.progress, 0.5, 1))
    return Exported(data, (*notes, *_only_walls(request.level)))


def _svg(request: _Request) -> Exported:
    pages, notes = _pages(request, [request.solution], most=1)
    return Exported(pages[0].svg(), notes)


def _pdf(request: _Request) -> Exported:
    if max(request.level.maze.rows, request.level.maze.cols) > _LEGIBLE_SIDE:
        raise UserError(_("the maze is too fine to follow on one printed page"))
    pages, notes = _pages(request, [False, True] if request.solution else [False], tracing.MAX_PAGES)
    data, more_notes = pdf.bind(pages, request.font, lambda share: request.progress(1))
    return Exported(data, notes + more_notes)


def _pages(request: _Request, keys: list[bool], most: int) -> tuple[list[Sheet], tuple[str, ...]]:
    """The sheet, its key or both, of `most` pages each. Only a small plain maze gets a table to trace in."""
    level, moves, side = request.level, request.moves, max(request.level.maze.rows, request.level.maze.cols)
    route, notes = _route(request)
    if level.maze.plain and side <= tracing.MAX_SIDE:
        sheet = tracing.Worksheet(level, moves, request.solver, most)
        if not sheet.whole:
            notes += (_("the table has room for only the first steps of the search"),)
        return [page for key in keys for page in sheet.pages(key)], notes
    if side > _LEGIBLE_SIDE:
        notes += (_("the maze is too fine to follow on one printed page"),)
    order, drawing = tracing.order_line(moves) if level.maze.plain else "", portion(request.progress, 0.5, 1)
    return [puzzles.one_puzzle(level, route if key else None, order, drawing) for key in keys], notes


def _gif(request: _Request) -> Exported:
    from game.export import animation  # It loads NumPy.

    maze = request.level.maze
    data = animation.write(maze, request.moves, request.solver, request.progress)
    note = _("the solver takes these for plain floor: {items}", items=_items(maze, apart_from=MUD))
    return Exported(data, () if maze.plain else (note,))


WRITERS: dict[str, Callable[[_Request], Exported]] = {
    ".txt": _text,
    ".maze": _text,
    ".csv": _csv,
    ".png": _png,
    ".svg": _svg,
    ".pdf": _pdf,
    ".gif": _gif,
}


def _route(request: _Request) -> tuple[Route | None, tuple[str, ...]]:
    if not request.solution:
        return None, ()
    route = best_route(request.level.maze, request.moves, progress=portion(request.progress, 0, 0.5))
    return route, () if route else (_("the maze has no solution to draw"),)


def _no_solution(request: _Request) -> tuple[str, ...]:
    return (_("this format cannot hold the solution"),) if request.solution else ()


def _only_walls(level: Level) -> list[str]:
    """Notes for a format that holds walls and ends, and nothing else."""
    notes = []
    if items := _items(level.maze):
        notes.append(_("this format cannot hold these, which became floor: {items}", items=items))
    if replace(level, code="") != Level(level.maze) or level.maze.has_stack_rules:
        notes.append(_("this format cannot hold the level's name, text or settings"))
    if level.maze.thin:
        notes.append(_("this format has no thin walls, so they became blocks"))
    return notes


def _items(maze: Maze, apart_from: int | None = None) -> str:
    names = (glyph.name for tile, glyph in GLYPHS.items() if tile != apart_from and maze.has_any([tile]))
    return _(", ").join(map(_, dict.fromkeys(names)))
