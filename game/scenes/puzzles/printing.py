"""A page of six puzzles for a pencil."""

from functools import partial
from pathlib import Path

from game.devices import fonts
from game.i18n import _
from game.progress import Progress, portion
from game.puzzles.kinds import DIFFICULTIES, OFFERED
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.dialogs import exporting
from game.scenes.dialogs.choices import ChoiceDialog
from game.storage import files
from game.ui.kit.widgets import Button


def ask(shell: Shell) -> None:
    def print_at(kind: str | None, difficulty: int) -> None:
        exporting.ask_name(shell, "puzzles", ".pdf", partial(_print_puzzles, shell, kind, difficulty))

    choices = [
        Button(_(DIFFICULTIES[each]), partial(print_at, kind, each), "file", aside=name)
        for kind, name in ((None, _("Yarn, gates and pouch")), ("clockwork", _("Clockwork")))
        for each in OFFERED
    ]
    words = _("A PDF of six new puzzles for a pencil, with their answers on a second page. How hard?")
    shell.stack.push(ChoiceDialog(shell, _("Six puzzles"), choices, words))


def _print_puzzles(shell: Shell, kind: str | None, difficulty: int, path: Path) -> None:
    from game.teaching.handouts import puzzle_pages  # Not needed to start.
    from game.teaching.sheets import pdf

    font, seed = fonts.cjk_file(), launch.new_seed()

    def make(progress: Progress) -> exporting.Made:
        pages = puzzle_pages(kind, difficulty, seed, portion(progress, 0, 0.9))
        data, notes = pdf.bind(pages, lambda: font, portion(progress, 0.9, 1))
        return exporting.Made(partial(files.write_whole, path, data), notes)

    exporting.make_and_write(shell, path, make)
