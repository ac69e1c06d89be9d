"""A board in its place on the screen, with the keys and gestures that move its camera."""

import pygame

from game.devices.actions import PANS, Action, Gesture, Pixel, Pointer
from game.level import Level
from game.maze import Maze
from game.ui.board import room
from game.ui.board.camera import Point
from game.ui.board.palettes import Palette
from game.ui.board.state import BoardState
from game.ui.board.view import BoardView

_ZOOM_STEP = 1.35


class Pane:
    def __init__(self, level: Level | None = None) -> None:
        """Given its level, the board lies in that level's room, if there is one."""
        self.room = room.Room(level) if level and room.has_room(level) else None
        self._gap = 0
        self.view = BoardView()
        self.camera = self.view.camera
        self.rect = pygame.Rect()
        self._on_minimap = False

    def place(
        self, maze: Maze, rect: pygame.Rect, least_zoom: float = 0, around: pygame.Rect | None = None
    ) -> None:
        """A room fills `around`, and so runs on behind whatever stands beside `rect`."""
        if self.room:
            self.rect = (around or rect).copy()
            stage = room.stage(maze, self.rect, rect)
            self._gap = self.rect.right - stage.right
            self.camera.frame(maze, self.rect, least_zoom, stage)
        else:
            self.rect = rect.copy()
            self.camera.frame(maze, self.rect, least_zoom)

    def draw(self, surface: pygame.Surface, board: BoardState, palette: Palette) -> None:
        # Zoomed in, the maze scrolls and the room could not follow.
        whole = self.camera.fits and not self.camera.zooming
        picture = None
        if self.room and whole and min(self.rect.size) > 0:
            picture = self.room.picture(palette, self.rect.size, self._gap)
        self.view.draw(surface, self.rect, board, palette, picture)

    def follow(self, ms: int, target: Point | None, instant: bool) -> None:
        self.camera.update(ms, target, instant)

    def block_at(self, at: Pixel) -> int | None:
        return self.camera.block_at(at) if self.rect.collidepoint(at) else None

    def act(self, action: Action | None) -> None:
        if action in (Action.ZOOM_IN, Action.ZOOM_OUT):
            self.camera.zoom_by(_ZOOM_STEP if action is Action.ZOOM_IN else 1 / _ZOOM_STEP)
        elif action is Action.FIT:
            self.camera.fit()
        elif action is Action.FOLLOW:
            self.camera.following = True
        elif action in PANS:
            down, right = PANS[action].delta
            self.camera.pan(-right * self.rect.height / 8, -down * self.rect.height / 8)

    def point(self, pointer: Pointer, main_button_pans: bool) -> bool:
        """Whether the camera used the gesture."""
        minimap = self.view.minimap
        if pointer.gesture is Gesture.DOWN:
            self._on_minimap = bool(minimap.rect and minimap.rect.collidepoint(pointer.at))
        if pointer.gesture is Gesture.WHEEL:
            self.camera.zoom_by(_ZOOM_STEP ** max(-3, min(3, pointer.moved[1])), pointer.at)
        elif self._on_minimap and minimap.rect and pointer.gesture in (Gesture.DOWN, Gesture.DRAG):
            self.camera.look_at(minimap.point_at(pointer.at))
        elif pointer.gesture is Gesture.DRAG and (main_button_pans or not pointer.main):
            self.camera.pan(*pointer.moved)
        else:
            return False
        return True
