"""What is written over the maze: labels, cues and rulers."""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress, product

import pygame

from game.ui.board.camera import Camera
from game.ui.board.figures import zoomed_sprite
from game.ui.board.grid import Layers
from game.ui.board.painter import IS_MARK
from game.ui.board.palettes import CREAM, INK, WHITE, Palette
from game.ui.board.pixels import opaque
from game.ui.board.state import BoardState, Cue
from game.ui.kit.sprites import Colour, blit_centred

Fonts = Callable[[int], pygame.Font]

_LABEL_ZOOM = 22
_MOST_LABELLED_BLOCKS = 1300
_LEAST_CUE_SIZE = 14
_RULER_SIZES = (12, 15, 18, 22, 26)  # Few, since lettering a new one would stall a zoom.
_RULER_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_CUE_ART = {
    Cue.FOCUS: "cue-focus",
    Cue.HINT: "cue-hint",
    Cue.BLOCKED: "cue-blocked",
    Cue.VISITED: "cue-visited",
    Cue.FREE: "cue-free",
}


def draw_labels(
    surface: pygame.Surface, camera: Camera, picture: BoardState, palette: Palette, font: Fonts
) -> None:
    area, marks, zoom = camera.visible(), Layers.of(picture).marks, int(camera.zoom)
    if not (picture.label and marks) or zoom < _LABEL_ZOOM or area.w * area.h > _MOST_LABELLED_BLOCKS:
        return
    if camera.zooming:
        return  # Lettering every size on the way would stall the zoom.
    (x, y), stride = camera.origin, picture.maze.stride
    halo = INK if palette.writing == WHITE else CREAM
    fonts = [font(round(zoom * share)) for share in (0.42, 0.42, 0.42, 0.36, 0.29, 0.24)]
    positions = product(range(area.top, area.bottom), range(area.left, area.right))
    blits = []
    for row, col in compress(positions, marks.cut(area).translate(IS_MARK)):
        if text := picture.label(row * stride + col):
            image = _lettered(fonts[min(len(text), len(fonts) - 1)], text, palette.writing, halo)
            blits.append((image, (x + col * zoom - image.width // 2, y + row * zoom - image.height // 2)))
    surface.fblits(blits)


def draw_cues(surface: pygame.Surface, camera: Camera, picture: BoardState, font: Fonts) -> None:
    size = round(max(camera.zoom * 1.15, _LEAST_CUE_SIZE))
    for block, cue, text in picture.cues:
        pixel = camera.to_screen(picture.maze.position(block))
        if camera.rect.inflate(size, size).collidepoint(pixel):
            blit_centred(surface, zoomed_sprite(camera, _CUE_ART[cue], size), pixel)
            if text and size > _LEAST_CUE_SIZE:
                blit_centred(surface, _lettered(font(round(size * 0.36)), text, INK, CREAM), pixel)


def clear_of_rulers(view: pygame.Rect, picture: BoardState, font: Fonts) -> pygame.Rect:
    """The part of the view that they leave free at any zoom."""
    if not picture.rulers:
        return view
    width, height = _measured(font(max(_RULER_SIZES)), str(max(picture.maze.rows, picture.maze.cols)))
    return view.clip(view.move(width + 4, height - 2))


def draw_rulers(surface: pygame.Surface, camera: Camera, picture: BoardState, font: Fonts) -> None:
    """On the fence, or along the edges of the view once the fence has scrolled away."""
    maze, view, area = picture.maze, camera.rect, camera.visible()
    face = font(min(_RULER_SIZES, key=lambda size: abs(size - camera.zoom * 0.4)))
    width, height = _measured(face, str(max(maze.rows, maze.cols)))
    room = max(width + 8, height)
    step = next((step for step in _RULER_STEPS if step * camera.zoom >= room), _RULER_STEPS[-1])
    fence_x, fence_y = camera.to_screen((-0.12, 0))
    left, top = max(fence_x, view.left + width / 2 + 4), max(fence_y, view.top + height / 2 + 1)
    strips = top - fence_y > camera.zoom / 2, left - fence_x > camera.zoom / 2
    if strips[0]:
        surface.blit(_strip(view.width, height + 2), view)
    if strips[1]:
        surface.blit(_strip(width + 8, view.height), view)

    def numbers(first: int, end: int, last: int) -> range:
        return range(max(-(-first // step), 1) * step, min(end, last + 1), step)

    (x0, y0), zoom, blits = camera.origin, camera.zoom, []
    for col in numbers(area.left, area.right, maze.cols):
        if (x := x0 + col * zoom) > left + width:
            image, half_width, half_height = _number(face, col, strips[0])
            blits.append((image, (x - half_width, top - half_height)))
    for row in numbers(area.top, area.bottom, maze.rows):
        if (y := y0 + row * zoom) > top + height * 0.6:
            image, half_width, half_height = _number(face, row, strips[1])
            blits.append((image, (left - half_width, y - half_height)))
    surface.fblits(blits)


_measured = lru_cache(maxsize=8)(pygame.Font.size)


@lru_cache(maxsize=512)
def _number(font: pygame.Font, number: int, on_strip: bool) -> tuple[pygame.Surface, int, int]:
    """With half its width and height."""
    image = font.render(str(number), True, CREAM) if on_strip else _lettered(font, str(number), CREAM, INK)
    return image, image.width // 2, image.height // 2


@lru_cache(maxsize=2)
def _strip(width: int, height: int) -> pygame.Surface:
    """A fill would go past the processor's cache, and make the numbers on it slow to draw."""
    return opaque((width, height), INK)


@lru_cache(maxsize=_MOST_LABELLED_BLOCKS)
def _lettered(font: pygame.Font, text: str, colour: Colour, halo: Colour) -> pygame.Surface:
    """Text with an edge, so that it can be read on anything."""
    edge = max(1, font.get_height() // 14)
    behind = font.render(text, True, halo)
    image = pygame.Surface((behind.width + 2 * edge, behind.height + 2 * edge), pygame.SRCALPHA)
    image.fblits([(behind, place) for place in product((0, edge, 2 * edge), repeat=2)])
    image.blit(font.render(text, True, colour), (edge, edge))
    return image
