"""A run of solvers on screen: their boards, the panel beside them, and the link between the two."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.devices.actions import Action, Gesture, Pointer, Press
from game.directions import Moves
from game.i18n import N_, _
from game.rules.quiz import Quiz
from game.rules.solver_run import SolverRun
from game.rules.watch import WatchRun
from game.scenes.core import launch
from game.scenes.core.requests import ShowRun
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_text
from game.scenes.dialogs import pickers
from game.scenes.run.mode import Mode
from game.scenes.run.run_scene import RunScene
from game.scenes.watch import modes
from game.solvers.all_paths import AllPaths
from game.solvers.base import Outcome
from game.storage import files, saves
from game.ui.anim.solver_animator import ACTED_FROM_MS, SolverAnimator
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, BoardState, Cue
from game.ui.hud import comparison
from game.ui.hud.solver_panel import SolverPanel
from game.ui.hud.timeline import track_colours
from game.ui.kit.layout import cut_right, cut_top, middle
from game.ui.kit.style import SMALL, STRONG
from game.ui.kit.widgets import Button, Fill, Painting

_LEAST_BLOCK = 7  # Points. A larger maze scrolls.
_CAPTION = 26
_GLANCE_MS = 10_000
_BY_HAND_MS = 700  # How long a step taken by hand is acted out.
_HURRIED_MS = 50
_AUDIBLE_FROM_MS = 80


class SolvingScene(RunScene):
    run: WatchRun

    def __init__(self, shell: Shell, run: WatchRun, mode: Mode[Any]) -> None:
        super().__init__(shell, run, mode)
        self.solver = run.tracks[0].solver
        self.comparing = len(run.tracks) > 1
        self.panes = [Pane() for track in run.tracks]
        self.animators = [SolverAnimator(track.solver) for track in run.tracks]
        self.panel = SolverPanel(self.solver)
        self.pointed: int | None = None
        self.hurried = False  # The stepping key is being held.
        self.engaged = False
        self._placed = False  # The cameras have found the entrance.
        self.note = self._notes()
        self._heard = run.step, run.ended
        self.diagonal_stick = bool(run.quiz) and run.moves.diagonals

    def add_toolbar(self, room: pygame.Rect) -> None:
        """Take what this mode needs off the bottom of `room`."""
        raise NotImplementedError

    @property
    def panel_shown(self) -> bool:
        return self.shell.settings.panel and not self.comparing

    @property
    def glanced_at(self) -> bool:
        """A solver runs by itself, so its steps alone show no interest."""
        brief = not self.engaged and self.run.elapsed_ms < _GLANCE_MS
        return super().glanced_at or (brief and files.exists(saves.autosave_path()))

    def press(self, press: Press) -> None:
        self.engaged |= press.action not in (None, Action.MENU)
        super().press(press)

    def _notes(self) -> str:
        level = self.run.level
        if level.maze.plain:
            return "" if level.place else level_text(level)
        return _("Solvers see only walls and mud. They ignore doors, keys, cheese, drains, ice and cats.")

    def panel_prompts(self) -> list[Prompt]:
        if self.comparing:
            return []
        return [
            Prompt(_("Hide panel") if self.panel_shown else _("Show panel"), [Action.PANEL]),
            Prompt(_("Point at an entry"), (Action.PAGE_UP, Action.PAGE_DOWN), False),
        ]

    def arrange(self, room: pygame.Rect) -> None:
        style, maze = self.style, self.run.level.maze
        self.panel.rect = pygame.Rect()
        if self.panel_shown:
            self.add_panel(cut_right(room, min(style.px(300), room.width * 36 // 100)))
        asks = self.note and self.run.level.answer
        self.add_note(room, self.note, self.answer_choice() if asks else None)
        self.add_toolbar(room)
        if self.comparing:
            self.add(Fill(self.shell.appearance.palette().backdrop), room)
        for index, cell in enumerate(comparison.board_cells(room, maze, len(self.panes), style.px(_CAPTION))):
            if self.comparing:
                self.add(Painting(partial(self._draw_caption, index)), cut_top(cell, style.px(_CAPTION)))
            self.panes[index].place(maze, cell, 0 if self.comparing else style.px(_LEAST_BLOCK))
            self.add(Painting(partial(self.draw_board, index)), cell)

    def add_panel(self, rect: pygame.Rect) -> None:
        self.panel.place(self.style, rect)
        self.add(Painting(lambda surface, rect: self.panel.draw(surface, self.style, self.pointed)), rect)

    def _draw_caption(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, track = self.style, self.run.tracks[index]
        room, counters = style.inset(rect, 10, 0), track.solver.counters()
        status = self.verdict(track) or _("{visited} visited", visited=counters.visited)
        maze_width = round(self.panes[index].camera.zoom * (self.run.level.maze.cols + 2))
        room = middle(room, max(maze_width, style.px(270)), room.height)
        title, status_width = _(track.solver.title), style.width(status, SMALL)
        if style.width(title, STRONG) + status_width < room.width:
            style.write(surface, status, cut_right(room, status_width), SMALL, style.colours.soft)
        style.write(surface, title, room, STRONG, track_colours(style)[index])

    def verdict(self, track: SolverRun) -> str:
        if isinstance(track.solver, AllPaths) and track.solver.outcome is Outcome.FOUND:
            words = N_("Paths: {count}") if track.solver.complete else N_("Paths: {count}, incomplete")
            return _(words, count=len(track.solver.finds))
        if track.solver.outcome is not Outcome.FOUND:
            return _(comparison.VERDICTS.get(track.solver.outcome, ""))
        if track.tracing:
            return _("Tracing the path…")
        if track.cost != len(track.path) - 1:
            return _(
                "Path: {moves} moves, cost {cost:g}", moves=len(track.path) - 1, cost=round(track.cost, 1)
            )
        return _("Path: {moves} moves", moves=len(track.path) - 1)

    def marks_of(self, track: SolverRun) -> bytearray:
        return track.marks

    def draw_board(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        run, track, actor = self.run, self.run.tracks[index], self.animators[index]
        pointed = [] if self.pointed is None else [BlockCue(self.pointed, Cue.FOCUS)]
        picture = BoardState(
            run.level.maze,
            run.revision,
            marks=self.marks_of(track),
            label=track.solver.label,
            loose_yarn=None if track.ended else actor.loose_yarn,
            rats=[actor.figure(self.instant)],
            cues=[*([] if track.ended else actor.cues), *pointed],
            rulers=not self.comparing,
        )
        self.panes[index].draw(surface, picture, self.shell.appearance.palette(run.level.place))

    def act(self, press: Press) -> None:
        if press.action is Action.PANEL:
            self.shell.profile.change(panel=not self.shell.settings.panel)
        elif press.action in (Action.PAGE_UP, Action.PAGE_DOWN):
            index = None if self.pointed is None else self.solver.entry_index(self.pointed)
            index = 0 if index is None else index + (1 if press.action is Action.PAGE_DOWN else -1)
            entries = (
                self.solver.entries(min(index, self.solver.size - 1), 1)
                if index >= 0 and self.solver.size
                else []
            )
            self._point_at(entries[0].block if entries else None)
        elif press.action is Action.PREDICT:
            self.toggle_quiz()
        else:
            super().act(press)

    def point(self, pointer: Pointer) -> None:
        self.engaged |= pointer.gesture is Gesture.DOWN and self.control_at(pointer.at) is not None
        self.pointed = None
        super().point(pointer)
        if self.panel.rect.collidepoint(pointer.at):
            if pointer.gesture is Gesture.WHEEL:
                self.panel.scroll(-3 * pointer.moved[1])
            self.pointed = self.panel.block_at(pointer.at)
            if pointer.gesture is Gesture.DOWN and self.pointed is not None:
                self.panes[0].camera.look_at(self.run.level.maze.position(self.pointed))

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        self._point_at(block if block is not None and self.solver.entry_index(block) is not None else None)

    def _point_at(self, block: int | None) -> None:
        self.pointed = block if self.panel_shown else None
        self.panel.reveal(0 if block is None else self.solver.entry_index(block) or 0)

    def tick(self, ms: int) -> None:
        super().tick(ms)
        self.run.tick(ms)

    def work_until(self, has_time: Callable[[], bool]) -> None:
        # A run in motion is held by a dialog; only a jump that was asked for goes on under it.
        while self.run.busy and (self is self.shell.stack.top or not self.run.running) and has_time():
            self.run.work()
            self.shell.invalidate()

    def advance(self, ms: int) -> bool:
        run = self.run
        step_ms = (_HURRIED_MS if self.hurried else _BY_HAND_MS) if run.paused else run.interval_ms
        for track, actor, pane in zip(run.tracks, self.animators, self.panes, strict=True):
            actor.update(ms, step_ms, self.instant)
            # A frontier's next block can be anywhere: following it at speed, or a seek, would be a blur.
            steady = (track.solver.walks or step_ms >= ACTED_FROM_MS or track.ended) and not run.seeking
            pane.follow(ms, actor.mover.at if steady or not self._placed else None, self.instant)
        self._placed = True
        stepped = run.step != self._heard[0]
        if stepped:
            self._sound_step(step_ms)
            if self.pointed is None:
                self.panel.first = 0
        return (
            stepped
            or (run.running and self is self.shell.stack.top)
            or any(actor.busy for actor in self.animators)
        )

    def _sound_step(self, step_ms: float) -> None:
        if self.run.ended and not self._heard[1]:
            self.shell.sound.play("win" if self.solver.outcome is Outcome.FOUND else "lose")
        elif step_ms >= _AUDIBLE_FROM_MS:
            self.shell.sound.play("pop" if self.solver.backtracking else "push")
        self._heard = self.run.step, self.run.ended

    def restart(
        self, source: launch.Source, solvers: list[str] | None = None, quiz: bool | None = None
    ) -> None:
        modes.restart(self.shell, self.run, source, solvers, quiz)

    def retry(self) -> None:
        self.restart(launch.given(self.run.level))

    def answer_choice(self) -> Button:
        return Button(_("Answer"), partial(modes.show_answer, self.shell, self.run.level), "bulb")

    def varied(self, **header: Any) -> launch.Source:
        """This level for another solver or order. Of a lesson's text, only the question still holds."""
        level = self.run.level
        return launch.given(
            replace(
                level,
                text=level.text.splitlines()[-1] if level.answer and level.text else level.text,
                **header,
            )
        )

    def toggle_quiz(self) -> None:
        run = self.run
        if run.quiz or ([track.name for track in run.tracks] == ["stack"] and not run.ended):
            run.stop()
            run.quiz = None if run.quiz else Quiz()
            self.shell.go(ShowRun(run))
        else:
            self.restart(launch.given(run.level), quiz=True)

    def order_choice(self) -> Button:
        def reorder(moves: Moves) -> None:
            self.restart(self.varied(moves=moves))

        choose = partial(pickers.choose_order, self.shell, self.run.moves, reorder)
        return Button(_("Direction order…"), choose, "retry", aside=self.run.moves.order_letters)
