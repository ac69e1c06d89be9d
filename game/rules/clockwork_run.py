"""A clockwork level in play: the player lays blocks, and a playhead runs the rat among them."""

from typing import NamedTuple

from game.errors import UserError
from game.i18n import N_, _
from game.level import Level
from game.maze import Maze
from game.progress import Progress, quietly
from game.rules.laying import Attempt, Blocks, Fate, Prover, can_lay
from game.rules.mechanics.clockwork import clockwork_fault
from game.rules.par import best_route
from game.rules.play import Ending, PlayRun
from game.rules.purpose import FREE, Purpose
from game.rules.rivals import Race
from game.rules.watch import WatchRun

STEP_MS, HURRIED_STEP_MS = 440, 90
MAX_LAYOUTS = 1000  # So many changes can be undone.


class Advice(NamedTuple):
    block: int
    lift: bool  # Or else lay one there.


def advise(maze: Maze, laid: Blocks, progress: Progress = quietly) -> list[Advice] | None:
    """The changes that lead to the nearest best set, lifting first. None if the level cannot be won."""
    best_sets = Prover(maze, progress=progress).best_sets()
    if (best := min(best_sets, key=lambda each: len(set(each) - set(laid)), default=None)) is None:
        return None
    return [
        *(Advice(block, lift=True) for block in laid if block not in best),
        *(Advice(block, lift=False) for block in best if block not in laid),
    ]


class ClockworkRun(PlayRun):
    """Its clock, hints, stars and records are those of any run. Its score is the blocks laid."""

    score_name, par_name = N_("Blocks"), N_("Fewest")

    def __init__(self, level: Level, *, purpose: Purpose = FREE, race: Race | None = None) -> None:
        if fault := clockwork_fault(level):
            raise UserError(fault)
        super().__init__(level, purpose=purpose, race=race)
        self.layouts: list[Blocks] = [()]  # The blocks after each change. The last is on the board.
        self.playhead = WatchRun(level, [], STEP_MS)
        self.playhead.start_over([Attempt(level.maze, ())])
        self._earlier_route: dict[int, int] = {}

    @property
    def laid(self) -> Blocks:
        return self.layouts[-1]

    @property
    def attempt(self) -> Attempt:
        (track,) = self.playhead.tracks
        assert isinstance(track, Attempt)
        return track

    @property
    def last_route(self) -> dict[int, int]:
        """Only as far as the player has seen the rat go."""
        return self.attempt.came_from or self._earlier_route

    @property
    def score(self) -> int:
        return len(self.laid)

    @property
    def ending(self) -> Ending | None:
        """A failed attempt is no ending: the player just moves a block."""
        return Ending.ESCAPED if self.attempt.fate is Fate.WON else None

    @property
    def cheese_missed(self) -> int:
        return len(self.attempt.cheese_left)

    @property
    def can_undo(self) -> bool:
        return len(self.layouts) > 1

    @property
    def hurried(self) -> bool:
        return self.playhead.interval_ms == HURRIED_STEP_MS

    def hurry(self, on: bool) -> None:
        self.playhead.interval_ms, self.playhead.owed_ms = HURRIED_STEP_MS if on else STEP_MS, 0

    def toggle(self, block: int) -> bool:
        """Lift a block, or lay one. With none left, the newest moves there. False if none can lie there."""
        maze = self.level.maze
        if block in self.laid:
            self.lay_out(tuple(other for other in self.laid if other != block))
        elif can_lay(maze, block):
            self.lay_out((*self.laid[: maze.lay - 1], block))
        else:
            return False
        return True

    def lay_out(self, laid: Blocks) -> None:
        self.take_layouts([*self.layouts[1 - MAX_LAYOUTS :], laid])

    def undo(self) -> None:
        if self.can_undo:
            self.take_layouts(self.layouts[:-1])

    def take_layouts(self, layouts: list[Blocks]) -> None:
        """Any change puts the rat back on the entrance."""
        self._earlier_route, self.layouts = self.last_route, layouts
        self.playhead.start_over([Attempt(self.level.maze, self.laid)])
        self.revision += 1

    def wind_up(self) -> None:
        """Set the rat going: on from where it stands, or afresh if its run has ended."""
        if self.playhead.ended:
            self.playhead.seek(0)
            self.playhead.finish_work()
        self.playhead.play()


def solved(level: Level, purpose: Purpose, progress: Progress = quietly) -> ClockworkRun:
    """With a best set of blocks laid, and the rat wound up."""
    run = ClockworkRun(level, purpose=purpose)
    if not (route := best_route(level.maze, run.moves, progress=progress)):
        raise UserError(_("This level cannot be won in full."))
    run.note_par(route)
    run.lay_out(route.laid)
    run.wind_up()
    return run
