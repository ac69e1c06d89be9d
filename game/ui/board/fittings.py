"""What moves on the spot: plates that sink, gates that rise, and doors that swing open."""

import math

import pygame
from pygame import Vector2

from game.devices.fonts import Face
from game.ui.board import fog
from game.ui.board.camera import Camera
from game.ui.board.palettes import CREAM, INK
from game.ui.board.state import BoardState
from game.ui.board.tiles import TILE_ART
from game.ui.kit import shapes
from game.ui.kit.sprites import blit_centred, posed
from game.ui.kit.text import render

_POSES = 8  # Few, so that the pictures are met again in the cache.
_LIT = (255, 243, 168)
_DOT_SPACING = 0.2  # Blocks.


def draw_fittings(surface: pygame.Surface, camera: Camera, board: BoardState, standing: bool) -> None:
    """Either those that lie under the yarn, or those that stand over it."""
    maze, view = board.maze, camera.visible().inflate(2, 2)
    for fitting in board.fittings:
        tile, (row, col) = TILE_ART[maze.tiles[fitting.block]], maze.position(fitting.block)
        if tile.stands == standing and view.collidepoint(col, row) and fog.is_known(board, fitting.block):
            x, y = camera.to_screen((row, col))
            share = round(fitting.moved * _POSES) / _POSES
            blit_centred(surface, posed(tile.sprite, round(camera.zoom * tile.scale), share), (x, y))
            if fitting.label:
                label = render(fitting.label, Face.BOLD, max(9, round(camera.zoom * 0.24)), INK)
                tag = label.get_rect(center=(x, y + camera.zoom * 0.16)).inflate(label.height // 2, 0)
                for colour, edge in (INK, max(2, label.height // 6)), (CREAM, 0):
                    shapes.rounded(surface, tag.inflate(edge, edge), colour, tag.height // 3)
                blit_centred(surface, label, tag.center)


def draw_wires(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    """A dotted arc from each plate to its gates, which lights up while the plate is down."""
    maze, zoom = board.maze, camera.zoom
    for fitting in board.fittings:
        for gate in fitting.wired_to:
            if not (fog.is_known(board, fitting.block) and fog.is_known(board, gate)):
                continue
            start, end = (Vector2(camera.to_screen(maze.position(block))) for block in (fitting.block, gate))
            dots = math.ceil(start.distance_to(end) / zoom / _DOT_SPACING)
            bow = (end - start).normalize().rotate(-90) * zoom * 1.6
            colour = TILE_ART[maze.tiles[gate]].far or INK
            outer, inner = (colour, _LIT) if fitting.moved else (CREAM, colour)
            radius = max(1, round(zoom * 0.038))
            rim, core = shapes.disc(radius + 1 + radius // 4, outer), shapes.disc(radius, inner)
            for share in (dot / dots for dot in range(2, dots - 1)):
                at = start.lerp(end, share) + bow * share * (1 - share)
                blit_centred(surface, rim, (at.x, at.y))
                blit_centred(surface, core, (at.x, at.y))
