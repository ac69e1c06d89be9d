"""Printing for a class, from the window."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.devices import fonts
from game.i18n import _
from game.progress import Progress
from game.scenes.core import launch
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.scenes.dialogs import exporting, fields, pickers
from game.storage import files
from game.teaching.homework.class_set import MAX_STUDENTS, USUAL_RECIPE
from game.ui.kit.layout import cut_bottom, cut_top
from game.ui.kit.style import SMALL
from game.ui.kit.widgets import Button, Label, Widget

_SIDES = (5, 15)


def ask(shell: Shell) -> None:
    shell.stack.push(ClassSetDialog(shell))


class ClassSetDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._students, self._side, self._moves = 30, USUAL_RECIPE.rows, shell.settings.allowed_moves

    def compose(self) -> None:
        shell, style = self.shell, self.style
        room = self.frame(_("Worksheets"), 560, style.px(274))
        words = _(
            "A different maze of equal work for each student to trace, with the keys in a second PDF. "
            "For a sheet of one maze, open that maze and choose Export."
        )
        self.add(Label(words, SMALL, style.colours.soft), cut_top(room, style.px(58), style.px(4)))
        footer = cut_bottom(room, style.px(46), style.px(14))
        reorder = partial(pickers.choose_order, shell, self._moves, partial(setattr, self, "_moves"))
        rows: list[Widget] = [
            fields.number(
                shell, _("Students"), self._students, (1, MAX_STUDENTS), partial(setattr, self, "_students")
            ),
            fields.number(
                shell,
                _("Size"),
                self._side,
                _SIDES,
                partial(setattr, self, "_side"),
                shown=f"{self._side}×{self._side}",
            ),
            Button(_("Direction order…"), reorder, "retry", aside=self._moves.order_letters),
        ]
        self.add_list(rows, room, 44)
        self.add(
            Button(
                _("Make the PDF"), partial(exporting.ask_name, shell, "class", ".pdf", self._make), "file"
            ),
            footer,
        )

    def _make(self, path: Path) -> None:
        from game.teaching import class_folder
        from game.teaching.handouts import class_set  # Not needed to start.

        moves, students = self._moves, class_folder.numbered(self._students)
        recipe = replace(
            USUAL_RECIPE, rows=self._side, cols=self._side, seed=launch.new_seed(), rule=moves.rule
        )
        font = fonts.cjk_file()

        def make(progress: Progress) -> exporting.Made:
            made = class_set(recipe, moves, "stack", students, "", lambda: font, progress)

            def write() -> None:
                with files.writing(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                class_folder.write_class_set(made, path)

            keys, folder = class_folder.keys_file(path).name, class_folder.mazes_folder(path).name
            note = _(
                "keep back {keys}, and the folder {folder} for `maze-rat grade`", keys=keys, folder=folder
            )
            return exporting.Made(write, (note, *made.notes))

        exporting.make_and_write(self.shell, path, make)
