import gc
import threading
import time
import weakref
from collections import deque

import pygame
import pytest

from game.maze import Maze
from game.ui.board import stock, studio
from game.ui.board.camera import MOST_ZOOM, Camera
from game.ui.board.painter import Look, Painter
from game.ui.board.palettes import PALETTES

LOOK = Look(PALETTES["sewer"], thin=False)


class Scene:
    def __init__(self, zoom):
        self.camera, self.studio = Camera(), studio.Studio()
        self.camera.frame(Maze.from_rows([b"." * 40] * 40), pygame.Rect(0, 0, 400, 300), zoom)

    def frame(self):
        self.camera.update(16, None)
        return self.studio.painter(self.camera, LOOK)

    def settle(self):
        """Yields the painter of each frame, until the camera rests and the jobs are over."""
        deadline = time.monotonic() + 30
        while self.camera.zooming or stock.STOCK._job:
            assert time.monotonic() < deadline
            yield self.frame()
            time.sleep(0.002)
        yield self.frame()


def test_a_first_sight_is_sharp_at_once():
    assert Scene(57).frame().size == 57


@pytest.mark.parametrize("goal", [7, 33, MOST_ZOOM])
def test_no_frame_of_a_zoom_makes_a_painter_or_gets_one_too_large(monkeypatch, goal):
    scene = Scene(61)
    scene.frame()
    list(scene.settle())
    makers = []
    monkeypatch.setattr(
        stock, "Painter", lambda *key: makers.append(threading.current_thread()) or Painter(*key)
    )
    scene.camera.zoom_by(goal / 61)
    for painter in scene.settle():
        assert painter.size <= scene.camera.zoom <= 2.3 * painter.size
    assert painter.size == goal
    assert threading.main_thread() not in makers


def test_the_stock_of_painters_is_bounded_and_what_leaves_it_is_freed():
    scene = Scene(90)
    first = weakref.ref(scene.frame())
    gc.disable()
    try:
        for zoom in 150, 200, 240, 220:
            scene.camera.zoom_by(zoom / scene.camera.zoom)
            deque(scene.settle(), 0)
        assert first() is None
    finally:
        gc.enable()
    assert stock.STOCK.pixels <= stock._KEPT_PIXELS


def test_many_views_that_come_and_go_share_one_job():
    threads = threading.active_count()
    for zoom in range(120, 180):
        Scene(zoom).frame()
        assert threading.active_count() <= threads + 1
    scene = Scene(181)
    scene.frame()
    assert list(scene.settle())[-1].size == 181


def test_an_error_in_making_art_is_not_lost(monkeypatch):
    monkeypatch.setattr(Painter, "prepare", lambda painter, needs: 1 / 0)
    scene = Scene(50)
    scene.frame()
    scene.camera.zoom_by(199 / 50)
    with pytest.raises(ZeroDivisionError):
        list(scene.settle())
