"""Finds a view the painter for its zoom without holding up a frame.

All the art at a large size takes many frames' time. So a job makes it, and until then a smaller painter's
work is enlarged. Painters at a ladder of sizes are made in advance, so that a zoom always finds one.
"""

import atexit
import threading
from functools import partial

from game.jobs import Job
from game.progress import Progress
from game.ui.board.camera import WHOLE_PIXELS, Camera
from game.ui.board.painter import Look, Painter

_LADDER = (WHOLE_PIXELS, 9, 13, 20, 30, 46, 70, 108)
_MOST_PAINTERS = 40
_MOST_STRETCH = 1.55  # From one rung to the next.
_QUICK_SIZE = 112  # Up to here, the art for a first sight of the maze can be made on the spot.
_KEPT_PIXELS = 18_000_000  # The ladder and the closest zoom.

_stock: dict[tuple[Look, int], Painter] = {}  # Shared by all views; the one used longest ago comes first.
_at_work = threading.Lock()
_closing = threading.Event()


class Studio:
    def __init__(self) -> None:
        self._painter: Painter | None = None
        self._goal: tuple[Look, int] | None = None
        self._job: Job[None] | None = None

    def painter(self, camera: Camera, look: Look, busy_frame: bool = False) -> Painter:
        """One whose size is the camera's zoom, or for the time being a smaller one.

        A zoom that comes at a jump gets its art on the spot, if that is quick and the frame has the time.
        """
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()
        zoom, goal = int(camera.zoom), (look, max(WHOLE_PIXELS, int(camera.final_zoom)))
        on_the_spot = zoom <= _QUICK_SIZE and not busy_frame
        left_to_job = bool(self._job) if goal == self._goal else not on_the_spot
        waiting = camera.zooming or (left_to_job and goal not in _stock)
        key = (look, self._stand_in(look, zoom, goal[1])) if waiting else goal
        painter = _stock[key] = _stock.pop(key) if key in _stock else Painter(*key)
        if goal != self._goal:
            self._goal = goal
            self._order([goal, *((look, rung) for rung in _LADDER)])
        if painter is not self._painter:
            self._painter = painter
            _clear_out(look)
        return painter

    def _stand_in(self, look: Look, zoom: int, final_zoom: int) -> int:
        """A change of size costs a repaint, so each is kept as long as it will do."""
        ready = [
            size for other, size in list(_stock) if size <= zoom <= size * _MOST_STRETCH and other == look
        ]
        if self._painter and self._painter.size in ready:
            return self._painter.size
        rung = max(size for size in _LADDER if size <= zoom)
        return min(ready, key=lambda size: abs(size - final_zoom), default=rung)

    def _order(self, keys: list[tuple[Look, int]]) -> None:
        if self._job:
            self._job.cancel()
        missing = [key for key in keys if key not in _stock]
        self._job = Job(partial(_make, missing, self._painter)) if missing else None


def _make(keys: list[tuple[Look, int]], model: Painter | None, progress: Progress) -> None:
    for key in keys:
        progress(0)
        with _at_work:
            if key not in _stock:
                painter = Painter(*key)
                for _piece in painter.prepare(model):
                    progress(0)
                    if _closing.is_set():
                        return
                _stock[key] = painter


def _clear_out(look: Look) -> None:
    """The ladder of `look` stays, and so does the painter in use."""
    stock = _stock.copy()  # A job may add to it meanwhile.
    excess = sum(painter.pixels for painter in stock.values()) - _KEPT_PIXELS
    for other, size in list(stock)[:-1]:
        if (excess > 0 or len(_stock) > _MOST_PAINTERS) and not (size in _LADDER and other == look):
            excess -= _stock.pop((other, size)).pixels


@atexit.register
def _close() -> None:
    """SDL reads a drawing through the interpreter, which must not end under it."""
    _closing.set()
    _at_work.acquire()
