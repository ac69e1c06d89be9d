"""Cats walk after the rules have moved them, and paw prints show where they will go next."""

import math
from itertools import pairwise

from game.maze import CAT
from game.rules.mechanics.cats import Cats, Plan
from game.rules.play import PlayRun
from game.rules.state import State, Turn
from game.ui.board import fog
from game.ui.board.camera import Point
from game.ui.board.figures import draw_badge, figure_size, in_view, zoomed_sprite
from game.ui.board.state import Frame, MechanicView
from game.ui.board.tiles import TILE_ART
from game.ui.board.tween import Tween
from game.ui.kit.sprites import blit_centred

_WALK_MS = 170


class CatsView(MechanicView):
    def __init__(self, cats: Cats, run: PlayRun) -> None:
        self._cats, self._run, self._position = cats, run, cats.maze.position
        self._tweens = [Tween(self._position(block)) for block in run.player.state.cats]

    @property
    def moving(self) -> bool:
        return any(tween.moving for tween in self._tweens)

    def follow(self, player: int, turn: Turn) -> None:
        for tween, route in zip(self._tweens, self._cats.routes(turn.before, turn.state), strict=True):
            tween.walk(map(self._position, route), _WALK_MS)

    def jump(self, state: State) -> None:
        for tween, block in zip(self._tweens, state.cats, strict=True):
            tween.jump(self._position(block))

    def update(self, ms: float, instant: bool, blocks_to_go: list[int]) -> None:
        for tween in self._tweens:
            tween.update(ms, instant)

    def figures(self) -> list[Point]:
        return [tween.at for tween in self._tweens]

    def draw_lit(self, frame: Frame) -> None:
        state = self._run.player.state
        plans = [()] * len(state.cats) if state.rat in state.cats else self._cats.plans(state)
        cats = list(zip(self.figures(), plans, state.cats, strict=True))
        for at, plan, _block in cats if frame.close_up else ():
            _draw_paw_prints(frame, at, plan)
        for at, plan, block in cats:
            if block != state.rat:
                _draw_cat(frame, at, "cat" if plan else "cat-sulking", raised=0.08)

    def draw_on_top(self, frame: Frame) -> None:
        """A cat on the rat sits high, so that both show. Paw prints that the rat hides get a badge."""
        state = self._run.player.state
        if state.rat in state.cats:
            _draw_cat(frame, self._tweens[state.cats.index(state.rat)].at, "cat-pleased", raised=0.3)
        elif (
            frame.close_up and not self.moving and any(state.rat in plan for plan in self._seen_plans(frame))
        ):
            draw_badge(frame, self._position(state.rat), "paw", left=True)

    def _seen_plans(self, frame: Frame) -> list[Plan]:
        plans = zip(self.figures(), self._cats.plans(self._run.player.state), strict=True)
        return [plan for at, plan in plans if fog.is_lit(frame.board, at)]


def _draw_cat(frame: Frame, at: Point, art: str, raised: float) -> None:
    size = figure_size(frame.camera) * TILE_ART[CAT].scale
    if fog.is_lit(frame.board, at) and (pixel := in_view(frame.camera, at)):
        blit_centred(
            frame.surface, zoomed_sprite(frame.camera, art, size), (pixel[0], pixel[1] - size * raised)
        )


def _draw_paw_prints(frame: Frame, cat: Point, plan: Plan) -> None:
    camera, board = frame.camera, frame.board
    route = [cat, *map(board.maze.position, plan)] if fog.is_lit(board, cat) else []
    for (row, col), to in pairwise(route):
        heading = round(math.degrees(math.atan2(to[1] - col, row - to[0])) / 90) * 90
        if pixel := in_view(camera, to):
            under_a_rat = any(rat.at == to for rat in board.rats)  # Its frame must still show.
            size = camera.zoom * (1.12 if under_a_rat else 0.85)
            blit_centred(frame.surface, zoomed_sprite(camera, "paw-prints", size, heading), pixel)
