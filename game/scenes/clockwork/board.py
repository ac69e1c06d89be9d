"""The board of a clockwork level: a watched solver, with cheese to eat and blocks to lay."""

import pygame
from pygame import Vector2

from game.i18n import N_, _
from game.maze import CHEESE, FLOOR
from game.rules.clockwork_run import Advice, ClockworkRun
from game.rules.laying import Fate, can_lay
from game.rules.mechanics.cheese import CHEESE_TAKEN
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.run.replay_scene import Heading
from game.scenes.watch.solving import SolverBoards
from game.ui.anim.particles import Particles
from game.ui.anim.solver_animator import SolverAnimator
from game.ui.board.mechanics.clockwork import ClockworkView
from game.ui.board.mechanics.table import EFFECTS, Effect
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, BoardState, Coat, Cue, Pose, RatFigure
from game.ui.hud.bars import Figure

_REMARKS = {
    Fate.TRAPPED: N_("Snap!"),
    Fate.TOO_SOON: N_("I left cheese behind!"),
    Fate.SHUT_IN: N_("No way out!"),
}
_ENDINGS = {Fate.WON: Effect(burst="confetti"), Fate.TRAPPED: Effect("caught", "dust")}


class ClockworkBoard(SolverBoards):
    def __init__(self, shell: Shell, game: ClockworkRun) -> None:
        super().__init__(shell, game.playhead)
        self.game, self._maze = game, game.level.maze
        self.panes = [Pane(game.level)]
        self._take_rat()
        self._shown_step = self.run.step
        self.cursor: int | None = None  # There is none until a key or the mouse asks for it.
        self.advice: Advice | None = None
        self._view, self._particles = ClockworkView(game), Particles()
        self._tiles = bytearray(self._maze.tiles)
        self._eaten: set[int] = set()  # These two are as the player sees them, a little behind the rules.
        self.fate = game.attempt.fate
        self._show_eaten(self._really_eaten())

    def heading(self) -> Heading:
        game, maze = self.game, self._maze
        figures = [
            Figure(_(self.solver.structure), maze.order.order_arrows),
            Figure(_(game.score_name), f"{game.score}/{maze.lay}"),
        ]
        if cheeses := len(game.rules.cheeses):
            figures.insert(1, Figure("", f"{len(self._eaten)}/{cheeses}", sprite="cheese"))
        return level_name(game.level), figures

    def draw_board(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        attempt, pane, ended = self.game.attempt, self.panes[0], self.fate is not None
        picture = BoardState(
            self._maze,
            self.run.revision + len(self._eaten),
            tiles=self._tiles,
            marks=attempt.marks if self.run.step else None,
            label=attempt.solver.label,
            loose_yarn=None if ended else self.animators[0].loose_yarn,
            rats=[self._rat()],
            mechanics=[self._view],
            remark=_(_REMARKS[self.fate]) if self.fate in _REMARKS else "",
            cues=self._cues(),
        )
        pane.draw(surface, picture, self.shell.appearance.palette(self.game.level.place))
        surface.set_clip(rect)
        self._particles.draw(surface, pane.camera)

    def _rat(self) -> RatFigure:
        rat = self.animators[0].figure(self.shell.settings.reduced_motion)._replace(coat=Coat.CLOCKWORK)
        if self.fate is Fate.TRAPPED:  # The trap throws it back, so that both can be seen.
            before = self._maze.position(self.game.attempt.came_from[self.solver.position])
            row, col = Vector2(rat.at).lerp(before, self._view.snap)
            rat = rat._replace(at=(row, col))
        return rat._replace(pose=Pose.DIZZY) if self.fate in _REMARKS else rat

    def _cues(self) -> list[BlockCue]:
        game, cues = self.game, []
        if self.fate in (Fate.TOO_SOON, Fate.SHUT_IN):
            cues += [BlockCue(block, Cue.WANTED) for block in game.attempt.cheese_left or self._maze.exits]
        elif not self.fate:
            cues += filter(self._is_news, self.animators[0].cues)
        if self.advice:
            cues.append(BlockCue(self.advice.block, Cue.BLOCKED if self.advice.lift else Cue.WANTED))
        elif game.place_shown and not self.run.step:
            cues.append(BlockCue(game.level.hint_at, Cue.WANTED))
        if self.cursor is not None and not (self.run.running or game.ending):
            cues.append(BlockCue(self.cursor, Cue.FOCUS))
        return cues

    def _is_news(self, cue: BlockCue) -> bool:
        """Walls and the way back need no sign. Yarn or a cross that turns the rat away does."""
        origin, came_from = self.solver.last_step().origin, self.game.attempt.came_from
        linked = came_from.get(origin) == cue.block or came_from.get(cue.block) == origin
        return self.solver.walks and cue.cue is Cue.VISITED and not linked

    def advance(self, ms: int) -> bool:
        attempt, instant = self.game.attempt, self.shell.settings.reduced_motion
        if attempt.solver is not self.solver:
            self.advice = None
        if attempt.solver is not self.solver or self._shown_step > attempt.step == 0:
            self._take_rat()
        self._shown_step = attempt.step
        moving = super().advance(ms)
        arrived = self.animators[0].mover.at == self._maze.position(self.solver.position)
        self._catch_up(arrived)
        self._view.ghost = self._ghost()
        self._view.update(ms, instant, [int(not arrived)])
        self._particles.update(ms)
        return moving or self._view.moving or self._particles.active

    def _take_rat(self) -> None:
        """Each change of the blocks brings a new solver. Its rat waits facing the way that it tries first."""
        self.solver = self.game.attempt.solver
        self.animators = [SolverAnimator(self.solver)]
        self.animators[0].mover.face(self._maze.order.order[0])

    def _ghost(self) -> int | None:
        if self.advice and not self.advice.lift:
            return self.advice.block
        laying = not (self.run.running or self.game.ending)
        return self.cursor if laying and self.cursor and can_lay(self._maze, self.cursor) else None

    def _catch_up(self, arrived: bool) -> None:
        """What the rat finds on a block is seen and heard once it is there."""
        eaten, fate = self._really_eaten(), self.game.attempt.fate if arrived else None
        if not arrived:
            eaten -= {self.solver.position} - self._eaten
        for block in eaten - self._eaten:
            self._act_out(EFFECTS[CHEESE_TAKEN], block)
        self._show_eaten(eaten)
        if fate and not self.fate:
            self._act_out(_ENDINGS.get(fate, Effect("lose")), self.solver.position)
        self.fate = fate

    def _really_eaten(self) -> set[int]:
        return set(self.game.rules.cheeses).difference(self.game.attempt.cheese_left)

    def _show_eaten(self, eaten: set[int]) -> None:
        for block in eaten ^ self._eaten:
            self._tiles[block] = FLOOR if block in eaten else CHEESE
        self._eaten = eaten

    def _act_out(self, effect: Effect, block: int) -> None:
        sound, burst = effect
        if sound:
            self.shell.sound.play(sound)
        if burst and not self.shell.settings.reduced_motion:
            self._particles.burst(burst, self._maze.position(block))

    def _sound_ending(self) -> None:
        """The solver cannot tell a win from a loss, so the sound waits until the rat is there."""
