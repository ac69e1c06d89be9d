"""Rasterises the board's art without holding up a frame.

All the art at a large size takes several frames' time. So each frame has an allowance, and past it a
small copy is enlarged for the time being. While the camera zooms there is no allowance at all.
"""

import math
from typing import NamedTuple

import pygame

from game.ui.sprites import SPRITE_BOX, Box, rasterise, rendered, turned

_FRAME_PIXELS = 50_000
_LEAST_PIXELS = 2500  # What reading a drawing costs, however small it is drawn.
_ROUGH_SCALE = 0.56  # Pixels to a unit of the drawing.
_QUICK_ZOOM = 112  # Up to here, all the art can be made for a first sight of the maze.


class Art(NamedTuple):
    shapes: str
    box: Box
    size: tuple[int, int]
    sheet: int = 0  # If not 0, `box` is one cell of a drawing that has so many a side.

    def render(self) -> pygame.Surface:
        side = self.size[0]
        if not self.sheet or side > _QUICK_ZOOM:
            return rasterise(self.shapes, self.box, self.size)
        # Small cells come quicker from one reading of the whole sheet.
        units, pixels = self.box[2] * self.sheet, side * self.sheet
        whole = rendered(self.shapes, (0, 0, units, units), (pixels, pixels))
        return whole.subsurface([round(length * pixels / units) for length in self.box])

    def render_roughly(self) -> pygame.Surface:
        small = math.ceil(self.box[2] * _ROUGH_SCALE), math.ceil(self.box[3] * _ROUGH_SCALE)
        image = self._replace(size=small).render() if self.sheet else rendered(self.shapes, self.box, small)
        return pygame.transform.smoothscale(image, self.size)


class Easel:
    def __init__(self) -> None:
        self.edition = 0  # Rises when what was handed out before should be asked for again.
        self._style: object = None
        self._zooming = False
        self._allowance = math.inf
        self._images: dict[Art, pygame.Surface] = {}
        self._rough: list[Art] = []

    @property
    def busy(self) -> bool:
        return bool(self._rough)

    def begin_frame(self, zoom: float, zooming: bool, style: object) -> None:
        """Art is kept until the zoom or the style changes."""
        self._allowance = 0 if zooming else _FRAME_PIXELS
        if (zoom, style) != self._style:
            self._style = zoom, style
            self._images.clear()
            self._rough.clear()
            self.edition += 1
            if not (zooming or self._zooming) and zoom <= _QUICK_ZOOM:
                self._allowance = math.inf
        self._zooming = zooming
        while self._rough and self._allowance > 0:
            self._sharpen(self._rough.pop())
            self.edition += not self._rough

    def draw(self, art: Art) -> pygame.Surface:
        if art not in self._images:
            if self._allowance > 0:
                self._sharpen(art)
            else:
                self._images[art] = art.render_roughly()
                self._rough.append(art)
        return self._images[art]

    def sprite(self, name: str, size: float, angle: float = 0) -> pygame.Surface:
        return self.draw(Art(turned(name, angle), SPRITE_BOX, (round(size), round(size))))

    def _sharpen(self, art: Art) -> None:
        self._allowance -= max(art.size[0] * art.size[1], _LEAST_PIXELS)
        self._images[art] = art.render()
