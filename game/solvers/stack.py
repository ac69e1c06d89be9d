"""Depth-first search with an explicit stack: the textbook's rat in a maze."""

from collections.abc import Sequence
from itertools import repeat
from math import isqrt
from typing import TypeAlias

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
from game.solvers.marks import CROSSED_OUT, DEAD, FREE, KIND, LINK, THREAD
from game.solvers.wording import findings

# The journal has a byte for each step: the mark that it wrote, THREAD for a push or DEAD for a pop.
_NEW_PEAK = 0x80  # Added to the byte of a push that made the stack deeper than ever.

# Moves as a linked list of (offset, mark to write, the rest), which spares an iterator for each step.
_Chain: TypeAlias = "tuple[int, int, _Chain] | None"


def _chained(moves: Sequence[tuple[int, int]]) -> _Chain:
    chain: _Chain = None
    for offset, mark in reversed(moves):
        chain = offset, mark, chain
    return chain


def _directions_left(order: tuple[Direction, ...], mark: int) -> tuple[Direction, ...]:
    """What the top has yet to try after the step that wrote `mark`."""
    if mark & KIND != DEAD:
        return order
    last_tried = Direction((mark & LINK) - 1).opposite
    return order[order.index(last_tried) + 1 :]


class Stack(Backtracking):
    title = N_("Stack (depth-first)")
    summary = N_("Goes as deep as it can, and backs out of each dead end.")
    pseudocode = backtracking_code(
        N_("    if it is an exit: path found"),
        N_("    mark a dead end and pop"),
        N_("there is no path"),
    )
    batch = 32_768

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self._journal = bytearray([THREAD])  # Step 0 is in it, so there is always a last byte.
        self._peak = 1
        # The last mark written tells which moves the top has left, so an entry need not store that.
        self._untried: list[_Chain] = [None] * 256
        every_move = self._neighbours.onward(THREAD, THREAD)
        self._untried[THREAD] = _chained(every_move)
        for place, (_offset, mark) in enumerate(every_move):
            self._untried[mark] = _chained(self._neighbours.onward(mark, THREAD))
            self._untried[mark ^ CROSSED_OUT] = _chained(every_move[place + 1 :])

    def _forward(self, most: int) -> int:
        marks, stack, exits = self.marks, self._stack, self._exits
        untried, back = self._untried, self._neighbours.back
        strict, cuts_corner = self._neighbours.strict, self._neighbours.cuts_corner
        here, mark = stack[-1], self._journal[-1] & ~_NEW_PEAK
        headroom = self._peak - len(stack)
        # Lists are quicker than arrays, so this batch's part of the stack and of the journal waits in them.
        pushed: list[int] = []
        written: list[int] = []
        for _step in repeat(None, most):
            chain = untried[mark]
            while chain:
                offset, mark, chain = chain
                if not marks[there := here + offset] and not (strict and cuts_corner(here, offset)):
                    break
            else:
                marks[here] = mark = marks[here] ^ CROSSED_OUT
                written.append(mark)
                headroom += 1
                here += back[mark]
                if pushed:
                    pushed.pop()
                    continue
                stack.pop()
                if stack:
                    continue
                self.outcome = Outcome.NO_PATH
                break
            here = there
            marks[here] = mark
            pushed.append(here)
            if headroom:
                headroom -= 1
                written.append(mark)
            else:
                written.append(mark + _NEW_PEAK)
            if here in exits:
                self.outcome = Outcome.FOUND
                break
        stack.fromlist(pushed)
        self._journal += bytearray(written)
        self._peak = len(stack) + headroom
        return len(written)

    def _backward(self, most: int) -> int:
        marks, stack, back = self.marks, self._stack, self._neighbours.back
        here = self.position
        for _step in range(most):
            mark = self._journal.pop()
            if mark < THREAD:
                here -= back[mark]
                marks[here] = mark ^ CROSSED_OUT
                stack.append(here)
            else:
                marks[stack.pop()] = FREE
                here += back[mark]
                if mark >= _NEW_PEAK:
                    self._peak -= 1
        return most

    @property
    def backtracking(self) -> bool:
        return self._journal[-1] & KIND == DEAD

    def counters(self) -> Counters:
        pushes = (self.step + self.size - 1) // 2
        return Counters(self.step, pushes, self.step - pushes, pushes + 1, self._peak)

    def entry_index(self, block: int) -> int | None:
        if self.marks[block] & KIND != THREAD:
            return None
        # Follow the yarn down to a sampled entry: twice the root of the depth in work, and no table to keep.
        gap = isqrt(self.size)
        sampled = dict(zip(self._stack[::gap], range(0, self.size, gap), strict=True))
        place = next(
            sampled[below] + walked
            for walked, below in enumerate(self._follow_links(block))
            if below in sampled
        )
        return self.size - 1 - place

    def _explain(self) -> Step:
        here, back = self.position, self._neighbours.back[self._journal[-1]]
        directions = _directions_left(self.moves.order, self._journal[-2])
        if self.backtracking:
            action, origin, taken, named = "pop", here - back, None, here - back
        else:
            action, origin, taken, named = "push", here + back, self._neighbours.directions[-back], here
        if self.outcome is Outcome.FOUND:
            line, sentence = FOUND_LINE, N_("{findings}: push {at}, the exit, and the path is found")
        elif self.outcome is Outcome.NO_PATH:
            line, sentence = (
                EMPTY_LINE,
                N_("{findings}: pop {at}; the stack is empty, so there is no path"),
            )
        elif self.backtracking:
            line, sentence = POP_LINE, N_("{findings}: pop {at}")
        else:
            line, sentence = PUSH_LINE, N_("{findings}: push {at}")
        tried = self._look_until(origin, directions, taken)
        return Step(
            action, origin, tried, line, _(sentence, findings=findings(tried), at=self.maze.label(named))
        )
