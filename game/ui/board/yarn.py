"""The yarn of a tied rat: the knot, the thread, and the ball on the rat's back."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.maze import Maze
from game.ui.board.camera import Camera, Pixel
from game.ui.board.near import stamps
from game.ui.board.palettes import BLACK, CREAM, INK, WHITE, Palette
from game.ui.board.state import Point, RatFigure, Tether
from game.ui.kit.sprites import Colour, blit_centred, dyed, mix
from game.ui.kit.text import haloed

_SLACKS = (0, 12, 20, 28)  # How wavy the thread lies, by the yarn that is left.
_TWANGS = 5
_ON_THE_BACK = Vector2(0, 0.2)  # Blocks from the middle of a rat that faces north.


def draw_tether(
    surface: pygame.Surface, camera: Camera, maze: Maze, rat: RatFigure, palette: Palette
) -> None:
    if not (tether := rat.tether):
        return
    slack = _SLACKS[min(tether.left, len(_SLACKS) - 1)]
    if tether.strain:
        slack = 8 * round(3 * tether.strain * math.sin(tether.strain * _TWANGS * math.tau))
    size, view = max(1, round(camera.zoom)), camera.visible().inflate(2, 2)
    links = [
        (camera.to_screen((row, col)), _link(palette, size, (to_col - col, to_row - row), slack))
        for (row, col), (to_row, to_col) in pairwise(map(maze.position, tether.blocks))
        if view.collidepoint(col, row)
    ]
    for layer in range(2):  # All the edging first, so that the links join.
        pieces = ((x, y, link[layer]) for (x, y), link in links)
        surface.fblits([(art, (x + left, y + top)) for x, y, (art, left, top) in pieces])
    draw_loose_end(surface, camera, maze.position(tether.blocks[-1]), rat.at, palette)
    blit_centred(surface, dyed("knot", size, palette.thread), camera.to_screen(maze.position(tether.knot)))


def draw_loose_end(
    surface: pygame.Surface, camera: Camera, start: Point, end: Point, palette: Palette
) -> None:
    """The yarn between a block's centre and a rat that is on its way."""
    first, last = Vector2(camera.to_screen(start)), Vector2(camera.to_screen(end))
    if first == last:
        return
    for colour, extra in (mix(palette.thread, BLACK, 0.42), 4), (palette.thread, -1):
        side = (last - first).normalize().rotate(90) * (stamps.YARN_WIDTH + extra) * camera.zoom / 200
        pygame.draw.polygon(surface, colour, (first + side, last + side, last - side, first - side))
    pygame.draw.aacircle(surface, palette.thread, first, (stamps.YARN_WIDTH - 1) * camera.zoom / 200)


def draw_carried_ball(
    surface: pygame.Surface, centre: Pixel, size: float, heading: float, tether: Tether, palette: Palette
) -> None:
    x, y = centre + _ON_THE_BACK.rotate(heading) * size
    draw_ball(surface, (x, y), size * 0.62, tether.left, tether.length, palette.thread)


def draw_ball(
    surface: pygame.Surface, centre: Pixel, size: float, left: int, length: int, colour: Colour
) -> None:
    """`size` is that of the full ball. When the yarn is all out, only its bare core is left."""
    if left:
        blit_centred(surface, dyed("yarn-ball", round(size * (0.55 + 0.45 * left / length)), colour), centre)
    else:
        for ring, radius in (INK, 0.27), (CREAM, 0.23):
            pygame.draw.aacircle(surface, ring, centre, size * radius)
    ink, halo = (WHITE, INK) if left else (INK, CREAM)
    blit_centred(surface, haloed(str(left), max(9, round(size * 0.5)), ink, halo), centre)


@lru_cache(maxsize=48)
def _link(palette: Palette, size: int, way: tuple[int, int], slack: int) -> tuple[stamps.Stamp, stamps.Stamp]:
    end = way[0] * 100, way[1] * 100
    return stamps.carve(stamps.yarn_edging(end, palette, slack), size), stamps.carve(
        stamps.yarn(end, palette, slack), size
    )
