"""Play mode: people steer."""

from functools import partial
from typing import Any

import pygame

from game.devices.actions import DIRECTIONS, Action, Context, Gesture, Pointer, Press
from game.directions import Direction
from game.errors import UserError
from game.i18n import _
from game.rules.manual import Ending, ManualRun, find_hint
from game.rules.review import Review, review
from game.scenes.core import launch
from game.scenes.core.requests import ShowRoute, ShowRun
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name, level_text
from game.scenes.core.working import work
from game.scenes.dialogs.choices import confirm
from game.scenes.play import manual_bars, notices
from game.scenes.play.player_input import PlayerInput
from game.scenes.play.referee import Referee
from game.scenes.play.result import ResultDialog
from game.scenes.run.mode import Mode
from game.scenes.run.run_scene import RunScene
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.palettes import NIGHT
from game.ui.board.pane import Pane
from game.ui.hud import supplies
from game.ui.hud.bars import Figure
from game.ui.hud.compass import compass
from game.ui.hud.supplies import Supplies
from game.ui.kit.layout import cut_left, cut_top, grid, middle
from game.ui.kit.style import BANNER
from game.ui.kit.widgets import Button, Fill, Painting

# Points. A larger maze scrolls: sooner in fog, where most of it is dark, and later if it is a puzzle.
_LEAST_BLOCK = {"plain": 22, "fog": 44, "level": 15}
_RESULT_AFTER_MS = 750


