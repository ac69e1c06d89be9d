"""The inside of a solver: its pseudocode with the present line lit, and its stack, queue or heap."""

from typing import NamedTuple

import pygame

from game.devices.actions import Pixel
from game.i18n import _
from game.solvers.base import Entry, Solver
from game.solvers.recursion import CallStack
from game.ui.kit import shapes, text
from game.ui.kit.layout import cut_left, cut_right, cut_top, grid
from game.ui.kit.style import BODY, HEADING, SMALL, SMALL_BOLD, STRONG, Style, Type

_ROW = 23
_CODE = Type(BODY.face, 16)
_LEAST_ROWS = 4


class _Table(NamedTuple):
    """All that shows of it but the entries' own words."""

    title: str
    columns: tuple[str, ...]
    rows: int
    lit: int | None
    from_the_top: bool
    empty: str


class SolverPanel:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self.view: Solver | CallStack = solver  # What is shown of it.
        self.rect = pygame.Rect()
        self.first = 0  # The entry in the top row.
        self._rows: list[pygame.Rect] = []
        self._drawn: tuple[Style, tuple[object, ...]] | None = None
        self._picture: pygame.Surface | None = None  # Kept once a second frame shows the same.

    def place(self, style: Style, rect: pygame.Rect) -> None:
        self.rect, self._table = rect, rect.copy()
        lines = len(self.view.pseudocode)
        spare = rect.height - style.px(74 + _ROW * _LEAST_ROWS)
        fits = lines and spare >= style.px(15) * lines + style.px(18)
        self._code = cut_top(self._table, min(style.px(21) * lines + style.px(18), spare) if fits else 0)
        self._title, self._columns, room = _table_parts(style, self._table)
        height = style.px(_ROW)
        tops = range(room.top, room.bottom - height + 1, height)
        self._rows = [pygame.Rect(room.left, top, room.width, height) for top in tops]
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self._solver.size - len(self._rows)))

    def reveal(self, index: int) -> None:
        self.first = max(min(self.first, index), index - len(self._rows) + 1)

    def block_at(self, at: Pixel) -> int | None:
        row = next((index for index, rect in enumerate(self._rows) if rect.collidepoint(at)), None)
        entries = [] if row is None else self._solver.entries(self.first + row, 1)
        return entries[0].block if entries else None

    def draw(self, surface: pygame.Surface, style: Style, pointed: int | None) -> None:
        """A step lasts many frames. The style is new after any change of language or numbering."""
        shown = (self.view, self._solver.step, self.first, pointed, self.rect.size)
        if self._drawn and self._drawn[0] is style and self._drawn[1] == shown:
            if self._picture is None:
                self._draw(surface, style, pointed)
                self._picture = shapes.opaque(self.rect.size)
                self._picture.blit(surface, (0, 0), self.rect)
            surface.blit(self._picture, self.rect)
        else:
            self._drawn, self._picture = (style, shown), None
            self._draw(surface, style, pointed)

    def _draw(self, surface: pygame.Surface, style: Style, pointed: int | None) -> None:
        view = self.view
        entries = view.entries(self.first, len(self._rows))
        lit = next((index for index, entry in enumerate(entries) if entry.block == pointed), None)
        code, columns = tuple(map(_, view.pseudocode)), tuple(map(_, view.columns))
        indents = tuple(len(line) - len(line.lstrip()) for line in view.pseudocode)
        table = _Table(_(view.structure), columns, len(entries), lit, not self.first, _("empty"))
        if self._code:
            shapes.draw_cached(surface, self._code, _paint_code, style, code, indents, view.last_step().line)
        shapes.draw_cached(surface, self._table, _paint_table, style, table)
        self._draw_entries(surface, style, entries, lit)

    def _draw_entries(
        self, surface: pygame.Surface, style: Style, entries: list[Entry], lit: int | None
    ) -> None:
        solver, colours = self._solver, style.colours
        size = (
            _("{count} deep", count=solver.size) if solver.walks else _("{count} waiting", count=solver.size)
        )
        style.write(surface, size, _title_spots(style, self._title)[1], SMALL, colours.soft, "right")
        columns = [(cell.centerx, cell.width) for cell in _cells(self._columns, len(self.view.columns))]
        blits, points = [], style.px(BODY.points)
        for index, (entry, row) in enumerate(zip(entries, self._rows, strict=False)):
            face = (BODY if self.first + index else STRONG).face
            ink, y = colours.back if index == lit else colours.ink, row.centery
            for value, (x, room) in zip(entry.cells, columns, strict=True):
                image = text.fitted(value, face, points, ink, room)
                blits.append((image, (x - image.width // 2, y - image.height // 2)))
        surface.fblits(blits)


def _table_parts(style: Style, rect: pygame.Rect) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
    """The title, the columns' names, and the room for rows."""
    room = style.inset(rect, 10, 7)
    return cut_top(room, style.px(28)), cut_top(room, style.px(20)), room


def _cells(row: pygame.Rect, count: int) -> list[pygame.Rect]:
    """Of three or four columns, one of the first two is a position, which needs the most room."""
    if count < 3:
        return grid(row, count)
    room, unit = row.copy(), row.width / (count + 0.8)
    return [cut_left(room, round(unit * (1.4 if index < 2 else 1))) for index in range(count)]


def _title_spots(style: Style, title: pygame.Rect) -> tuple[pygame.Rect, pygame.Rect]:
    name = style.inset(title, 4, 0)
    return name, cut_right(name, name.width * 2 // 5)


def _paint_code(
    surface: pygame.Surface, style: Style, code: tuple[str, ...], indents: tuple[int, ...], lit: int
) -> None:
    colours, box = style.colours, style.inset(surface.get_rect(), 10, 4).move(0, style.px(4))
    surface.fill(colours.panel)
    style.box(surface, box, colours.back)
    rows = grid(style.inset(box, 5), 1, len(code))
    kind = _CODE if rows[0].height >= style.px(19) else SMALL
    for index, (line, spaces, row) in enumerate(zip(code, indents, rows, strict=True)):
        if index == lit:
            style.box(surface, row, colours.accent, radius=5)
        indent = style.px(6 + 6 * spaces)
        room = pygame.Rect(row.x + indent, row.y, row.width - indent, row.height)
        style.write(surface, line.strip(), room, kind, colours.back if index == lit else colours.soft)


def _paint_table(surface: pygame.Surface, style: Style, table: _Table) -> None:
    colours, (title, columns, room) = style.colours, _table_parts(style, surface.get_rect())
    surface.fill(colours.panel)
    style.write(surface, table.title, _title_spots(style, title)[0], HEADING, colours.accent)
    for name, cell in zip(table.columns, _cells(columns, len(table.columns)), strict=True):
        style.write(surface, name, cell, SMALL_BOLD, colours.soft, "centre")
    for index in range(table.rows):
        fill = colours.ink if index == table.lit else colours.raised
        edge = colours.accent if table.from_the_top and not index else None
        style.box(surface, cut_top(room, style.px(_ROW)).inflate(0, -style.px(2)), fill, edge, radius=6)
    if not table.rows:
        style.write(surface, table.empty, cut_top(room, style.px(_ROW)), BODY, colours.soft, "centre")
