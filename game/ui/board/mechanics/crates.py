"""A crate moves in step with the rat, and a loop of yarn hooks the one that a pop would pull."""

from math import dist

import pygame
from pygame import Vector2

from game.maze import CRATE
from game.rules.mechanics.crates import PULLED, Crates
from game.rules.play import PlayRun
from game.rules.state import State, Turn
from game.ui.board import fog
from game.ui.board.camera import Point
from game.ui.board.figures import figure_size, in_view, zoomed_sprite
from game.ui.board.state import Frame, MechanicView
from game.ui.board.tiles import TILE_ART
from game.ui.board.tween import heading_to
from game.ui.kit.sprites import blit_centred, dyed

_HOOK_BLOCKS = 1.6


class CratesView(MechanicView):
    def __init__(self, crates: Crates, run: PlayRun) -> None:
        self._crates, self._position = crates, crates.maze.position
        self.jump(run.player.state)

    def jump(self, state: State) -> None:
        self._state = state
        self._origins: dict[int, int] = {}  # Where the crate that moved last came from.
        self._hooked, self._pulled = self._crates.hooked(state), False

    def follow(self, player: int, turn: Turn) -> None:
        self.jump(turn.state)
        before, after = set(turn.before.crates), set(turn.state.crates)
        self._origins = dict(zip(after - before, before - after, strict=True))
        self._pulled = PULLED in turn.events

    def figures(self) -> list[Point]:
        return [self._position(crate) for crate in self._state.crates]

    def draw_raised(self, frame: Frame) -> None:
        surface, camera, board, _palette, _close_up = frame
        art, rat = TILE_ART[CRATE], board.rats[0].at
        lag = min(1, dist(rat, self._position(self._state.rat)))
        for crate in self._state.crates:
            at = Vector2(self._position(crate)).lerp(self._position(self._origins.get(crate, crate)), lag)
            if fog.is_known(board, crate) and (pixel := in_view(camera, (at.x, at.y))):
                blit_centred(
                    surface, zoomed_sprite(camera, art.sprite, figure_size(camera) * art.scale), pixel
                )
                if (self._pulled and crate in self._origins) if lag else crate == self._hooked:
                    _draw_hook(frame, (at.x, at.y), rat)


def _draw_hook(frame: Frame, crate: Point, rat: Point) -> None:
    hook = dyed("crate-hook", round(frame.camera.zoom * _HOOK_BLOCKS), frame.palette.thread)
    quarters = round(heading_to(rat, crate) / 90)
    blit_centred(frame.surface, pygame.transform.rotate(hook, -90 * quarters), frame.camera.to_screen(crate))
