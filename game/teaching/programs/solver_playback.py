"""A solver's program, played back from its record."""

from array import array
from itertools import pairwise

from game import numbering
from game.directions import Direction, Moves
from game.i18n import N_, _
from game.maze import Maze
from game.progress import Progress, quietly
from game.solvers.base import Counters, Entry, Finding, Outcome, Solver, Step
from game.solvers.marks import DEAD, FREE, LINK, THREAD, VISITED
from game.solvers.search import LOOK_DEPTH
from game.solvers.tally import Tally
from game.teaching.homework.marking import Verdict
from game.teaching.programs.events import POP, PUSH, START, VERBS, VISIT, Trace, parse_event
from game.teaching.programs.playback import Playback
from game.teaching.programs.record import ProgramRecord, damaged

_SENTENCES = {START: N_("Start at {at}"), PUSH: N_("Push {at}"), POP: N_("Pop {at}"), VISIT: N_("Visit {at}")}


class SolverPlayback(Playback):
    structure = N_("Stack")
    columns = (N_("depth"), N_("position"))

    def __init__(self, record: ProgramRecord, maze: Maze, moves: Moves, progress: Progress = quietly) -> None:
        super().__init__(record, maze, moves)
        self.trace = trace = Trace(maze, moves)
        for line in record.lines(progress):
            if not self.printout.take(line, trace.length):
                if (event := parse_event(line)) is None:
                    raise damaged()
                trace.add(event)
        self._links = {maze.offset(way): 1 + way.opposite for way in Direction}
        self._check_path()
        self.marks[maze.start] = THREAD
        self._stack, self._popped = array("i", [0]), array("i")  # The step that pushed each entry.
        self._rats = array("I", [maze.start])  # For each step so far: where the rat is,
        self._overwritten = bytearray(1)  # and the mark that it replaced.
        self._tally, self._visited = Tally(1), 1
        if record.verdict == Verdict.RIGHT:
            self.mistake, outcome = trace.first_fault, Outcome.FOUND if record.path else Outcome.NO_PATH
        else:
            self.mistake, outcome = trace.first_fault or trace.length, Outcome.GAVE_UP
        self._close(trace.length, record.path, outcome)

    def _check_path(self) -> None:
        path, maze = self.record.path, self.maze
        offsets = set(map(maze.offset, self.moves.order))
        on_floor = all(self.trace.floor(maze.position(block)) for block in path)
        joined = all(there - here in offsets for here, there in pairwise(path))
        if path and not (path[0] == maze.start and on_floor and joined):
            raise damaged()

    @property
    def textbook(self) -> str:
        """The name of our solver that it is most like."""
        return "bfs" if self.trace.kinds[1:2] == bytes([VISIT]) and POP not in self.trace.kinds else "stack"

    def _block(self, step: int) -> int:
        """The block that a step is about, or a corner of the fence if that is not floor."""
        return self.trace.floor(self.trace.position(step)) or 0

    def _do(self, step: int) -> None:
        kind, block, stack = self.trace.kinds[step], self._block(step), self._stack
        old = mark = self.marks[block]
        rat = block
        if kind == PUSH:
            mark = THREAD | (self._links.get(block - self._block(stack[-1]), 0) if stack else 0)
            stack.append(step)
            self._tally.push()
        elif kind == VISIT:
            mark = max(old, VISITED)
        elif stack:
            mark = DEAD | old & LINK
            self._popped.append(stack.pop())
            self._tally.pops += 1
            rat = self._block(stack[-1]) if stack else block
        else:
            self._popped.append(-1)
        if block:
            self.marks[block] = mark
            self._visited += old == FREE
        self._overwritten.append(old)
        self._rats.append(rat or self._rats[-1])

    def _undo(self, step: int) -> None:
        kind = self.trace.kinds[step]
        self.marks[self._block(step)] = old = self._overwritten.pop()
        self._visited -= old == FREE
        self._rats.pop()
        if kind == PUSH:
            self._stack.pop()
            self._tally.undo_push()
        elif kind == POP and (entry := self._popped.pop()) >= 0:
            self._stack.append(entry)
            self._tally.pops -= 1

    @property
    def position(self) -> int:
        return self._rats[-1]

    @property
    def size(self) -> int:
        return len(self._stack)

    @property
    def backtracking(self) -> bool:
        return self.trace.kinds[self.step] == POP

    def counters(self) -> Counters:
        tally = self._tally
        return Counters(self.step, tally.pushes, tally.pops, self._visited, tally.peak)

    def entries(self, first: int, count: int) -> list[Entry]:
        return [self._entry(depth) for depth in range(self.size, 0, -1)[first : first + count]]

    def _entry(self, depth: int) -> Entry:
        step = self._stack[depth - 1]
        return Entry(
            self._block(step) or self.position, (str(depth), numbering.label(self.trace.position(step)))
        )

    def entry_index(self, block: int) -> int | None:
        if self.marks[block] < THREAD:
            return None
        nearest = reversed(self._stack[-LOOK_DEPTH // 10 :])
        return next((index for index, step in enumerate(nearest) if self._block(step) == block), None)

    def last_step(self) -> Step:
        trace, step = self.trace, self.step
        kind, origin = trace.kinds[step], self._rats[max(0, step - 1)]
        sentence = _(_SENTENCES[kind], at=numbering.label(trace.position(step)))
        if fault := trace.fault(step):
            sentence = _("Illegal: {fault}", fault=fault)
        (row, col), (to_row, to_col) = self.maze.position(origin), trace.position(step)
        tried: tuple[tuple[Direction, Finding], ...] = ()
        if kind == PUSH and not self._block(step) and max(abs(to_row - row), abs(to_col - col)) == 1:
            tried = ((Direction.of(to_row - row, to_col - col), Finding.WALL),)
        return Step(VERBS[kind], origin, tried, 0, sentence)


def first_difference(ours: Solver, theirs: Solver, progress: Progress = quietly) -> int | None:
    """The first step after which two solvers, both at step 0, are at different blocks or only one goes on."""
    while Outcome.SEARCHING in (ours.outcome, theirs.outcome):
        if ours.step % 1024 == 0:
            progress(0)
        ours.advance(1)
        theirs.advance(1)
        if (ours.step, ours.position) != (theirs.step, theirs.position):
            return max(ours.step, theirs.step)
    return None
