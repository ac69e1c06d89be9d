"""Finds a view the painter for its zoom without holding up a frame.

All the art at a large size takes many frames' time. So it is ordered, and until it comes a smaller painter's
work is enlarged. Painters at a ladder of sizes are ordered in advance, so that a zoom always finds one.
"""

from game.ui.board.camera import WHOLE_PIXELS, Camera
from game.ui.board.painter import Look, Needs, Painter
from game.ui.board.stock import STOCK, Key

_LADDER = (WHOLE_PIXELS, 9, 13, 20, 30, 46, 70, 108)
_MOST_STRETCH = 1.55  # From one rung to the next.
_QUICK_SIZE = 112  # Up to here, the art for a first sight of the maze can be made on the spot.


class Studio:
    def __init__(self) -> None:
        self._painter: Painter | None = None
        self._goal: Key | None = None
        self._patient = False  # The goal's art is not to be made on the spot.

    def painter(self, camera: Camera, look: Look, busy_frame: bool = False) -> Painter:
        """One whose size is the camera's zoom, or for the time being a smaller one.

        A zoom that comes at a jump gets its art on the spot, if that is quick and the frame has the time.
        """
        zoom, goal = int(camera.zoom), (look, max(WHOLE_PIXELS, int(camera.final_zoom)))
        if goal != self._goal:
            if self._goal:
                STOCK.withdraw(self._goal)
            self._goal, self._patient = goal, busy_frame or zoom > _QUICK_SIZE
            needs = self._needs
            for rung in reversed(_LADDER):
                STOCK.order((look, rung), needs)
        self._patient |= camera.zooming
        lacking = self._patient and goal not in STOCK
        if lacking and not STOCK.on_order(goal):
            STOCK.order(goal, self._needs)
        key = (look, self._stand_in(look, zoom, goal[1])) if lacking or camera.zooming else goal
        painter = STOCK.take(key)
        if painter is not self._painter:
            self._painter = painter
            STOCK.clear_out(lambda other: other in (key, goal) or (other[0] == look and other[1] in _LADDER))
        STOCK.attend()
        return painter

    @property
    def _needs(self) -> Needs:
        return self._painter.needs if self._painter else Needs()

    def _stand_in(self, look: Look, zoom: int, final_zoom: int) -> int:
        """A change of size costs a repaint, so each is kept as long as it will do."""
        ready = [size for size in STOCK.sizes(look) if size <= zoom <= size * _MOST_STRETCH]
        if self._painter and self._painter.size in ready:
            return self._painter.size
        rung = max(size for size in _LADDER if size <= zoom)
        return min(ready, key=lambda size: abs(size - final_zoom), default=rung)
