"""Two breadth-first searches, from the entrance and from the exits, until they touch."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from game.directions import Moves
from game.i18n import N_, _
from game.maze import Maze
from game.solvers.base import Outcome, Step
from game.solvers.frontier import Lines
from game.solvers.marks import FRONTIER, FRONTIER_BACK, KIND
from game.solvers.wave import Wave
from game.solvers.wave_search import WaveSearch


class Bidirectional(WaveSearch):
    """The sides take turns by whole rings: by single blocks, the first touch might not be the shortest."""

    title = N_("Bidirectional")
    summary = N_("Spreads from both ends in turn until the two searches meet.")
    columns = (N_("position"), N_("distance"), N_("from"))
    pseudocode = (
        N_("start one queue at each end"),
        N_("while neither queue is empty:"),
        N_("  pick the side that is less far out"),
        N_("  take the block at its front"),
        N_("  if the other side is near: path found"),
        N_("  add its free neighbours at the back"),
        N_("there is no path"),
    )
    _lines = Lines(adding=5, found=4, no_path=6)

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self._outward = self._start_wave([maze.start], FRONTIER)
        self._inward = self._start_wave(sorted(self._exits - {maze.start}), FRONTIER_BACK)

    def _queues(self) -> Sequence[Wave]:
        outward, inward = self._outward, self._inward
        if outward.size and inward.size and self._next_ring(inward) < self._next_ring(outward):
            return inward, outward
        return outward, inward

    def _next_ring(self, wave: Wave) -> int:
        return self._distances[wave.blocks[wave.taken]]

    def _last_side(self) -> Wave:
        outward, inward, distances = self._outward, self._inward, self._distances
        caught_up = inward.taken and distances[inward.last_taken] == distances[outward.last_taken]
        return inward if caught_up else outward

    def _touch(self, block: int, other: Wave) -> int | None:
        """A neighbour of `block` that waits in the other side's queue."""
        for offset, _link in self._neighbours.ways:
            if self.marks[block + offset] & KIND == other.kind and not self._neighbours.obstacle(
                block, offset
            ):
                return block + offset
        return None

    def _forward(self, most: int) -> int:
        side, other = self._queues()
        limit = side.taken + min(most, side.size)
        ring_end = bisect_right(
            side.blocks, self._next_ring(side), side.taken, limit, key=self._distances.__getitem__
        )
        ring = side.blocks[side.taken : ring_end]
        meeting = next(([block] for block in ring if self._touch(block, other)), [])
        count = side.spread(len(ring), meeting)
        side.measure()
        if meeting:
            self.outcome = Outcome.FOUND
        elif not side.size:
            self.outcome = Outcome.NO_PATH
        return count

    def _backward(self, most: int) -> int:
        return self._last_side().recede(1)

    @property
    def position(self) -> int:
        return self._last_side().last_taken

    def _cells(self, block: int) -> tuple[str, ...]:
        end = _("entrance") if self.marks[block] & KIND == FRONTIER else _("exit")
        return *super()._cells(block), end

    def _meeting(self) -> tuple[int, int]:
        """The two blocks that touch: the entrance's side, then the exit's."""
        here = self.position
        if self._last_side() is self._outward:
            return here, self._touch(here, self._inward) or here
        return self._touch(here, self._outward) or here, here

    def walk_path(self) -> Iterator[int]:
        if self.outcome is not Outcome.FOUND:
            return
        near, far = self._meeting()
        if self.step:
            # These links lead to the exit, so this half has to be read whole before it can be given.
            yield from reversed(array("I", self._follow_links(far)))
        yield from self._follow_links(near)

    def _opening(self) -> str:
        return _("Begin at the entrance {at} and at every exit", at=self.maze.label(self.maze.start))

    def _explain(self) -> Step:
        step = super()._explain()
        if self.outcome is Outcome.FOUND:
            sentence = N_("Take {at}: the two searches meet, so the path is found")
        elif self.outcome is Outcome.NO_PATH:
            sentence = N_("Take {at}: this side's queue is empty, so there is no path")
        else:
            return step
        return step._replace(sentence=_(sentence, at=self.maze.label(self.position)))
