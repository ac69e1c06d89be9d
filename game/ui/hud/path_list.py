"""The paths that backtracking has found so far, newest last."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.devices.actions import Pixel
from game.i18n import _, ngettext
from game.solvers import marks
from game.solvers.all_paths import AllPaths, Find
from game.ui.kit import shapes
from game.ui.kit.layout import cut_left, cut_right, cut_top
from game.ui.kit.style import HEADING, SMALL, SMALL_BOLD, Style

_ROW = 23
_LONGEST_SPELT, _LETTERS_SHOWN = 2000, 16
_LARGEST_PAINTED = 50_000

_Row = tuple[str, str, str, bool]  # Its number, its moves, their count, and whether the stack is this path.


class PathList:
    def __init__(self, solver: AllPaths) -> None:
        self.solver = solver
        self.rect = pygame.Rect()
        self._back = 0  # Rows scrolled back from the newest.
        self._rows: list[pygame.Rect] = []
        self._spelt: dict[tuple[Find, str], str] = {}
        self._painted = -1, bytearray()

    def path(self, index: int) -> Sequence[int]:
        return list(self.solver.walk_find(self.solver.finds[index]))[::-1]

    def marks(self, plain: bytearray) -> bytearray:
        """The yarn turns blue for the step at which it is a path."""
        solver = self.solver
        if not solver.at_find or solver.maze.area > _LARGEST_PAINTED:
            return plain
        if self._painted[0] != solver.step:
            self._painted = solver.step, bytearray(plain)
            for block in solver.walk_find(solver.finds[-1]):
                self._painted[1][block] = marks.PATH | plain[block] & marks.LINK
        return self._painted[1]

    def place(self, style: Style, rect: pygame.Rect) -> None:
        self.rect, self._rows = rect, _parts(style, rect)[1]

    def scroll(self, rows: int) -> None:
        self._back = max(0, min(self._back + rows, len(self.solver.finds) - len(self._rows)))

    def _shown(self) -> range:
        self.scroll(0)
        end = len(self.solver.finds) - self._back
        return range(max(0, end - len(self._rows)), end)

    def find_at(self, at: Pixel) -> Find | None:
        hits = (index for index, row in zip(self._shown(), self._rows, strict=False) if row.collidepoint(at))
        return next((self.solver.finds[index] for index in hits), None)

    def draw(self, surface: pygame.Surface, style: Style) -> None:
        finds, language = self.solver.finds, _("E")
        shown = {(finds[index], language): index for index in self._shown()}
        self._spelt = {key: self._spelt.get(key) or self._letters(index) for key, index in shown.items()}
        rows = tuple(
            (
                f"{index + 1}",
                self._spelt[key],
                ngettext("{count} move", "{count} moves", key[0].moves),
                key[0].step == self.solver.step,
            )
            for key, index in shown.items()
        )
        title = _("Paths: {count}", count=len(finds))
        shapes.draw_cached(surface, self.rect, _paint, style, title, rows, _("none yet"))

    def _letters(self, index: int) -> str:
        """Its last moves, since that is where it differs from the one before."""
        moves = self.solver.finds[index].moves
        if moves > _LONGEST_SPELT:
            return "…"
        ways = (self.solver.maze.direction(*move) for move in pairwise(self.path(index)))
        letters = (" " if self.solver.moves.diagonals else "").join(way.letter for way in ways)
        room = _LETTERS_SHOWN if letters.isascii() else _LETTERS_SHOWN * 2 // 3
        return letters if len(letters) <= room else "…" + letters[1 - room :]


def _parts(style: Style, rect: pygame.Rect) -> tuple[pygame.Rect, list[pygame.Rect]]:
    room, height = style.inset(rect, 10, 5), style.px(_ROW)
    title = style.inset(cut_top(room, style.px(30)), 4, 0)
    return title, [cut_top(room, height) for _row in range(room.height // height)]


def _paint(surface: pygame.Surface, style: Style, title: str, rows: tuple[_Row, ...], empty: str) -> None:
    colours, (heading, spots) = style.colours, _parts(style, surface.get_rect())
    surface.fill(colours.panel)
    style.write(surface, title, heading, HEADING, colours.path)
    for (number, letters, length, present), spot in zip(rows, spots, strict=False):
        box = spot.inflate(0, -style.px(2))
        style.box(surface, box, colours.raised, colours.path if present else None, radius=6)
        room = style.inset(spot, 8, 0)
        width = max(style.px(22), style.width(number, SMALL))
        style.write(surface, number, cut_left(room, width, style.px(6)), SMALL, colours.soft)
        style.write(
            surface, length, cut_right(room, style.width(length, SMALL), style.px(6)), SMALL, colours.soft
        )
        style.write(surface, letters, room, SMALL_BOLD)
    if spots and not rows:
        style.write(surface, empty, spots[0], SMALL, colours.soft, "centre")
