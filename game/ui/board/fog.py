"""Dusk, which lies everywhere but round the lanterns."""

import math
from functools import cache, lru_cache

import pygame

from game.ui.board.camera import Camera, Point
from game.ui.board.pixels import rim
from game.ui.board.state import BoardState, Coat
from game.ui.kit.shapes import opaque
from game.ui.kit.sprites import ink, rasterise

_DUSK = (118, 110, 140)  # What the colours of remembered blocks are multiplied by.
_GLOW = 1.1  # The light fades out so many blocks beyond the lantern's radius.
_LIGHT_SIZE = 384
_MOST_KEPT_LIGHT = 1500  # Pixels a side.


def lanterns(board: BoardState) -> list[Point]:
    steered = [rat.at for rat in board.rats if rat.coat in (Coat.PLAYER, Coat.FRIEND)]
    return steered if board.lantern else []


def is_known(board: BoardState, block: int) -> bool:
    return not board.seen or bool(board.seen[block])


def is_lit(board: BoardState, point: Point) -> bool:
    if not board.seen:
        return True
    return any(math.dist(point, lantern) <= board.lantern + 0.5 for lantern in lanterns(board))


def draw_dusk(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    view = surface.get_clip()
    size = max(2, round(2 * (board.lantern + _GLOW) * camera.zoom))
    discs = [pygame.Rect(0, 0, size, size).move_to(center=camera.to_screen(at)) for at in lanterns(board)]
    discs = [disc for disc in discs if disc.colliderect(view)]
    lit = discs[0].unionall(discs[1:]).clip(view) if discs else pygame.Rect(view.topleft, (0, 0))
    for strip in rim(view, lit):
        surface.fill(_DUSK, strip, pygame.BLEND_RGB_MULT)
    if len(discs) == 1 and size <= _MOST_KEPT_LIGHT and not camera.zooming:
        surface.blit(_light(size), discs[0], special_flags=pygame.BLEND_RGB_MULT)
    elif len(discs) == 1:
        _shine(surface, discs[0], pygame.BLEND_RGB_MULT)
    elif discs:
        light = opaque(lit.size, _DUSK)
        for disc in discs:
            _shine(light, disc.move(-lit.x, -lit.y), pygame.BLEND_RGB_MAX)
        surface.blit(light, lit, special_flags=pygame.BLEND_RGB_MULT)


def _shine(surface: pygame.Surface, disc: pygame.Rect, blend: int) -> None:
    """A row of pixels at a time, since zoomed in the whole light is far larger than the screen."""
    rows, part, (x, top, size, _) = _light_rows(disc.width), disc.clip(surface.get_clip()), disc
    blits = [(rows[(y - top) * _LIGHT_SIZE // size], (x, y)) for y in range(part.top, part.bottom)]
    surface.fblits(blits, blend)


@lru_cache(maxsize=2)
def _light(size: int) -> pygame.Surface:
    light = opaque((size, size))
    _shine(light, light.get_rect(), pygame.BLENDMODE_NONE)
    return light


@lru_cache(maxsize=2)
def _light_rows(width: int) -> list[pygame.Surface]:
    upper = pygame.transform.scale(_upper_light(), (width, _LIGHT_SIZE // 2))
    rows = [upper.subsurface(0, y, width, 1) for y in range(upper.height)]
    return rows + rows[::-1]


@cache
def _upper_light() -> pygame.Surface:
    stops = ((0, "#fffcf0"), (0.45, "#fff2d8"), (0.68, "#e6c8a8"), (0.86, "#9c8890"), (1, ink(_DUSK)))
    shapes = (
        '<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
        + "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
        + '</radialGradient><rect x="-1" y="-1" width="102" height="102" fill="url(#light)"/>'
    )
    light = opaque((_LIGHT_SIZE, _LIGHT_SIZE // 2))
    light.blit(rasterise(shapes, (0, 0, 100, 50), light.size))
    return light
