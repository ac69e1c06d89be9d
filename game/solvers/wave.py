"""Breadth-first spreading, which four of the solvers do for all or part of their work."""

from collections.abc import Container, Iterable
from itertools import islice

from game.solvers.block_queue import BlockQueue
from game.solvers.links import LinkedNeighbours
from game.solvers.marks import FREE, LINK, TAKEN
from game.solvers.tally import Tally


class Wave(BlockQueue):
    """Spreads over free blocks from `sources`, marking the queue as `kind`."""

    def __init__(
        self,
        sources: Iterable[int],
        kind: int,
        marks: bytearray,
        distances: memoryview,
        neighbours: LinkedNeighbours,
        tally: Tally,
    ) -> None:
        super().__init__(sources)
        self.kind = kind
        self._marks, self._distances, self._neighbours, self._tally = marks, distances, neighbours, tally
        self._onward = [neighbours.onward(mark, kind - TAKEN) for mark in range(LINK + 1)] * 16  # By mark.
        self._measured = len(self.blocks)  # How many have their distance written.
        for block in self.blocks:
            marks[block] = kind

    def spread(self, most: int, goals: Container[int] = ()) -> int:
        """Take up to `most` blocks and say how many. A goal is the last to be taken, and adds nothing."""
        marks, onward, tally = self._marks, self._onward, self._tally
        strict, cuts_corner = self._neighbours.strict, self._neighbours.cuts_corner
        queue = self.peek(0, most)  # A list is quicker than the array, and may grow while it is read.
        known = len(queue)
        headroom = tally.peak - tally.size
        for here in islice(queue, most):
            if here in goals:
                most = queue.index(here) + 1
                break
            headroom += 1
            for offset, mark in onward[marks[here]]:
                if not marks[there := here + offset] and not (strict and cuts_corner(here, offset)):
                    marks[there] = mark
                    queue.append(there)
                    if headroom:
                        headroom -= 1
                    else:
                        tally.records.append(tally.pushes + len(queue) - known)
        count = min(most, len(queue))
        # Most blocks are added and taken within one batch, so they were marked as taken from the first.
        for block in queue[: min(known, count)]:
            marks[block] -= TAKEN
        for block in queue[max(known, count) :]:
            marks[block] += TAKEN
        self.blocks.fromlist(queue[known:])
        self.taken += count
        tally.pushes += len(queue) - known
        tally.pops += count
        return count

    def measure(self) -> None:
        """Write the distances of the blocks added since this was last done."""
        marks, distances, back = self._marks, self._distances, self._neighbours.back
        for block in self.blocks[self._measured :]:
            distances[block] = distances[block + back[marks[block]]] + 1
        self._measured = len(self.blocks)

    def recede(self, most: int) -> int:
        """Put back up to `most` blocks and say how many."""
        marks, blocks, back, tally = self._marks, self.blocks, self._neighbours.back, self._tally
        count = min(most, self.taken)
        for place in range(self.taken, self.taken - count, -1):
            here = blocks[place - 1]
            while len(blocks) > place and blocks[-1] + back[marks[blocks[-1]]] == here:
                marks[blocks.pop()] = FREE
                tally.undo_push()
            marks[here] += TAKEN
        self._measured = min(self._measured, len(blocks))
        self.taken -= count
        tally.pops -= count
        return count
