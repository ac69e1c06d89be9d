"""Turns a level into the bytes of a file, and says what that kind of file cannot hold."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.directions import Moves
from game.errors import UserError
from game.formats import csvfile, mazetext, pngfile, worksheet
from game.i18n import N_, _
from game.level import Level
from game.maze import CAT, CHEESE, DOORS, DRAINS, ICE, KEYS, MUD, Maze
from game.progress import Progress, portion, quietly
from game.rules.par import best_route

KINDS = {
    ".txt": mazetext.TITLE,
    ".csv": N_("0/1 CSV"),
    ".png": N_("PNG image"),
    ".svg": N_("Page to print (SVG)"),
    ".gif": N_("Animation of a solver (GIF)"),
}

_ITEMS = {
    N_("cheese"): bytes([CHEESE]),
    N_("mud"): bytes([MUD]),
    N_("ice"): bytes([ICE]),
    N_("keys"): KEYS,
    N_("doors"): DOORS,
    N_("drains"): bytes(DRAINS),
    N_("cats"): bytes([CAT]),
}


class Exported(NamedTuple):
    data: bytes
    notes: tuple[str, ...]


class _Request(NamedTuple):
    level: Level
    moves: Moves
    solver: str
    solution: bool
    progress: Progress


def export(
    level: Level,
    extension: str,
    *,
    moves: Moves = Moves(),  # noqa: B008 (it is frozen)
    solver: str = "stack",
    solution: bool = False,
    progress: Progress = quietly,
) -> Exported:
    if not (writer := _WRITERS.get(extension.lower())):
        raise UserError(
            _(
                "cannot export as {extension!r}; the file must end in {kinds}",
                extension=extension,
                kinds=", ".join(KINDS),
            )
        )
    return writer(_Request(level, moves, solver, solution, progress))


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
    data = pngfile.write(maze, route, portion(request.progress, 0.5, 1))
    return Exported(data, (*notes, *_only_walls(request.level)))


def _svg(request: _Request) -> Exported:
    maze = request.level.maze
    route, notes = _route(request)
    if max(maze.rows, maze.cols) > worksheet.LEGIBLE_SIDE:
        notes += (_("the maze is too fine to follow on one printed page"),)
    return Exported(worksheet.write(request.level, route, portion(request.progress, 0.5, 1)), notes)


def _gif(request: _Request) -> Exported:
    try:
        from game.formats import animation
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != "PIL":
            raise
        raise UserError(
            _('a GIF needs Pillow: run pip install pillow, or pip install ".[gif]" in the source')
        ) from None
    maze = request.level.maze
    data = animation.write(maze, request.moves, request.solver, request.progress)
    note = _("the solver takes these for plain floor: {items}", items=_items(maze, apart_from=MUD))
    return Exported(data, () if maze.plain else (note,))


_WRITERS: dict[str, Callable[[_Request], Exported]] = {
    ".txt": _text,
    ".maze": _text,
    ".csv": _csv,
    ".png": _png,
    ".svg": _svg,
    ".gif": _gif,
}


def _route(request: _Request) -> tuple[Sequence[int], tuple[str, ...]]:
    if not request.solution:
        return (), ()
    route = best_route(request.level.maze, request.moves, progress=portion(request.progress, 0, 0.5))
    return (route.blocks, ()) if route else ((), (_("the maze has no solution to draw"),))


def _no_solution(request: _Request) -> tuple[str, ...]:
    return (_("this format cannot hold the solution"),) if request.solution else ()


def _only_walls(level: Level) -> list[str]:
    """Notes for a format that holds walls and ends, and nothing else."""
    notes = []
    if items := _items(level.maze):
        notes.append(_("this format cannot hold these, which became floor: {items}", items=items))
    if replace(level, code="") != Level(level.maze):
        notes.append(_("this format cannot hold the level's name, text or settings"))
    if level.maze.thin:
        notes.append(_("this format has no thin walls, so they became blocks"))
    return notes


def _items(maze: Maze, apart_from: int | None = None) -> str:
    return _(", ").join(_(name) for name, tiles in _ITEMS.items() if maze.has_any(set(tiles) - {apart_from}))
