"""The panels that show what a solver is doing: its stack, its paths, and a sentence on each step."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.devices.actions import Action, Gesture, Pointer
from game.i18n import _
from game.rules.watch import WatchRun
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import dismiss
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Key, Panel
from game.scenes.watch.solving import BoardsPanel, SolverBoards
from game.solvers.base import Outcome
from game.ui.hud import comparison
from game.ui.hud.path_list import PathList
from game.ui.hud.solver_panel import SolverPanel
from game.ui.kit.layout import cut_bottom, cut_right, cut_top
from game.ui.kit.style import BODY, SMALL_BOLD, STRONG, Type
from game.ui.kit.widgets import Button, Fill, Label, Painting

_SENTENCE = Type(BODY.face, 19)


class StackPanel(BoardsPanel):
    """The pseudocode, and the stack, queue or heap. An entry and its block light each other."""

    at_side = True

    def __init__(self, boards: SolverBoards) -> None:
        super().__init__(boards)
        self.table = SolverPanel(boards.solver)
        self._shown_step = boards.run.step

    def own_keys(self) -> Iterator[Key]:
        up, down = partial(self._point_at_next, -1), partial(self._point_at_next, 1)
        yield Key(_("Point at an entry"), {Action.PAGE_UP: up, Action.PAGE_DOWN: down}, in_bar=False)

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        boards, table, style = self.boards, self.table, scene.style
        if boards.run.step != self._shown_step and boards.pointed is None:
            table.first = 0  # Each step happens at the top.
        self._shown_step, table.view = boards.run.step, boards.view
        table.place(style, room)
        scene.add(Painting(lambda surface, rect: table.draw(surface, style, boards.pointed)), room)

    def _point_at_next(self, rows: int) -> None:
        solver, pointed = self.solver, self.boards.pointed
        index = None if pointed is None else solver.entry_index(pointed)
        index = min(0 if index is None else index + rows, solver.size - 1)
        self._light(solver.entries(index, 1)[0].block if index >= 0 else None)

    def point_at_side(self, pointer: Pointer) -> None:
        boards = self.boards
        if pointer.gesture is Gesture.WHEEL and self.table.rect.collidepoint(pointer.at):
            self.table.scroll(-3 * pointer.moved[1])
        boards.pointed = self.table.block_at(pointer.at)
        if pointer.gesture is Gesture.DOWN and boards.pointed is not None:
            boards.panes[0].camera.look_at(boards.run.level.maze.position(boards.pointed))

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        self._light(block)

    def _light(self, block: int | None) -> None:
        index = None if block is None else self.solver.entry_index(block)
        self.boards.pointed = block if index is not None and self.shell.settings.panel else None
        self.table.reveal(index or 0)


class RecursionTabs(BoardsPanel):
    """Shows the stack solver as the recursion that it stands for."""

    at_side = True

    def own_keys(self) -> Iterator[Key]:
        recursive = self.shell.settings.recursive
        switch = partial(self.shell.profile.change, recursive=not recursive)
        yield Key(other_view(self.shell), {Action.RECURSION: switch})

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, shell = scene.style, self.shell
        strip = cut_top(room, style.px(36))
        scene.add(Fill(style.colours.panel), strip)
        tabs = [
            Button(
                words,
                partial(shell.profile.change, recursive=recursive),
                chosen=recursive == shell.settings.recursive,
                kind=SMALL_BOLD,
                align="centre",
            )
            for words, recursive in ((_("With a stack"), False), (_("With recursion"), True))
        ]
        scene.add_row(tabs, style.inset(strip, 10, 4).move(0, style.px(4)), 4)


def other_view(shell: Shell) -> str:
    return _("With a stack") if shell.settings.recursive else _("With recursion")


class PathsPanel(Panel):
    """The paths found so far. A click goes back to the step that found one."""

    at_side = True

    def __init__(self, run: WatchRun, paths: PathList) -> None:
        self._run, self._paths = run, paths

    def own_keys(self) -> Iterator[Key]:
        skip = partial(self._run.seek_until, lambda: self._paths.solver.at_find)
        yield Key(_("Next path"), {Action.BACKTRACK: skip})

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        paths, style = self._paths, scene.style
        paths.place(style, cut_bottom(room, max(room.height * 3 // 10, style.px(134))))
        scene.add(Painting(lambda surface, rect: paths.draw(surface, style)), paths.rect)

    def point_at_side(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL and self._paths.rect.collidepoint(pointer.at):
            self._paths.scroll(3 * pointer.moved[1])
        elif pointer.gesture is Gesture.DOWN and (find := self._paths.find_at(pointer.at)):
            self._run.seek(find.step)


class Commentary(BoardsPanel):
    """Under the boards: the last step in words, and the result. Compared solvers end with a table."""

    def own_keys(self) -> Iterator[Key]:
        ended = partial(self.shell.toasts.show, _("The search has ended. Step back, or start again."))
        yield Key(_("Search"), {Action.PAUSE: ended}, in_bar=False)
        skip = partial(self.run.seek_until, lambda: self.solver.backtracking)
        yield Key(_("Next backtrack"), {Action.BACKTRACK: skip})
        yield Key(_("Read the path"), {Action.POSITIONS: self.boards.read_path}, in_bar=False)
        # Pasting works on every screen, so it never arrives here. This only names it.
        yield Key(_("Check the answer on the clipboard"), {Action.PASTE: dismiss}, in_bar=False)

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, tracks, verdict = scene.style, self.run.tracks, self.boards.verdict

        def strip(height: int) -> pygame.Rect:
            whole = cut_bottom(room, style.px(height + 6))
            scene.add(Fill(style.colours.panel), whole)
            return cut_bottom(style.inset(whole, 10, 0), style.px(height))

        def draw_table(surface: pygame.Surface, rect: pygame.Rect) -> None:
            comparison.draw_table(surface, style, rect, tracks, verdict)

        if not self.boards.comparing:
            self._add_sentence(scene, strip(44))
        elif self.run.ended:
            scene.add(Painting(draw_table), strip(comparison.ROW_HEIGHT * (len(tracks) + 1) + 2))

    def _add_sentence(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, run, boards = scene.style, self.run, self.boards
        sentence = boards.view.last_step().sentence
        if run.seeking:
            sentence = _("Seeking, now at step {step}. Stop cancels it.", step=run.step)
        if verdict := boards.verdict(run.tracks[0]):
            width = min(room.width // 2, style.width(verdict, STRONG) + style.px(60))
            spot = cut_right(room, width, style.px(10))
            if boards.solver.outcome is Outcome.FOUND:
                scene.add(Button(verdict, boards.read_path, "book", chosen=True), style.inset(spot, 0, 2))
            else:
                scene.add(Label(verdict, Type(STRONG.face, 22), style.colours.bad, "centre"), spot)
        scene.add(Label(sentence, _SENTENCE), style.inset(room, 4, 0))