class ManualScene(RunScene):
    context = Context.PLAY
    main_button_pans = False
    run: ManualRun

    def __init__(self, shell: Shell, run: ManualRun, mode: Mode[Any]) -> None:
        super().__init__(shell, run, mode)
        self.animator = PlayAnimator(run)
        self.panes = [Pane() for runner in run.runners]
        self.referee = Referee(shell, run, mode.counts)
        self._input = PlayerInput(shell, run, self.animator)
        self._pointer: tuple[int, int] | None = None  # Where the button is held.
        self._ending = run.ending
        self._ended_ms = 0
        self._lost_at = -1  # The run's revision when a hint found no way to win.
        self.diagonal_stick = run.moves.diagonals

    def heading(self) -> tuple[str, list[Figure]]:
        run = self.run
        title = level_name(run.level, _("Race") if run.race else "")
        figures = manual_bars.figures(run, self.style, with_par=self.mode.is_level)
        return title, figures if self.mode.is_level else [*figures, self.slot_figure()]

    def prompts(self) -> list[Prompt]:
        run, mode = self.run, self.mode
        return [
            *manual_bars.steering_prompts(run, self.shell.controls.bindings, mode.is_level),
            Prompt(_("Retry"), [Action.RETRY]),
            *([Prompt(mode.onward, [Action.NEW_MAZE], run.over or not mode.is_level)] if mode.onward else []),
            *self.camera_prompts(),
            *self.save_prompts(),
            Prompt(
                _("Result") if run.ending else _("End the run"),
                [Action.END_RUN],
                run.over or not mode.is_level,
            ),
        ]

    def mouse_help(self) -> str:
        return _(
            "Mouse: click or drag to steer; wheel and right-drag to look. Among cats, click the rat to wait."
        )

    def choices(self) -> list[Button]:
        end = Button(_("Result") if self.run.ending else _("End the run"), self._end, "flag")
        return [
            self._retry_button(),
            *self.onward_choices(),
            end if self.run.level.maze.plain or self.run.ending else self._route_button(),
        ]

    def _route_button(self) -> Button:
        return Button(
            _("The best route"),
            partial(self.shell.go, ShowRoute(self.run.level, self._played, self.run.stage)),
            "eye",
        )

    def _retry_button(self) -> Button:
        return Button(_("Retry"), self.retry, "retry", aside=self.key_for(Action.RETRY))

    def arrange(self, room: pygame.Rect) -> None:
        run, style, maze = self.run, self.style, self.run.level.maze
        self.add_note(room, level_text(run.level))
        if maze.has_stack_rules:
            state, palette = run.player.state, self.shell.appearance.palette(run.level.place)
            carried = Supplies(
                palette, run.puzzle.yarn_left(state), maze.yarn, state.pouch if maze.pouch else None
            )
            self.add(carried, cut_left(room, style.px(supplies.WIDTH)))
        if run.moves.diagonals:
            self._add_compass(cut_left(room, style.px(122)))
        if run.timed and not run.ending and (run.paused or self._covered):
            self.add(Fill(style.colours.back), room)
            if run.paused and not self._covered:
                self.add_all(notices.hidden_maze(style, room))
            return
        # Two players share one view if the maze fits it; otherwise each needs a camera.
        least = style.px(_LEAST_BLOCK["level" if self.mode.is_level else "fog" if run.level.fog else "plain"])
        fits = (maze.rows + 2) * least <= room.height and (maze.cols + 2) * least <= room.width
        count = 1 if fits else len(run.runners)
        self.panes = [*self.panes, Pane()][:count] if len(self.panes) != count else self.panes
        for pane, rect in zip(self.panes, grid(room, count), strict=True):
            pane.place(maze, rect, least)
            self.add(Painting(partial(self._draw_board, pane)), rect)
        if run.paused and not run.ending and not self._covered:
            self.add_banner(cut_top(room.copy(), style.px(70)), _("Paused"))
        elif run.countdown_ms:
            self.add_banner(room, str(-(-run.countdown_ms // 1000)), BANNER)
        elif (words := self._setback) and not self._covered:
            rat_y = self.panes[0].camera.to_screen(self.animator.rats[0].at)[1]
            self.add_all(
                notices.setback(style, room, rat_y, words, [*self._ways_back(), self._retry_button()])
            )

    @property
    def _setback(self) -> str:
        if self.run.ending is Ending.CAUGHT and self.run.can_undo:
            return _("Caught!")
        return _("No way to win now") if self._lost_at == self.run.revision else ""

    def _ways_back(self) -> list[Button]:
        undo = Button(_("Undo"), self.undo, "backtrack", aside=self.key_for(Action.UNDO))
        rewind = Button(_("Rewind"), self._rewind, "first", aside=self.key_for(Action.REWIND))
        rewind.tip = _("Rewind to the last winnable move")
        return [undo, rewind] if self.run.can_undo else []

    @property
    def _played(self) -> list[Direction | None]:
        return [move.direction for move in self.run.player.moves]

    @property
    def _covered(self) -> bool:
        return bool(self.shell.stack.over(self))

    def _add_compass(self, strip: pygame.Rect) -> None:
        style, controls = self.style, self.shell.controls
        keys = {
            way: controls.label(self.context, [way], self.steering_keys) for way in (*DIRECTIONS, Action.WAIT)
        }
        labels = {way: "·" if controls.using_pad else key.removeprefix("Num ") for way, key in keys.items()}
        self.add(
            Fill(NIGHT if self.run.seen else self.shell.appearance.palette(self.run.level.place).backdrop),
            strip,
        )
        pad = middle(strip, style.px(106), style.px(106))
        for button, cell in compass(style, pad, labels, lambda action: self.act(Press(action))):
            self.add(button, cell)

    def _draw_board(self, pane: Pane, surface: pygame.Surface, rect: pygame.Rect) -> None:
        pane.draw(
            surface,
            self.animator.picture(still=self.instant),
            self.shell.appearance.palette(self.run.level.place),
        )
        surface.set_clip(rect)
        self.animator.particles.draw(surface, pane.camera)

    def act(self, press: Press) -> None:
        run, action = self.run, press.action
        if action in DIRECTIONS or action is Action.WAIT:
            self._input.press(press)
            self._steer(0)
        elif action is Action.PAUSE and not run.ending:
            run.paused = not run.paused
            self._let_go()
        elif action is Action.UNDO:
            self.undo(past_retry=not press.repeat)
        elif action is Action.HINT and run.live and not run.race:
            search = partial(find_hint, run.level.maze, run.moves, run.player.state)
            work(self.shell, _("Looking for a hint"), search, self._show_hint)
        elif action is Action.REWIND:
            self._rewind()
        elif action is Action.END_RUN:
            self._end()
        else:
            super().act(press)

    def release(self, key: str) -> None:
        self._input.release(key)
        self._steer(0)

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        self._pointer = pointer.at if pointer.main and pointer.gesture is Gesture.DRAG else None
        if pointer.main and pointer.gesture is Gesture.DOWN and block is not None:
            self._input.click(block)
            self._steer(0)

    def resume(self) -> None:
        self.run.paused = False

    def _let_go(self) -> None:
        self._pointer = None
        self._input.let_go()

    def cover(self) -> None:
        super().cover()
        self._let_go()

    def uncover(self) -> None:
        self.referee.recall_hint()

    def lose_focus(self) -> None:
        self._let_go()
        self.run.paused |= self.run.timed and not self.run.ending

    def miss(self, ms: int) -> None:
        """The maze was in view all the while. In small steps, so that the clock stops where the run ends."""
        while ms > 0 and self.run.timed and not (self.run.paused or self.run.ending):
            self.run.tick(min(ms, 10))
            ms -= 10

    def tick(self, ms: int) -> None:
        super().tick(ms)
        self.run.tick(ms)
        if self._pointer and (block := self.panes[0].block_at(self._pointer)) is not None:
            self._input.drag(block)
        self._steer(ms)

    def _steer(self, ms: int) -> None:
        for player in self._input.tick(ms):
            self.panes[min(player, len(self.panes) - 1)].camera.following = True
        if self.run.ending is not self._ending:
            self._note_ending()

    def _note_ending(self) -> None:
        self._ending, self._ended_ms = self.run.ending, 0
        self._let_go()
        if self._ending not in (None, Ending.CAUGHT):
            won = any(runner.escaped for runner in self.run.runners)
            self.shell.sound.play("win" if won else "lose")
        if self._ending is Ending.ESCAPED:
            self.mode.note_escape()
        self.referee.note_ending()

    def advance(self, ms: int) -> bool:
        run = self.run
        self.animator.update(ms, self.instant)
        for pane, rat in zip(self.panes, self.animator.rats, strict=False):
            pane.follow(ms, rat.at, self.instant)
        if run.ending:
            due = self._ended_ms < _RESULT_AFTER_MS <= self._ended_ms + ms
            if self is self.shell.stack.top or not due:
                self._ended_ms += ms
                if due and (run.over or not run.can_undo):
                    self._show_result()
            return self._ended_ms < 5 * _RESULT_AFTER_MS or self.animator.moving
        return self.animator.moving or (not run.paused and self is self.shell.stack.top)

    def undo(self, past_retry: bool = True) -> None:
        run = self.run
        if run.can_undo:
            self._take_back(1)
        elif past_retry and run.earlier and not run.player.moves:
            self.shell.go(ShowRun(run.earlier))
            self.shell.sound.play("undo")

    def _take_back(self, count: int) -> None:
        run = self.run
        run.paused &= not run.ending  # A run that was loaded caught is paused, unseen.
        if dialog := self.shell.stack.find(ResultDialog):
            self.shell.stack.pop(dialog)
        for _move in range(count):
            run.undo()
        self._note_ending()
        self.animator.show_undo()
        self.shell.sound.play("undo")

    def _rewind(self) -> None:
        run, played = self.run, self._played

        def go_back(found: Review) -> None:
            if found.last_winnable is None:
                raise UserError(_("This level cannot be won in full."))
            if count := len(played) - found.last_winnable:
                self._take_back(count)
            self.referee.note_hint()
            self.shell.toasts.show(_("It can be won from here."))

        if run.can_undo and (run.cheese_missed or not run.over):
            work(
                self.shell,
                _("Looking for a hint"),
                partial(review, run.level.maze, run.moves, played),
                go_back,
            )

    def _show_hint(self, blocks: list[int]) -> None:
        self.animator.hint = blocks
        if blocks:
            self.referee.note_hint()
        elif self.run.winnable is False:
            self.shell.warn(_("This level cannot be won in full."))
        else:
            self._lost_at = self.run.revision

    def _end(self) -> None:
        def give_up() -> None:
            self.run.gave_up = True
            self._note_ending()
            self._end()

        if self.run.ending:
            self._ended_ms = max(self._ended_ms, _RESULT_AFTER_MS)
            self._show_result()
        else:
            confirm(self.shell, _("End this run?"), "", _("End the run"), give_up)

    def _show_result(self) -> None:
        run, mode = self.run, self.mode
        buttons = [*self.onward_choices(), self._retry_button()][:: 1 if run.stars else -1]
        if run.stars < 3:
            ways_back = self._ways_back()[: 2 if run.cheese_missed or not run.stars else 1]
            buttons = [*buttons, *ways_back] if run.stars else [*ways_back, *buttons]
        if run.level.maze.plain:
            watch = Button(
                _("Watch the solver"), partial(launch.watch, self.shell, launch.given(run.level)), "eye"
            )
        else:
            watch = self._route_button()
        buttons += [
            watch,
            *mode.result_buttons(),
            Button(_(mode.leaving), self.leave, "door"),
        ]
        rat_x = self.panes[0].camera.to_screen(self.animator.rats[0].at)[0]
        self.shell.stack.push(ResultDialog(self.shell, run, mode, self.referee, buttons, rat_x))

    def retry(self) -> None:
        self.shell.go(ShowRun(self.run.again()))

    def close(self) -> None:
        super().close()
        self.referee.stop()
