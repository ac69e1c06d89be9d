"""What is written over single blocks: a solver's labels, cues, a hint, and what the rat says."""

from collections import Counter
from itertools import product

import pygame

from game.devices.fonts import Face
from game.maze import CHEESE, FLOOR, PLATES
from game.solvers.marks import DEAD
from game.ui.board.camera import Camera
from game.ui.board.figures import standing, zoomed_sprite
from game.ui.board.palettes import CREAM, GOLD, INK, WHITE, Palette
from game.ui.board.state import BoardState
from game.ui.board.tiles import TILE_ART
from game.ui.kit import shapes
from game.ui.kit.sprites import blit_centred
from game.ui.kit.text import haloed, render

_LABEL_ZOOM = 22
_MOST_LABELLED_BLOCKS = 1300
_LABEL_SIZES = (0.42, 0.42, 0.42, 0.36, 0.29, 0.24)  # In blocks, by the label's length.
_LEAST_CUE_SIZE = 14
_REMARK_BLOCKS_OFF = (0.6, 1.4, 2.4)
_CORNERS = ((-0.32, -0.32), (0.32, 0.32), (0.32, -0.32), (-0.32, 0.32))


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
    for block, cue in board.cues:
        pixel = camera.to_screen(board.maze.position(block))
        if camera.rect.inflate(size, size).collidepoint(pixel):
            blit_centred(surface, zoomed_sprite(camera, f"cue-{cue.name.lower()}", size), pixel)


def draw_hint(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    """A number has its block's middle only if nothing else wants it. Otherwise it goes in a corner."""
    maze, tiles, zoom = board.maze, board.tiles or board.maze.tiles, max(camera.zoom, _LEAST_CUE_SIZE)
    figures = standing(board)
    marked: Counter[int] = Counter()
    for number, block in enumerate(board.hint, 1):
        (x, y), size = camera.to_screen(maze.position(block)), zoom * 1.15
        taken = (
            TILE_ART.get(tiles[block], TILE_ART[FLOOR]).scale
            or block in maze.exits
            or maze.position(block) in figures
        )
        if taken or board.hint.count(block) > 1:
            right, down = _CORNERS[marked[block] % len(_CORNERS)]
            x, y, size = x + right * zoom, y + down * zoom, zoom * 0.64
        marked[block] += 1
        blit_centred(surface, zoomed_sprite(camera, "hint", size), (x, y))
        blit_centred(surface, haloed(str(number), max(8, round(size * 0.4)), INK, GOLD), (x, y))


def draw_remark(surface: pygame.Surface, camera: Camera, board: BoardState) -> None:
    """Over the rat, or under it if it faces north, and far enough off that it hides nothing that matters."""
    if not (board.remark and board.rats):
        return
    size, rat = max(16, min(camera.rect.size) // 28), board.rats[0]
    words, (x, y) = render(board.remark, Face.BOLD, size, INK), camera.to_screen(rat.at)
    side = 1 if min(rat.heading, 360 - rat.heading) < 45 else -1
    blank = words.get_rect().inflate(size, size // 3)

    def placed(blocks_off: float) -> pygame.Rect:
        middle = y + side * (camera.zoom * blocks_off + (blank.height + size) / 2)
        return blank.move_to(center=(x, middle)).clamp(camera.rect)

    bubble = min(map(placed, _REMARK_BLOCKS_OFF), key=lambda rect: _things_under(rect, camera, board))
    tip = bubble.centery - side * (bubble.height + size) / 2
    for colour, edge in (INK, max(2, size // 10)), (CREAM, 0):
        shapes.rounded(surface, bubble.inflate(2 * edge, 2 * edge), colour, size // 2 + edge)
        base, half = bubble.centery - side * (bubble.height // 2 - 1), size / 3 + edge
        pygame.draw.polygon(surface, colour, [(x - half, base), (x + half, base), (x, tip - side * edge)])
    blit_centred(surface, words, bubble.center)


def _things_under(rect: pygame.Rect, camera: Camera, board: BoardState) -> int:
    """How many cheeses and plates would be hidden."""
    tiles, step = board.tiles or board.maze.tiles, max(_LEAST_CUE_SIZE, int(camera.zoom))
    pixels = product((*range(rect.left, rect.right, step), rect.right), (rect.top, rect.centery, rect.bottom))
    blocks = {camera.block_at(pixel) for pixel in pixels}
    return sum(block is not None and tiles[block] in (CHEESE, *PLATES) for block in blocks)
