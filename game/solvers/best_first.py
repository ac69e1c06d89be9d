"""The search that Dijkstra, A* and greedy share. They differ in which block they think best."""

from abc import abstractmethod
from array import array

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.solvers.base import Entry, Outcome
from game.solvers.costs import STRAIGHT
from game.solvers.frontier import FrontierSearch, Lines
from game.solvers.marks import FREE, FRONTIER, KIND, TAKEN, VISITED
from game.solvers.ranking import Ranking
from game.solvers.tally import Tally
from game.solvers.wording import figure

# A key is one number: the priority, then the turn in the order of the move that came here, then the block.
_BLOCK_BITS, _TURN_BITS = 25, 3
_BLOCK = (1 << _BLOCK_BITS) - 1


class BestFirst(FrontierSearch):
    structure = N_("Heap")
    _lines = Lines(adding=4, found=3, no_path=5)

    def __init__(self, maze: Maze, moves: Moves) -> None:
        """Whatever `_priority` uses must be ready before this is called."""
        super().__init__(maze, moves)
        self._moves = self._neighbours.onward(FRONTIER, FRONTIER)
        self._turns = {FRONTIER: 0} | {mark: turn for turn, (_offset, mark) in enumerate(self._moves)}
        self._onward = {mark: self._neighbours.onward(mark, FRONTIER) for mark in self._turns}
        self._taken = array("I")
        self._replaced = bytearray()  # The mark that each block had before it was added or relinked.
        self._tally = Tally(1)
        self._heap = Ranking()
        self.marks[maze.start] = FRONTIER
        self._heap.add(self._key(maze.start))

    @abstractmethod
    def _priority(self, block: int) -> int:
        """The lowest is taken first."""

    @abstractmethod
    def _figures(self, block: int) -> tuple[int, ...]:
        """The costs to list after the position. The first is also the block's label."""

    def _is_cheaper(self, block: int, mark: int) -> bool:
        """Whether a block in the heap is better reached along the link of `mark`."""
        return False

    def _key(self, block: int) -> int:
        return (self._priority(block) << _TURN_BITS | self._turns[self.marks[block]]) << _BLOCK_BITS | block

    def _enter(self, block: int, mark: int) -> None:
        self.marks[block] = mark
        self._heap.add(self._key(block))

    def _forward(self, most: int) -> int:
        marks, neighbours, tally = self.marks, self._neighbours, self._tally
        here = self._heap.take_first() & _BLOCK
        self._taken.append(here)
        tally.pops += 1
        onward = self._onward[marks[here]]
        marks[here] -= TAKEN
        if here in self._exits:
            self.outcome = Outcome.FOUND
            return 1
        for offset, mark in onward:
            there = here + offset
            old = marks[there]
            if FREE < old < FRONTIER or (neighbours.strict and neighbours.cuts_corner(here, offset)):
                continue
            if old == FREE:
                tally.push()
            elif self._is_cheaper(there, mark):
                self._heap.remove(self._key(there))
            else:
                continue
            self._replaced.append(old)
            self._enter(there, mark)
        if not tally.size:
            self.outcome = Outcome.NO_PATH
        return 1

    def _backward(self, most: int) -> int:
        marks = self.marks
        here = self._taken.pop()
        for offset, mark in reversed(self._moves):
            there = here + offset
            if marks[there] != mark:
                continue
            self._heap.remove(self._key(there))
            if old := self._replaced.pop():
                self._enter(there, old)
            else:
                marks[there] = FREE
                self._tally.undo_push()
        self._enter(here, marks[here] + TAKEN)
        self._tally.pops -= 1
        return 1

    @property
    def position(self) -> int:
        return self._taken[-1] if self._taken else self.maze.start

    def entries(self, first: int, count: int) -> list[Entry]:
        blocks = [key & _BLOCK for key in self._heap.peek(first, count)]
        return [
            Entry(block, (self.maze.label(block), *map(_shown, self._figures(block)))) for block in blocks
        ]

    def entry_index(self, block: int) -> int | None:
        return self._heap.index(self._key(block)) if self.marks[block] & KIND == FRONTIER else None

    def label(self, block: int) -> str:
        return _shown(self._figures(block)[0]) if self.marks[block] >= VISITED else ""


def _shown(cost: int) -> str:
    return figure(cost / STRAIGHT)
