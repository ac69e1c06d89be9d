"""What a watched run is for: a lesson, or any maze."""

from itertools import pairwise
from pathlib import Path

from game.i18n import _
from game.level import Level
from game.rules.purpose import FREE, ModeName, Purpose
from game.rules.watch import WatchRun
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import ChoiceDialog, dismiss
from game.scenes.run.mode import Mode
from game.storage import library, saves
from game.ui.kit.widgets import Button

_LESSON_INTERVAL_MS = 600


def restart(
    shell: Shell,
    run: WatchRun,
    source: launch.Source,
    solvers: list[str] | None = None,
    quiz: bool | None = None,
    purpose: Purpose | None = None,
) -> None:
    """Another run like `run`."""
    launch.watch(
        shell,
        source,
        solvers or [track.name for track in run.tracks],
        interval_ms=run.interval_ms,
        paused=run.paused and not run.ended,
        quiz=bool(run.quiz) if quiz is None else quiz,
        purpose=purpose or run.purpose,
    )


class FreeWatch(Mode[WatchRun]):
    @property
    def onward(self) -> str:
        return _("New maze")

    def go_on(self) -> None:
        restart(self.shell, self.run, self.next_maze(), purpose=FREE)

    def autosaves(self) -> list[Path]:
        return [*super().autosaves(), saves.watched_path()]


class Lesson(FreeWatch):
    """One of the game's own. After the last comes a new maze."""

    @property
    def onward(self) -> str:
        return _("Next lesson") if _lesson_after(self.run.level) else super().onward

    def go_on(self) -> None:
        if lesson := _lesson_after(self.run.level):
            start_lesson(self.shell, lesson)
        else:
            super().go_on()


def start_lesson(shell: Shell, lesson: Level) -> None:
    purpose = Purpose(ModeName.LESSON)
    launch.watch(shell, launch.given(lesson), purpose=purpose, interval_ms=_LESSON_INTERVAL_MS, paused=True)


def _lesson_after(level: Level) -> Level | None:
    shelf = library.built_in("lessons") if level.answer else ()
    return next((later for each, later in pairwise(shelf) if each.name == level.name), None)


def show_answer(shell: Shell, level: Level) -> None:
    choices = [Button(_("OK"), dismiss, "check")]
    if following := _lesson_after(level):
        choices.append(Button(_("Next lesson"), lambda: start_lesson(shell, following), "last"))
    shell.stack.push(ChoiceDialog(shell, _("Answer"), choices, _(level.answer)))
