"""Levels to solve with a pencil: one to a page or six, with the rules that they need, and their answers."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.directions import Moves
from game.i18n import _, ngettext
from game.level import Level
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, Maze
from game.progress import Progress, portion, quietly
from game.rules.engine import Rules
from game.rules.mechanics.clockwork import CLOCKWORK_SOLVERS
from game.rules.mechanics.table import HEADERS, MECHANICS
from game.rules.par import Route
from game.teaching.sheets.board import Board
from game.teaching.sheets.glyphs import GLYPHS
from game.teaching.sheets.page import BLUE, GREY, HEIGHT, MARGIN, ROOM, WIDTH, Box, Lettering, Sheet

TO_A_PAGE = 6
LEGEND_TOP = HEIGHT - MARGIN - 11

_MOST_MOVES_SPELT = 300
_MOST_RULE_LINES = 14  # Enough for every rule at once.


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
    yield from dict.fromkeys(_(CLOCKWORK_SOLVERS[maze.solver]) for maze in mazes if maze.lay)
    for kind in MECHANICS:
        for tiles, sentence in kind.sentences:
            if any(kind.used_by(maze) and (not tiles or maze.has_any(tiles)) for maze in mazes):
                yield _(sentence)


def _facts(maze: Maze, route: Route | None) -> list[str]:
    facts = [header.caption(value) for header in HEADERS.values() if (value := getattr(maze, header.field))]
    if maze.lay:
        facts.append(_("Order: {order}", order=maze.order.order_arrows))
    elif route:
        facts.append(ngettext("Best: {count} move", "Best: {count} moves", route.par))
    return facts


def _spelt(maze: Maze, route: Route) -> str:
    """A line that doubles back cannot show the order of its moves."""
    if maze.lay:
        return ", ".join(map(maze.label, route.laid))
    words = []
    for way, run in groupby(route.moves):
        sign = _("wait") if way is None else way.arrow
        words.append(_("swap") if way is None and maze.twins else f"{sign}{len(list(run))}")
    return ", ".join(words)


def _twins_paths(maze: Maze, route: Route) -> tuple[list[int], list[int]]:
    rules = Rules(maze, Moves())
    state, paths, awake = rules.start, ([maze.start], [maze.start]), 0
    for way in route.moves:
        if turn := rules.move(state, way):
            state = turn.state
            paths[awake].extend(turn.route)
            awake = 1 - awake if way is None else awake
    return paths


def _draw(page: Sheet, maze: Maze, box: Box, route: Route | None, numbered: bool, progress: Progress) -> None:
    board = Board(page, maze, box, numbered)
    board.walls(portion(progress, 0, 0.8))
    if route and maze.twins:
        first, second = _twins_paths(maze, route)
        board.line(first, "solution")
        board.line(second, "twin", dashed=True)
    elif route:
        board.shade(route.laid)
        board.line(route.blocks, "solution", progress=portion(progress, 0.8, 0.9))
    board.things(portion(progress, 0.9, 1))


def one_puzzle(level: Level, route: Route | None, order: str = "", progress: Progress = quietly) -> Sheet:
    """With a route, it is the answer."""
    maze = level.maze
    page = headed(level.name or _("Help the rat find the way out"))
    y = page.paragraph(Lettering(level.text, WIDTH / 2, MARGIN + 15))
    y = page.paragraph(
        Lettering(" ".join(_rules([maze])), WIDTH / 2, y + 1, 3.3, colour=GREY), most_lines=_MOST_RULE_LINES
    )
    y = page.paragraph(
        Lettering(" · ".join(filter(None, [order, *_facts(maze, route)])), WIDTH / 2, y + 2, 4.2, bold=True)
    )
    if route and not maze.plain and len(route.moves) <= _MOST_MOVES_SPELT:
        y = page.paragraph(Lettering(_spelt(maze, route), WIDTH / 2, y + 1, colour=BLUE), most_lines=12)
    _draw(page, maze, Box(MARGIN, y, ROOM, LEGEND_TOP - 5 - y), route, True, progress)
    legend(page, [maze])
    return page


def six_puzzles(levels: Sequence[Level], routes: Sequence[Route | None], answers: bool) -> Sheet:
    mazes = [level.maze for level in levels]
    page = headed(_("Answers") if answers else _("Six puzzles"))
    top = page.paragraph(
        Lettering("" if answers else " ".join(_rules(mazes)), WIDTH / 2, MARGIN + 13, 3.1),
        most_lines=_MOST_RULE_LINES,
    )
    width, height = ROOM / 2, (LEGEND_TOP - top) / 3
    for index, (maze, route) in enumerate(zip(mazes, routes, strict=True)):
        left, y = MARGIN + index % 2 * width, top + index // 2 * height
        caption = f"{index + 1}. " + " · ".join(_facts(maze, route))
        page.write(Lettering(caption, left + width / 2, y + 4, bold=True), width - 4)
        box = Box(left + 4, y + 6.5, width - 8, height - (24 if answers else 11))
        _draw(page, maze, box, route if answers else None, False, quietly)
        if answers and route:
            page.paragraph(
                Lettering(_spelt(maze, route), left + width / 2, y + height - 13, 2.9, colour=BLUE), width - 2
            )
    legend(page, mazes)
    return page
