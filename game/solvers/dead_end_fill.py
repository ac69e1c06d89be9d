"""Dead-end filling: plug dead ends until none is left, then search what stays open."""

from collections.abc import Sequence

from game.directions import Moves
from game.i18n import N_, _
from game.maze import Maze
from game.solvers.base import Step
from game.solvers.bfs import BreadthFirst
from game.solvers.block_queue import BlockQueue
from game.solvers.dead_ends import DeadEnds
from game.solvers.frontier import Lines
from game.solvers.marks import FILLED, FREE, FRONTIER

_FILL_LINE, _QUEUE_LINE = 2, 3


class DeadEndFill(BreadthFirst):
    """Filling leaves loops and rooms open, so a breadth-first search picks the path from what remains."""

    title = N_("Dead-end filling")
    summary = N_("Plugs every dead end, then follows what is left open.")
    columns = (N_("position"), N_("to do"))
    pseudocode = (
        N_("queue every dead end"),
        N_("while a dead end is in the queue:"),
        N_("  take it and fill it"),
        N_("  queue any dead end that this makes"),
        N_("from the entrance, through what is open:"),
        N_("  take a block, add its neighbours"),
        N_("  if it is an exit: path found"),
        N_("there is no path"),
    )
    _lines = Lines(adding=5, found=6, no_path=7)

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self._dead_ends = DeadEnds(self.marks, self._neighbours, moves)
        self._to_fill = BlockQueue()
        self._added = bytearray()  # How many dead ends each filling made.
        for piece in self._dead_ends.scan():
            for block in piece:
                if block != maze.start and block not in self._exits:
                    self.marks[block] = FRONTIER
                    self._to_fill.blocks.append(block)
        self._tally.initial += self._to_fill.size

    def _forward(self, most: int) -> int:
        marks, queue = self.marks, self._to_fill
        if not queue.size:
            return super()._forward(most)
        here = queue.blocks[queue.taken]
        queue.taken += 1
        self._tally.pops += 1
        marks[here] = FILLED
        length = len(queue.blocks)
        for offset in self._dead_ends.offsets:
            there = here + offset
            if marks[there] == FREE and there in self._dead_ends and there not in self._exits:
                marks[there] = FRONTIER
                queue.blocks.append(there)
                self._tally.push()
        self._added.append(len(queue.blocks) - length)
        return 1

    def _backward(self, most: int) -> int:
        if self._wave.taken:
            return super()._backward(most)
        queue = self._to_fill
        for _block in range(self._added.pop()):
            self.marks[queue.blocks.pop()] = FREE
            self._tally.undo_push()
        self.marks[queue.last_taken] = FRONTIER
        queue.taken -= 1
        self._tally.pops -= 1
        return 1

    def _queues(self) -> Sequence[BlockQueue]:
        return self._to_fill, self._wave

    @property
    def _just_filled(self) -> bool:
        return self.step > 0 and not self._wave.taken

    @property
    def position(self) -> int:
        return self._to_fill.last_taken if self._just_filled else super().position

    @property
    def backtracking(self) -> bool:
        return not self._added[-1] if self._just_filled else super().backtracking

    def label(self, block: int) -> str:
        return ""

    def _cells(self, block: int) -> tuple[str, ...]:
        waits_for_filling = self._to_fill.size and block != self.maze.start
        return self.maze.label(block), _("fill") if waits_for_filling else _("search")

    def _opening(self) -> str:
        return _("Look over the whole maze and queue its dead ends: {count}", count=self._to_fill.size)

    def _explain(self) -> Step:
        if not self._just_filled:
            return super()._explain()
        here = self.position
        at = self.maze.label(here)
        if self._added[-1]:
            newest = self.maze.label(self._to_fill.blocks[-1])
            sentence = _("Fill {at}, which makes {newest} a dead end", at=at, newest=newest)
            return Step("fill", here, (), _QUEUE_LINE, sentence)
        return Step("fill", here, (), _FILL_LINE, _("Fill {at}, which makes no new dead end", at=at))
