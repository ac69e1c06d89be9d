"""What is written over single blocks: a solver's labels, and cues."""

from itertools import product

import pygame

from game.solvers.marks import DEAD
from game.ui.board.camera import Camera
from game.ui.board.figures import zoomed_sprite
from game.ui.board.palettes import CREAM, INK, WHITE, Palette
from game.ui.board.state import BoardState
from game.ui.kit.sprites import blit_centred
from game.ui.kit.text import haloed

_LABEL_ZOOM = 22
_MOST_LABELLED_BLOCKS = 1300
_LABEL_SIZES = (0.42, 0.42, 0.42, 0.36, 0.29, 0.24)  # In blocks, by the label's length.
_LEAST_CUE_SIZE = 14


def draw_labels(surface: pygame.Surface, camera: Camera, board: BoardState, palette: Palette) -> None:
    area, zoom = camera.visible(), int(camera.zoom)
    # Lettering every size on the way would stall a zoom.
    if (
        not (board.label and board.marks)
        or camera.zooming
        or zoom < _LABEL_ZOOM
        or area.w * area.h > _MOST_LABELLED_BLOCKS
    ):
        return
    (x, y), stride, blits = camera.origin, board.maze.stride, []
    halo = INK if palette.writing == WHITE else CREAM
    for row, col in product(range(area.top, area.bottom), range(area.left, area.right)):
        if board.marks[block := row * stride + col] >= DEAD and (label := board.label(block)):
            size = round(zoom * _LABEL_SIZES[min(len(label), len(_LABEL_SIZES) - 1)])
            image = haloed(label, size, palette.writing, halo)
            blits.append((image, (x + col * zoom - image.width // 2, y + row * zoom - image.height // 2)))
    surface.fblits(blits)


def draw_cues(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    size = round(max(camera.zoom * 1.15, _LEAST_CUE_SIZE))
    for block, cue, text in board.cues:
        pixel = camera.to_screen(board.maze.position(block))
        if camera.rect.inflate(size, size).collidepoint(pixel):
            blit_centred(surface, zoomed_sprite(camera, f"cue-{cue.name.lower()}", size), pixel)
            if text and size > _LEAST_CUE_SIZE:
                blit_centred(surface, haloed(text, round(size * 0.36), INK, CREAM), pixel)
