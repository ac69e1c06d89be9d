"""What stands on the ground: the entrance and exits, and the rats."""

from functools import lru_cache

import pygame

from game.maze import CHEESE, ENTRANCE_SYMBOL, EXIT_SYMBOL, PLATES
from game.rules.mechanics.hole import Hole
from game.ui.board import fog
from game.ui.board.camera import Camera, Pixel, Point
from game.ui.board.palettes import CREAM, GOLD, INK, Palette
from game.ui.board.rat import draw_peeping_rat, draw_rat
from game.ui.board.state import BoardState, Coat, Frame, Pose, RatFigure
from game.ui.board.tiles import SHUT_EXIT, TILE_ART
from game.ui.kit.sprites import Colour, blit_centred, sprite

_LEGIBLE = 12  # Below this zoom, whatever must be found is drawn larger than life on a badge.
_ROUGH_SIZE = 72
_GONE = 0.7  # The share of its going home at which a rat is out of sight.


def zoomed_sprite(camera: Camera, name: str, size: float, angle: float = 0) -> pygame.Surface:
    """Rasterising every size on the way would stall a zoom, so meanwhile one size is scaled."""
    return (_rough if camera.zooming else sprite)(name, round(size), angle)


@lru_cache(maxsize=8)
def _rough(name: str, size: int, angle: float) -> pygame.Surface:
    return pygame.transform.smoothscale(sprite(name, _ROUGH_SIZE, angle), (size, size))


def draw_ends(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    maze = board.maze
    for block, symbol in (maze.start, ENTRANCE_SYMBOL), *((block, EXIT_SYMBOL) for block in maze.exits):
        if fog.is_known(board, block) and (pixel := in_view(camera, maze.position(block))):
            if symbol == EXIT_SYMBOL and _needs_badges(camera):
                _draw_badge(surface, pixel, GOLD)
            tile = TILE_ART[symbol]
            art = SHUT_EXIT if symbol == EXIT_SYMBOL and Hole.used_by(maze) else tile.sprite
            blit_centred(surface, zoomed_sprite(camera, art, figure_size(camera) * tile.scale), pixel)


def draw_rats(frame: Frame) -> None:
    surface, camera, board, palette, _close_up = frame
    size = figure_size(camera)
    # The first is the one that matters, so it goes on top. The players come before any rival.
    for player, rat in reversed(list(enumerate(board.rats))):
        if not (pixel := in_view(camera, rat.at)):
            continue
        if _needs_badges(camera):
            _draw_badge(surface, pixel, CREAM)
        elif rat.pose is Pose.CHEER and any(rat.at == board.maze.position(at) for at in board.maze.exits):
            _draw_going_home(surface, pixel, size, rat, palette)
            continue
        draw_rat(surface, pixel, size, rat, palette)
        if rat.coat in (Coat.PLAYER, Coat.FRIEND, Coat.CLOCKWORK):
            for mechanic in board.mechanics or ():
                mechanic.draw_carried(frame, player, pixel, size)


def draw_covered(frame: Frame) -> None:
    """A cheese or a plate that something stands on is shown again, on a badge in the block's corner."""
    board = frame.board
    tiles = board.tiles or board.maze.tiles
    figures = standing(board) if frame.close_up and board.mechanics else ()
    for row, col in {(round(row), round(col)) for row, col in figures}:
        block = row * board.maze.stride + col
        if tiles[block] in (CHEESE, *PLATES) and fog.is_known(board, block):
            draw_badge(frame, (row, col), TILE_ART[tiles[block]].sprite)


def draw_badge(frame: Frame, at: Point, art: str, left: bool = False) -> None:
    """In a lower corner of the block."""
    camera, (row, col) = frame.camera, at
    corner = camera.to_screen((row + 0.33, col - 0.33 if left else col + 0.33))
    for colour, radius in (INK, 0.225), (CREAM, 0.2):
        pygame.draw.aacircle(frame.surface, colour, corner, camera.zoom * radius)
    blit_centred(frame.surface, zoomed_sprite(camera, art, camera.zoom * 0.36), corner)


def standing(board: BoardState) -> set[Point]:
    """Where rats, cats and crates are, and pressed plates."""
    return {rat.at for rat in board.rats} | {at for each in board.mechanics or () for at in each.figures()}


def _draw_going_home(
    surface: pygame.Surface, hole: Pixel, size: float, rat: RatFigure, palette: Palette
) -> None:
    """It turns into the hole and dwindles, and then looks out."""
    if rat.home < _GONE:
        share = round(rat.home / _GONE * 8) / 8
        turn = (180 - rat.heading) % 360 - 180
        walking = rat._replace(pose=Pose.WALK, heading=(rat.heading + turn * min(1, 3 * share)) % 360)
        draw_rat(
            surface, (hole[0], hole[1] + size * 0.14 * share), size * (1 - 0.85 * share), walking, palette
        )
    else:
        share = round((rat.home - _GONE) / (1 - _GONE) * 4) / 4
        draw_peeping_rat(surface, (hole[0], hole[1] + size * 0.1), size * (0.3 + 0.6 * share), rat, palette)


def _needs_badges(camera: Camera) -> bool:
    """In a small preview nothing gets lost, and a badge would hide much of it."""
    return camera.zoom < _LEGIBLE and min(camera.rect.size) > 24 * _LEGIBLE


def figure_size(camera: Camera) -> float:
    return 1.65 * _LEGIBLE if _needs_badges(camera) else max(camera.zoom, _LEGIBLE * 0.75)


def in_view(camera: Camera, point: Point) -> Pixel | None:
    pixel, margin = camera.to_screen(point), 3 * max(camera.zoom, _LEGIBLE)
    return pixel if camera.rect.inflate(margin, margin).collidepoint(pixel) else None


def _draw_badge(surface: pygame.Surface, centre: Pixel, colour: Colour) -> None:
    pygame.draw.aacircle(surface, INK, centre, _LEGIBLE + 5)
    pygame.draw.aacircle(surface, colour, centre, _LEGIBLE + 3)
