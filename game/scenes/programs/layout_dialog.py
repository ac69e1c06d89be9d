"""Choosing how the user's program is given a maze."""

from dataclasses import replace
from functools import partial

import pygame

from game.i18n import N_, _
from game.maze import Maze
from game.scenes.core.frames import Dialog
from game.scenes.dialogs import fields
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.scenes.programs import starting
from game.teaching.programs.layout import Layout
from game.teaching.programs.text import excerpt
from game.ui.kit.layout import cut_bottom, grid
from game.ui.kit.style import BODY
from game.ui.kit.widgets import Button, Painting, Widget

_SAMPLE, _SAMPLE_LINES = Maze.drawn("S. #E"), 5
_SEPARATORS = {" ": N_("A space"), "": N_("Nothing"), ",": N_("A comma"), r"\t": N_("A tab")}


def sample_lines(layout: Layout) -> list[str]:
    return excerpt(layout.write(_SAMPLE))[:_SAMPLE_LINES]


class CodeDialog(TypingDialog):
    """A gamepad needs these keys too."""

    keys = (*TypingDialog.keys, "{}#*,+@SEAB")


class LayoutDialog(Dialog):
    @property
    def _layout(self) -> Layout:
        return starting.remembered_layout(self.shell)

    def compose(self) -> None:
        style, layout = self.style, self._layout
        room = self.frame(_("How it is given the maze"), 700, style.px(330))
        self.add(Painting(self._draw_sample), cut_bottom(room, style.px(124), style.px(8)))
        separators = {layout.separator: layout.separator} | _SEPARATORS
        usual = partial(starting.remember_layout, self.shell, Layout())
        rows: list[Widget] = [
            Button(layout.template, self._type_template, "pencil"),
            fields.asked(_("Wall, floor, entrance, exit"), layout.symbols, self._type_symbols),
            fields.choice(_("Between blocks"), layout.separator, separators, partial(self._set, "separator")),
            Button(_("The usual way"), usual, "retry"),
        ]
        self.add_list(rows, room, 44)

    def _draw_sample(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style = self.style
        style.box(surface, rect, style.colours.back)
        rows = grid(style.inset(rect, 20, 6), 1, _SAMPLE_LINES)
        for line, row in zip(sample_lines(self._layout), rows, strict=False):
            style.write(surface, line.replace(" ", "  "), row, BODY)  # Or digits run together.

    def _type_template(self) -> None:
        note = r"{rows} {cols} {grid} {start_row} {start_col} {exit_row} {exit_col} \n"
        accept = partial(self._set, "template")
        self.shell.stack.push(CodeDialog(self.shell, _("It reads"), self._layout.template, accept, note))

    def _type_symbols(self) -> None:
        def accept(typed: str) -> None:
            self._set("symbols", typed.ljust(2))  # A space for floor has been trimmed off.

        title, note = _("Wall, floor, entrance, exit"), _("Two symbols or four, such as 10 or #.SE")
        self.shell.stack.push(CodeDialog(self.shell, title, self._layout.symbols, accept, note))

    def _set(self, field: str, value: str) -> None:
        starting.remember_layout(self.shell, replace(self._layout, **{field: value}))
