"""Drawing a level."""

from dataclasses import replace
from functools import partial

import pygame

from game import numbering
from game.devices.actions import ARROWS, DIRECTIONS, Action, Context, Gesture, Pointer, Press
from game.directions import Moves
from game.i18n import _
from game.level import Level
from game.maze import EXIT_SYMBOL, FLOOR, Position
from game.rules.purpose import TRY_OUT
from game.rules.sketch import Sketch, line
from game.scenes.core import launch
from game.scenes.core.copying import copy_level
from game.scenes.core.requests import ShowRoute
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.dialogs import exporting
from game.scenes.dialogs.choices import ChoiceDialog, dismiss
from game.scenes.editor.details import DetailsDialog
from game.scenes.editor.editor_file import EditorFile
from game.scenes.editor.verdict import LiveCheck
from game.scenes.run.board_scene import BoardScene
from game.storage.workfile import Workfile
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, BoardState, Cue
from game.ui.hud.bars import Figure
from game.ui.hud.brushes import BRUSHES, BrushButton
from game.ui.kit.layout import cut_left, cut_top, grid
from game.ui.kit.style import SMALL_BOLD
from game.ui.kit.widgets import Button, Command, Fill, Label, Painting

_LEAST_BLOCK = 14
_TRAY_COLS = 4
_DRAFT_EVERY_MS = 500


