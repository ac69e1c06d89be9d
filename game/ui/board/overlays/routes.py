"""A whole route on the board. Each pass keeps to its right, so that going and coming back lie apart."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.board.camera import Camera, Pixel
from game.ui.board.palettes import GOLD, INK, WHITE, Palette
from game.ui.board.state import BoardState, RouteLine
from game.ui.kit.sprites import Colour

_LANES = (0.13, 0.3, 0.215, 0.39)  # Blocks from the middle of a corridor, for each pass in one direction.
_WASTED, _ASTRAY = (214, 36, 48), (240, 132, 28)
_ARROW = (Vector2(0.13, 0), Vector2(-0.07, 0.12), Vector2(-0.07, -0.12))


class _Stroke(NamedTuple):
    """One step in its lane, in blocks, with columns as x. For a wait its ends are one."""

    move: int
    joint: Vector2  # Where the line has come to.
    start: Vector2
    end: Vector2


class _View(NamedTuple):
    size: tuple[int, int]
    origin: Pixel  # From its own corner.
    zoom: float


def draw_route(surface: pygame.Surface, camera: Camera, board: BoardState, palette: Palette) -> None:
    if board.route:
        rect, (x, y) = camera.rect, camera.origin
        view = _View(rect.size, (x - rect.x, y - rect.y), camera.zoom)
        surface.blit(_layer(board.route, board.maze.stride, view, palette), rect)


@lru_cache(maxsize=2)
def _layer(route: RouteLine, stride: int, view: _View, palette: Palette) -> pygame.Surface:
    """So many smooth lines would take longer than all the rest of a frame."""
    surface, origin, zoom = pygame.Surface(view.size, pygame.SRCALPHA), Vector2(view.origin), view.zoom
    blocks = pygame.Rect(-origin / zoom, Vector2(view.size) / zoom).inflate(6, 6)
    strokes, width = _strokes(route, stride), max(1.5, zoom * 0.075)
    shown = [stroke for stroke in strokes if blocks.collidepoint(stroke.joint)]
    for edge in max(1, zoom * 0.025), 0:
        for move, joint, start, end in shown:
            astray = route.marked is not None and move > route.marked and not route.best
            colour = WHITE if edge else _ASTRAY if astray else palette.path
            points = [origin + point * zoom for point in (joint, start, end)]
            _draw_line(surface, colour, points, width + 2 * edge)
            if start == end:
                pygame.draw.aacircle(surface, colour, points[-1], width * 1.6 + edge)
            else:
                _draw_arrow(
                    surface,
                    colour,
                    points[1].lerp(points[2], 0.5),
                    (end - start).as_polar()[1],
                    zoom + 16 * edge,
                )
    if marked := [stroke for stroke in strokes if stroke.move == route.marked]:
        _draw_marked(
            surface, origin + marked[0].start * zoom, origin + marked[-1].end * zoom, max(zoom, 30), route
        )
    return surface


def _draw_marked(
    surface: pygame.Surface, start: Vector2, end: Vector2, size: float, route: RouteLine
) -> None:
    """A bold arrow, or for a wait a ring."""
    for colour, edge in (INK, size * 0.03), (GOLD if route.best else _WASTED, 0):
        if start == end:
            pygame.draw.aacircle(surface, colour, start, size * 0.55 + edge, round(size * 0.1 + 2 * edge))
        else:
            _draw_line(surface, colour, [start, end], size * 0.17 + 2 * edge)
            _draw_arrow(surface, colour, end, (end - start).as_polar()[1], size * 2.2 + 16 * edge)


def _draw_line(surface: pygame.Surface, colour: Colour, points: list[Vector2], width: float) -> None:
    for start, end in pairwise(points):
        if start != end:
            side = (end - start).normalize().rotate(90) * (width - 1) / 2
            _draw_polygon(surface, colour, [start + side, end + side, end - side, start - side])
    for point in points:
        pygame.draw.aacircle(surface, colour, point, width / 2)


def _draw_arrow(surface: pygame.Surface, colour: Colour, at: Vector2, angle: float, size: float) -> None:
    _draw_polygon(surface, colour, [at + corner.rotate(angle) * size for corner in _ARROW])


def _draw_polygon(surface: pygame.Surface, colour: Colour, points: list[Vector2]) -> None:
    pygame.draw.aalines(surface, colour, True, points)
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])


@lru_cache(maxsize=2)
def _strokes(route: RouteLine, stride: int) -> list[_Stroke]:
    passes: Counter[tuple[int, int]] = Counter()
    strokes: list[_Stroke] = []
    reached = None
    for move, (block, entered) in enumerate(zip(route.starts, route.moves, strict=True), 1):
        for following in entered or (block,):
            start, end = (Vector2(divmod(each, stride)[::-1]) for each in (block, following))
            if start == end:
                start = end = strokes[-1].end if block == reached else start
            else:
                ahead, lane = (end - start).normalize(), _LANES[passes[block, following] % len(_LANES)]
                aside = ahead.rotate(90) * lane
                start, end = start + aside + ahead * lane, end + aside - ahead * lane
            strokes.append(_Stroke(move, strokes[-1].end if block == reached else start, start, end))
            passes[block, following] += 1
            block = reached = following
    return strokes
