"""Watch mode: the solver runs, and time can go either way."""

from functools import partial
from typing import Any

import pygame

from game.devices.actions import Action, Context, Gesture, Pointer, Press
from game.i18n import _
from game.rules.solver_run import SolverRun
from game.rules.watch import END, FLAT_OUT, WatchRun
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.dialogs import pickers
from game.scenes.run.mode import Mode
from game.scenes.watch.positions import PositionsDialog
from game.scenes.watch.solving import SolvingScene
from game.solvers.all_paths import AllPaths
from game.solvers.base import Outcome
from game.solvers.recursion import CallStack
from game.solvers.stack import Stack
from game.ui.hud import comparison
from game.ui.hud.bars import Figure
from game.ui.hud.path_list import PathList
from game.ui.hud.timeline import Timeline
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, middle
from game.ui.kit.style import BODY, SMALL_BOLD, STRONG, Type
from game.ui.kit.widgets import Button, Fill, Label, Painting

_WIDE = 880  # Points.
_SENTENCE = Type(BODY.face, 19)
_TRANSPORT = (Action.FIRST, Action.REVERSE, Action.LEFT, Action.RIGHT, Action.BACKTRACK, Action.LAST)


def speed_text(interval_ms: float) -> str:
    if interval_ms == FLAT_OUT:
        return _("flat out")
    if interval_ms < 1:
        return _("{count}/s", count=round(1000 / interval_ms))
    return _("{value} ms", value=round(interval_ms))


