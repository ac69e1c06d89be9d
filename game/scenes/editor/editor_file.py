"""Saving the editor's work: its draft, its place in My mazes, and the question on leaving."""

from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.sketch import Sketch
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs.choices import ChoiceDialog, confirm, dismiss
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.storage import library
from game.storage.workfile import Workfile
from game.ui.kit.widgets import Button, Command


class EditorFile:
    def __init__(self, shell: Shell, sketch: Sketch, workfile: Workfile) -> None:
        self._shell, self._sketch, self._workfile = shell, sketch, workfile

    @property
    def unsaved(self) -> bool:
        return self._sketch.level is not self._workfile.saved

    def update_draft(self) -> None:
        if update := self._workfile.draft_update(self._sketch.level):
            self._shell.writer.write_later(self._workfile.draft_path, update)

    def save(self, then: Command = dismiss) -> None:
        shell, level = self._shell, self._sketch.level
        path = library.my_maze_path(level.name)

        def named(name: str) -> None:
            self._sketch.change(replace(level, name=name or _("My maze")))
            self.save(then)

        def saved(nothing: None) -> None:
            self.update_draft()
            shell.sound.play("save")
            shell.toasts.show(_("Saved in My mazes as “{name}”", name=path.stem))
            then()

        def write() -> None:
            work(shell, _("Saving"), lambda progress: self._workfile.save(path, level), saved, writes=True)

        if not level.name:
            shell.stack.push(TypingDialog(shell, _("Name"), _("My maze"), named))
        elif self._workfile.would_overwrite(path):
            question = _(
                "My mazes already has one named “{name}”. To keep both, cancel and change the name.",
                name=path.stem,
            )
            confirm(shell, _("Replace this file?"), question, _("Replace"), write)
        else:
            write()

    def ask_before(self, leave: Command) -> None:
        def discard() -> None:
            self._workfile.saved = self._sketch.level
            leave()

        if not self.unsaved:
            leave()
            return
        choices = [
            Button(_("Save and leave"), partial(self.save, leave), "save"),
            Button(_("Discard the changes"), discard, "door"),
            Button(_("Cancel"), dismiss, "cross"),
        ]
        self._shell.stack.push(ChoiceDialog(self._shell, _("Unsaved changes"), choices))
