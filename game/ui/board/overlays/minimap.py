"""The whole maze in a corner, while the view shows only part of it."""

import pygame

from game.maze import Maze
from game.ui.board import fog
from game.ui.board.camera import Camera, Pixel, Point
from game.ui.board.far.overview import Overview
from game.ui.board.palettes import CREAM, GOLD, INK, WHITE, Palette
from game.ui.board.rat import fur
from game.ui.board.state import BoardState

SHARE = 0.22  # Of the view's shorter side.
_LEAST_SIZE = 40
_MARGIN = 14


class Minimap:
    def __init__(self) -> None:
        self.rect: pygame.Rect | None = None
        self.zoom = 1.0
        self._on_left = False

    def place(self, camera: Camera, board: BoardState, room: pygame.Rect) -> None:
        maze, size = board.maze, min(camera.rect.size) * SHARE
        if camera.fits or size < _LEAST_SIZE:
            self.rect = None
            return
        self.zoom = _zoom_for(maze, size)
        rect = pygame.Rect(0, 0, max(maze.stride * self.zoom, 1), max((maze.rows + 2) * self.zoom, 1))
        right = rect.move_to(topright=(room.right - _MARGIN, room.top + _MARGIN))
        if camera.following and board.rats:
            # It steps aside for the rat, and comes back only once the rat is well away.
            berth = min(2 * camera.zoom, size) + (size if self._on_left else _MARGIN)
            self._on_left = right.inflate(berth, berth).collidepoint(camera.to_screen(board.rats[0].at))
        self.rect = right.move_to(left=room.left + _MARGIN) if self._on_left else right

    def point_at(self, pixel: Pixel) -> Point:
        left, top = self.rect.topleft if self.rect else (0, 0)
        return (pixel[1] - top) / self.zoom - 0.5, (pixel[0] - left) / self.zoom - 0.5

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        board: BoardState,
        palette: Palette,
        overview: Overview,
    ) -> None:
        rect, maze, zoom = self.rect, board.maze, self.zoom
        if rect is None:
            return

        def pixel(point: Point) -> Pixel:
            return rect.left + (point[1] + 0.5) * zoom, rect.top + (point[0] + 0.5) * zoom

        pygame.draw.rect(surface, INK, rect.inflate(14, 14), 8, border_radius=9)
        overview.draw(surface, overview.whole, rect.topleft, zoom, palette)
        pygame.draw.rect(surface, CREAM, rect.inflate(10, 10), 2, border_radius=7)
        viewport = pygame.Rect([length * zoom for length in camera.visible()]).move(rect.topleft)
        viewport.inflate_ip(max(0, 8 - viewport.width), max(0, 8 - viewport.height))
        pygame.draw.rect(surface, INK, viewport.inflate(2, 2), 4, border_radius=3)
        pygame.draw.rect(surface, WHITE, viewport, 2, border_radius=2)
        for block in maze.exits:
            if fog.is_known(board, block):
                spot = pygame.Rect(0, 0, 10, 10).move_to(center=pixel(maze.position(block)))
                surface.fill(INK, spot)
                surface.fill(GOLD, spot.inflate(-4, -4))
        for rat in reversed(board.rats):
            for colour, radius in (INK, 6), (WHITE, 5), (fur(rat.coat, palette), 3):
                pygame.draw.aacircle(surface, colour, pixel(rat.at), radius)


def _zoom_for(maze: Maze, size: float) -> float:
    """Whole pixels a block where there is room, so that all corridors are equally wide."""
    zoom = size / (max(maze.rows, maze.cols) + 2)
    return round(zoom) if zoom >= 1.5 else zoom