class WatchScene(SolvingScene):
    context = Context.WATCH
    live_actions = SolvingScene.live_actions | {Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST}

    def __init__(self, shell: Shell, run: WatchRun, mode: Mode[Any]) -> None:
        super().__init__(shell, run, mode)
        solver = None if self.comparing else self.solver
        self._calls = CallStack(solver) if isinstance(solver, Stack) else None
        self._paths = PathList(solver) if isinstance(solver, AllPaths) else None

    def arrange(self, room: pygame.Rect) -> None:
        self.panel.view = self._calls if self._calls and self.shell.settings.recursive else self.solver
        if self._paths:
            self._paths.rect = pygame.Rect()
        super().arrange(room)

    def add_panel(self, rect: pygame.Rect) -> None:
        style = self.style
        if paths := self._paths:
            paths.place(style, cut_bottom(rect, max(rect.height * 3 // 10, style.px(134))))
            self.add(Painting(lambda surface, rect: paths.draw(surface, style)), paths.rect)
        elif self._calls:
            tabs = cut_top(rect, style.px(36))
            self.add(Fill(style.colours.panel), tabs)
            shown = self.shell.settings.recursive
            buttons = [
                Button(
                    words,
                    partial(self._show_calls, calls),
                    chosen=calls == shown,
                    kind=SMALL_BOLD,
                    align="centre",
                )
                for words, calls in ((_("With a stack"), False), (_("With recursion"), True))
            ]
            self.add_row(buttons, style.inset(tabs, 10, 4).move(0, style.px(4)), 4)
        super().add_panel(rect)

    def _show_calls(self, shown: bool) -> None:
        self.shell.profile.change(recursive=shown)

    @property
    def _other_view(self) -> str:
        return _("With a stack") if self.shell.settings.recursive else _("With recursion")

    def marks_of(self, track: SolverRun) -> bytearray:
        return self._paths.marks(track.marks) if self._paths else track.marks

    def point(self, pointer: Pointer) -> None:
        if not (self._paths and self._paths.rect.collidepoint(pointer.at)):
            super().point(pointer)
        elif pointer.gesture is Gesture.WHEEL:
            self._paths.scroll(3 * pointer.moved[1])
        elif pointer.gesture is Gesture.DOWN and (find := self._paths.find_at(pointer.at)):
            self.run.seek(find.step)

    def heading(self) -> tuple[str, list[Figure]]:
        run, counters = self.run, self.solver.counters()
        steps = Figure(_("Steps"), str(run.step))
        if self.comparing:
            return level_name(run.level), [steps, self.slot_figure()]
        figures = [
            steps,
            Figure(_("Pushes") if self.solver.walks else _("Added"), str(counters.pushes)),
            Figure(_("Pops") if self.solver.walks else _("Taken"), str(counters.pops)),
            Figure(_("Visited"), str(counters.visited)),
            Figure(_("Peak"), str(counters.peak)),
            self.slot_figure(),
        ]
        name = _(run.level.name) if self.style.size[0] > self.style.px(_WIDE) else ""
        return " · ".join(filter(None, (_(self.solver.title), name))), figures

    @property
    def _stoppable(self) -> bool:
        return self.run.running or self.run.step != self.run.target

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(
                _("Stop") if self._stoppable else _("Search"),
                [Action.PAUSE],
                self._stoppable or not self.run.ended,
            ),
            Prompt(_("Step"), (Action.LEFT, Action.RIGHT)),
            Prompt(_("Speed"), (Action.UP, Action.DOWN)),
            Prompt(_("First or last step"), (Action.FIRST, Action.LAST), False),
            Prompt(_("Play in reverse"), [Action.REVERSE], False),
            Prompt(_("Next path") if self._paths else _("Next backtrack"), [Action.BACKTRACK]),
            *([Prompt(self._other_view, [Action.RECURSION])] if self._calls else []),
            *self.panel_prompts(),
            *self.camera_prompts(),
            *self.save_prompts(),
            Prompt(_("Predict"), [Action.PREDICT]),
            Prompt(_("Read the path"), [Action.POSITIONS], False),
            Prompt(_("Check the answer on the clipboard"), [Action.PASTE], False),
            Prompt(_("Start again"), [Action.RETRY], self.run.ended),
            Prompt(self.mode.onward, [Action.NEW_MAZE], False),
        ]

    def choices(self) -> list[Button]:
        names = [track.name for track in self.run.tracks]
        again = partial(self.restart, self.varied())
        read = Button(_("Read the path"), self._read_path, "book")
        pick = pickers.choose_solvers if self.comparing else pickers.choose_solver
        return [
            *self.onward_choices(),
            Button(_("Solver…"), partial(pick, self.shell, names, again), "eye"),
            self.order_choice(),
            read if self._with_path else Button(_("Predict"), self.toggle_quiz, "question"),
            Button(_("Check an answer…"), self._check_answer, "check"),
            *(
                [Button(self._other_view, partial(self.act, Press(Action.RECURSION)), "book")]
                if self._calls
                else []
            ),
            *([self.answer_choice()] if self.run.level.answer else []),
        ]

    def _check_answer(self) -> None:
        from game.scenes.watch import checking  # Slow to import, and not needed to start.

        checking.ask(self.shell, self.run.level)

    def add_toolbar(self, room: pygame.Rect) -> None:
        style, run = self.style, self.run
        tabled = self.comparing and run.ended
        table_height = comparison.ROW_HEIGHT * (len(run.tracks) + 1) + 6 if tabled else 0
        upper = table_height if self.comparing else 46
        narrow = room.width < style.px(_WIDE)
        toolbar = cut_bottom(room, style.px(upper + (84 if narrow else 52)))
        self.add(Fill(style.colours.panel), toolbar)
        toolbar = style.inset(toolbar, 10, 6)
        buttons = cut_bottom(toolbar, style.px(34 if narrow else 40), style.px(4))
        timeline = cut_bottom(toolbar, style.px(34), style.px(2)) if narrow else buttons
        self._add_buttons(buttons, narrow)
        self.add(Timeline(run), timeline)
        if tabled:
            self.add(
                Painting(
                    lambda surface, rect: comparison.draw_table(
                        surface, style, rect, run.tracks, self.verdict
                    )
                ),
                toolbar,
            )
        elif not self.comparing:
            self._add_sentence(toolbar)

    def _add_buttons(self, row: pygame.Rect, narrow: bool) -> None:
        """Takes what they need from both ends of `row`, and leaves the middle."""
        style, run = self.style, self.run
        side, gap = min(style.px(32), row.width // 17), style.px(6)

        def add(words: str, action: Action, icon: str, rect: pygame.Rect) -> None:
            kind = SMALL_BOLD if narrow else STRONG
            self.add(Button(words, partial(self.act, Press(action)), icon, kind=kind, align="centre"), rect)

        main = cut_left(row, side * 7 // 2, gap)
        if self._stoppable:
            add(_("Stop"), Action.PAUSE, "stop", main)
        elif run.ended:
            add(_("Again"), Action.RETRY, "retry", main)
        else:
            add(_("Search"), Action.PAUSE, "play", main)
        self.add_transport(row, side, _TRANSPORT)
        if self.mode.onward:
            add(self.mode.onward, Action.NEW_MAZE, "", cut_right(row, side * 13 // 4, gap))
        speed = cut_right(row, min(side * 4, row.width), gap)
        self.add_transport(cut_right(speed, side * 5 // 6), side * 5 // 6, [Action.UP])
        self.add_transport(speed, side * 5 // 6, [Action.DOWN])
        one_line = middle(speed, speed.width, style.line_height(SMALL_BOLD))
        self.add(Label(speed_text(run.interval_ms), SMALL_BOLD, align="centre"), one_line)

    def _add_sentence(self, room: pygame.Rect) -> None:
        style, run, track = self.style, self.run, self.run.tracks[0]
        sentence = self.panel.view.last_step().sentence
        if run.seeking:
            sentence = _("Seeking, now at step {step}. Stop cancels it.", step=run.step)
        if verdict := self.verdict(track):
            found = self.solver.outcome is Outcome.FOUND
            spot = cut_right(
                room, min(room.width // 2, style.width(verdict, STRONG) + style.px(60)), style.px(10)
            )
            if found:
                self.add(Button(verdict, self._read_path, "book", chosen=True), style.inset(spot, 0, 2))
            else:
                self.add(Label(verdict, Type(STRONG.face, 22), style.colours.bad, "centre"), spot)
        self.add(Label(sentence, _SENTENCE), style.inset(room, 4, 0))

    @property
    def _with_path(self) -> bool:
        if self._paths:
            return bool(self._paths.solver.finds)
        return any(track.path and not track.tracing for track in self.run.tracks)

    def _read_path(self) -> None:
        if not self._with_path:
            return
        self.run.stop()
        if self._paths:
            count, path_at = len(self._paths.solver.finds), self._paths.path
        else:
            path = next(track.path for track in self.run.tracks if track.path)[::-1]
            count, path_at = 1, lambda index: path
        self.shell.stack.push(
            PositionsDialog(self.shell, self.run.level.maze, self.run.moves, count, path_at)
        )

    def act(self, press: Press) -> None:
        run = self.run
        match press.action:
            case Action.PAUSE if self._stoppable:
                run.stop()
            case Action.PAUSE if run.ended:
                self.shell.toasts.show(_("The search has ended. Step back, or start again."))
            case Action.PAUSE:
                run.play()
            case Action.REVERSE if run.running and run.reverse:
                run.stop()
            case Action.REVERSE:
                run.play(reverse=True)
            case Action.LEFT | Action.RIGHT:
                self.hurried = press.repeat
                run.seek(run.step + (1 if press.action is Action.RIGHT else -1))
            case Action.FIRST | Action.LAST:
                run.seek(0 if press.action is Action.FIRST else END)
            case Action.BACKTRACK if paths := self._paths:
                run.seek_until(lambda: paths.solver.at_find)
            case Action.RECURSION if self._calls:
                self._show_calls(not self.shell.settings.recursive)
            case Action.BACKTRACK:
                run.seek_backtrack()
            case Action.UP | Action.DOWN:
                run.change_speed(faster=press.action is Action.UP)
            case Action.POSITIONS:
                self._read_path()
            case _:
                super().act(press)
