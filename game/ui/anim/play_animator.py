"""A steered run as it is seen: a little behind the rules, and kicking up crumbs."""

from game.directions import Direction
from game.i18n import _
from game.maze import CAT, FLOOR, ICE, WALL, Maze
from game.rules.mechanics.cheese import CHEESE_TAKEN
from game.rules.mechanics.twins import SWAPPED
from game.rules.mechanics.yarn import OUT_OF_YARN
from game.rules.play import Ending, PlayRun
from game.rules.reach import within_reach
from game.rules.rivals import SolverRival
from game.rules.state import State, Turn
from game.solvers import marks
from game.ui.anim.particles import Particles
from game.ui.board.mechanics.table import EFFECTS, EXCUSES, VIEWS
from game.ui.board.state import BlockCue, BoardState, Card, Coat, Cue, Pose, RatFigure
from game.ui.board.tween import Tween

_REMARK_MS = 1600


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
        self._rival_block = run.rival.block if run.rival else self._maze.start
        self._rival = Tween(
            at(self._rival_block), Coat.SOLVER if isinstance(run.rival, SolverRival) else Coat.GHOST
        )
        # Yarn that is no rule would hide what matters among cats, and run ahead of a sliding rat.
        self._with_trail = not (self._maze.has_stack_rules or self._maze.has_any((CAT, ICE)))
        self._loose_yarn: tuple[int, int] | None = None
        used = {type(mechanic): mechanic for mechanic in run.rules.mechanics}
        self._views = [view(used[kind], run) for kind, view in VIEWS.items() if kind in used]
        self._reach: tuple[State | None, set[int]] = None, set()
        self._remark, self._remark_ms = "", 0
        self._cues: list[BlockCue] = []

    @property
    def moving(self) -> bool:
        rats = any(tween.moving for tween in (*self.rats, self._rival))
        mechanics = any(view.moving for view in self._views)
        return rats or mechanics or self.particles.active or self._remark_ms > 0

    @property
    def lively(self) -> bool:
        return any(rat.lively for rat in self.rats) or bool(self._run.rival and self._rival.lively)

    def cards(self) -> tuple[Card, ...]:
        return tuple(card for view in self._views if (card := view.card(self._run.player.state)))

    def show_turn(self, player: int, before: int, turn: Turn, ms: int, bursts: bool) -> None:
        at, rat = self._maze.position, turn.state.rat
        self.rats[player].walk(map(at, turn.route), ms)
        if CHEESE_TAKEN in turn.events:
            self.rats[player].act(Pose.GLAD)
        if SWAPPED in turn.events:
            self.rats[player].jump(at(rat))
            if len(turn.state.yarn) > 1:
                self.rats[player].face(self._maze.direction(turn.state.yarn[-2], rat))
        for view in self._views:
            view.follow(player, turn)
        for event, effect in EFFECTS.items():
            if bursts and effect.burst and event in turn.events:
                self.particles.burst(effect.burst, at(rat))
        if player == 0:
            self._remark_ms = 0
            self.hint = self.hint[1:] if self.hint[:1] == [rat] else []
            unwound = self._run.player.yarn.marks[before] != marks.FREE
            self._loose_yarn = ((before, rat) if unwound else (rat, before)) if len(turn.route) == 1 else None
            for view in self._views if bursts else ():
                for block in filter(self._seen, view.sparkles(turn)):
                    self.particles.burst("sparkle", at(block))

    def show_bump(self, player: int, direction: Direction, bursts: bool) -> None:
        state = self._run.players[player].state
        bump, ahead = self._run.rules.bump(state, direction), state.rat + self._maze.offset(direction)
        excuse = EXCUSES.get(bump)
        if bump is OUT_OF_YARN:
            self.rats[player].face(direction)
            self.rats[player].act(Pose.STRAIN)
        else:
            self.rats[player].bump(direction)
        cues = [cue for view in self._views for cue in view.bumped(player, bump, ahead)]
        if bursts and not excuse:
            row, col = self._maze.position(state.rat)
            self.particles.burst("dust", (row + direction.delta[0] * 0.45, col + direction.delta[1] * 0.45))
        if player == 0:
            self._remark, self._remark_ms = (excuse.remark, _REMARK_MS) if excuse else ("", 0)
            self._cues = [cue for cue in cues if self._seen(cue.block)]

    def show_undo(self) -> None:
        state = self._run.player.state
        self.rats[0].jump(self._maze.position(state.rat))
        for view in self._views:
            view.jump(state)
        self.hint, self._loose_yarn, self._remark_ms = [], None, 0
        self.particles.clear()

    def update(self, ms: int, instant: bool) -> None:
        rival = self._run.rival
        if rival and rival.block != self._rival_block:
            self._rival_block = rival.block
            self._rival.walk([self._maze.position(rival.block)], rival.pace_ms)
        for tween in (*self.rats, self._rival):
            tween.update(ms, instant)
        for view in self._views:
            view.update(ms, instant, [rat.blocks_to_go for rat in self.rats])
        self._remark_ms = max(0, self._remark_ms - ms)
        self.particles.update(ms)

    def picture(self, still: bool, with_reach: bool = False) -> BoardState:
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
            mechanics=self._views,
            hint=self.hint,
            reach=self._within_reach(state) if with_reach else (),
            cues=self._shown_cues(),
            remark=_(self._remark) if self._remark_ms else "",
        )

    def _within_reach(self, state: State) -> set[int]:
        if self._reach[0] is not state:
            self._reach = state, within_reach(self._run.rules, state)
        return self._reach[1]

    def _shown_cues(self) -> list[BlockCue]:
        run = self._run
        place = [BlockCue(run.level.hint_at, Cue.WANTED)] if run.place_shown and not run.over else []
        return place + self._cues if self._remark_ms else place

    def _seen(self, block: int) -> bool:
        return not self._run.seen or bool(self._run.seen[block])

    def _figures(self, still: bool) -> list[RatFigure]:
        run, figures = self._run, []
        lost = Pose.DIZZY if run.ending not in (None, Ending.GAVE_UP) else None
        for rat, player in zip(self.rats, run.players, strict=True):
            figure = rat.figure(Pose.CHEER if player.escaped else lost, still)
            figures.append(figure._replace(tied=bool(player.state.yarn)))
        if run.rival:
            figures.append(self._rival.figure(Pose.CHEER if run.rival.escaped else None, still))
        return figures
