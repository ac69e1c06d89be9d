"""The rats and cats of a steered run as they are seen: a little behind the rules, and kicking up crumbs."""

from itertools import islice

from game.directions import Direction
from game.i18n import N_, _
from game.maze import CAT, DOORS, FLOOR, ICE, KEYS, WALL, Maze, find_all
from game.rules.engine import Bump, Event, Turn
from game.rules.play import Ending, PlayRun
from game.rules.rivals import SolverRival
from game.solvers import marks
from game.ui.anim.fitting_mover import FittingMover
from game.ui.anim.particles import Particles
from game.ui.anim.tween import Tween
from game.ui.anim.yarn_mover import YarnMover
from game.ui.board.state import BlockCue, BoardState, CatFigure, Coat, Cue, Pose, RatFigure

_BURSTS = {
    Event.CHEESE: "crumbs",
    Event.KEY: "sparkle",
    Event.KEY_USED: "sparkle",
    Event.TIE: "sparkle",
    Event.MUD: "splash",
    Event.CAUGHT: "dust",
    Event.ESCAPED: "confetti",
}
# What the rat says of a bump whose cause is not plain to see.
_REMARKS = {
    Bump.TAUT: N_("I'm out of yarn!"),
    Bump.CROSSING: N_("I can't cross my yarn"),
    Bump.GATE: N_("My yarn must lie on its plates"),
    Bump.WRONG_KEY: N_("Its key isn't on top"),
    Bump.DOOR: N_("I need its key"),
}
_REMARK_MS = 1600
_CAT_MS = 170
_MOST_DOOR_BURSTS = 24


def _first_heading(maze: Maze, block: int) -> float:
    """So that its tail hides nothing, and if it can be, towards a way out."""

    def merit(way: Direction) -> tuple[bool, bool]:
        ahead, behind = block + maze.offset(way), block - maze.offset(way)
        return maze.tiles[behind] in (WALL, FLOOR) and behind not in maze.exits, maze.tiles[ahead] != WALL

    return 45.0 * max(Direction.E, Direction.S, Direction.W, Direction.N, key=merit)


