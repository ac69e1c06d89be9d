"""Draws a `Picture` through a camera."""

import math

import pygame

from game.ui.board import figures, fog, notes
from game.ui.board.camera import WHOLE_PIXELS, Camera, Pixel
from game.ui.board.canvas import Canvas
from game.ui.board.easel import Easel
from game.ui.board.grid import rim
from game.ui.board.minimap import Minimap
from game.ui.board.overview import Overview
from game.ui.board.palettes import NIGHT, Palette
from game.ui.board.picture import Picture, Point

# Tiles are used from this zoom up, and further out while there are few enough blocks to paint in a frame.
_TILED_ZOOM = 16
_MOST_TILED_BLOCKS = 9000
_MOST_STRETCH = 1.5
_HUGE_AREA = 1_000_000  # The frame in which such a maze arrives has enough to do without drawing it.


class BoardView:
    def __init__(self) -> None:
        self.camera = Camera()
        self._easel = Easel()
        self._canvas = Canvas(self._easel)
        self._overview = Overview()
        self._minimap = Minimap()
        self._catching_up = False
        self._art_zoom = 1.0
        self._new = True

    @property
    def busy(self) -> bool:
        """The next frame will differ even if the picture does not."""
        return self.camera.moving or self._catching_up

    @property
    def minimap(self) -> pygame.Rect | None:
        return self._minimap.rect

    def minimap_point(self, pixel: Pixel) -> Point:
        return self._minimap.point_at(pixel)

    def draw(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        picture: Picture,
        palette: Palette,
        font: notes.Fonts,
    ) -> None:
        self.camera.frame(picture.maze, rect, least_zoom=None)
        self._minimap.place(self.camera, picture)
        self._catching_up = False
        clip = surface.get_clip()
        if min(rect.size) > 0 and (shown := clip.clip(rect)):
            surface.set_clip(shown)
            try:
                self._draw_board(surface, picture, palette, font)
            finally:
                surface.set_clip(clip)

    def _next_art_zoom(self) -> float:
        """Painting at a new size takes a whole frame, so while zooming one size is stretched a little."""
        camera, size = self.camera, self._art_zoom
        if not camera.zooming:
            return camera.zoom
        if WHOLE_PIXELS <= size <= camera.zoom <= size * _MOST_STRETCH:
            return size
        least = max(WHOLE_PIXELS, math.ceil(camera.zoom / _MOST_STRETCH))
        return min(camera.zoom, max(least, camera.final_zoom))

    def _draw_board(
        self, surface: pygame.Surface, picture: Picture, palette: Palette, font: notes.Fonts
    ) -> None:
        camera, area = self.camera, self.camera.visible()
        first, self._new = self._new, False
        if first and picture.maze.area > _HUGE_AREA:
            surface.fill(NIGHT if picture.seen else palette.backdrop)
            self._canvas.make_room(camera)
            if picture.seen:
                fog.draw_dusk(surface, camera, picture)
            self._catching_up = True
            return
        few = camera.zoom >= WHOLE_PIXELS and area.width * area.height <= _MOST_TILED_BLOCKS
        close_up = few or camera.zoom >= _TILED_ZOOM
        edition = self._easel.edition
        self._art_zoom = self._next_art_zoom() if close_up else camera.zoom
        self._easel.begin_frame(self._art_zoom, camera.zooming, (palette, picture.maze.thin))
        if self.minimap or not close_up:
            repainting = close_up and edition != self._easel.edition  # That is work enough for one frame.
            self._overview.refresh(picture, area, may_hurry=not repainting)
            self._catching_up = self._overview.busy
        if close_up:
            self._canvas.draw(surface, camera, picture, palette, int(self._art_zoom))
            figures.draw_loose_yarn(surface, camera, picture, palette)
        else:
            covered = self._overview.draw(surface, area, camera.to_screen((-0.5, -0.5)), camera.zoom, palette)
            for strip in rim(camera.rect, covered):
                surface.fill(NIGHT if picture.seen else palette.backdrop, strip)
        notes.draw_labels(surface, camera, picture, palette, font)
        figures.draw_ends(surface, camera, picture, self._easel)
        if picture.seen:
            fog.draw_dusk(surface, camera, picture)
        figures.draw_cats(surface, camera, picture, self._easel, close_up)
        notes.draw_cues(surface, camera, picture, self._easel, font)
        figures.draw_rats(surface, camera, picture, palette)
        if picture.rulers:
            notes.draw_rulers(surface, camera, picture, font)
        self._minimap.draw(surface, camera, picture, palette, self._overview)
        self._catching_up |= self._easel.busy
