"""The painters that all views share, and the one job that makes those on order."""

import atexit
from collections.abc import Callable

from game.jobs import Job
from game.progress import Progress
from game.ui.board.painter import Look, Needs, Painter

Key = tuple[Look, int]  # With the size.

_KEPT_PIXELS = 18_000_000  # A ladder of sizes and the closest zoom.
_MOST_PAINTERS = 40
_MOST_ORDERS = 20  # Older ones are from views that have gone.


class Stock:
    """The job only adds painters and strikes off their orders, so neither thread needs a lock."""

    def __init__(self) -> None:
        self._painters: dict[Key, Painter] = {}  # The one used longest ago comes first.
        self._orders: dict[Key, Needs] = {}  # The last is made first.
        self._job: Job[None] | None = None

    def __contains__(self, key: Key) -> bool:
        return key in self._painters

    @property
    def pixels(self) -> int:
        return sum(painter.pixels for painter in list(self._painters.values()))

    def sizes(self, look: Look) -> list[int]:
        return [size for other, size in list(self._painters) if other == look]

    def take(self, key: Key) -> Painter:
        """One that is not in stock makes its art as it goes."""
        painter = self._painters[key] = self._painters.pop(key) if key in self else Painter(*key)
        return painter

    def order(self, key: Key, needs: Needs) -> None:
        if key not in self:
            self.withdraw(key)
            self._orders[key] = needs
            for old in list(self._orders)[:-_MOST_ORDERS]:
                self.withdraw(old)

    def on_order(self, key: Key) -> bool:
        return key in self._orders

    def withdraw(self, key: Key) -> None:
        self._orders.pop(key, None)

    def attend(self) -> None:
        """Once a frame: starts the job if there is work, and raises what it raised."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()
        if self._orders and not self._job:
            self._job = Job(self._fill_orders)

    def clear_out(self, spared: Callable[[Key], bool]) -> None:
        excess = self.pixels - _KEPT_PIXELS
        for key in list(self._painters):
            if (excess > 0 or len(self._painters) > _MOST_PAINTERS) and not spared(key):
                excess -= self._painters.pop(key).pixels

    def close(self) -> None:
        """SDL reads a drawing through the interpreter, which must not end under it."""
        self._orders.clear()
        if self._job:
            self._job.wait()

    def _fill_orders(self, progress: Progress) -> None:
        while orders := self._orders.copy():
            key, needs = orders.popitem()
            painter = Painter(*key)
            try:
                for _piece in painter.prepare(needs):
                    progress(0)
                    if key in self or not self.on_order(key):
                        break
                else:
                    self._painters.setdefault(key, painter)
            finally:
                self.withdraw(key)


STOCK = Stock()
atexit.register(STOCK.close)