class PlayAnimator:
    def __init__(self, run: PlayRun) -> None:
        self._run, self._maze = run, run.level.maze
        self.particles = Particles()
        self.hint: list[int] = []
        at = self._maze.position
        self.rats = [
            Tween(at(each.state.rat), coat, _first_heading(self._maze, each.state.rat))
            for each, coat in zip(run.players, Coat, strict=False)
        ]
        self._cats = [Tween(at(block)) for block in run.player.state.cats]
        self._rival_block = run.rival.block if run.rival else self._maze.start
        self._rival = Tween(
            at(self._rival_block), Coat.SOLVER if isinstance(run.rival, SolverRival) else Coat.GHOST
        )
        # Yarn that is no rule would hide what matters among cats, and run ahead of a sliding rat.
        self._with_trail = not (self._maze.has_stack_rules or self._maze.has_any((CAT, ICE)))
        self._loose_yarn: tuple[int, int] | None = None
        self._yarns = [YarnMover(each.state.yarn, self._maze.yarn) for each in run.players]
        self._fittings = FittingMover(run.rules, run.player.state)
        self._remark, self._remark_ms = "", 0
        self._cues: list[BlockCue] = []

    @property
    def moving(self) -> bool:
        figures = any(mover.moving for mover in (*self.rats, *self._cats, self._rival))
        things = self._fittings.moving or any(yarn.moving for yarn in self._yarns)
        return figures or things or self.particles.active or self._remark_ms > 0

    def show_turn(self, player: int, before: int, turn: Turn, ms: int, bursts: bool) -> None:
        at, rat = self._maze.position, turn.state.rat
        self.rats[player].walk(map(at, turn.route), ms)
        self._yarns[player].follow(turn)
        for cat, route in zip(self._cats, turn.cat_routes, strict=False):
            cat.walk(map(at, route), _CAT_MS)
        for event in turn.events & _BURSTS.keys() if bursts else ():
            self.particles.burst(_BURSTS[event], at(rat))
        if player == 0:
            self._fittings.aim(turn.state)
            self._remark_ms = 0
            self.hint = self.hint[1:] if self.hint[:1] == [rat] else []
            unwound = self._run.player.yarn.marks[before] != marks.FREE
            self._loose_yarn = ((before, rat) if unwound else (rat, before)) if len(turn.route) == 1 else None
            if bursts and Event.KEY in turn.events and not self._maze.pouch:
                self._burst_doors(DOORS[KEYS.index(self._maze.tiles[rat])])

    def _burst_doors(self, door: int) -> None:
        for block in islice(find_all(self._maze.tiles, door), _MOST_DOOR_BURSTS):
            if not self._run.seen or self._run.seen[block]:
                self.particles.burst("sparkle", self._maze.position(block))

    def show_bump(self, player: int, direction: Direction, bursts: bool) -> None:
        state = self._run.players[player].state
        bump = self._run.rules.bump(state, direction)
        self.rats[player].bump(direction)
        if bump in (Bump.TAUT, Bump.CROSSING):
            self._yarns[player].strain()
        elif bursts and bump not in _REMARKS:
            row, col = self._maze.position(state.rat)
            self.particles.burst("dust", (row + direction.delta[0] * 0.45, col + direction.delta[1] * 0.45))
        if player == 0:
            self._remark_ms = 0
        if player == 0 and bump in _REMARKS:
            ahead = state.rat + self._maze.offset(direction)
            plates = self._fittings.missing_plates(ahead) if bump is Bump.GATE else frozenset()
            self._remark, self._remark_ms = _REMARKS[bump], _REMARK_MS
            self._cues = [BlockCue(ahead, Cue.BLOCKED)] if bump is Bump.CROSSING else []
            self._cues += [
                BlockCue(at, Cue.WANTED) for at in plates if not self._run.seen or self._run.seen[at]
            ]

    def show_undo(self) -> None:
        state = self._run.player.state
        for mover, block in zip((self.rats[0], *self._cats), (state.rat, *state.cats), strict=True):
            mover.jump(self._maze.position(block))
        self._yarns[0].jump(state.yarn)
        self._fittings.aim(state)
        self.hint, self._loose_yarn, self._remark_ms = [], None, 0
        self.particles.clear()

    def update(self, ms: int, instant: bool) -> None:
        rival = self._run.rival
        if rival and rival.block != self._rival_block:
            self._rival_block = rival.block
            self._rival.walk([self._maze.position(rival.block)], rival.pace_ms)
        for mover in (*self.rats, *self._cats, self._rival):
            mover.update(ms, instant)
        for rat, yarn in zip(self.rats, self._yarns, strict=True):
            yarn.update(ms, rat.blocks_to_go, instant)
        self._fittings.update(ms, instant)
        self._remark_ms = max(0, self._remark_ms - ms)
        self.particles.update(ms)

    def picture(self, still: bool) -> BoardState:
        run, state = self._run, self._run.player.state
        arrived = self.rats[0].at == self._maze.position(state.rat)
        return BoardState(
            self._maze,
            run.revision,
            tiles=run.tiles,
            marks=run.player.yarn.marks if self._with_trail else None,
            loose_yarn=self._loose_yarn if self._with_trail and not arrived else None,
            seen=run.seen,
            lantern=run.level.fog,
            rats=self._figures(still),
            cats=self._cat_figures(),
            fittings=self._fittings.fittings(),
            hint=self.hint,
            cues=self._cues if self._remark_ms else (),
            remark=_(self._remark) if self._remark_ms else "",
        )

    def _cat_figures(self) -> list[CatFigure]:
        state = self._run.player.state
        plans = [()] * len(state.cats) if state.rat in state.cats else self._run.rules.cat_plans(state)
        cats = zip(self._cats, plans, state.cats, strict=True)
        return [CatFigure(cat.at, plan, pleased=block == state.rat) for cat, plan, block in cats]

    def _figures(self, still: bool) -> list[RatFigure]:
        run, figures = self._run, []
        lost = Pose.DIZZY if run.ending not in (None, Ending.GAVE_UP) else None
        for rat, yarn, player in zip(self.rats, self._yarns, run.players, strict=True):
            tether = yarn.tether(rat.blocks_to_go) if self._maze.yarn else None
            key = player.state.pouch[-1] if player.state.pouch else None
            figure = rat.figure(Pose.CHEER if player.escaped else lost, still)
            figures.append(figure._replace(tether=tether, key=key))
        if run.rival:
            figures.append(self._rival.figure(Pose.CHEER if run.rival.escaped else None, still))
        return figures
