"""What stands on the ground: the entrance and exits, cats, rats, and the yarn that a rat trails."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.maze import CAT, ENTRANCE_SYMBOL, EXIT_SYMBOL
from game.ui.board import fog
from game.ui.board.camera import Camera, Pixel
from game.ui.board.near.stamps import YARN_WIDTH
from game.ui.board.palettes import BLACK, CREAM, GOLD, INK, Palette
from game.ui.board.rat import draw_rat
from game.ui.board.state import BoardState, Point
from game.ui.board.tiles import TILES
from game.ui.kit.sprites import Colour, blit_centred, mix, sprite

_LEGIBLE = 12  # Below this zoom, whatever must be found is drawn larger than life on a badge.
_ROUGH_SIZE = 72


def zoomed_sprite(camera: Camera, name: str, size: float, angle: float = 0) -> pygame.Surface:
    """Rasterising every size on the way would stall a zoom, so meanwhile one size is scaled."""
    return (_rough if camera.zooming else sprite)(name, round(size), angle)


@lru_cache(maxsize=8)
def _rough(name: str, size: int, angle: float) -> pygame.Surface:
    return pygame.transform.smoothscale(sprite(name, _ROUGH_SIZE, angle), (size, size))


def draw_ends(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    maze = board.maze
    for block, symbol in (maze.start, ENTRANCE_SYMBOL), *((block, EXIT_SYMBOL) for block in maze.exits):
        if fog.is_known(board, block) and (pixel := _in_view(camera, maze.position(block))):
            if symbol == EXIT_SYMBOL and _needs_badges(camera):
                _draw_badge(surface, pixel, GOLD)
            tile = TILES[symbol]
            blit_centred(
                surface, zoomed_sprite(camera, tile.sprite, _figure_size(camera) * tile.scale), pixel
            )


def draw_loose_yarn(surface: pygame.Surface, camera: Camera, board: BoardState, palette: Palette) -> None:
    if not (board.loose_yarn and board.rats):
        return
    start = Vector2(camera.to_screen(board.maze.position(board.loose_yarn[0])))
    end = Vector2(camera.to_screen(board.rats[0].at))
    if start == end:
        return
    for colour, width in (mix(palette.thread, BLACK, 0.42), YARN_WIDTH + 4), (palette.thread, YARN_WIDTH - 1):
        side = (end - start).normalize().rotate(90) * width * camera.zoom / 200
        pygame.draw.polygon(surface, colour, (start + side, end + side, end - side, start - side))
    pygame.draw.aacircle(surface, palette.thread, start, (YARN_WIDTH - 1) * camera.zoom / 200)


def draw_cats(surface: pygame.Surface, camera: Camera, board: BoardState, close_up: bool) -> None:
    size, cats = (
        _figure_size(camera) * TILES[CAT].scale,
        [cat for cat in board.cats or () if fog.is_lit(board, cat.at)],
    )
    for cat in cats if close_up else ():
        _draw_paw_prints(surface, camera, [cat.at, *map(board.maze.position, cat.next_blocks)])
    for cat in cats:
        if pixel := _in_view(camera, cat.at):
            image = zoomed_sprite(camera, "cat" if cat.next_blocks else "cat-sulking", size)
            blit_centred(surface, image, (pixel[0], pixel[1] - size * 0.08))


def draw_rats(surface: pygame.Surface, camera: Camera, board: BoardState, palette: Palette) -> None:
    for rat in reversed(board.rats):  # The first is the one that matters, so it goes on top.
        if pixel := _in_view(camera, rat.at):
            if _needs_badges(camera):
                _draw_badge(surface, pixel, CREAM)
            draw_rat(surface, pixel, _figure_size(camera), rat, palette)


def _needs_badges(camera: Camera) -> bool:
    """In a small preview nothing gets lost, and a badge would hide much of it."""
    return camera.zoom < _LEGIBLE and min(camera.rect.size) > 24 * _LEGIBLE


def _figure_size(camera: Camera) -> float:
    return 1.65 * _LEGIBLE if _needs_badges(camera) else max(camera.zoom, _LEGIBLE * 0.75)


def _in_view(camera: Camera, point: Point) -> Pixel | None:
    pixel, margin = camera.to_screen(point), 3 * max(camera.zoom, _LEGIBLE)
    return pixel if camera.rect.inflate(margin, margin).collidepoint(pixel) else None


def _draw_badge(surface: pygame.Surface, centre: Pixel, colour: Colour) -> None:
    pygame.draw.aacircle(surface, INK, centre, _LEGIBLE + 5)
    pygame.draw.aacircle(surface, colour, centre, _LEGIBLE + 3)


def _draw_paw_prints(surface: pygame.Surface, camera: Camera, route: list[Point]) -> None:
    for (row, col), to in pairwise(route):
        heading = round(math.degrees(math.atan2(to[1] - col, row - to[0])) / 90) * 90
        if pixel := _in_view(camera, to):
            blit_centred(surface, zoomed_sprite(camera, "paw-prints", camera.zoom * 0.85, heading), pixel)
