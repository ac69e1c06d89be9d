"""Which part of the maze is on screen, and how large."""

import math

import pygame

from game.maze import Maze

Point = tuple[float, float]  # Row and column; whole numbers are the centres of blocks.
Pixel = tuple[float, float]

MOST_ZOOM = 240
CLOSE_ZOOM = 48
WHOLE_PIXELS = 6  # From this zoom up a block is a whole number of pixels, so that tiles meet.

_RIM = 0.75  # Blocks from the middle of the fence to the edge of the view.
_ZOOM_MS = 55
_FOLLOW_MS = 170
_NEAR = 0.2  # As a share of the view.
_SLACK = 0.06  # The target wanders this share of the view from its middle before the camera stirs,
_LEASH = 0.36  # and never gets further than this.


def _snapped(zoom: float) -> float:
    return math.floor(zoom + 1e-6) if zoom >= WHOLE_PIXELS else zoom


def _least_rim(span: int) -> float:
    """In pixels, so that from afar the badge of a rat in a corner is not cut off."""
    return min(span * 0.03, 18)


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


class Camera:
    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 0, 0)
        self._stage: pygame.Rect | None = None
        self.following = True
        self._size = (0, 0)  # Of the maze, in rows and columns.
        self._least_zoom = 0.0
        self._room = self._fitting_zoom()
        self._zoom = self._goal = 1.0
        self.zoom = 1.0  # Pixels a block.
        self.origin = 0, 0  # The pixel of the point (0, 0): a whole one, so that all things scroll together.
        self._centre: Point = (0.0, 0.0)
        self._anchor: Pixel | None = None
        self._user_zoomed = False
        self._target: Point | None = None
        self._gliding = False

    def frame(
        self, maze: Maze, rect: pygame.Rect, least_zoom: float | None = 0, stage: pygame.Rect | None = None
    ) -> None:
        """Show `maze` in `rect`. Seen whole, it fills the `stage` up to the middle of its fence.

        A `least_zoom` of None keeps the one given last, and the stage too.
        """
        if least_zoom is None:
            least_zoom, stage = self._least_zoom, self._stage
        size = (maze.rows, maze.cols)
        if (size, rect, least_zoom, stage) == (self._size, self.rect, self._least_zoom, self._stage):
            return
        if size != self._size:
            self._centre = maze.position(maze.start)
            self._user_zoomed, self._target = False, None
            self.following = True
        self._size, self.rect, self._least_zoom = size, pygame.Rect(rect), least_zoom
        self._stage = stage
        self._room = self._fitting_zoom()
        if self._user_zoomed:
            self._goal = max(self._goal, self._whole_zoom)
        else:
            self._goal = _clamp(least_zoom, self._whole_zoom, MOST_ZOOM)
        self._set_zoom(self._goal)
        self._move_to(self._centre)

    @property
    def final_zoom(self) -> float:
        """Where the zooming will end."""
        return _snapped(self._goal)

    @property
    def zooming(self) -> bool:
        return self._zoom != self._goal

    @property
    def moving(self) -> bool:
        return self.zooming or self._gliding

    @property
    def fits(self) -> bool:
        """The whole maze is in view."""
        return self.zoom <= self._room + 1e-9

    def zoom_by(self, factor: float, anchor_pixel: Pixel | None = None) -> None:
        """What is under the anchor stays there. Zooming in on a place far from the target stops following."""
        if factor > 1 and anchor_pixel and self._target:
            self.following &= math.dist(anchor_pixel, self.to_screen(self._target)) < _NEAR * min(self._spans)
        self._goal = _clamp(self._goal * factor, self._whole_zoom, MOST_ZOOM)
        self._anchor = anchor_pixel
        self._user_zoomed = True

    def fit(self) -> None:
        """Go to the whole maze, or from there to a close view of the target."""
        whole = self._whole_zoom
        close = max(CLOSE_ZOOM, self._least_zoom, 2 * whole)
        self.zoom_by((whole if self.final_zoom > whole else close) / self._goal)
        self._user_zoomed = self._goal > whole or self._least_zoom > whole
        self.following = True

    def pan(self, dx: float, dy: float) -> None:
        """Drag the maze by so many pixels."""
        row, col = self._centre
        self.look_at((row - dy / self.zoom, col - dx / self.zoom))

    def look_at(self, point: Point) -> None:
        self.following = False
        self._move_to(point)

    def update(self, dt_ms: float, target: Point | None, instant: bool = False) -> None:
        self._gliding = False
        if self.zooming:
            self._ease_zoom(1 if instant else 1 - math.exp(-dt_ms / _ZOOM_MS))
        if target is None or not self.following:
            return
        if self._target is None:
            self._move_to(target)
        else:
            self._follow(target, 1 if instant else 1 - math.exp(-dt_ms / _FOLLOW_MS))
        self._target = target

    def to_screen(self, point: Point) -> Pixel:
        (x, y), zoom = self.origin, self.zoom
        return x + point[1] * zoom, y + point[0] * zoom

    def point_at(self, pixel: Pixel) -> Point:
        (x, y), zoom = self.origin, self.zoom
        return (pixel[1] - y) / zoom, (pixel[0] - x) / zoom

    def block_at(self, pixel: Pixel) -> int | None:
        """None on the fence, beyond it, and outside the view."""
        row, col = (math.floor(along + 0.5) for along in self.point_at(pixel))
        rows, cols = self._size
        inside = 1 <= row <= rows and 1 <= col <= cols and self.rect.collidepoint(pixel)
        return row * (cols + 2) + col if inside else None

    def visible(self) -> pygame.Rect:
        """The blocks in view, fence included, with columns as x and rows as y. There is always one."""
        (x, y), zoom, view = self.origin, self.zoom, self.rect
        top, left = math.floor((view.top - y) / zoom + 0.5), math.floor((view.left - x) / zoom + 0.5)
        bottom, right = math.ceil((view.bottom - y) / zoom + 0.5), math.ceil((view.right - x) / zoom + 0.5)
        rows, cols = self._size
        whole = pygame.Rect(0, 0, cols + 2, rows + 2)
        nearest = pygame.Rect(left, top, 1, 1).clamp(whole)
        return pygame.Rect(left, top, right - left, bottom - top).clip(whole) or nearest

    @property
    def _spans(self) -> tuple[int, int]:
        """Of the view, in pixels, in the order of a point's row and column."""
        return max(self._view.height, 1), max(self._view.width, 1)

    @property
    def _view(self) -> pygame.Rect:
        return self._stage or self.rect

    def _fitting_zoom(self) -> float:
        """The zoom at which the maze would just fit."""
        if self._stage:
            return min(span / (side + 1) for span, side in zip(self._spans, self._size, strict=True))
        return min(
            min(span / (side + 1 + 2 * _RIM), (span - 2 * _least_rim(span)) / (side + 1))
            for span, side in zip(self._spans, self._size, strict=True)
        )

    @property
    def _whole_zoom(self) -> float:
        return _snapped(min(self._room, MOST_ZOOM))

    def _move_to(self, point: Point) -> None:
        """As near as the edges of the maze allow."""
        centre = []
        for wanted, span, side in zip(point, self._spans, self._size, strict=True):
            rim = 0 if self._stage else max(_RIM, _least_rim(span) / self.zoom)
            edge = min(span / 2 / self.zoom - rim, (side + 1) / 2)
            centre.append(_clamp(wanted, edge, side + 1 - edge))
        self._centre = row, col = centre[0], centre[1]
        self.origin = self._view.centerx - round(col * self.zoom), self._view.centery - round(row * self.zoom)

    def _set_zoom(self, zoom: float) -> None:
        self._zoom, self.zoom = zoom, _snapped(zoom)

    def _ease_zoom(self, share: float) -> None:
        before = self.zoom
        zoom = self._zoom * (self._goal / self._zoom) ** share
        self._set_zoom(self._goal if abs(zoom / self._goal - 1) < 0.015 else zoom)
        x, y = self._anchor or self._view.center
        shift = 1 / before - 1 / self.zoom
        row, col = self._centre
        self._move_to((row + (y - self._view.centery) * shift, col + (x - self._view.centerx) * shift))

    def _follow(self, target: Point, share: float) -> None:
        before = self._centre
        rest, step = [], []
        for here, there, span in zip(before, target, self._spans, strict=True):
            slack, leash = span * _SLACK / self.zoom, span * _LEASH / self.zoom
            rest.append(_clamp(here, there - slack, there + slack))
            step.append(_clamp(here + (rest[-1] - here) * share, there - leash, there + leash))
        self._move_to((rest[0], rest[1]))
        if math.dist(self._centre, before) * self.zoom > 1:
            self._gliding = share < 1
            self._move_to((step[0], step[1]))
