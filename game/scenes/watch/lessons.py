"""Starting a lesson, and what comes after its question."""

from itertools import pairwise

from game.i18n import _
from game.level import Level
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import ChoiceDialog, dismiss
from game.storage import library
from game.ui.kit.widgets import Button

_INTERVAL_MS = 600


def start(shell: Shell, lesson: Level) -> None:
    launch.watch(shell, launch.given(lesson), interval_ms=_INTERVAL_MS, paused=True)


def after(level: Level) -> Level | None:
    """The next lesson, if `level` is one of the game's own and not the last."""
    shelf = library.built_in("lessons") if level.answer else ()
    return next((later for each, later in pairwise(shelf) if each.name == level.name), None)


def show_answer(shell: Shell, level: Level) -> None:
    choices = [Button(_("OK"), dismiss, "check")]
    if following := after(level):
        choices.append(Button(_("Next lesson"), lambda: start(shell, following), "last"))
    shell.push(ChoiceDialog(shell, _("Answer"), choices, _(level.answer)))
