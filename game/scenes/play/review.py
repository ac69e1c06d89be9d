"""The best route through a level, played out beside the player's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from game.devices.actions import Action
from game.directions import Direction, Moves
from game.i18n import N_, _, ngettext
from game.level import Level
from game.rules.clockwork_run import ClockworkRun, solved
from game.rules.play import PlayRun
from game.rules.playhead import Playhead
from game.rules.purpose import TRY_OUT, Purpose
from game.rules.review import Review, review
from game.scenes.core.requests import ShowRun
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.core.working import work
from game.scenes.dialogs.choices import confirm, tell
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Heading, Key, ReplayScene, Source
from game.scenes.run.transport import Transport
from game.storage.records import record_key
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.pane import Pane
from game.ui.board.state import RouteLine
from game.ui.hud import comparison
from game.ui.hud.bars import Figure
from game.ui.kit.layout import cut_top
from game.ui.kit.style import STRONG
from game.ui.kit.widgets import Fill, Label, Painting

_MOVE_MS = 330
_CAPTION = 28


def show_route(shell: Shell, level: Level, played: Sequence[Direction | None], purpose: Purpose) -> None:
    """It counts as a hint, and a level not yet escaped asks first. One's own sketch does neither."""
    moves = level.maze.allowed(level.moves or Moves())
    key = record_key(purpose.stage(level.maze) or level.maze, moves, level.fog)
    own = purpose == TRY_OUT

    def show(found: Review) -> None:
        if not found.best:
            tell(shell, _("The best route"), _("This level cannot be won in full."))
            return
        if not own:
            shell.profile.record(lambda records: records.with_hint(key))
        best, wasted = found.best.moves, found.first_wasted
        yours = Showing(
            ngettext("Your run: {count} move", "Your run: {count} moves", len(played)), played, wasted
        )
        routes = [
            yours,
            Showing(
                ngettext("The best route: {count} move", "The best route: {count} moves", len(best)),
                best,
                wasted,
                best=True,
            ),
        ]
        show_routes(shell, replace(level, moves=moves), routes, _lesson(found))

    def show_blocks(run: ClockworkRun) -> None:
        if not own:
            shell.profile.record(lambda records: records.with_hint(key))
        shell.go(ShowRun(run))

    def search() -> None:
        title = _("Finding the best route")
        if level.maze.lay:
            work(shell, title, partial(solved, level, purpose), show_blocks)
        else:
            work(shell, title, partial(review, level.maze, moves, played), show)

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
    playhead = Playhead([RouteTrack(level, route) for route in routes if route.moves or route.best], _MOVE_MS)
    # It opens where the two routes part, which is what the player came to see.
    if wasted := routes[0].marked:
        playhead.seek(wasted - 1)
    boards = RouteBoards(shell, level, playhead, note)
    shell.stack.push(ReplayScene(shell, playhead, boards, [Transport(playhead)]))


class RouteTrack:
    """One route, which can be played to any move."""

    def __init__(self, level: Level, route: Showing) -> None:
        self.route, self.step, self.length = route, 0, len(route.moves)
        self.run = PlayRun(replace(level, fog=0, time_limit=0))
        self.animator = PlayAnimator(self.run)
        self.line = RouteLine.of(self.run.rules, route.moves, route.marked, route.best)

    @property
    def ended(self) -> bool:
        return self.step == self.length

    def seek(self, step: int) -> None:
        player, self.step = self.run.player, min(step, self.length)
        before, ahead = player.state.rat, self.step - len(player.moves)
        turns = [self.run.move(way) for way in self.route.moves[len(player.moves) : self.step]]
        for _move in range(-ahead):
            self.run.undo()
        if ahead == 1 and turns[0]:
            self.animator.show_turn(0, before, turns[0], _MOVE_MS * 2 // 3, bursts=False)
        elif ahead:
            self.animator.show_undo()


class RouteBoards(Source):
    menu_words = N_("Back")

    def __init__(self, shell: Shell, level: Level, playhead: Playhead[RouteTrack], note: str) -> None:
        self._shell, self._level, self._playhead, self._note = shell, level, playhead, note
        self.panes = [Pane(level) for track in playhead.tracks]

    def heading(self) -> Heading:
        return level_name(self._level), [Figure(_("Moves"), f"{self._playhead.step}/{self._playhead.length}")]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, maze = scene.style, self._level.maze
        scene.add_note(room, self._note)
        scene.add(Fill(self._shell.appearance.palette(self._level.place).backdrop), room)
        cells = comparison.board_cells(room, maze, len(self.panes), style.px(_CAPTION))
        for track, pane, cell in zip(self._playhead.tracks, self.panes, cells, strict=True):
            colour = style.colours.path if track.route.best else style.colours.ink
            scene.add(Label(track.route.caption, STRONG, colour, "centre"), cut_top(cell, style.px(_CAPTION)))
            pane.place(maze, cell)
            scene.add(Painting(partial(self._draw_board, track, pane)), cell)

    def _draw_board(self, track: RouteTrack, pane: Pane, surface: pygame.Surface, rect: pygame.Rect) -> None:
        board = track.animator.picture(still=self._shell.settings.reduced_motion)
        board.route = track.line
        pane.draw(surface, board, self._shell.appearance.palette(self._level.place))

    def own_keys(self) -> Iterator[Key]:
        yield Key(_("Start again"), {Action.RETRY: self._play_again})
        yield Key(_("Start again"), {Action.PAUSE: self._play_again}, in_bar=False)
        leave = self._shell.stack.pop
        yield Key(_("Back"), {Action.MENU: leave, Action.TRY_WATCH: leave}, in_bar=False)

    def _play_again(self) -> None:
        self._playhead.seek(0)
        self._playhead.finish_work()
        self._playhead.play()

    def advance(self, ms: int) -> bool:
        tracks, instant = self._playhead.tracks, self._shell.settings.reduced_motion
        for track, pane in zip(tracks, self.panes, strict=True):
            track.animator.update(ms, instant)
            pane.follow(ms, track.animator.rats[0].at, instant)
        return any(track.animator.moving for track in tracks)
