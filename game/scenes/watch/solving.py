"""The source of a watched run: a board and a rat for each solver."""

from functools import partial

import pygame

from game.i18n import N_, _, ngettext
from game.rules.solver_run import SolverRun
from game.rules.watch import WatchRun
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Heading, Panel, Source
from game.scenes.run.transport import WIDE
from game.scenes.watch.positions import PositionsDialog
from game.solvers.all_paths import AllPaths
from game.solvers.base import Outcome, Solver
from game.solvers.recursion import CallStack
from game.solvers.stack import Stack
from game.ui.anim.solver_animator import ACTED_FROM_MS, SolverAnimator
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, BoardState, Cue
from game.ui.hud import comparison
from game.ui.hud.bars import Figure
from game.ui.hud.path_list import PathList
from game.ui.hud.timeline import track_colours
from game.ui.kit.layout import cut_right, cut_top, middle
from game.ui.kit.style import SMALL, STRONG
from game.ui.kit.widgets import Fill, Painting

_LEAST_BLOCK = 7  # Points. A larger maze scrolls.
_CAPTION = 26
_AUDIBLE_FROM_MS = 80


class SolverBoards(Source):
    def __init__(self, shell: Shell, run: WatchRun) -> None:
        self.shell, self.run = shell, run
        self.solver = run.tracks[0].solver
        self.comparing = len(run.tracks) > 1
        self.panes = [Pane() for track in run.tracks]
        self.animators = [SolverAnimator(track.solver) for track in run.tracks]
        self.pointed: int | None = None  # A block that is lit here and in the stack's table.
        alone = None if self.comparing or run.quiz else self.solver
        self.calls = CallStack(alone) if isinstance(alone, Stack) else None
        self.paths = PathList(alone) if isinstance(alone, AllPaths) else None
        self._placed = False  # The cameras have found the entrance.
        self._heard = run.step, run.ended, self.solver.size

    @property
    def view(self) -> Solver | CallStack:
        """The solver as the panels tell it: as itself, or as a recursion."""
        return self.calls if self.calls and self.shell.settings.recursive else self.solver

    def heading(self) -> Heading:
        run, counters, style = self.run, self.solver.counters(), self.shell.appearance.style
        steps = Figure(_("Steps"), str(run.step))
        if self.comparing:
            return level_name(run.level), [steps]
        figures = [
            steps,
            Figure(_("Pushes") if self.solver.walks else _("Added"), str(counters.pushes)),
            Figure(_("Pops") if self.solver.walks else _("Taken"), str(counters.pops)),
            Figure(_("Visited"), str(counters.visited)),
            Figure(_("Peak"), str(counters.peak)),
        ]
        name = _(run.level.name) if style.size[0] > style.px(WIDE) else ""
        return " · ".join(filter(None, (_(self.solver.title), name))), figures

    def verdict(self, track: SolverRun) -> str:
        """How its search has ended; empty until it has."""
        if isinstance(track.solver, AllPaths) and track.solver.outcome is Outcome.FOUND:
            words = N_("Paths: {count}") if track.solver.complete else N_("Paths: {count}, incomplete")
            return _(words, count=len(track.solver.finds))
        if track.solver.outcome is not Outcome.FOUND:
            return _(comparison.VERDICTS.get(track.solver.outcome, ""))
        if track.tracing:
            return _("Tracing the path…")
        moves = len(track.path) - 1
        if track.cost != moves:
            cost = round(track.cost, 1)
            return ngettext(
                "Path: {count} move, cost {cost:g}", "Path: {count} moves, cost {cost:g}", moves, cost=cost
            )
        return ngettext("Path: {count} move", "Path: {count} moves", moves)

    @property
    def has_path(self) -> bool:
        if self.paths:
            return bool(self.paths.solver.finds)
        return any(track.path and not track.tracing for track in self.run.tracks)

    def read_path(self) -> None:
        if not self.has_path:
            return
        run, shell = self.run, self.shell
        run.stop()
        if self.paths:
            count, path_at = len(self.paths.solver.finds), self.paths.path
        else:
            path = next(track.path for track in run.tracks if track.path)[::-1]
            count, path_at = 1, lambda index: path
        shell.stack.push(PositionsDialog(shell, run.level.maze, run.moves, count, path_at))

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, maze = scene.style, self.run.level.maze
        if self.comparing:
            scene.add(Fill(self.shell.appearance.palette().backdrop), room)
        for index, cell in enumerate(comparison.board_cells(room, maze, len(self.panes), style.px(_CAPTION))):
            if self.comparing:
                scene.add(Painting(partial(self._draw_caption, index)), cut_top(cell, style.px(_CAPTION)))
            self.panes[index].place(maze, cell, 0 if self.comparing else style.px(_LEAST_BLOCK))
            scene.add(Painting(partial(self.draw_board, index)), cell)

    def _draw_caption(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, track = self.shell.appearance.style, self.run.tracks[index]
        room, counters = style.inset(rect, 10, 0), track.solver.counters()
        status = self.verdict(track) or _("{visited} visited", visited=counters.visited)
        maze_width = round(self.panes[index].camera.zoom * (self.run.level.maze.cols + 2))
        room = middle(room, max(maze_width, style.px(270)), room.height)
        title, status_width = _(track.solver.title), style.width(status, SMALL)
        if style.width(title, STRONG) + status_width < room.width:
            style.write(surface, status, cut_right(room, status_width), SMALL, style.colours.soft)
        style.write(surface, title, room, STRONG, track_colours(style)[index])

    def draw_board(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        run, track, actor = self.run, self.run.tracks[index], self.animators[index]
        pointed = [] if self.pointed is None else [BlockCue(self.pointed, Cue.FOCUS)]
        picture = BoardState(
            run.level.maze,
            run.revision,
            marks=self.paths.marks(track.marks) if self.paths else track.marks,
            label=track.solver.label,
            loose_yarn=None if track.ended else actor.loose_yarn,
            rats=[actor.figure(self.shell.settings.reduced_motion)],
            cues=[*([] if track.ended else actor.cues), *pointed],
            rulers=not self.comparing,
        )
        self.panes[index].draw(surface, picture, self.shell.appearance.palette(run.level.place))

    def advance(self, ms: int) -> bool:
        run, instant = self.run, self.shell.settings.reduced_motion
        for track, actor, pane in zip(run.tracks, self.animators, self.panes, strict=True):
            actor.update(ms, run.step_ms, instant)
            # A frontier's next block can be anywhere: following it at speed, or a seek, would be a blur.
            steady = (track.solver.walks or run.step_ms >= ACTED_FROM_MS or track.ended) and not run.seeking
            pane.follow(ms, actor.mover.at if steady or not self._placed else None, instant)
        self._placed = True
        if run.step != self._heard[0]:
            self._sound_step()
        return any(actor.busy for actor in self.animators)

    def _sound_step(self) -> None:
        if self.run.ended and not self._heard[1]:
            self._sound_ending()
        elif self.run.step_ms >= _AUDIBLE_FROM_MS:
            self.shell.sound.play("pop" if self.solver.size < self._heard[2] else "push")
        self._heard = self.run.step, self.run.ended, self.solver.size

    def _sound_ending(self) -> None:
        self.shell.sound.play("win" if self.solver.outcome is Outcome.FOUND else "lose")


class BoardsPanel(Panel):
    """A panel that goes with the solvers' boards."""

    def __init__(self, boards: SolverBoards) -> None:
        self.boards, self.shell, self.run, self.solver = boards, boards.shell, boards.run, boards.solver
