"""Loose yarn has a frayed end in place of its knot, and that end slides along behind the rat."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist

import pygame
from pygame import Vector2

from game.rules.mechanics.scissors import CUT, Scissors
from game.rules.play import PlayRun
from game.rules.state import State, Turn
from game.ui.board.camera import Point
from game.ui.board.mechanics.yarn import draw_loose_end
from game.ui.board.state import Frame, MechanicView
from game.ui.board.tween import heading_to
from game.ui.kit.sprites import blit_centred, dyed


class ScissorsView(MechanicView):
    def __init__(self, scissors: Scissors, run: PlayRun) -> None:
        self._position = scissors.maze.position
        self.jump(run.player.state)

    def jump(self, state: State) -> None:
        self._state = state
        self._tail = state.yarn[
            :1
        ]  # The blocks that the last move dropped, and then the oldest that is left.

    def follow(self, player: int, turn: Turn) -> None:
        self._state, laid = turn.state, turn.before.yarn + turn.route
        self._tail = laid[: len(laid) - len(turn.state.yarn) + 1]

    def sparkles(self, turn: Turn) -> Iterable[int]:
        return turn.state.yarn[:1] if CUT in turn.events else ()

    def trailing(self, rat: Point) -> list[Point]:
        """From the frayed end to the yarn's oldest block. The end lags as far behind as the rat does."""
        points: list[Point] = [self._position(block) for block in self._tail]
        whole, part = divmod(min(dist(rat, self._position(self._state.rat)), len(points) - 1), 1)
        first = len(points) - 1 - int(whole)
        if not part:
            return points[first:]
        end = Vector2(points[first]).lerp(points[first - 1], part)
        return [(end.x, end.y), *points[first:]]

    def draw_raised(self, frame: Frame) -> None:
        surface, camera, board, palette, _close_up = frame
        if not self._state.loose or len(self._state.yarn) < 2:
            return
        points = self.trailing(board.rats[0].at)
        for end, block in pairwise(points):
            draw_loose_end(surface, camera, block, end, palette)
        end, following, *_rest = *points, self._position(self._state.yarn[1])
        fray = dyed("frayed-end", max(1, round(camera.zoom)), palette.thread)
        quarters = round(heading_to(end, following) / 90)
        blit_centred(surface, pygame.transform.rotate(fray, 90 - 90 * quarters), camera.to_screen(end))
