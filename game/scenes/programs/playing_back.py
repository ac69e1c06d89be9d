"""What watching a solver's and a mouse's program have in common: its output, its ending, running it again."""

from functools import partial
from typing import Any

import pygame

from game.devices.actions import Action, Gesture, Pointer, Press
from game.i18n import N_, _
from game.rules.solver_run import SolverRun
from game.scenes.core import launch
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import tell
from game.scenes.programs import starting
from game.scenes.programs.page import ProgramsPage
from game.scenes.programs.panels import EndingCard, PrintoutPanel
from game.scenes.run.mode import Mode
from game.scenes.watch.watching import WatchScene
from game.solvers.base import Outcome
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
_NOT_HERE = (Action.PREDICT, Action.PAGE_UP, Action.PAGE_DOWN, Action.RETRY)


class PlaybackScene(WatchScene):
    run: ProgramRun
    mistake_words = N_("First mistake")
    no_mistake_words = N_("No step went wrong.")

    def __init__(self, shell: Shell, run: ProgramRun, mode: Mode[Any]) -> None:
        super().__init__(shell, run, mode)
        self.engaged = True
        self.output = PrintoutPanel(run.playback)
        self.note = ""

    @property
    def went_well(self) -> bool:
        return self.run.record.verdict == "right"

    @property
    def ending(self) -> str:
        return _(_VERDICTS.get(self.run.record.verdict, ""))

    @property
    def reason(self) -> str:
        return text.capitalised(plain_line(self.run.record.reason))

    def add_ending(self, room: pygame.Rect) -> None:
        """How it ended, which is known from the start. Takes a card off the top of `room`."""
        style, colours = self.style, self.style.colours
        self.add(Fill(colours.panel), room)
        lines = min(_REASON_LINES, len(style.lines(self.reason, room.width - style.px(44), SMALL)))
        card = style.inset(cut_top(room, style.px(48) + lines * style.line_height(SMALL)), 10, 0)
        cut_top(card, style.px(8))
        self.add(EndingCard(self.ending, self._explain, self.reason, self.went_well), card)

    def add_output(self, rect: pygame.Rect) -> None:
        self.output.rect = rect
        self.add(Painting(lambda surface, rect: self.output.draw(surface, self.style)), rect)

    def arrange(self, room: pygame.Rect) -> None:
        self.output.rect = pygame.Rect()
        super().arrange(room)

    def _explain(self) -> None:
        tell(self.shell, self.ending, "\n".join([self.reason, *map(plain_line, self.run.record.last_errors)]))

    def verdict(self, track: SolverRun) -> str:
        if track.solver is not self.run.playback or track.solver.outcome is Outcome.FOUND:
            return super().verdict(track)
        return (super().verdict(track) if self.went_well else self.ending) if track.ended else ""

    def own_prompts(self) -> list[Prompt]:
        again = _("Start again") if self.run.record.kind is ProgramKind.ANSWER else _("Run it again")
        return [
            Prompt(again, [Action.RETRY]),
            Prompt(_(self.mistake_words), [Action.MISTAKE], self.run.playback.mistake is not None),
        ]

    def prompts(self) -> list[Prompt]:
        usual = [prompt for prompt in super().prompts() if prompt.actions[0] not in _NOT_HERE]
        scrolling = Prompt(_("Scroll the output"), (Action.PAGE_UP, Action.PAGE_DOWN), False)
        return [*usual[:2], *self.own_prompts(), *usual[2:], scrolling]

    def choices(self) -> list[Button]:
        """A gamepad has no buttons left for this scene's own keys."""
        icons = {Action.RETRY: "retry", Action.MISTAKE: "flag", Action.DIFFERENCE: "compare"}
        keyed = [
            Button(
                words,
                partial(self.act, Press(action)),
                icons.get(action, "first"),
                aside=self.key_for(action),
            )
            for words, (action,), offered, _keys in self.own_prompts()
            if offered
        ]
        return [*keyed, *self.onward_choices()]

    def act(self, press: Press) -> None:
        match press.action:
            case Action.MISTAKE if self.run.playback.mistake is None:
                self.shell.toasts.show(_(self.no_mistake_words))
            case Action.MISTAKE:
                self.run.seek(self.run.playback.mistake or 0)
            case Action.PAGE_UP | Action.PAGE_DOWN:
                self.output.scroll(5 if press.action is Action.PAGE_UP else -5)
            case Action.PREDICT:
                pass
            case _:
                super().act(press)

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        if self.output.rect.collidepoint(pointer.at):
            if pointer.gesture is Gesture.WHEEL:
                self.output.scroll(3 * pointer.moved[1])
            elif pointer.gesture is Gesture.DOWN and (step := self.output.step_at(pointer.at)) is not None:
                self.run.seek(step)

    def retry(self) -> None:
        run = self.run
        if run.record.kind is ProgramKind.ANSWER:
            run.seek(0)
        elif task := self.own_task():
            self.run_again(task._replace(resets=frozenset()), paused=run.paused and not run.step)

    def own_task(self) -> Task | None:
        """A loaded run has none. The user is then shown their own command, to confirm or change it."""
        if self.run.task is None:
            self.shell.stack.pop_to(self)
            self.shell.stack.push(ProgramsPage(self.shell, self.run.level, self.run.record.kind))
        return self.run.task

    def run_again(self, task: Task, paused: bool, step: int = 0) -> None:
        run = self.run
        source = launch.given(run.level)
        starting.watch(
            self.shell, task, source, run.others, interval_ms=run.interval_ms, paused=paused, step=step
        )
