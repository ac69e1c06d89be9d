"""The ground close up, kept from frame to frame so that only what is new gets painted.

The canvas wraps round at its edges, so scrolling moves no pixels. What has changed is found by
comparing the blocks in view with those last painted, so nothing can go stale.
"""

from collections.abc import Iterator

import pygame

from game.ui.board.camera import Camera
from game.ui.board.grid import Layers, rim
from game.ui.board.painter import Painter
from game.ui.board.pixels import opaque, stretch
from game.ui.board.state import BoardState

_BLEED = 1  # Pixels painted beyond the view, so that rounding leaves no gap at its edge.
_PATCH_BLOCKS, _PATCH_PIXELS = 60, 60_000  # Setting out on a patch costs as much as painting either.
_FEW_BLOCKS = 900  # Without veils, so few are quicker to paint on the screen than to patch and copy.


class Canvas:
    def __init__(self) -> None:
        self._painter: Painter | None = None
        self._image = opaque((0, 0))
        self._shown: tuple[pygame.Rect, Layers] | None = None

    def draw(self, surface: pygame.Surface, camera: Camera, picture: BoardState, painter: Painter) -> None:
        """The painter's work is stretched if the camera's zoom is larger than its size."""
        if painter is not self._painter:
            self._painter, self._shown = painter, None
        x, y = camera.origin
        scale = camera.zoom / painter.size
        world = _scaled(camera.rect.move(-x, -y), 1 / scale).inflate(2 * _BLEED, 2 * _BLEED)
        area = painter.blocks_touching(world)
        layers = Layers.of(picture).kept(area)
        if picture.loose_yarn:
            layers = layers.without_mark(*picture.maze.position(picture.loose_yarn[1]))
        if scale == 1 and _pixels(area) <= _FEW_BLOCKS and not picture.seen:
            view = surface.get_clip()
            painter.paint(surface.subsurface(view), view.move(-x, -y), layers)
            return
        if self._image.size != (room := camera.rect.inflate(2 * _BLEED, 2 * _BLEED).size):
            self._image, self._shown = opaque(room), None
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
        common = painter.blocks_touching(kept)
        patches: list[pygame.Rect] = []
        toll = min(_PATCH_BLOCKS * painter.size**2, _PATCH_PIXELS)
        for now, then in zip(layers, self._shown[1], strict=True):
            if now and then:
                for run in now.changes(then, common):
                    marks = now.cut(run) + then.cut(run) if now is layers.marks else b""
                    if patch := painter.pixels_touched(run, marks).clip(kept):
                        _add_patch(patches, patch, toll)
                    if len(patches) * toll > _pixels(world):
                        return [world]
            elif now or then:
                return [world]
        patches += rim(world, kept)
        return patches if sum(_pixels(patch) + toll for patch in patches) < _pixels(world) else [world]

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


def _pixels(rect: pygame.Rect) -> int:
    return rect.width * rect.height


def _add_patch(patches: list[pygame.Rect], patch: pygame.Rect, toll: int) -> None:
    """Join it to another, if that paints at most `toll` pixels more than the two apart."""
    for index in reversed(range(len(patches))):
        both = patches[index].union(patch)
        if _pixels(both) <= _pixels(patches[index]) + _pixels(patch) + toll:
            patches[index] = both
            return
    patches.append(patch)
