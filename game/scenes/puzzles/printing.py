"""A page of six puzzles for a pencil."""

from functools import partial
from pathlib import Path

from game.devices import fonts
from game.i18n import _
from game.progress import Progress, portion
from game.puzzles.kinds import DIFFICULTIES, KINDS, OFFERED
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.dialogs import exporting
from game.scenes.dialogs.choices import ChoiceDialog
from game.storage import files
from game.ui.kit.widgets import Button

_KINDS = ("crates", "scissors", "twins", "clockwork")  # Each of these gets a page to itself.


def ask(shell: Shell) -> None:
    names: dict[str | None, str] = {None: _("Yarn, gates and pouch")}
    names |= {kind: _(KINDS[kind].title) for kind in _KINDS}
    choices = [
        Button(name, partial(_ask_how_hard, shell, kind, name), "file") for kind, name in names.items()
    ]
    words = _("A PDF of six new puzzles for a pencil, with their answers on a second page.")
    shell.stack.push(ChoiceDialog(shell, _("Six puzzles"), choices, words))


def _ask_how_hard(shell: Shell, kind: str | None, name: str) -> None:
    def print_at(difficulty: int) -> None:
        exporting.ask_name(shell, "puzzles", ".pdf", partial(_print_puzzles, shell, kind, difficulty))

    choices = [Button(_(DIFFICULTIES[each]), partial(print_at, each), "file") for each in OFFERED]
    shell.stack.push(ChoiceDialog(shell, name, choices))


def _print_puzzles(shell: Shell, kind: str | None, difficulty: int, path: Path) -> None:
    from game.teaching.handouts import puzzle_pages  # Not needed to start.
    from game.teaching.sheets import pdf

    font, seed = fonts.cjk_file(), launch.new_seed()

    def make(progress: Progress) -> exporting.Made:
        pages = puzzle_pages(kind, difficulty, seed, portion(progress, 0, 0.9))
        data, notes = pdf.bind(pages, lambda: font, portion(progress, 0.9, 1))
        return exporting.Made(partial(files.write_whole, path, data), notes)

    exporting.make_and_write(shell, path, make)
