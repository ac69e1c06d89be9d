"""The paths found, to read or copy in the form that an assignment asks for."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game import numbering
from game.directions import Moves
from game.errors import UserError
from game.i18n import N_, _, ngettext
from game.maze import Maze
from game.progress import Progress
from game.scenes.core.copying import copy
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs import fields
from game.teaching.homework.forms import path_writer
from game.ui.kit.layout import cut_bottom, cut_top, grid
from game.ui.kit.style import BODY
from game.ui.kit.widgets import Button, Label, Stepper, Widget

_FORMS = {"positions": N_("Positions"), "triples": N_("Triples"), "letters": N_("Letters"), "udlr": "U D L R"}
_MOST_ROWS, _WIDTH = 8, 720
_MOST_COPIED = 2_000_000  # Positions, of all the paths together.


class PositionsDialog(Dialog):
    def __init__(
        self, shell: Shell, maze: Maze, moves: Moves, count: int, path_at: Callable[[int], Sequence[int]]
    ) -> None:
        super().__init__(shell)
        self._maze, self._moves, self._count, self._path_at = maze, moves, count, path_at
        self._form = "positions"
        self._show(count)

    def _show(self, number: int) -> None:
        self._number, self._path, self._page = number, self._path_at(number - 1), 0

    def compose(self) -> None:
        style, maze, length = self.style, self._maze, len(self._path)
        cell = style.width(f"({'0' * len(str(maze.rows))},{'0' * len(str(maze.cols))},0)") + style.px(10)
        cols = max(1, min(10, (min(style.px(_WIDTH), style.size[0]) - style.px(70)) // cell))
        # Of several paths the longest is not known, and the dialog should keep its size.
        rows = _MOST_ROWS // 2 if self._count > 1 else min(_MOST_ROWS, -(-length // cols))
        steppers = self._steppers()
        height = style.px(28 * rows + 64 + 44 * -(-len(steppers) // 2))
        room = self.frame(ngettext("Path: {count} move", "Path: {count} moves", length - 1), _WIDTH, height)
        pages = -(-length // (rows * cols))
        self._page %= pages
        self._add_buttons(cut_bottom(room, style.px(40), style.px(12)), pages)
        for first in range(0, len(steppers), 2):
            self.add_row(steppers[first : first + 2], cut_top(room, style.px(38), style.px(6)))
        first = self._page * rows * cols
        write = path_writer(self._form, maze, self._moves)
        for place, spot in zip(range(first, length), grid(room, cols, rows), strict=False):
            piece = self._path[place : place + 2]
            words = write(piece).partition(")")
            self.add(Label(words[0] + words[1], BODY, style.colours.path, "centre"), spot)

    def _steppers(self) -> list[Stepper]:
        shell, bases = self.shell, {base: str(base) for base in numbering.BASES}
        steppers = [
            fields.choice(_("Form"), self._form, _FORMS, partial(setattr, self, "_form")),
            fields.choice(_("Count from"), numbering.base(), bases, self._count_from),
        ]
        if self._count > 1:
            shown = f"{self._number} / {self._count}"
            steppers.append(
                fields.number(shell, _("Path"), self._number, (1, self._count), self._show, shown=shown)
            )
        return steppers

    def _count_from(self, base: int) -> None:
        self.shell.appearance.base_override = None
        self.shell.profile.change(base=base)

    def _add_buttons(self, row: pygame.Rect, pages: int) -> None:
        buttons: list[Widget] = [Button(_("Copy"), partial(self._copy, [self._number - 1]), "paste")]
        if self._count > 1:
            buttons.append(Button(_("Copy all"), partial(self._copy, range(self._count)), "paste"))
        if pages > 1:
            words = _("Page {page} of {pages}", page=self._page + 1, pages=pages)
            buttons += [
                Button("", partial(self._turn, -1), "left"),
                Button(words, partial(self._turn, 1), "right"),
            ]
        self.add_row(buttons, row)

    def _turn(self, pages: int) -> None:
        self._page += pages

    def _copy(self, indices: Sequence[int]) -> None:
        write = path_writer(self._form, self._maze, self._moves)

        def spell(progress: Progress) -> str:
            lines: list[str] = []
            total = 0
            for index in indices:
                path = self._path_at(index)
                if lines and (total := total + len(path)) > _MOST_COPIED:
                    raise UserError(_("these are too many to copy; `maze-rat solve --all` lists them"))
                progress(len(lines) / len(indices))
                lines.append(write(path))
            return "\n".join(lines)

        work(self.shell, _("Copy"), spell, partial(copy, self.shell))
