"""What the player does in a clockwork level: lay blocks, and run the rat."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.devices.actions import ARROWS, DIRECTIONS, Action, Gesture, Pointer
from game.directions import Direction
from game.errors import UserError
from game.i18n import _
from game.maze import WALL
from game.rules.clockwork_run import Advice, advise
from game.scenes.clockwork.board import ClockworkBoard
from game.scenes.core import launch
from game.scenes.core.requests import ShowRun
from game.scenes.core.titles import level_text
from game.scenes.core.working import work
from game.scenes.play.referee import Referee
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Key, Panel
from game.ui.hud.timeline import SeekBar
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.widgets import Button, Fill, Painting


class LayingPanel(Panel):
    """The cursor, the blocks, and help for a player who is stuck."""

    def __init__(self, board: ClockworkBoard, referee: Referee) -> None:
        self._board, self._referee, self._shell, self._run = board, referee, board.shell, board.game

    def own_keys(self) -> Iterator[Key]:
        going = not self._run.ending
        yield Key(_("Lay or lift") if going else _("Result"), {Action.LAY: self._toggle})
        moves = {action: partial(self._move, DIRECTIONS[action]) for action in ARROWS}
        yield Key(_("Move the cursor"), dict(moves), in_bar=False)
        yield Key(_("Undo"), {Action.UNDO: self._undo})
        yield Key(_("Hint"), {Action.HINT: self._hint}, going)
        yield Key(_("Retry"), {Action.RETRY: lambda: self._shell.go(ShowRun(self._run.again()))})

    def choices(self, scene: BoardScene) -> Iterator[Button]:
        yield scene.key_button(_("Retry"), Action.RETRY, "retry")
        yield from scene.onward_choices()

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        scene.add_note(room, level_text(self._run.level))
        if self._run.idea_shown:
            scene.add_note(room, _("Hint: {idea}", idea=_(self._run.level.hint)))

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        self._board.cursor = block if block and self._run.level.maze.tiles[block] != WALL else None
        if self._board.cursor and pointer.main and pointer.gesture is Gesture.DOWN:
            self._toggle()

    def _move(self, direction: Direction) -> None:
        """The cursor hops over walls."""
        maze = self._run.level.maze
        cursor = self._board.cursor or maze.start
        ahead = cursor + maze.offset(direction)
        while maze.tiles[ahead] == WALL and maze.contains(maze.position(ahead)):
            ahead += maze.offset(direction)
        self._board.cursor = cursor if maze.tiles[ahead] == WALL else ahead
        self._run.playhead.stop()

    def _toggle(self) -> None:
        if not self._board.cursor:  # The first press only shows it.
            self._board.cursor = self._run.level.maze.start
        elif self._run.toggle(self._board.cursor):
            self._shell.sound.play("shove" if self._board.cursor in self._run.laid else "pull")
        else:
            self._shell.sound.play("bump")
            self._shell.warn(_("A block can only lie on bare floor."))

    def _undo(self) -> None:
        if self._run.can_undo:
            self._run.undo()
            self._shell.sound.play("undo")
        elif not self._run.playhead.hurried:  # A held key stops at the empty board.
            launch.go_back(self._shell)

    def _hint(self) -> None:
        """After the level's own hints, one block at a time."""
        run = self._run
        if run.ending:
            return
        run.playhead.seek(0)
        if run.reveal():
            self._referee.note_hint()
        else:
            work(
                self._shell, _("Looking for a hint"), partial(advise, run.level.maze, run.laid), self._advise
            )

    def _advise(self, changes: list[Advice] | None) -> None:
        if changes is None:
            raise UserError(_("This level cannot be won in full."))
        self._referee.note_hint()
        if changes:
            self._board.advice, self._board.cursor = changes[0], changes[0].block
            self._shell.toasts.show(_("Lift this block.") if changes[0].lift else _("Lay a block here."))
        else:
            self._shell.toasts.show(_("These blocks win. Wind up the rat!"))


class WindingPanel(Panel):
    """The strip under the board: the blocks in hand, and the rat's key."""

    def __init__(self, board: ClockworkBoard) -> None:
        self._shell, self._run, self._playhead = board.shell, board.game, board.game.playhead

    @property
    def _main_words(self) -> str:
        if self._playhead.running:
            return _("Pause")
        return _("Continue") if self._playhead.step and not self._playhead.ended else _("Wind up")

    def own_keys(self) -> Iterator[Key]:
        """The buttons show these keys, so the bottom bar need not."""
        command = self._playhead.stop if self._playhead.running else self._run.wind_up
        yield Key(self._main_words, {Action.WIND_UP: command}, in_bar=False)
        yield Key(_("Hurry"), {Action.HURRY: partial(self._run.hurry, not self._run.hurried)}, in_bar=False)
        yield Key(_("Step back"), {Action.STEP_BACK: partial(self._step, -1)}, in_bar=False)
        yield Key(_("Step forward"), {Action.STEP_ON: partial(self._step, 1)}, in_bar=False)

    def _step(self, steps: int) -> None:
        self._playhead.seek(self._playhead.step + steps)

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, gap = scene.style, scene.style.px(6)
        strip = cut_bottom(room, style.px(56))
        scene.add(Fill(style.colours.panel), strip)
        if self._run.ending and self._shell.stack.over(scene):
            return  # The stars lie over most of the strip.
        row = style.inset(middle(strip, min(strip.width, style.px(900)), strip.height), 10, 7)
        side = min(row.height, row.width // 4 // self._run.level.maze.lay)
        scene.add(Painting(self._draw_hand), cut_left(row, side * self._run.level.maze.lay, 2 * gap))
        main = scene.key_button(
            self._main_words, Action.WIND_UP, "stop" if self._playhead.running else "play"
        )
        main.chosen = not self._playhead.running
        scene.add(main, cut_left(row, style.px(190), 2 * gap))
        hurry = scene.key_button(_("Hurry"), Action.HURRY, "last")
        hurry.chosen = self._run.hurried
        scene.add(hurry, cut_right(row, style.px(160), 2 * gap))
        scene.add(scene.tool(Action.STEP_BACK, "left", _("Step back")), cut_left(row, style.px(38)))
        scene.add(scene.tool(Action.STEP_ON, "right", _("Step forward")), cut_right(row, style.px(38)))
        scene.add(SeekBar(self._playhead), row)

    def _draw_hand(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        count = self._run.level.maze.lay
        side = max(1, rect.width // count)
        for index in range(count):
            art = "block" if index < count - self._run.score else "block-ghost"
            blit_centred(
                surface, sprite(art, side * 9 // 10), (rect.left + side * (index + 0.5), rect.centery)
            )
