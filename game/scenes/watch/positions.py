"""The positions of the path found, to read or copy."""

from collections.abc import Sequence
from functools import partial

from game.devices import clipboard
from game.i18n import _
from game.maze import Maze
from game.progress import Progress
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.ui.kit.layout import cut_bottom, grid
from game.ui.kit.style import BODY
from game.ui.kit.widgets import Button, Label

_PIECE = 20_000


class PositionsDialog(Dialog):
    def __init__(self, shell: Shell, maze: Maze, path: Sequence[int]) -> None:
        super().__init__(shell)
        self._maze, self._path = maze, path
        self._page = 0

    def compose(self) -> None:
        style, maze, count = self.style, self._maze, len(self._path)
        cell = style.width(f"({'0' * len(str(maze.rows))},{'0' * len(str(maze.cols))})") + style.px(14)
        cols = max(1, min(10, (min(style.px(680), style.size[0]) - style.px(70)) // cell))
        rows = min(10, -(-count // cols))
        room = self.frame(_("Path: {moves} moves", moves=count - 1), 680, style.px(28 * rows + 54))
        pages = -(-count // (rows * cols))
        self._page %= pages
        buttons = [Button(_("Copy"), self._copy, "paste")]
        if pages > 1:
            buttons += [
                Button("", partial(self._turn, -1), "left"),
                Button(
                    _("Page {page} of {pages}", page=self._page + 1, pages=pages),
                    partial(self._turn, 1),
                    "right",
                ),
            ]
        self.add_row(buttons, cut_bottom(room, style.px(40), style.px(14)))
        first = self._page * rows * cols
        for block, spot in zip(self._path[first : first + rows * cols], grid(room, cols, rows), strict=False):
            self.add(Label(maze.label(block), BODY, style.colours.path, "centre"), spot)

    def _turn(self, pages: int) -> None:
        self._page += pages

    def _copy(self) -> None:
        def spell(progress: Progress) -> str:
            pieces = []
            for at in range(0, len(self._path), _PIECE):
                progress(at / len(self._path))
                pieces.append(" ".join(map(self._maze.label, self._path[at : at + _PIECE])))
            return " ".join(pieces)

        def copy(positions: str) -> None:
            clipboard.copy(positions)
            self.shell.toasts.show(_("Copied"))

        work(self.shell, _("Copy"), spell, copy)