class EditorScene(BoardScene):
    context = Context.EDITOR
    main_button_pans = False

    def __init__(self, shell: Shell, level: Level, workfile: Workfile) -> None:
        super().__init__(shell)
        self.panes = [Pane()]
        self.sketch = Sketch(level)
        self.file = EditorFile(shell, self.sketch, workfile)
        self.verdict = LiveCheck(shell)
        self.brush = 0
        self._cursor: Position = level.maze.position(level.maze.start)
        self._stroke: int | None = None  # The symbol being painted while a key or button is held.
        self._wet: list[int] = []  # Blocks that the stroke has passed in this frame.
        self._dabbed = False  # The stroke began on what it paints, and has not moved.
        self._since_draft_ms = 0

    @property
    def cursor(self) -> Position:
        maze = self.sketch.level.maze
        return max(1, min(self._cursor[0], maze.rows)), max(1, min(self._cursor[1], maze.cols))

    def heading(self) -> tuple[str, list[Figure]]:
        colours, verdict = self.style.colours, self.verdict
        colour = {True: colours.good, False: colours.bad, None: colours.soft}[verdict.winnable]
        figures = [Figure("", verdict.words, colour), Figure(_("Cursor"), numbering.label(self.cursor))]
        if yarn := self.sketch.level.maze.yarn:
            figures.insert(1, Figure(_("Yarn"), str(yarn)))
        return level_name(self.sketch.level) + " *" * self.file.unsaved, figures

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Move the cursor"), ARROWS, False),
            Prompt(_("Paint"), [Action.PAINT]),
            Prompt(_("Erase"), [Action.ERASE]),
            Prompt(_("Next brush"), [Action.NEXT]),
            Prompt(_("Previous brush"), [Action.PREVIOUS], False),
            Prompt(_("Undo"), [Action.UNDO]),
            Prompt(_("Redo"), [Action.REDO]),
            Prompt(_("Try it in play"), [Action.TRY_PLAY], False),
            Prompt(_("Try it in watch"), [Action.TRY_WATCH], False),
            Prompt(_("Save"), [Action.SAVE], False),
            Prompt(_("Copy as a code"), [Action.COPY], False),
            *self.camera_prompts()[1:],
        ]

    def mouse_help(self) -> str:
        return _("Mouse: click or drag to paint, again to erase. Wheel to zoom, right-drag to look around.")

    def arrange(self, room: pygame.Rect) -> None:
        style, gap = self.style, self.style.px(4)
        side = cut_left(room, style.px(196))
        self.add(Fill(style.colours.panel), side)
        side = style.inset(side, 8, 4)
        self.add(
            Label(_(BRUSHES[self.brush].title), SMALL_BOLD, align="centre"), cut_top(side, style.px(22), gap)
        )
        tray = cut_top(
            side, min(style.px(44 * -(-len(BRUSHES) // _TRAY_COLS)), side.height - style.px(150)), 3 * gap
        )
        for index, (brush, cell) in enumerate(
            zip(BRUSHES, grid(tray, _TRAY_COLS, -(-len(BRUSHES) // _TRAY_COLS), gap), strict=False)
        ):
            self.add(
                BrushButton(
                    "", partial(self._choose_brush, index), brush, index == self.brush, tip=_(brush.title)
                ),
                cell,
            )
        buttons = [
            self.key_button(_("Play"), Action.TRY_PLAY, "play"),
            self.key_button(_("Watch"), Action.TRY_WATCH, "eye"),
            self.key_button(_("Save"), Action.SAVE, "save"),
        ]
        buttons.append(Button(_("Size and rules…"), self._show_details, "sliders"))
        for button, cell in zip(
            buttons, grid(cut_top(side, min(side.height, style.px(176))), 1, len(buttons), gap), strict=True
        ):
            self.add(button, cell)
        self.panes[0].place(self.sketch.level.maze, room, style.px(_LEAST_BLOCK))
        self.add(Painting(self._draw_board), room)

    def _draw_board(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        level = self.sketch.level
        picture = BoardState(
            level.maze, cues=[BlockCue(level.maze.block(self.cursor), Cue.FOCUS)], rulers=True
        )
        self.panes[0].draw(surface, picture, self.shell.appearance.palette(level.place))

    def _choose_brush(self, index: int) -> None:
        self.brush = index % len(BRUSHES)

    def act(self, press: Press) -> None:
        self._lay_paint()
        shell, action = self.shell, press.action
        level = replace(self.sketch.level, moves=self._moves)
        if action in DIRECTIONS:
            down, right = DIRECTIONS[action].delta
            self._move_to((self.cursor[0] + down, self.cursor[1] + right))
            self.panes[0].camera.following = True
        elif action in (Action.PAINT, Action.ERASE):
            self._begin_stroke(erase=action is Action.ERASE)
            if not press.key:
                self._end_stroke()
        elif action in (Action.NEXT, Action.PREVIOUS):
            self._choose_brush(self.brush + (1 if action is Action.NEXT else -1))
        elif action in (Action.UNDO, Action.REDO):
            (self.sketch.undo if action is Action.UNDO else self.sketch.redo)()
        elif action is Action.TRY_WATCH and not level.maze.plain:
            shell.go(ShowRoute(level, purpose=TRY_OUT))
        elif action in (Action.TRY_PLAY, Action.TRY_WATCH):
            start = launch.play if action is Action.TRY_PLAY else launch.watch
            start(shell, launch.given(level), purpose=TRY_OUT)
        elif action is Action.SAVE:
            self.file.save()
        elif action is Action.COPY:
            copy_level(shell, self.sketch.level)
        elif action is Action.MENU:
            self._show_menu()

    def _show_menu(self) -> None:
        choices = [
            Button(_("Continue"), dismiss, "pencil"),
            Button(_("Try it in play"), partial(self.act, Press(Action.TRY_PLAY)), "play"),
            Button(_("Try it in watch"), partial(self.act, Press(Action.TRY_WATCH)), "eye"),
            Button(_("Size and rules…"), self._show_details, "sliders"),
            Button(_("Save in My mazes"), self.file.save, "save"),
            Button(_("Export or print…"), partial(exporting.choose, self.shell, self.sketch.level), "share"),
            self.key_button(_("Copy as a code"), Action.COPY, "code"),
            Button(_("Controls"), self.show_help, "keys"),
            Button(_("Leave"), self.leave, "door"),
        ]
        self.shell.stack.push(ChoiceDialog(self.shell, _("Editor"), choices))

    def _show_details(self) -> None:
        self.shell.stack.push(DetailsDialog(self.shell, self.sketch))

    def leave(self, then: Command = dismiss) -> None:
        def close() -> None:
            self.shell.stack.pop(self)
            then()

        self.file.ask_before(close)

    @property
    def _moves(self) -> Moves:
        return self.sketch.level.moves or self.shell.settings.allowed_moves

    def release(self, key: str) -> None:
        if self.shell.controls.bindings.action(self.context, key) in (Action.PAINT, Action.ERASE):
            self._end_stroke()

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        if pointer.gesture in (Gesture.UP, Gesture.DOWN):
            self._end_stroke()
        if block is not None:
            self.panes[0].camera.following = False
            self._move_to(self.sketch.level.maze.position(block))
            if pointer.gesture is Gesture.DOWN and pointer.main:
                self._begin_stroke(erase=False)

    def _begin_stroke(self, erase: bool) -> None:
        """A dab on what the brush paints erases it, so one key or button does both. A line never does."""
        maze, symbol = self.sketch.level.maze, ord(BRUSHES[self.brush].symbol)
        block = maze.block(self.cursor)
        there = EXIT_SYMBOL if block in maze.exits else maze.tiles[block]
        self._stroke = FLOOR if erase else symbol
        self._dabbed = there == self._stroke
        self.sketch.paint([block], self._stroke)
        self.shell.sound.play("push")

    def _move_to(self, position: Position) -> None:
        before, self._cursor = self.cursor, position
        if self._stroke is not None and self.cursor != before:
            self._dabbed = False
            self._wet += map(self.sketch.level.maze.block, line(before, self.cursor))

    def _lay_paint(self) -> None:
        """Once a frame, since it copies the maze and a mouse can report a dozen moves in that time."""
        wet, self._wet = self._wet, []
        if wet and self._stroke is not None:
            self.sketch.paint(wet, self._stroke)

    def _end_stroke(self) -> None:
        self._lay_paint()
        if self._dabbed:
            self.sketch.paint([self.sketch.level.maze.block(self.cursor)], FLOOR)
        self._stroke, self._dabbed = None, False
        self.sketch.end_stroke()

    def lose_focus(self) -> None:
        self._end_stroke()

    def cover(self) -> None:
        super().cover()
        self._end_stroke()
        self.persist()

    def advance(self, ms: int) -> bool:
        self._lay_paint()
        self.verdict.update(self.sketch.level.maze, self._moves, ms)
        self.panes[0].follow(ms, self.cursor, self.instant)
        self._since_draft_ms += ms
        if self._since_draft_ms >= _DRAFT_EVERY_MS:
            self.persist()
        return False

    def persist(self) -> None:
        self._lay_paint()
        self._since_draft_ms = 0
        self.file.update_draft()

    def close(self) -> None:
        super().close()
        self.verdict.stop()
