"""Finding a file on the disk."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.errors import UserError
from game.i18n import N_, _
from game.scenes.core.frames import Page
from game.scenes.core.shell import Shell
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.storage import files
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.widgets import Button, Label

_MOST_SHOWN = 1000


class BrowserPage(Page):
    """It stays open when it calls `choose`."""

    title = N_("Browse files")

    def __init__(self, shell: Shell, choose: Callable[[Path], object]) -> None:
        super().__init__(shell)
        self.folder: Path | None = Path.home()  # None is above them all, where the drives are.
        self._choose = choose
        self._entries: list[tuple[Path, bool]] = []
        for folder in (*(Path(name).parent for name in shell.settings.recent[:1]), Path(), Path.home()):
            with suppress(UserError):
                self._enter(folder)
                break

    def _enter(self, folder: Path) -> None:
        self._entries, self.folder = files.listing(folder), folder.absolute()
        self.focus = self.scroll = 0

    def _list_drives(self) -> None:
        self._entries, self.folder = [(drive, True) for drive in files.drives()], None
        self.focus = self.scroll = 0

    def _way_up(self) -> Callable[[], None] | None:
        if self.folder and self.folder.parent != self.folder:
            return partial(self._enter, self.folder.parent)
        return self._list_drives if self.folder and files.drives() else None

    def _go(self, typed: str) -> None:
        path = files.typed_path(typed, self.folder or Path.home())
        if files.is_folder(path):
            self._enter(path)
        else:
            self._choose(path)

    def footnote(self) -> str | None:
        if len(self._entries) <= _MOST_SHOWN:
            return None
        return _(
            "Only the first {count} are listed. Choose the path above to type a name.", count=_MOST_SHOWN
        )

    def fill(self, room: pygame.Rect) -> None:
        style, shell, place = self.style, self.shell, str(self.folder or "")
        bar = cut_top(room, style.px(40), style.px(12))
        entries = [
            Button(
                path.name or str(path),
                partial(self._enter if is_folder else self._choose, path),
                "folder" if is_folder else "file",
            )
            for path, is_folder in self._entries[:_MOST_SHOWN]
        ]
        self.add_list(entries, room, 36, cols=2)
        if not entries:
            self.add(Label(_("This folder is empty."), colour=style.colours.soft, align="centre"), room)
        self.add(
            Button(_("Up a folder"), self._way_up(), "backtrack"), cut_left(bar, style.px(150), style.px(6))
        )
        self.add(
            Button(_("Home"), partial(self._enter, Path.home()), "folder"),
            cut_left(bar, style.px(110), style.px(6)),
        )
        ask = partial(TypingDialog, shell, _("File or folder"), place, self._go)
        self.add(Button(place or _("Drives"), lambda: shell.stack.push(ask()), "pencil"), bar)
