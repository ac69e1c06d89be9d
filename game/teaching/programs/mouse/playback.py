"""A mouse's program, played back from its record."""

from copy import copy
from typing import NamedTuple

from game.directions import Direction, Moves
from game.i18n import N_, _
from game.maze import Maze
from game.progress import Progress, quietly
from game.solvers.base import Counters, Entry, Outcome, Step
from game.teaching.programs.mouse.arena import arena, cell_of
from game.teaching.programs.mouse.body import Mouse
from game.teaching.programs.mouse.drawing import KNOWN, Change, Drawing
from game.teaching.programs.mouse.protocol import CRASH, Orders
from game.teaching.programs.mouse.stats import Stats
from game.teaching.programs.playback import Playback
from game.teaching.programs.record import ProgramRecord, damaged
from game.teaching.programs.text import plain_line


class Moment(NamedTuple):
    """The mouse after a move, a turn or a reset."""

    command: str
    crashed: bool
    block: int
    heading: Direction
    moves: int
    crashes: int
    stats: Stats


class MousePlayback(Playback):
    """A step takes in what the mouse senses and draws until its next move or turn."""

    structure = N_("Micromouse")
    columns = ()

    def __init__(self, record: ProgramRecord, maze: Maze, progress: Progress = quietly) -> None:
        super().__init__(record, maze, Moves.parse("8"))
        if arena(maze) != maze:
            raise damaged()
        mouse, drawing = Mouse(maze), Drawing()
        orders = Orders(mouse, drawing)
        self.moments = [_moment(mouse, "", False)]
        self._changes: list[list[Change]] = []
        for line in record.lines(progress):
            if self.printout.take(line, mouse.steps):
                continue
            if (order := orders[line.encode(errors="replace")]) is None:
                raise damaged()
            reply = order()
            if mouse.steps == len(self.moments):
                self._changes.append(drawing.take_changes())
                self.moments.append(_moment(mouse, line, reply == CRASH))
        self._changes.append(drawing.take_changes())
        for block, step in mouse.known.items():
            self._changes[step].append(Change(KNOWN, block, "", "known"))
        self.mistake = next((step for step, moment in enumerate(self.moments) if moment.crashed), None)
        self.drawn: tuple[dict[int, str], ...] = ({}, {}, {}, {})
        self._do(0)
        solved = mouse.stats.solved
        self._close(
            mouse.steps, self._best_run() if solved else (), Outcome.FOUND if solved else Outcome.GAVE_UP
        )

    def _best_run(self) -> list[int]:
        """Every block of it, from the start."""

        def best(moment: Moment) -> tuple[bool, float]:
            stats = moment.stats
            return stats.solved, stats.best_run_turns + stats.best_run_effective_distance

        last = next(
            step for step, moment in enumerate(self.moments) if best(moment) == best(self.moments[-1])
        )
        first = next(step for step in range(last, -1, -1) if self.moments[step].block == self.maze.start)
        blocks = [self.maze.start]
        for moment in self.moments[first + 1 : last + 1]:
            offset = self.maze.offset(moment.heading)
            blocks += range(blocks[-1] + offset, moment.block + offset, offset)
        return blocks

    @property
    def now(self) -> Moment:
        return self.moments[self.step]

    def changed_since(self, step: int) -> set[int]:
        """The blocks whose layers may differ between that step and this."""
        first, last = sorted((step, self.step))
        return {change.block for changes in self._changes[first + 1 : last + 1] for change in changes}

    def _do(self, step: int) -> None:
        for change in self._changes[step]:
            self.drawn[change.layer][change.block] = change.new

    def _undo(self, step: int) -> None:
        for change in self._changes[step]:
            self.drawn[change.layer][change.block] = change.old

    @property
    def position(self) -> int:
        return self.now.block

    @property
    def size(self) -> int:
        """For the timeline's graph: the length of the run."""
        return self.now.stats.current_run_distance if self.now.stats.running else 0

    @property
    def backtracking(self) -> bool:
        return self.now.crashed

    def counters(self) -> Counters:
        return Counters(self.step, self.now.moves, 0, 0, 0)

    def entries(self, first: int, count: int) -> list[Entry]:
        return []

    def entry_index(self, block: int) -> int | None:
        return None

    def last_step(self) -> Step:
        now = self.now
        x, y = cell_of(self.maze, now.block)
        sentence = _("In cell ({x},{y}), facing {direction}", x=x, y=y, direction=now.heading.word)
        if self.step:
            sentence = f"{now.command} → {'crash' if now.crashed else 'ack'} · {sentence}"
        return Step(now.command, self.moments[max(0, self.step - 1)].block, (), 0, sentence)


def _moment(mouse: Mouse, command: str, crashed: bool) -> Moment:
    heading = Direction(mouse.heading)
    return Moment(
        plain_line(command), crashed, mouse.block, heading, mouse.moves, mouse.crashes, copy(mouse.stats)
    )
