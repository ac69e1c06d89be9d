"""Draws a `BoardState` through a camera."""

import pygame

from game.ui.board import figures, fog
from game.ui.board.camera import WHOLE_PIXELS, Camera
from game.ui.board.far.overview import Overview, level_for
from game.ui.board.layers import Layers
from game.ui.board.mechanics.yarn import draw_loose_end
from game.ui.board.near.canvas import Canvas
from game.ui.board.near.tile_cache import painter_for
from game.ui.board.overlays import cues, reach, routes, rulers
from game.ui.board.overlays.minimap import SHARE, Minimap
from game.ui.board.palettes import NIGHT, Palette
from game.ui.board.pixels import rim
from game.ui.board.state import BoardState, Frame
from game.ui.kit import shapes

# Tiles are used from this zoom up, and further out while there are few enough blocks to paint in a frame.
_TILED_ZOOM = 16
_MOST_TILED_BLOCKS = 9000


class BoardView:
    def __init__(self) -> None:
        self.camera = Camera()
        self.minimap = Minimap()
        self._canvas = Canvas()
        self._overview = Overview(pygame.Rect(), 0)
        self._catching_up = False

    @property
    def busy(self) -> bool:
        """The next frame will differ even if the board does not."""
        return self.camera.moving or self._catching_up

    def draw(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        board: BoardState,
        palette: Palette,
        room: pygame.Surface | None = None,
    ) -> None:
        self.camera.frame(board.maze, rect, least_zoom=None)
        self.minimap.place(self.camera, board, rulers.clear_of_rulers(rect, board))
        self._catching_up = False
        clip = surface.get_clip()
        if min(rect.size) > 0 and (shown := clip.clip(rect)):
            surface.set_clip(shown)
            try:
                self._draw_board(surface, board, palette, room)
            finally:
                surface.set_clip(clip)

    def _draw_board(
        self, surface: pygame.Surface, board: BoardState, palette: Palette, room: pygame.Surface | None
    ) -> None:
        camera, area = self.camera, self.camera.visible()
        few = camera.zoom >= WHOLE_PIXELS and area.width * area.height <= _MOST_TILED_BLOCKS
        close_up = few or camera.zoom >= _TILED_ZOOM
        if self.minimap.rect or not close_up:
            whole = Layers.of(board).area
            deepest = level_for(
                min(camera.rect.size) * SHARE / max(whole.size)
            )  # Nothing is smaller than a minimap.
            if (whole, deepest) != (self._overview.whole, self._overview.deepest):
                self._overview = Overview(whole, deepest)
            self._overview.catch_up(board, None if close_up else area)
            self._catching_up = self._overview.busy
        if close_up:
            self._canvas.draw(surface, camera, board, painter_for(camera, palette, board.maze.thin), room)
            if board.loose_yarn and board.rats:
                start = board.maze.position(board.loose_yarn[0])
                draw_loose_end(surface, camera, start, board.rats[0].at, palette)
        else:
            covered = self._overview.draw(surface, area, camera.to_screen((-0.5, -0.5)), camera.zoom, palette)
            for strip in rim(camera.rect, covered.clip(camera.rect)):
                shapes.fill(surface, strip, NIGHT if board.seen else palette.backdrop)
        _draw_on_the_ground(Frame(surface, camera, board, palette, close_up))
        self.minimap.draw(surface, camera, board, palette, self._overview)


def _draw_on_the_ground(frame: Frame) -> None:
    """From the bottom up."""
    surface, camera, board, palette, _close_up = frame
    mechanics = board.mechanics or ()
    cues.draw_labels(surface, camera, board, palette)
    reach.draw_reach(frame)
    for mechanic in mechanics:
        mechanic.draw_flat(frame)
    figures.draw_ends(surface, camera, board)
    for mechanic in mechanics:
        mechanic.draw_raised(frame)
    routes.draw_route(surface, camera, board, palette)
    if board.seen:
        fog.draw_dusk(surface, camera, board)
    for mechanic in mechanics:
        mechanic.draw_lit(frame)
    cues.draw_cues(surface, camera, board)
    figures.draw_rats(frame)
    for mechanic in mechanics:
        mechanic.draw_on_top(frame)
    figures.draw_covered(frame)
    cues.draw_hint(surface, camera, board)
    cues.draw_remark(surface, camera, board)
    if board.rulers:
        rulers.draw_rulers(surface, camera, board)
