"""The ground close up, kept from frame to frame so that only what is new gets painted.

The canvas wraps round at its edges, so scrolling moves no pixels. What has changed is found by
comparing the blocks in view with those of the last frame, so nothing can go stale.
"""

from collections.abc import Iterator

import pygame

from game.ui.board.camera import Camera
from game.ui.board.easel import Easel
from game.ui.board.grid import Layers, rim
from game.ui.board.painter import Painter
from game.ui.board.palettes import Palette
from game.ui.board.picture import Picture
from game.ui.board.pixels import opaque, stretch

_BLEED = 1  # Pixels painted beyond the view, so that rounding leaves no gap at its edge.
_MOST_PATCHES = 120  # Past this it is quicker to paint them as one.


class Canvas:
    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self._edition = easel.edition
        self._painter: Painter | None = None
        self._image = opaque((0, 0))
        self._shown: tuple[pygame.Rect, Layers] | None = None

    def make_room(self, camera: Camera) -> None:
        if self._image.size != (room := camera.rect.inflate(2 * _BLEED, 2 * _BLEED).size):
            self._image, self._shown = opaque(room), None

    def draw(
        self, surface: pygame.Surface, camera: Camera, picture: Picture, palette: Palette, size: int
    ) -> None:
        """Paints `size` pixels to a block, and stretches that if the camera's zoom is larger."""
        if self._painter is None or self._edition != self._easel.edition:
            self._painter = Painter(self._easel, palette, size, picture.maze.thin)
            self._edition, self._shown = self._easel.edition, None
        self.make_room(camera)
        painter = self._painter
        x, y = camera.origin
        scale = camera.zoom / size
        world = _scaled(camera.rect.move(-x, -y), 1 / scale).inflate(2 * _BLEED, 2 * _BLEED)
        layers = Layers.of(picture).copy(painter.blocks_touching(world))
        if picture.loose_yarn:
            layers = layers.without_mark(*picture.maze.position(picture.loose_yarn[1]))
        for patch in self._outdated(painter, world, layers):
            for piece, place in self._wrapped(patch):
                painter.paint(self._image.subsurface(place), piece, layers)
        self._shown = world, layers
        for piece, place in self._wrapped(world):
            stretch(surface, self._image.subsurface(place), _scaled(piece, scale).move(x, y))

    def _outdated(self, painter: Painter, world: pygame.Rect, layers: Layers) -> list[pygame.Rect]:
        if self._shown is None or not world.colliderect(self._shown[0]):
            return [world]
        kept = world.clip(self._shown[0])
        patches: list[pygame.Rect] = []
        for now, then in zip(layers, self._shown[1], strict=True):
            if now and then:
                for run in now.changes(then):
                    _add_patch(patches, painter.pixels_touched(run).clip(kept))
                    if len(patches) > _MOST_PATCHES:
                        return [world]
            elif now or then:
                return [world]
        patches += rim(world, kept)
        return patches if sum(patch.w * patch.h for patch in patches) < world.w * world.h else [world]

    def _wrapped(self, world: pygame.Rect) -> Iterator[tuple[pygame.Rect, pygame.Rect]]:
        """The up to four pieces of some world pixels, each with its place on the canvas."""
        width, height = self._image.size
        for y in range(world.top // height * height, world.bottom, height):
            for x in range(world.left // width * width, world.right, width):
                if piece := world.clip(x, y, width, height):
                    yield piece, piece.move(-x, -y)


def _scaled(rect: pygame.Rect, scale: float) -> pygame.Rect:
    """Rectangles that met before still meet."""
    left, top, right, bottom = (round(edge * scale) for edge in (*rect.topleft, *rect.bottomright))
    return pygame.Rect(left, top, right - left, bottom - top)


def _add_patch(patches: list[pygame.Rect], patch: pygame.Rect) -> None:
    """Join it to one that it overlaps, if that paints little more than the two apart."""
    for index in patch.collidelistall(patches):
        other = patches[index]
        both = other.union(patch)
        if both.w * both.h <= 1.2 * (other.w * other.h + patch.w * patch.h):
            patches[index] = both
            return
    patches.append(patch)
