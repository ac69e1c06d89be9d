"""The hole's doors swing open when the last cheese is in. Until then, `figures.draw_ends` shows it shut."""

from collections.abc import Iterable

from game.maze import EXIT_SYMBOL
from game.rules.mechanics.hole import HOLE_OPENED, SHUT_HOLE, Hole
from game.rules.play import PlayRun
from game.rules.state import Bump, State, Turn
from game.ui.board import fog
from game.ui.board.figures import figure_size, in_view
from game.ui.board.mechanics.hinges import POSES, HingedView
from game.ui.board.state import BlockCue, Cue, Frame
from game.ui.board.tiles import SHUT_EXIT, TILE_ART
from game.ui.kit.sprites import blit_centred, posed

_MOST_SPARKLES = 8


class HoleView(HingedView):
    move_ms = 480

    def __init__(self, hole: Hole, run: PlayRun) -> None:
        self._hole, self._exits = hole, hole.maze.exits
        super().__init__(run, self._exits)

    def jump(self, state: State) -> None:
        self.moved = frozenset(self._exits if self._hole.is_open(state) else ())

    def bumped(self, player: int, bump: Bump | None, ahead: int) -> list[BlockCue]:
        cheeses, taken = self._run.rules.cheeses if bump == SHUT_HOLE else (), self._run.player.state.cheese
        return [BlockCue(block, Cue.WANTED) for bit, block in enumerate(cheeses) if not taken >> bit & 1]

    def sparkles(self, turn: Turn) -> Iterable[int]:
        return self._exits[:_MOST_SPARKLES] if HOLE_OPENED in turn.events else ()

    def draw_raised(self, frame: Frame) -> None:
        surface, camera, board, _palette, _close_up = frame
        size = round(figure_size(camera) * TILE_ART[EXIT_SYMBOL].scale)
        for block, share in self.shares.items():
            if (
                share
                and fog.is_known(board, block)
                and (pixel := in_view(camera, board.maze.position(block)))
            ):
                blit_centred(surface, posed(SHUT_EXIT, size, round(share * POSES) / POSES), pixel)
