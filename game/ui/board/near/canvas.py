"""The ground close up, kept from frame to frame so that only what is new gets painted.

The canvas wraps round at its edges, so scrolling moves no pixels. What has changed is found by
comparing the blocks in view with those last painted, so nothing can go stale.
"""

from collections.abc import Iterator

import pygame

from game.maze import FLOOR
from game.ui.board.camera import Camera
from game.ui.board.layers import Layers, changes
from game.ui.board.near.painter import Painter
from game.ui.board.near.props import furnished
from game.ui.board.near.rim import rimmed
from game.ui.board.pixels import rim, scaled, stretch
from game.ui.board.state import BoardState
from game.ui.board.tiles import TILE_ART
from game.ui.kit.shapes import opaque

_BLEED = 2  # Pixels painted beyond the view, so that rounding leaves no gap at its edge.
_PATCH_ROWS = 16
_FEW_BLOCKS = 900  # Without fog, so few are quicker to paint on the screen than to patch and copy.
_WITHOUT_FIGURES = bytes(FLOOR if byte in TILE_ART and TILE_ART[byte].moves else byte for byte in range(256))


class Canvas:
    def __init__(self) -> None:
        self._image = opaque((0, 0))
        self._shown: tuple[object, pygame.Rect, Layers] | None = None

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        board: BoardState,
        painter: Painter,
        room: pygame.Surface | None,
    ) -> None:
        """The painter's work is stretched if the camera's zoom is larger than its size.

        `room` is a picture as large as the view, for a camera at rest.
        """
        (x, y), scale = camera.origin, camera.zoom / painter.size
        world = scaled(camera.rect.move(-x, -y), 1 / scale).inflate(_BLEED, _BLEED)
        whole, props = furnished(Layers.of(board), painter.art)
        whole = rimmed(whole) if room else whole
        layers = _without_figures(board, whole.cut(painter.blocks_touching(world)))
        if scale == 1 and len(layers.tiles) <= _FEW_BLOCKS and not board.seen and not room:
            view = surface.get_clip()
            painter.paint(surface.subsurface(view), view.move(-x, -y), layers, props)
            return
        if self._image.size != (size := camera.rect.inflate(_BLEED, _BLEED).size):
            self._image, self._shown = opaque(size), None
        look = painter, props, room and (room, world)
        if self._shown and self._shown[0] != look:
            self._shown = None
        for patch in self._outdated(painter, world, layers):
            for part, image in self._wrapped(patch):
                if room:
                    image.blit(room, camera.rect.move(-x - part.x, -y - part.y))
                painter.paint(image, part, layers, props, in_room=bool(room))
        self._shown = look, world, layers
        for part, image in self._wrapped(world):
            stretch(surface, image, scaled(part, scale).move(x, y))

    def _outdated(self, painter: Painter, world: pygame.Rect, layers: Layers) -> list[pygame.Rect]:
        if self._shown is None or not (kept := world.clip(self._shown[1])):
            return [world]
        common, patches = painter.blocks_touching(kept), rim(world, kept)
        now, then = layers.cut(common), self._shown[2].cut(common)
        for row in range(0, common.height, _PATCH_ROWS) if now != then else ():
            band = slice(row * common.width, (row + _PATCH_ROWS) * common.width)
            pairs = [(ours[band], theirs[band]) for ours, theirs in zip(now[1:], then[1:], strict=True)]
            if blocks := changes(pairs, common.width):
                patches.append(painter.pixels_touched(blocks.move(common.x, common.y + row)).clip(kept))
        return patches

    def _wrapped(self, world: pygame.Rect) -> Iterator[tuple[pygame.Rect, pygame.Surface]]:
        """The up to four parts of some world pixels, each with its place on the canvas."""
        width, height = self._image.size
        for y in range(world.top // height * height, world.bottom, height):
            for x in range(world.left // width * width, world.right, width):
                if part := world.clip(x, y, width, height):
                    yield part, self._image.subsurface(part.move(-x, -y))


def _without_figures(board: BoardState, layers: Layers) -> Layers:
    area, tiles, marks, seen = layers
    if board.mechanics is not None:
        tiles = tiles.translate(_WITHOUT_FIGURES)
    if marks and board.loose_yarn:
        row, col = board.maze.position(board.loose_yarn[1])
        if area.collidepoint(col, row):
            marks = bytearray(marks)
            marks[(row - area.top) * area.width + col - area.left] = 0
    return Layers(area, tiles, marks, seen)
