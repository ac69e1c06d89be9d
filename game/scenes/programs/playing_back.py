"""The panels of any program, a solver or a mouse: how it ended, its mistake, and running it again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from game.devices.actions import Action
from game.i18n import N_, _
from game.scenes.core import launch
from game.scenes.dialogs.choices import tell
from game.scenes.programs import starting
from game.scenes.programs.page import ProgramsPage
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Key
from game.scenes.watch.solving import BoardsPanel
from game.teaching.programs.mouse.playback import MousePlayback
from game.teaching.programs.mouse.session import Ended
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.text import plain_line
from game.teaching.programs.watched import ProgramRun
from game.ui.kit import text
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.style import HEADING, SMALL, Style
from game.ui.kit.widgets import Button, Control, Fill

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


@dataclass
class EndingCard(Control):
    reason: str = ""
    good: bool = False

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours = style.colours
        tint = colours.good if self.good else colours.bad
        style.box(surface, self.rect, colours.raised if focused else colours.back, tint)
        room = style.inset(self.rect, 12, 6)
        title = cut_top(room, style.px(26))
        mark = cut_left(title, style.px(18), style.px(8))
        style.icon(surface, "check" if self.good else "cross", mark.center, tint, 18)
        style.write(surface, self.text, title, HEADING, tint)
        style.paragraph(surface, self.reason, room, SMALL)


class ProgramPanel(BoardsPanel):
    run: ProgramRun

    def run_again(self, resets: frozenset[int], paused: bool, step: int = 0) -> None:
        """A loaded run has no command. The user is then shown their own, to confirm or change it."""
        shell, run = self.shell, self.run
        if run.task is None:
            shell.stack.pop_to(shell.stack.page)
            shell.stack.push(ProgramsPage(shell, run.level, run.record.kind))
            return
        task, source = run.task._replace(resets=resets), launch.given(run.level)
        starting.watch(shell, task, source, run.others, interval_ms=run.interval_ms, paused=paused, step=step)


class MistakeKeys(ProgramPanel):
    """Find the mistake, mend it, and run the program again."""

    def own_keys(self) -> Iterator[Key]:
        run, mistake = self.run, self.run.playback.mistake
        if run.record.kind is ProgramKind.ANSWER:
            yield Key(_("Start again"), {Action.RETRY: partial(run.seek, 0)})
        else:
            again = partial(self.run_again, frozenset(), paused=run.paused and not run.step)
            yield Key(_("Run it again"), {Action.RETRY: again})
        if run.record.kind is ProgramKind.MOUSE:
            words, no_mistake = _("First crash"), _("It never hit a wall.")
        else:
            words, no_mistake = _("First mistake"), _("No step went wrong.")
        show = partial(self.shell.toasts.show, no_mistake) if mistake is None else partial(run.seek, mistake)
        yield Key(words, {Action.MISTAKE: show}, in_bar=mistake is not None)

    def choices(self, scene: BoardScene) -> Iterator[Button]:
        """A gamepad has no buttons left for these keys."""
        again, mistake = self.own_keys()
        yield scene.key_button(again.words, Action.RETRY, "retry")
        if mistake.in_bar:
            yield scene.key_button(mistake.words, Action.MISTAKE, "flag")


class EndingPanel(ProgramPanel):
    """How it ended, which is known from the start. A click shows its last errors too."""

    at_side = True

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, record, (words, good) = scene.style, self.run.record, ending(self.run)
        reason = text.capitalised(plain_line(record.reason))

        def explain() -> None:
            tell(self.shell, words, "\n".join([reason, *map(plain_line, record.last_errors)]))

        scene.add(Fill(style.colours.panel), room)
        lines = min(_REASON_LINES, len(style.lines(reason, room.width - style.px(44), SMALL)))
        card = style.inset(cut_top(room, style.px(48) + lines * style.line_height(SMALL)), 10, 0)
        cut_top(card, style.px(8))
        scene.add(EndingCard(words, explain, reason, good), card)
