"""The best route through a level, played out beside the player's own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from game.devices.actions import Action, Context, Press
from game.directions import Direction, Moves
from game.i18n import _
from game.level import Level
from game.rules.play import PlayRun
from game.rules.review import Review, review
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.core.working import work
from game.scenes.dialogs.choices import confirm, tell
from game.scenes.run.board_scene import BoardScene
from game.storage.records import record_key
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.pane import Pane
from game.ui.board.state import RouteLine
from game.ui.hud import comparison
from game.ui.hud.bars import Figure
from game.ui.kit.layout import cut_bottom, cut_left, cut_top
from game.ui.kit.style import STRONG
from game.ui.kit.widgets import Button, Fill, Label, Painting, ProgressBar

_MOVE_MS = 330
_CAPTION = 28
_TRANSPORT = (Action.FIRST, Action.LEFT, Action.RIGHT, Action.LAST)


def show_route(shell: Shell, level: Level, played: Sequence[Direction | None], stage: str) -> None:
    """It counts as a hint, and a level not yet escaped asks first. One's own sketch does neither."""
    moves = level.maze.allowed(level.moves or Moves())
    key = record_key(stage or level.maze, moves, level.fog)
    own = any(scene.sketched is level.maze for scene in shell.stack.scenes)

    def show(found: Review) -> None:
        if not found.best:
            tell(shell, _("The best route"), _("This level cannot be won in full."))
            return
        if not own:
            shell.profile.record(lambda records: records.with_hint(key))
        best, wasted = found.best.moves, found.first_wasted
        yours = Showing(_("Your run: {count} moves", count=len(played)), played, wasted)
        routes = [
            yours,
            Showing(_("The best route: {count} moves", count=len(best)), best, wasted, best=True),
        ]
        show_routes(shell, replace(level, moves=moves), routes, _lesson(found))

    search = partial(
        work, shell, _("Finding the best route"), partial(review, level.maze, moves, played), show
    )
    if own or key in shell.records.bests:
        search()
    else:
        words = _("You have not escaped this level yet. Seeing the answer will spoil it.")
        confirm(shell, _("Show the best route?"), words, _("Show it"), search)


def _lesson(found: Review) -> str:
    wasted, winnable, made = found.first_wasted, found.last_winnable or 0, len(found.played.moves)
    if not wasted:
        return _("None of your moves was wasted.") if made else ""
    if wasted == winnable + 1:
        return _("Move {count} was the first wasted one, and it lost the level.", count=wasted)
    lost = _("Move {count} lost the level.", count=winnable + 1) if winnable < made else ""
    return f"{_('Move {count} was the first wasted one.', count=wasted)} {lost}".strip()


class Showing(NamedTuple):
    caption: str
    moves: Sequence[Direction | None]
    marked: int | None = None  # The move, counted from 1, at which the routes part.
    best: bool = False


def show_routes(shell: Shell, level: Level, routes: Sequence[Showing], note: str = "") -> None:
    shell.stack.push(ReviewScene(shell, level, routes, note))


