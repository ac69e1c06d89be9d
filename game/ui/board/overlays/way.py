"""The way that a click would take, shown under the pointer before it is taken."""

import pygame

from game.maze import Maze
from game.rules.clicking import Way
from game.ui.board.camera import Camera
from game.ui.board.palettes import CREAM, INK
from game.ui.kit import shapes
from game.ui.kit.sprites import blit_centred


def draw_way(surface: pygame.Surface, camera: Camera, maze: Maze, way: Way) -> None:
    """A dot for each block, a larger one where the rat will stop, and a sign on what it will not enter."""
    for block in way.blocks:
        radius = max(2, round(camera.zoom * (0.14 if block == way.blocks[-1] else 0.07)))
        pixel = camera.to_screen(maze.position(block))
        blit_centred(surface, shapes.disc(radius + 1 + radius // 5, INK), pixel)
        blit_centred(surface, shapes.disc(radius, CREAM), pixel)
    if way.stops_before is not None:
        x, y = camera.to_screen(maze.position(way.stops_before))
        radius = max(4, round(camera.zoom * 0.17))
        corner = x + camera.zoom * 0.3, y - camera.zoom * 0.3
        blit_centred(surface, shapes.disc(radius + 1 + radius // 8, INK), corner)
        blit_centred(surface, shapes.disc(radius, CREAM), corner)
        blit_centred(surface, shapes.icon("stop", round(radius * 1.4), INK), corner)
