"""Levels to solve with a pencil: one to a page or six, with the rules that they need, and their answers."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.directions import Direction
from game.i18n import N_, _, ngettext
from game.level import Level
from game.maze import CAT, CHEESE, DOORS, DRAINS, ENTRANCE_SYMBOL, EXIT_SYMBOL, GATES, ICE, PEG, Maze
from game.progress import Progress, portion, quietly
from game.rules.par import Route
from game.teaching.sheets.board import Board
from game.teaching.sheets.glyphs import GLYPHS
from game.teaching.sheets.page import BLUE, GREY, HEIGHT, MARGIN, ROOM, WIDTH, Box, Lettering, Sheet

TO_A_PAGE = 6
LEGEND_TOP = HEIGHT - MARGIN - 11

_ARROWS = dict(zip(Direction, "↑↗→↘↓↙←↖", strict=True))
_MOST_MOVES_SPELT = 300
_YARN_RULE = N_(
    "Yarn ties the rat to the entrance. It cannot cross its yarn or go further than the yarn is long; "
    "going back along the yarn winds it up."
)
_POUCH_RULE = N_("Keys go on top of one another in the pouch. A door takes only the top key, and uses it up.")
_KEY_RULE = N_("A key opens the doors that have its shape.")
_TILE_RULES = {
    bytes([PEG]): N_("A peg ties the yarn anew, at its full length."),
    GATES: N_("A gate is open while the yarn lies on every plate of its shape."),
    bytes([ICE]): N_("On ice the rat slides until something stops it."),
    bytes(DRAINS): N_("A drain cannot be crossed against its arrow."),
    bytes([CAT]): N_(
        "After each move a cat takes two steps towards the rat, sideways first, and never over yarn."
    ),
    bytes([CHEESE]): N_("Collect all the cheese before you leave."),
}


def headed(title: str) -> Sheet:
    page = Sheet(title)
    page.write(Lettering(title, WIDTH / 2, MARGIN + 6, 7.5, bold=True))
    return page


def legend(page: Sheet, mazes: Sequence[Maze]) -> None:
    used = [
        tile
        for tile in GLYPHS
        if tile in (ENTRANCE_SYMBOL, EXIT_SYMBOL) or any(tile in maze.tiles for maze in mazes)
    ]
    entries = {GLYPHS[tile].name: tile for tile in reversed(used)}
    gap = min(20, ROOM / len(entries))
    for index, (name, tile) in enumerate(reversed(entries.items())):
        x = WIDTH / 2 + gap * (index - (len(entries) - 1) / 2)
        page.glyph(tile, x, LEGEND_TOP + 4, 7)
        page.write(Lettering(_(name), x, LEGEND_TOP + 11, 3), gap)


def _rules(mazes: Sequence[Maze]) -> Iterator[str]:
    if any(maze.yarn for maze in mazes):
        yield _(_YARN_RULE)
    yield from (_(rule) for tiles, rule in _TILE_RULES.items() if any(maze.has_any(tiles) for maze in mazes))
    if any(maze.pouch for maze in mazes):
        yield _(_POUCH_RULE)
    if any(maze.has_any(DOORS) and not maze.pouch for maze in mazes):
        yield _(_KEY_RULE)


def _facts(maze: Maze, route: Route | None) -> list[str]:
    return [
        *([ngettext("Yarn: {count} block", "Yarn: {count} blocks", maze.yarn)] if maze.yarn else ()),
        *([_("Pouch")] if maze.pouch else ()),
        *([ngettext("Best: {count} move", "Best: {count} moves", len(route.moves))] if route else ()),
    ]


def _spelt(route: Route) -> str:
    """A line that doubles back cannot show the order of its moves."""
    runs = ((_("wait") if way is None else _ARROWS[way], len(list(run))) for way, run in groupby(route.moves))
    return ", ".join(f"{sign}{count}" for sign, count in runs)


def _draw(page: Sheet, maze: Maze, box: Box, route: Route | None, numbered: bool, progress: Progress) -> None:
    board = Board(page, maze, box, numbered)
    board.walls(portion(progress, 0, 0.8))
    if route:
        board.line(route.blocks, "solution", progress=portion(progress, 0.8, 0.9))
    board.things(portion(progress, 0.9, 1))


def one_puzzle(level: Level, route: Route | None, order: str = "", progress: Progress = quietly) -> Sheet:
    """With a route, it is the answer."""
    maze = level.maze
    page = headed(level.name or _("Help the rat find the way out"))
    y = page.paragraph(Lettering(level.text, WIDTH / 2, MARGIN + 15))
    y = page.paragraph(Lettering(" ".join(_rules([maze])), WIDTH / 2, y + 1, 3.3, colour=GREY))
    y = page.paragraph(
        Lettering(" · ".join(filter(None, [order, *_facts(maze, route)])), WIDTH / 2, y + 2, 4.2, bold=True)
    )
    if route and not maze.plain and len(route.moves) <= _MOST_MOVES_SPELT:
        y = page.paragraph(Lettering(_spelt(route), WIDTH / 2, y + 1, colour=BLUE), most_lines=12)
    _draw(page, maze, Box(MARGIN, y, ROOM, LEGEND_TOP - 5 - y), route, True, progress)
    legend(page, [maze])
    return page


def six_puzzles(levels: Sequence[Level], routes: Sequence[Route | None], answers: bool) -> Sheet:
    mazes = [level.maze for level in levels]
    page = headed(_("Answers") if answers else _("Six puzzles"))
    top = page.paragraph(Lettering("" if answers else " ".join(_rules(mazes)), WIDTH / 2, MARGIN + 13, 3.1))
    width, height = ROOM / 2, (LEGEND_TOP - top) / 3
    for index, (maze, route) in enumerate(zip(mazes, routes, strict=True)):
        left, y = MARGIN + index % 2 * width, top + index // 2 * height
        caption = f"{index + 1}. " + " · ".join(_facts(maze, route))
        page.write(Lettering(caption, left + width / 2, y + 4, bold=True), width - 4)
        box = Box(left + 4, y + 6.5, width - 8, height - (24 if answers else 11))
        _draw(page, maze, box, route if answers else None, False, quietly)
        if answers and route:
            page.paragraph(
                Lettering(_spelt(route), left + width / 2, y + height - 13, 2.9, colour=BLUE), width - 2
            )
    legend(page, mazes)
    return page