class _Replay:
    """One route, which can be played to any move."""

    def __init__(self, level: Level, route: Showing) -> None:
        self.route = route
        self.run = PlayRun(replace(level, fog=0, time_limit=0))
        self.animator = PlayAnimator(self.run)
        self.line = RouteLine.of(self.run.rules, route.moves, route.marked, route.best)

    def go_to(self, count: int) -> None:
        player, count = self.run.player, min(count, len(self.route.moves))
        before, ahead = player.state.rat, count - len(player.moves)
        turns = [self.run.move(way) for way in self.route.moves[len(player.moves) : count]]
        for _move in range(-ahead):
            self.run.undo()
        if ahead == 1 and turns[0]:
            self.animator.show_turn(0, before, turns[0], _MOVE_MS * 2 // 3, bursts=False)
        elif ahead:
            self.animator.show_undo()


class ReviewScene(BoardScene):
    context = Context.WATCH

    def __init__(self, shell: Shell, level: Level, routes: Sequence[Showing], note: str = "") -> None:
        super().__init__(shell)
        self.level, self._note, wasted = level, note, routes[0].marked
        self.replays = [_Replay(level, route) for route in routes if route.moves or route.best]
        self.panes = [Pane() for replay in self.replays]
        self.length = max(len(replay.route.moves) for replay in self.replays)
        self.step = self._waited_ms = 0
        # It opens where the two routes part, which is what the player came to see.
        self.paused = wasted is not None
        self._go_to(wasted - 1 if wasted else 0)

    def heading(self) -> tuple[str, list[Figure]]:
        return level_name(self.level), [Figure(_("Moves"), f"{self.step}/{self.length}")]

    def menu_prompt(self) -> Prompt:
        return Prompt(_("Back"), [Action.MENU])

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Play on") if self.paused else _("Pause"), [Action.PAUSE]),
            Prompt(_("Move"), (Action.LEFT, Action.RIGHT)),
            Prompt(_("Start or end"), (Action.FIRST, Action.LAST)),
            *self.camera_prompts()[2:],
        ]

    def arrange(self, room: pygame.Rect) -> None:
        style, maze = self.style, self.level.maze
        self.add_note(room, self._note)
        toolbar = cut_bottom(room, style.px(48))
        self.add(Fill(style.colours.panel), toolbar)
        toolbar = style.inset(toolbar, 10, 6)
        icon, words = ("play", _("Play on")) if self.paused else ("stop", _("Pause"))
        self.add(
            Button(words, partial(self.act, Press(Action.PAUSE)), icon),
            cut_left(toolbar, style.px(120), style.px(6)),
        )
        self.add_transport(toolbar, style.px(34), _TRANSPORT)
        self.add(ProgressBar(self.step / max(1, self.length)), style.inset(toolbar, 10, 12))
        self.add(Fill(self.shell.appearance.palette(self.level.place).backdrop), room)
        cells = comparison.board_cells(room, maze, len(self.panes), style.px(_CAPTION))
        for replay, pane, cell in zip(self.replays, self.panes, cells, strict=True):
            colour = style.colours.path if replay.route.best else style.colours.ink
            self.add(Label(replay.route.caption, STRONG, colour, "centre"), cut_top(cell, style.px(_CAPTION)))
            pane.place(maze, cell)
            self.add(Painting(partial(self._draw_board, replay, pane)), cell)

    def _draw_board(self, replay: _Replay, pane: Pane, surface: pygame.Surface, rect: pygame.Rect) -> None:
        board = replay.animator.picture(still=self.instant)
        board.route = replay.line
        pane.draw(surface, board, self.shell.appearance.palette(self.level.place))

    def act(self, press: Press) -> None:
        jumps = {
            Action.LEFT: self.step - 1,
            Action.RIGHT: self.step + 1,
            Action.FIRST: 0,
            Action.LAST: self.length,
        }
        if press.action in jumps:
            self.paused = True
            self._go_to(jumps[press.action])
        elif press.action is Action.PAUSE:
            self.paused = not self.paused
            self._go_to(self.step % self.length if self.length else 0)
        elif press.action in (Action.MENU, Action.TRY_WATCH):
            self.back()

    def _go_to(self, step: int) -> None:
        self.step, self._waited_ms = max(0, min(step, self.length)), 0
        self.paused |= self.step == self.length
        for replay in self.replays:
            replay.go_to(self.step)
        self.shell.invalidate()

    def tick(self, ms: int) -> None:
        self._waited_ms += ms
        if not self.paused and self._waited_ms >= _MOVE_MS:
            self._go_to(self.step + 1)

    def advance(self, ms: int) -> bool:
        for replay, pane in zip(self.replays, self.panes, strict=True):
            replay.animator.update(ms, self.instant)
            pane.follow(ms, replay.animator.rats[0].at, self.instant)
        return any(replay.animator.moving for replay in self.replays)
