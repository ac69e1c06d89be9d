"""The priority queue of the best-first solvers.

A binary heap can neither give up an entry from its middle, as stepping back needs, nor list its entries
in order, as the panel needs. A sorted list cut into short runs does both at about a heap's speed.
"""

from bisect import bisect_left, bisect_right, insort

_LONGEST_RUN = 1024


class Ranking:
    """Distinct whole numbers, smallest first."""

    def __init__(self) -> None:
        self._runs: list[list[int]] = [[]]  # Only a sole run is ever empty.
        self._cuts: list[int] = []  # The least key that may go in each run after the first.

    def add(self, key: int) -> None:
        place = bisect_right(self._cuts, key)
        run = self._runs[place]
        insort(run, key)
        if len(run) > _LONGEST_RUN:
            half = len(run) // 2
            self._runs.insert(place + 1, run[half:])
            self._cuts.insert(place, run[half])
            del run[half:]

    def take_first(self) -> int:
        return self._take(0, 0)

    def remove(self, key: int) -> None:
        self._take(*self._find(key))

    def index(self, key: int) -> int:
        place, within = self._find(key)
        return sum(map(len, self._runs[:place])) + within

    def peek(self, first: int, count: int) -> list[int]:
        keys: list[int] = []
        for run in self._runs:
            if first >= len(run):
                first -= len(run)
                continue
            keys += run[first : first + count - len(keys)]
            first = 0
            if len(keys) == count:
                break
        return keys

    def _find(self, key: int) -> tuple[int, int]:
        place = bisect_right(self._cuts, key)
        return place, bisect_left(self._runs[place], key)

    def _take(self, place: int, within: int) -> int:
        run = self._runs[place]
        key = run.pop(within)
        if not run and self._cuts:
            del self._runs[place], self._cuts[max(place - 1, 0)]
        return key
