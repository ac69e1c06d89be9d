"""True backtracking: a pop takes the mark back, so every path that repeats no block is found."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from game.directions import Direction, Moves
from game.i18n import N_, _
from game.maze import Maze
from game.solvers.backtracking import (
    EMPTY_LINE,
    FOUND_LINE,
    POP_LINE,
    PUSH_LINE,
    Backtracking,
    backtracking_code,
)
from game.solvers.base import Counters, Outcome, Step
from game.solvers.marks import FREE, THREAD
from game.solvers.search import place_from_top
from game.solvers.tally import Tally
from game.solvers.wording import findings

MAX_STEPS = 500_000  # Enough for an open room of 5x5.
_NOTHING = -1  # Under the entrance.


class Find(NamedTuple):
    step: int
    moves: int


class AllPaths(Backtracking):
    """Each push adds a *node* to the tree of everything tried, so a path found costs no room of its own."""

    title = N_("All paths (backtracking)")
    summary = N_("Takes its marks back as it retreats, and so finds every path.")
    pseudocode = backtracking_code(
        N_("    if it is an exit: note the path"),
        N_("    take the mark back and pop"),
        N_("every path is found"),
    )
    batch = 16_384

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self.finds = [Find(0, 0)] if self.outcome is Outcome.FOUND else []
        self._blocks, self._parents = array("I", [maze.start]), array("i", [_NOTHING])  # By node.
        self._tops = array("i", [0])  # The node on top after each step.
        self._tally = Tally(1)
        self._ways = self._neighbours.onward(THREAD, THREAD)
        self._ways_after = {way[0]: self._ways[place + 1 :] for place, way in enumerate(self._ways)}

    @property
    def complete(self) -> bool:
        """No path is left to find."""
        return not self._stack or self.maze.start in self._exits

    @property
    def at_find(self) -> bool:
        """The stack is a path."""
        return bool(self.finds) and self.finds[-1].step == self.step

    def _untried(self, step: int) -> tuple[tuple[int, int], ...]:
        """The moves that the top had left after `step`."""
        top, before = self._tops[step], self._tops[max(step - 1, 0)]
        if top < before:
            return self._ways_after[self._blocks[before] - self._blocks[top]]
        return () if self._blocks[top] in self._exits else self._ways

    def _forward(self, most: int) -> int:
        marks, stack, tops, neighbours = self.marks, self._stack, self._tops, self._neighbours
        for step in range(self.step, min(self.step + most, MAX_STEPS)):
            here = stack[-1]
            for offset, mark in self._untried(step):
                if not marks[there := here + offset] and not (
                    neighbours.strict and neighbours.cuts_corner(here, offset)
                ):
                    marks[there] = mark
                    stack.append(there)
                    self._parents.append(tops[-1])
                    tops.append(len(self._blocks))
                    self._blocks.append(there)
                    self._tally.push()
                    if there in self._exits:
                        self.finds.append(Find(step + 1, len(stack) - 1))
                    break
            else:
                marks[stack.pop()] = FREE
                tops.append(self._parents[tops[-1]])
                self._tally.pops += 1
                if not stack:
                    break
        if not stack or len(tops) > MAX_STEPS:
            self.outcome = Outcome.FOUND if self.finds else Outcome.GAVE_UP if stack else Outcome.NO_PATH
        return len(tops) - 1 - self.step

    def _backward(self, most: int) -> int:
        marks, stack, tops, neighbours = self.marks, self._stack, self._tops, self._neighbours
        for _step in range(most):
            if tops.pop() > tops[-1]:
                if stack[-1] in self._exits:
                    self.finds.pop()
                marks[stack.pop()] = FREE
                del self._blocks[-1], self._parents[-1]
                self._tally.undo_push()
            else:
                block = self._blocks[tops[-1]]
                marks[block] = THREAD | (
                    neighbours.links[neighbours.directions[block - stack[-1]]] if stack else 0
                )
                stack.append(block)
                self._tally.pops -= 1
        return most

    def walk_find(self, find: Find) -> Iterator[int]:
        """One of the paths found, from the exit back."""
        node = self._tops[find.step]
        while node != _NOTHING:
            yield self._blocks[node]
            node = self._parents[node]

    def walk_path(self) -> Iterator[int]:
        return self.walk_find(self.finds[0]) if self.outcome is Outcome.FOUND else iter(())

    @property
    def backtracking(self) -> bool:
        return self.step > 0 and self._tops[-1] < self._tops[-2]

    def counters(self) -> Counters:
        tally = self._tally
        return Counters(self.step, tally.pushes, tally.pops, self.size, tally.peak)

    def entry_index(self, block: int) -> int | None:
        return place_from_top(self._stack, block)

    def _explain(self) -> Step:
        origin, popped = self._blocks[self._tops[-2]], self.backtracking
        taken: Direction | None = None if popped else self._neighbours.directions[self.position - origin]
        untried = (self._neighbours.directions[offset] for offset, _mark in self._untried(self.step - 1))
        tried = self._look_until(origin, untried, taken)
        if not self._stack:
            line, sentence = EMPTY_LINE, N_("{findings}: pop {at}; the stack is empty. Paths found: {count}")
        elif self.outcome is not Outcome.SEARCHING:
            line = POP_LINE if popped else PUSH_LINE
            sentence = N_(
                "Stopped at the limit of {limit} steps, so the list is incomplete. Paths found: {count}"
            )
        elif origin in self._exits:
            line, sentence = POP_LINE, N_("Pop the exit {at}, to look for another path")
        elif popped:
            line, sentence = POP_LINE, N_("{findings}: pop {at}, and take its mark back")
        elif self.position in self._exits:
            line, sentence = FOUND_LINE, N_("{findings}: push {at}, the exit, which makes path {count}")
        else:
            line, sentence = PUSH_LINE, N_("{findings}: push {at}")
        at = self.maze.label(origin if popped else self.position)
        sentence = _(sentence, findings=findings(tried), at=at, count=len(self.finds), limit=f"{MAX_STEPS:,}")
        return Step("pop" if popped else "push", origin, tried, line, sentence)
