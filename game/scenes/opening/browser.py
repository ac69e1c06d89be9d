"""Finding a maze file on the disk."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.errors import UserError
from game.i18n import N_, _
from game.scenes.core.frames import Page
from game.scenes.core.shell import Shell
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.scenes.opening import bringing
from game.storage import files
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.widgets import Button, Label

_MOST_SHOWN = 1000


class BrowserPage(Page):
    title = N_("Browse files")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.folder = Path.home()
        self._entries: list[tuple[Path, bool]] = []
        for folder in (*(Path(name).parent for name in shell.settings.recent[:1]), Path(), Path.home()):
            with suppress(UserError):
                self._enter(folder)
                break

    def _enter(self, folder: Path) -> None:
        self._entries, self.folder = files.listing(folder), folder.absolute()
        self.focus = self.scroll = 0

    def _go(self, typed: str) -> None:
        path = files.typed_path(typed, self.folder)
        if files.is_folder(path):
            self._enter(path)
        else:
            bringing.open_file(self.shell, path)

    def footnote(self) -> str | None:
        if len(self._entries) <= _MOST_SHOWN:
            return None
        return _(
            "Only the first {count} are listed. Choose the path above to type a name.", count=_MOST_SHOWN
        )

    def fill(self, room: pygame.Rect) -> None:
        style, shell, folder = self.style, self.shell, self.folder
        bar = cut_top(room, style.px(40), style.px(12))
        entries = [
            Button(
                path.name,
                partial(self._enter, path) if is_folder else partial(bringing.open_file, shell, path),
                "folder" if is_folder else "file",
            )
            for path, is_folder in self._entries[:_MOST_SHOWN]
        ]
        self.add_list(entries, room, 36, cols=2)
        if not entries:
            self.add(Label(_("This folder is empty."), colour=style.colours.soft, align="centre"), room)
        up = partial(self._enter, folder.parent) if folder.parent != folder else None
        self.add(Button(_("Up a folder"), up, "backtrack"), cut_left(bar, style.px(150), style.px(6)))
        self.add(
            Button(_("Home"), partial(self._enter, Path.home()), "folder"),
            cut_left(bar, style.px(110), style.px(6)),
        )
        ask = partial(TypingDialog, shell, _("File or folder"), str(folder), self._go)
        self.add(Button(str(folder), lambda: shell.stack.push(ask()), "pencil"), bar)
