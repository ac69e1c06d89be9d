"""The panels of any program, a solver or a mouse: how it ended, what it printed, and running it again."""

import pygame

from game.devices.actions import Action, Gesture, Pointer, Press
from game.i18n import N_, _
from game.scenes.core import launch
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import tell
from game.scenes.programs import starting
from game.scenes.programs.page import ProgramsPage
from game.scenes.programs.panels import EndingCard, PrintoutPanel
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Panel
from game.teaching.programs.mouse.playback import MousePlayback
from game.teaching.programs.mouse.session import Ended
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.text import plain_line
from game.teaching.programs.watched import ProgramRun, Task
from game.ui.kit import text
from game.ui.kit.layout import cut_top
from game.ui.kit.style import SMALL
from game.ui.kit.widgets import Button, Fill, Painting

_VERDICTS = {
    "right": N_("Correct"),
    "wrong": N_("Wrong"),
    "unreadable": N_("No answer"),
    "crashed": N_("Crashed"),
    "timeout": N_("Did not end"),
    "error": N_("Failed"),
}
_REASON_LINES = 5


def ending(run: ProgramRun) -> tuple[str, bool]:
    """How the program ended, in a word or two, and whether that is good."""
    verdict = run.record.verdict
    if not isinstance(run.playback, MousePlayback):
        return _(_VERDICTS.get(verdict, "")), verdict == "right"
    stats = run.playback.moments[-1].stats
    if stats.solved and verdict != Ended.ERROR:
        return _("Solved, score {score}", score=stats.text("score")), True
    return _(_VERDICTS.get(verdict, N_("Not solved"))), False


def own_task(shell: Shell, run: ProgramRun) -> Task | None:
    """A loaded run has none. The user is then shown their own command, to confirm or change it."""
    if run.task is None:
        shell.stack.pop_to(shell.stack.page)
        shell.stack.push(ProgramsPage(shell, run.level, run.record.kind))
    return run.task


def run_again(shell: Shell, run: ProgramRun, task: Task, paused: bool, step: int = 0) -> None:
    source = launch.given(run.level)
    starting.watch(shell, task, source, run.others, interval_ms=run.interval_ms, paused=paused, step=step)


class ProgramKeys(Panel):
    """They are in the pause menu too, since a gamepad has no buttons left for them."""

    def __init__(self, shell: Shell, run: ProgramRun, mistake_words: str, no_mistake_words: str) -> None:
        self._shell, self._run = shell, run
        self._mistake_words, self._no_mistake_words = mistake_words, no_mistake_words

    @property
    def _again_words(self) -> str:
        return _("Start again") if self._run.record.kind is ProgramKind.ANSWER else _("Run it again")

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(self._again_words, [Action.RETRY]),
            Prompt(_(self._mistake_words), [Action.MISTAKE], self._run.playback.mistake is not None),
        ]

    def choices(self, scene: BoardScene) -> list[Button]:
        choices = [scene.key_button(self._again_words, Action.RETRY, "retry")]
        if self._run.playback.mistake is not None:
            choices.append(scene.key_button(_(self._mistake_words), Action.MISTAKE, "flag"))
        return choices

    def act(self, press: Press) -> bool:
        shell, run = self._shell, self._run
        match press.action:
            case Action.MISTAKE if run.playback.mistake is not None:
                run.seek(run.playback.mistake)
            case Action.MISTAKE:
                shell.toasts.show(_(self._no_mistake_words))
            case Action.RETRY if run.record.kind is ProgramKind.ANSWER:
                run.seek(0)
            case Action.RETRY:
                if task := own_task(shell, run):
                    run_again(shell, run, task._replace(resets=frozenset()), run.paused and not run.step)
            case _:
                return False
        return True


class EndingPanel(Panel):
    """How it ended, which is known from the start. A click shows its last errors too."""

    at_side = True

    def __init__(self, shell: Shell, run: ProgramRun) -> None:
        self._shell, self._run = shell, run
        self._reason = text.capitalised(plain_line(run.record.reason))

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, (words, good) = scene.style, ending(self._run)
        scene.add(Fill(style.colours.panel), room)
        lines = min(_REASON_LINES, len(style.lines(self._reason, room.width - style.px(44), SMALL)))
        card = style.inset(cut_top(room, style.px(48) + lines * style.line_height(SMALL)), 10, 0)
        cut_top(card, style.px(8))
        scene.add(EndingCard(words, self._explain, self._reason, good), card)

    def _explain(self) -> None:
        lines = [self._reason, *map(plain_line, self._run.record.last_errors)]
        tell(self._shell, ending(self._run)[0], "\n".join(lines))


class OutputPanel(Panel):
    """What it printed. A click goes to the step that printed a line."""

    at_side = True

    def __init__(self, run: ProgramRun, percent: int) -> None:
        """It takes so many `percent` of what is left of the column."""
        self._run, self._percent = run, percent
        self.lines = PrintoutPanel(run.playback)

    def prompts(self) -> list[Prompt]:
        return [Prompt(_("Scroll the output"), (Action.PAGE_UP, Action.PAGE_DOWN), False)]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        lines, style = self.lines, scene.style
        lines.rect = cut_top(room, room.height * self._percent // 100)
        scene.add(Painting(lambda surface, rect: lines.draw(surface, style)), lines.rect)

    def act(self, press: Press) -> bool:
        if used := press.action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self.lines.scroll(5 if press.action is Action.PAGE_UP else -5)
        return used

    def point_at_side(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL and self.lines.rect.collidepoint(pointer.at):
            self.lines.scroll(3 * pointer.moved[1])
        elif pointer.gesture is Gesture.DOWN and (step := self.lines.step_at(pointer.at)) is not None:
            self._run.seek(step)
