"""Play mode: people steer."""

from functools import partial
from typing import Any

import pygame

from game.devices.actions import DIRECTIONS, Action, Context, Gesture, Pointer, Press
from game.i18n import _
from game.rules.play import PlayRun
from game.rules.purpose import ModeName
from game.scenes.core.requests import ShowRun
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name, level_text
from game.scenes.dialogs.choices import confirm
from game.scenes.play import bars, notices
from game.scenes.play.outcome import Outcome
from game.scenes.play.player_input import PlayerInput
from game.scenes.play.referee import Referee
from game.scenes.play.second_chances import SecondChances
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.keeper import RunKeeper
from game.scenes.run.mode import Mode
from game.storage import campaign
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.overlays.way import draw_way
from game.ui.board.palettes import NIGHT, Palette
from game.ui.board.pane import Pane
from game.ui.hud import supplies
from game.ui.hud.bars import Figure
from game.ui.hud.direction_pad import direction_pad
from game.ui.hud.supplies import Supplies
from game.ui.kit.layout import cut_bottom, cut_left, cut_top, grid, middle
from game.ui.kit.style import BANNER
from game.ui.kit.widgets import Button, Fill, Painting

# Points. A larger maze scrolls: sooner in fog, where most of it is dark, and later if it is a puzzle.
_LEAST_BLOCK = {"plain": 22, "fog": 44, "level": 12}


