"""The rats and cats of a steered run as they are seen: a little behind the rules, and kicking up crumbs."""

from itertools import islice

from game.directions import Direction
from game.maze import CAT, DOORS, ICE, KEYS, find_all
from game.rules.manual import Ending, ManualRun
from game.rules.puzzle import Event, Turn
from game.rules.rivals import SolverRival
from game.solvers import marks
from game.ui.anim.particles import Particles
from game.ui.anim.sprite_mover import SpriteMover
from game.ui.board.state import BlockCue, BoardState, CatFigure, Coat, Cue, Pose, RatFigure

_BURSTS = {
    Event.CHEESE: "crumbs",
    Event.KEY: "sparkle",
    Event.MUD: "splash",
    Event.CAUGHT: "dust",
    Event.ESCAPED: "confetti",
}
_CAT_MS = 170
_MOST_DOOR_BURSTS = 24


class PlayAnimator:
    def __init__(self, run: ManualRun) -> None:
        self._run, self._maze = run, run.level.maze
        self.particles = Particles()
        self.hint: list[int] = []
        at = self._maze.position
        self.rats = [
            SpriteMover(at(each.state.rat), coat) for each, coat in zip(run.runners, Coat, strict=False)
        ]
        self._cats = [SpriteMover(at(block)) for block in run.player.state.cats]
        self._rival_block = run.rival.block if run.rival else self._maze.start
        self._rival = SpriteMover(
            at(self._rival_block), Coat.SOLVER if isinstance(run.rival, SolverRival) else Coat.GHOST
        )
        # Among cats and on ice the yarn would hide what matters, and run ahead of a sliding rat.
        self._with_yarn = not self._maze.has_any((CAT, ICE))
        self._loose_yarn: tuple[int, int] | None = None

    @property
    def moving(self) -> bool:
        return self.particles.active or any(
            walker.moving for walker in (*self.rats, *self._cats, self._rival)
        )

    def show_turn(self, runner: int, before: int, turn: Turn, ms: int, bursts: bool) -> None:
        at, rat = self._maze.position, turn.state.rat
        self.rats[runner].walk(map(at, turn.route), ms)
        for cat, route in zip(self._cats, turn.cat_routes, strict=False):
            cat.walk(map(at, route), _CAT_MS)
        for event in turn.events & _BURSTS.keys() if bursts else ():
            self.particles.burst(_BURSTS[event], at(rat))
        if runner == 0:
            self.hint = self.hint[1:] if self.hint[:1] == [rat] else []
            unwound = self._run.player.yarn.marks[before] != marks.FREE
            self._loose_yarn = ((before, rat) if unwound else (rat, before)) if len(turn.route) == 1 else None
            if bursts and Event.KEY in turn.events:
                self._burst_doors(DOORS[KEYS.index(self._maze.tiles[rat])])

    def _burst_doors(self, door: int) -> None:
        for block in islice(find_all(self._maze.tiles, door), _MOST_DOOR_BURSTS):
            if not self._run.seen or self._run.seen[block]:
                self.particles.burst("sparkle", self._maze.position(block))

    def show_bump(self, runner: int, direction: Direction, bursts: bool) -> None:
        walker = self.rats[runner]
        walker.bump(direction)
        if bursts:
            row, col = self._maze.position(self._run.runners[runner].state.rat)
            self.particles.burst("dust", (row + direction.delta[0] * 0.45, col + direction.delta[1] * 0.45))

    def show_undo(self) -> None:
        state = self._run.player.state
        for walker, block in zip((self.rats[0], *self._cats), (state.rat, *state.cats), strict=True):
            walker.jump(self._maze.position(block))
        self.hint, self._loose_yarn = [], None
        self.particles.clear()

    def update(self, ms: int, instant: bool) -> None:
        rival = self._run.rival
        if rival and rival.block != self._rival_block:
            self._rival_block = rival.block
            self._rival.walk([self._maze.position(rival.block)], rival.pace_ms)
        for walker in (*self.rats, *self._cats, self._rival):
            walker.update(ms, instant)
        self.particles.update(ms)

    def picture(self, still: bool) -> BoardState:
        run, state = self._run, self._run.player.state
        plans = run.puzzle.cat_plans(state)
        arrived = self.rats[0].at == self._maze.position(state.rat)
        return BoardState(
            self._maze,
            run.revision,
            tiles=run.tiles,
            marks=run.player.yarn.marks if self._with_yarn else None,
            loose_yarn=self._loose_yarn if self._with_yarn and not arrived else None,
            seen=run.seen,
            lantern=run.level.fog,
            rats=self._figures(still),
            cats=[CatFigure(cat.at, plan) for cat, plan in zip(self._cats, plans, strict=True)],
            cues=[BlockCue(block, Cue.HINT, str(number)) for number, block in enumerate(self.hint, 1)][::-1],
        )

    def _figures(self, still: bool) -> list[RatFigure]:
        run = self._run
        lost = Pose.DIZZY if run.ending not in (None, Ending.GAVE_UP) else None
        runners = zip(self.rats, run.runners, strict=True)
        figures = [walker.figure(Pose.CHEER if each.escaped else lost, still) for walker, each in runners]
        if run.rival:
            figures.append(self._rival.figure(Pose.CHEER if run.rival.escaped else None, still))
        return figures
