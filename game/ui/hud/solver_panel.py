"""The inside of a solver: its pseudocode with the present line lit, and its stack, queue or heap."""

import pygame

from game.devices.actions import Pixel
from game.i18n import _
from game.solvers.base import Entry, Solver
from game.ui.kit import text
from game.ui.kit.layout import cut_right, cut_top, grid
from game.ui.kit.style import BODY, HEADING, SMALL, SMALL_BOLD, STRONG, Style, Type

_ROW = 23
_CODE = Type(BODY.face, 16)
_LEAST_ROWS = 4


class SolverPanel:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self.rect = pygame.Rect()
        self.first = 0  # The entry in the top row.
        self._rows: list[pygame.Rect] = []

    def place(self, style: Style, rect: pygame.Rect) -> None:
        self.rect, room = rect, style.inset(rect, 10, 8)
        lines = len(self._solver.pseudocode)
        spare = room.height - style.px(66 + _ROW * _LEAST_ROWS)
        self._code = cut_top(room, max(0, min(style.px(21) * lines + style.px(10), spare)), style.px(6))
        self._title, self._columns = cut_top(room, style.px(28)), cut_top(room, style.px(20))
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
        entries = self._solver.entries(self.first, len(self._rows))
        lit = next((index for index, entry in enumerate(entries) if entry.block == pointed), None)
        surface.fill(style.colours.panel, self.rect)
        self._paint_code(surface, style, self._solver.last_step().line)
        self._paint_table(surface, style, len(entries), lit)
        self._draw_entries(surface, style, entries, lit)

    def _paint_code(self, surface: pygame.Surface, style: Style, lit: int) -> None:
        colours, code = style.colours, self._solver.pseudocode
        style.box(surface, self._code, colours.back)
        rows = grid(style.inset(self._code, 5), 1, len(code))
        kind = _CODE if rows[0].height >= style.px(19) else SMALL
        for index, (line, row) in enumerate(zip(code, rows, strict=True)):
            if index == lit:
                style.box(surface, row, colours.accent, radius=5)
            indent = style.px(6 + 6 * (len(line) - len(line.lstrip())))
            room = pygame.Rect(row.x + indent, row.y, row.width - indent, row.height)
            style.write(surface, _(line).strip(), room, kind, colours.back if index == lit else colours.soft)

    def _title_spots(self, style: Style) -> tuple[pygame.Rect, pygame.Rect]:
        name = style.inset(self._title, 4, 0)
        return name, cut_right(name, name.width * 2 // 5)

    def _paint_table(self, surface: pygame.Surface, style: Style, count: int, lit: int | None) -> None:
        """Its headings, and `count` blank rows."""
        solver, colours = self._solver, style.colours
        style.write(surface, _(solver.structure), self._title_spots(style)[0], HEADING, colours.accent)
        for name, cell in zip(solver.columns, grid(self._columns, len(solver.columns)), strict=True):
            style.write(surface, _(name), cell, SMALL_BOLD, colours.soft, "centre")
        for index, row in enumerate(self._rows[:count]):
            fill = colours.ink if index == lit else colours.raised
            edge = None if self.first + index else colours.accent
            style.box(surface, row.inflate(0, -style.px(2)), fill, edge, radius=6)
        if not count and self._rows:
            style.write(surface, _("empty"), self._rows[0], BODY, colours.soft, "centre")

    def _draw_entries(
        self, surface: pygame.Surface, style: Style, entries: list[Entry], lit: int | None
    ) -> None:
        solver, colours = self._solver, style.colours
        size = (
            _("{count} deep", count=solver.size) if solver.walks else _("{count} waiting", count=solver.size)
        )
        style.write(surface, size, self._title_spots(style)[1], SMALL, colours.soft, "right")
        columns = [(cell.centerx, cell.width) for cell in grid(self._columns, len(solver.columns))]
        blits = []
        for index, (entry, row) in enumerate(zip(entries, self._rows, strict=False)):
            face, points = BODY if self.first + index else STRONG
            height, ink, y = style.px(points), colours.back if index == lit else colours.ink, row.centery
            for value, (x, room) in zip(entry.cells, columns, strict=True):
                image = text.fitted(value, face, height, ink, room)
                blits.append((image, (x - image.width // 2, y - image.height // 2)))
        surface.fblits(blits)