class PlayScene(BoardScene):
    main_button_pans = False
    keeper: RunKeeper

    def __init__(self, shell: Shell, run: PlayRun, mode: Mode[Any]) -> None:
        super().__init__(shell)
        self.run, self.mode, self.keeper = run, mode, RunKeeper(shell, run, mode)
        self.animator = PlayAnimator(run)
        self.panes = [Pane(run.level) for player in run.players]
        self.referee = Referee(shell, run, mode.counts)
        self._chances = SecondChances(shell, run, self.animator, self.referee)
        self._input = PlayerInput(shell, run, self.animator)
        self._pointer: tuple[int, int] | None = None  # Where the button is held.
        self._second = 0
        self._pointing = False  # The mouse has moved since the last key.
        self._outcome = Outcome(shell, run, mode, self.referee)
        self.context = Context.PLAY_DIAGONAL if run.moves.diagonals else Context.PLAY
        self.diagonal_stick = run.moves.diagonals

    def heading(self) -> tuple[str, list[Figure]]:
        run = self.run
        title = level_name(run.level, _("Race") if run.race else "")
        figures = bars.figures(run, self.style, self.mode.is_level and self.referee.solved, self.mode.target)
        return title, figures if self.mode.is_level else [*figures, self.keeper.slot_figure()]

    def prompts(self) -> list[Prompt]:
        run, mode = self.run, self.mode
        in_bar = run.over or not mode.is_level
        return [
            *bars.steering_prompts(run, self.shell.controls.bindings, mode.is_level),
            Prompt(_("Retry"), [Action.RETRY]),
            *([Prompt(mode.onward, [Action.NEW_MAZE], in_bar)] if mode.onward else []),
            *self.camera_prompts(),
            *self.keeper.prompts(),
            *([Prompt(self._end_words, [self._end_key], in_bar)] if self._end_words else []),
        ]

    @property
    def _end_key(self) -> Action:
        """A gamepad has no Enter, but its main button is free once the run is over."""
        return Action.WAIT if self.run.over and self.shell.controls.using_pad else Action.END_RUN

    @property
    def _end_words(self) -> str:
        """What Enter does. A level cannot be given up: it is left, skipped or tried again."""
        if self.run.ending:
            return _("Result")
        return _("End the run") if self.run.level.maze.plain else ""

    def mouse_help(self) -> str:
        if self.run.level.maze.twins:
            return _(
                "Mouse: click or drag to steer. Click the sleeping twin to swap, or drag back to join it."
            )
        return _(
            "Mouse: click or drag to steer; wheel and right-drag to look. Among cats, click the rat to wait."
        )

    @property
    def _palette(self) -> Palette:
        return self.shell.appearance.palette(self.run.level.place)

    def choices(self) -> list[Button]:
        run = self.run
        words = self._end_words
        third = Button(words, self._end, "flag") if words else self._outcome.answer_button()
        reach = Button(
            _("Hide the yarn's reach") if self._shows_reach else _("Show the yarn's reach"),
            self._toggle_reach,
            "map",
        )
        return [
            self._retry_button(),
            *self.onward_choices(),
            third,
            *([reach] if run.level.maze.yarn else []),
        ]

    @property
    def _shows_reach(self) -> bool:
        """Until the player chooses, only the first room shows it."""
        if choice := self.shell.settings.reach:
            return choice == "on"
        return self.run.purpose.mode is ModeName.CAMPAIGN and self.run.level.place == campaign.ROOMS[0].id

    def _toggle_reach(self) -> None:
        self.shell.profile.change(reach="off" if self._shows_reach else "on")

    def _retry_button(self) -> Button:
        return self.key_button(_("Retry"), Action.RETRY, "retry")

    def arrange(self, room: pygame.Rect) -> None:
        run, style, maze = self.run, self.style, self.run.level.maze
        self.add_note(room, level_text(run.level))
        if run.idea_shown:
            self.add_note(room, _("Hint: {idea}", idea=_(run.level.hint)))
        whole, cards = room.copy(), self.animator.cards()
        card_strip = cut_left(room, style.px(supplies.WIDTH) if cards else 0)
        compass_strip = cut_left(room, style.px(122) if run.moves.diagonals else 0)
        if run.timed and not run.ending and (run.paused or self._covered):
            self.add(Fill(style.colours.back), whole)
            if run.paused and not self._covered:
                self.add_all(notices.hidden_maze(style, room))
            return
        # Two players share one view if the maze fits it; otherwise each needs a camera.
        least = style.px(_LEAST_BLOCK["level" if self.mode.is_level else "fog" if run.level.fog else "plain"])
        fits = (maze.rows + 2) * least <= room.height and (maze.cols + 2) * least <= room.width
        count = 1 if fits else len(run.players)
        self.panes = [*self.panes, Pane(run.level)][:count] if len(self.panes) != count else self.panes
        for pane, rect in zip(self.panes, grid(room, count), strict=True):
            pane.place(maze, rect, least, around=whole if count == 1 else None)
            self.add(Painting(partial(self._draw_board, pane)), pane.rect)
        bare = whole.move_to(width=self.panes[0].rect.left - whole.left)
        self.add(Fill(NIGHT if run.seen else self._palette.backdrop), bare)
        if cards:
            self.add(Supplies(self._palette, cards), card_strip)
        if run.moves.diagonals:
            self._add_compass(compass_strip)
        if run.paused and not run.ending and not self._covered:
            self.add_banner(cut_top(room.copy(), style.px(70)), _("Paused"))
        elif run.countdown_ms:
            self.add_banner(room, str(-(-run.countdown_ms // 1000)), BANNER)

    def add_key_bar(self, bar: pygame.Rect) -> None:
        """A setback takes its place, since anywhere on the board it could hide something."""
        if self._covered or not (words := self._chances.setback):
            super().add_key_bar(bar)
            return
        menu = self.key_button(self.menu_prompt().label, Action.MENU, "door")
        buttons = [*self._outcome.ways_back(self), self._retry_button(), menu]
        self.add_all(
            notices.setback(self.style, cut_bottom(self.style.screen, self.style.px(52)), words, buttons)
        )

    @property
    def _covered(self) -> bool:
        return bool(self.shell.stack.over(self))

    def _add_compass(self, strip: pygame.Rect) -> None:
        style, controls = self.style, self.shell.controls
        keys = {
            way: controls.label(self.context, [way], self.steering_keys) for way in (*DIRECTIONS, Action.WAIT)
        }
        labels = {way: "·" if controls.using_pad else key.removeprefix("Num ") for way, key in keys.items()}
        pad = middle(strip, style.px(106), style.px(106))
        for button, cell in direction_pad(style, pad, labels, lambda action: self.act(Press(action))):
            self.add(button, cell)

    def _draw_board(self, pane: Pane, surface: pygame.Surface, rect: pygame.Rect) -> None:
        pane.draw(
            surface,
            self.animator.picture(self.instant, self._shows_reach and not self.run.ending),
            self._palette,
        )
        surface.set_clip(rect)
        pointed_at = pane.block_at(self.shell.controls.mouse) if self._pointing else None
        if not self._covered and not self.focused and (way := self._input.way_for(pointed_at)):
            draw_way(surface, pane.camera, self.run.level.maze, way)
        self.animator.particles.draw(surface, pane.camera)

    def act(self, press: Press) -> None:
        run, action = self.run, press.action
        self._pointing = False
        if action in (Action.END_RUN, self._end_key):
            self._end()
        elif action in DIRECTIONS or action is Action.WAIT:
            self._input.press(press)
        elif action is Action.PAUSE and not run.ending:
            run.paused = not run.paused
            self._let_go()
        elif action is Action.UNDO:
            self._let_go()
            self._chances.undo(past_retry=not press.repeat)
        elif action is Action.REWIND:
            self._let_go()
            self._chances.rewind()
        elif action is Action.HINT:
            self._chances.hint()
        elif action is Action.REACH and run.level.maze.yarn:
            self._toggle_reach()
        elif action is Action.COPY and run.secret:
            self.shell.warn(_("The code would show the maze, so it comes after the run."))
        elif action is Action.RETRY:
            self.retry()
        else:
            super().act(press)
        self._steer(0)

    def release(self, key: str) -> None:
        self._input.release(key)
        self._steer(0)

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        self._pointing = True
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

    def on_stall(self, ms: int) -> None:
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
        if self._outcome.notice():
            self._let_go()

    def advance(self, ms: int) -> bool:
        run = self.run
        self.animator.update(ms, self.instant)
        for pane, rat in zip(self.panes, self.animator.rats, strict=False):
            pane.follow(ms, rat.at, self.instant)
        if run.ending:
            return self._outcome.advance(self, ms) or self.animator.moving
        # Left alone, it is drawn only for a sniff, or when a clock shows another second.
        second, self._second = self._second, run.elapsed_ms // 1000
        stirring = self.animator.lively or run.timed or second != self._second
        return self.animator.moving or (stirring and not run.paused and self is self.shell.stack.top)

    def _end(self) -> None:
        def give_up() -> None:
            self.run.gave_up = True
            self._outcome.notice()
            self._outcome.show(self)

        if self.run.ending:
            self._outcome.show(self)
        elif self.run.level.maze.plain:
            confirm(self.shell, _("End this run?"), "", _("End the run"), give_up)

    def retry(self) -> None:
        self.shell.go(ShowRun(self.run.again()))

    def close(self) -> None:
        super().close()
        self.referee.stop()
