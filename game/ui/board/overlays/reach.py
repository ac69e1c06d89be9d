"""A tint on the floor that a tied rat can still reach."""

from functools import lru_cache

import pygame

from game.ui.board import fog
from game.ui.board.figures import zoomed_sprite
from game.ui.board.state import Frame
from game.ui.board.tiles import TILE_ART
from game.ui.kit.sprites import SPRITE_BOX, Colour, blit_centred, ink, rasterise


def draw_reach(frame: Frame) -> None:
    surface, camera, board, palette, close_up = frame
    view = camera.visible().inflate(2, 2)
    for block in board.reach if close_up else ():
        row, col = board.maze.position(block)
        if view.collidepoint(col, row) and fog.is_known(board, block):
            pixel, tile = camera.to_screen((row, col)), TILE_ART[(board.tiles or board.maze.tiles)[block]]
            blit_centred(surface, _patch(round(camera.zoom), palette.visited), pixel)
            if tile.scale and not tile.moves:  # It is part of the ground, and would be tinted too.
                item = zoomed_sprite(camera, tile.sprite, camera.zoom * tile.scale, tile.angle)
                blit_centred(surface, item, pixel)


@lru_cache(maxsize=4)
def _patch(size: int, colour: Colour) -> pygame.Surface:
    """Its hem is unbroken and never red, so that it is not taken for a cat's paw prints."""
    box = 'x="8" y="8" width="84" height="84" rx="16"'
    hem = f'stroke="{ink(colour)}" stroke-opacity=".8" stroke-width="2.4"'
    return rasterise(f'<rect {box} fill="{ink(colour)}" fill-opacity=".24" {hem}/>', SPRITE_BOX, (size, size))
