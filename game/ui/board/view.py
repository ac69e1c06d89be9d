"""Draws a `BoardState` through a camera."""

import pygame

from game.ui.board import figures, fog, notes
from game.ui.board.camera import WHOLE_PIXELS, Camera, Pixel
from game.ui.board.canvas import Canvas
from game.ui.board.grid import rim
from game.ui.board.minimap import Minimap
from game.ui.board.overview import Overview
from game.ui.board.painter import Look
from game.ui.board.palettes import NIGHT, Palette
from game.ui.board.state import BoardState, Point
from game.ui.board.tile_cache import painter_for

# Tiles are used from this zoom up, and further out while there are few enough blocks to paint in a frame.
_TILED_ZOOM = 16
_MOST_TILED_BLOCKS = 9000
_HUGE_AREA = 1_000_000  # The frame in which such a maze arrives has enough to do without drawing it.


class BoardView:
    def __init__(self) -> None:
        self.camera = Camera()
        self._canvas = Canvas()
        self._overview = Overview()
        self._minimap = Minimap()
        self._catching_up = False
        self._frames = 0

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
        picture: BoardState,
        palette: Palette,
        font: notes.Fonts,
    ) -> None:
        self.camera.frame(picture.maze, rect, least_zoom=None)
        self._minimap.place(self.camera, picture, notes.clear_of_rulers(rect, picture, font))
        self._catching_up = False
        clip = surface.get_clip()
        if min(rect.size) > 0 and (shown := clip.clip(rect)):
            surface.set_clip(shown)
            try:
                self._draw_board(surface, picture, palette, font)
            finally:
                surface.set_clip(clip)

    def _read_overview(self, picture: BoardState, close_up: bool, repainting: bool) -> None:
        overview, zoom = self._overview, self._minimap.zoom if close_up else self.camera.zoom
        overview.notice(picture)
        if overview.upset or overview.may_show_news(picture, zoom):
            overview.refresh(picture, self.camera.visible(), may_hurry=not repainting)
        elif zoom >= 1 and not close_up:  # Here a trail that lagged behind its rat would show.
            overview.follow_rats(picture)
        self._catching_up = overview.busy

    def _draw_board(
        self, surface: pygame.Surface, picture: BoardState, palette: Palette, font: notes.Fonts
    ) -> None:
        camera, area = self.camera, self.camera.visible()
        few = camera.zoom >= WHOLE_PIXELS and area.width * area.height <= _MOST_TILED_BLOCKS
        close_up = few or camera.zoom >= _TILED_ZOOM
        huge = picture.maze.area > _HUGE_AREA
        self._frames += 1
        if huge and self._frames == 1:
            surface.fill(NIGHT if picture.seen else palette.backdrop)
            if picture.seen:
                fog.draw_dusk(surface, camera, picture)
            self._catching_up = True
            return
        if self.minimap or not close_up:
            repainting = (huge and self._frames == 2) or (close_up and camera.zooming)
            self._read_overview(picture, close_up, repainting)
        if close_up:
            self._canvas.draw(surface, camera, picture, painter_for(camera, Look(palette, picture.maze.thin)))
            figures.draw_loose_yarn(surface, camera, picture, palette)
        else:
            covered = self._overview.draw(surface, camera, palette).clip(camera.rect)
            for strip in rim(camera.rect, covered):
                surface.fill(NIGHT if picture.seen else palette.backdrop, strip)
        notes.draw_labels(surface, camera, picture, palette, font)
        figures.draw_ends(surface, camera, picture)
        if picture.seen:
            fog.draw_dusk(surface, camera, picture)
        figures.draw_cats(surface, camera, picture, close_up)
        notes.draw_cues(surface, camera, picture, font)
        figures.draw_rats(surface, camera, picture, palette)
        if picture.rulers:
            notes.draw_rulers(surface, camera, picture, font)
        self._minimap.draw(surface, camera, picture, palette, self._overview)
