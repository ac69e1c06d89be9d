"""The editor's menu: saving, leaving, and the level's size and details."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.devices.actions import Action, Press
from game.i18n import N_, _
from game.level import MAX_FOG, MAX_TIME_LIMIT
from game.maze import MAX_SIDE
from game.rules.sketch import resized
from game.scenes.core.frames import Dialog
from game.scenes.dialogs import exporting, fields
from game.scenes.dialogs.choices import ChoiceDialog, confirm, dismiss
from game.scenes.dialogs.help import HelpDialog
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.storage import library
from game.ui.kit.widgets import Button, Command, Stepper, Widget

if TYPE_CHECKING:
    from game.scenes.editor.drawing import EditorScene


def show(editor: EditorScene) -> None:
    shell = editor.shell
    choices = [
        Button(_("Continue"), dismiss, "pencil"),
        Button(_("Try it in play"), partial(editor.act, Press(Action.TRY_PLAY)), "play"),
        Button(_("Try it in watch"), partial(editor.act, Press(Action.TRY_WATCH)), "eye"),
        Button(_("Size and name…"), partial(show_details, editor), "sliders"),
        Button(_("Save in My mazes"), partial(save, editor), "save"),
        Button(_("Export or print…"), partial(exporting.choose, shell, editor.sketch.level), "share"),
        Button(_("Controls"), lambda: shell.push(HelpDialog(shell, editor)), "keys"),
        Button(_("Leave"), partial(leave_asking, editor), "door"),
    ]
    shell.push(ChoiceDialog(shell, _("Editor"), choices))


def show_details(editor: EditorScene) -> None:
    editor.shell.push(DetailsDialog(editor))


def save(editor: EditorScene, then: Command = dismiss) -> None:
    shell, level = editor.shell, editor.sketch.level
    path = library.my_maze_path(level.name)

    def named(name: str) -> None:
        editor.sketch.change(replace(level, name=name or _("My maze")))
        save(editor, then)

    def saved(nothing: None) -> None:
        editor.keep()
        shell.sound.play("save")
        shell.toasts.show(_("Saved in My mazes as “{name}”", name=path.stem))
        then()

    write = partial(shell.work, _("Saving"), lambda progress: editor.workfile.save(path, level), saved)
    if not level.name:
        shell.push(TypingDialog(shell, _("Name"), _("My maze"), named))
    elif editor.workfile.would_overwrite(path):
        question = _(
            "My mazes already has one named “{name}”. To keep both, cancel and change the name.",
            name=path.stem,
        )
        confirm(shell, _("Replace this file?"), question, _("Replace"), write)
    else:
        write()


def leave_asking(editor: EditorScene, then: Command = dismiss) -> None:
    shell = editor.shell

    def leave() -> None:
        shell.pop(editor)
        then()

    def discard() -> None:
        editor.workfile.saved = editor.sketch.level
        leave()

    if not editor.unsaved:
        leave()
        return
    choices = [
        Button(_("Save and leave"), partial(save, editor, leave), "save"),
        Button(_("Discard the changes"), discard, "door"),
        Button(_("Cancel"), dismiss, "cross"),
    ]
    shell.push(ChoiceDialog(shell, _("Unsaved changes"), choices))


class DetailsDialog(Dialog):
    def __init__(self, editor: EditorScene) -> None:
        super().__init__(editor.shell)
        self._sketch = editor.sketch
        self._whole = editor.sketch.level.maze  # Resizing starts from this, so growing undoes shrinking.

    def _set(self, name: str, value: Any) -> None:
        self._sketch.change(replace(self._sketch.level, **{name: value}))

    def _resize(self, rows: int, cols: int) -> None:
        whole = replace(self._whole, thin=self._sketch.level.maze.thin)
        self.shell.work(
            _("Building the maze"), partial(resized, whole, rows, cols), partial(self._set, "maze")
        )

    def _words(self, label: str, name: str) -> Stepper:
        value = getattr(self._sketch.level, name)
        ask = partial(TypingDialog, self.shell, label, value, partial(self._set, name))
        return Stepper(label, value or "…", lambda way: self.shell.push(ask()), icons=("pencil", "pencil"))

    def compose(self) -> None:
        level, maze = self._sketch.level, self._sketch.level.maze
        number, set_maze = partial(fields.number, self.shell), partial(self._set, "maze")
        places = {"": N_("Plain"), **library.PLACES}
        fog = _("See {value} blocks", value=level.fog) if level.fog else _("Off")
        limit = _("{value} s", value=level.time_limit) if level.time_limit else _("Off")
        rows: list[Widget] = [
            self._words(_("Name"), "name"),
            self._words(_("Tip for the player"), "text"),
            number(_("Rows"), maze.rows, (1, MAX_SIDE), partial(self._resize, cols=maze.cols)),
            number(_("Columns"), maze.cols, (1, MAX_SIDE), partial(self._resize, maze.rows)),
            fields.choice(
                _("Place"), level.place if level.place in places else "", places, partial(self._set, "place")
            ),
            fields.switch(_("Thin walls"), maze.thin, lambda thin: set_maze(replace(maze, thin=thin))),
            number(_("Fog"), level.fog, (0, MAX_FOG), partial(self._set, "fog"), shown=fog),
            number(
                _("Time limit"),
                level.time_limit,
                (0, MAX_TIME_LIMIT),
                partial(self._set, "time_limit"),
                stride=5,
                shown=limit,
            ),
        ]
        self.add_list(rows, self.frame(_("Size and name"), 500, self.style.px(40) * len(rows)), 38, gap=2)
