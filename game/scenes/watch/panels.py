"""The panels that show what a solver is doing: its stack, its paths, and a sentence on each step."""

from collections.abc import Callable
from functools import partial

import pygame

from game.devices.actions import Action, Gesture, Pointer, Press
from game.i18n import _
from game.rules.watch import WatchRun
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Panel
from game.scenes.watch.positions import PositionsDialog
from game.scenes.watch.solving import SolverBoards
from game.solvers.base import Outcome
from game.ui.hud import comparison
from game.ui.hud.path_list import PathList
from game.ui.hud.solver_panel import SolverPanel
from game.ui.kit.layout import cut_bottom, cut_right, cut_top
from game.ui.kit.style import BODY, SMALL_BOLD, STRONG, Type
from game.ui.kit.widgets import Button, Fill, Label, Painting

_SENTENCE = Type(BODY.face, 19)


class StackPanel(Panel):
    """The pseudocode, and the stack, queue or heap. An entry and its block light each other."""

    at_side = True

    def __init__(self, boards: SolverBoards) -> None:
        self._boards, self._solver = boards, boards.solver
        self.table = SolverPanel(boards.solver)
        self._shown_step = boards.run.step

    def prompts(self) -> list[Prompt]:
        return [Prompt(_("Point at an entry"), (Action.PAGE_UP, Action.PAGE_DOWN), False)]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        boards, table, style = self._boards, self.table, scene.style
        if boards.run.step != self._shown_step and boards.pointed is None:
            table.first = 0  # Each step happens at the top.
        self._shown_step, table.view = boards.run.step, boards.view
        table.place(style, room)
        scene.add(Painting(lambda surface, rect: table.draw(surface, style, boards.pointed)), room)

    def act(self, press: Press) -> bool:
        if press.action not in (Action.PAGE_UP, Action.PAGE_DOWN):
            return False
        solver, pointed = self._solver, self._boards.pointed
        index = None if pointed is None else solver.entry_index(pointed)
        index = 0 if index is None else index + (1 if press.action is Action.PAGE_DOWN else -1)
        index = min(index, solver.size - 1)
        self._light(solver.entries(index, 1)[0].block if index >= 0 else None)
        return True

    def point_at_side(self, pointer: Pointer) -> None:
        boards = self._boards
        if pointer.gesture is Gesture.WHEEL and self.table.rect.collidepoint(pointer.at):
            self.table.scroll(-3 * pointer.moved[1])
        boards.pointed = self.table.block_at(pointer.at)
        if pointer.gesture is Gesture.DOWN and boards.pointed is not None:
            boards.panes[0].camera.look_at(boards.run.level.maze.position(boards.pointed))

    def point_at_board(self, pointer: Pointer, block: int | None) -> None:
        self._light(block)

    def _light(self, block: int | None) -> None:
        index = None if block is None else self._solver.entry_index(block)
        self._boards.pointed = block if index is not None and self._boards.shell.settings.panel else None
        self.table.reveal(index or 0)


class RecursionTabs(Panel):
    """Shows the stack solver as the recursion that it stands for."""

    at_side = True

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def prompts(self) -> list[Prompt]:
        return [Prompt(other_view(self._shell), [Action.RECURSION])]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, shell = scene.style, self._shell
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

    def act(self, press: Press) -> bool:
        if used := press.action is Action.RECURSION:
            self._shell.profile.change(recursive=not self._shell.settings.recursive)
        return used


def other_view(shell: Shell) -> str:
    return _("With a stack") if shell.settings.recursive else _("With recursion")


class PathsPanel(Panel):
    """The paths found so far. A click goes back to the step that found one."""

    at_side = True

    def __init__(self, run: WatchRun, paths: PathList) -> None:
        self._run, self._paths = run, paths

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        paths, style = self._paths, scene.style
        paths.place(style, cut_bottom(room, max(room.height * 3 // 10, style.px(134))))
        scene.add(Painting(lambda surface, rect: paths.draw(surface, style)), paths.rect)

    def point_at_side(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL and self._paths.rect.collidepoint(pointer.at):
            self._paths.scroll(3 * pointer.moved[1])
        elif pointer.gesture is Gesture.DOWN and (find := self._paths.find_at(pointer.at)):
            self._run.seek(find.step)


class SkipKey(Panel):
    """Skips to the next step at which something `happens`, such as a backtrack."""

    def __init__(self, run: WatchRun, words: str, happens: Callable[[], bool]) -> None:
        self._run, self._words, self._happens = run, words, happens

    def prompts(self) -> list[Prompt]:
        return [Prompt(_(self._words), [Action.BACKTRACK])]

    def act(self, press: Press) -> bool:
        if used := press.action is Action.BACKTRACK:
            self._run.seek_until(self._happens)
        return used


class Commentary(Panel):
    """Under the boards: the last step in words, and the result. Compared solvers end with a table."""

    def __init__(self, boards: SolverBoards) -> None:
        self._boards, self._run = boards, boards.run

    def minor_prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Read the path"), [Action.POSITIONS], False),
            Prompt(_("Check the answer on the clipboard"), [Action.PASTE], False),
        ]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, tracks, verdict = scene.style, self._run.tracks, self._boards.verdict

        def strip(height: int) -> pygame.Rect:
            whole = cut_bottom(room, style.px(height + 6))
            scene.add(Fill(style.colours.panel), whole)
            return cut_bottom(style.inset(whole, 10, 0), style.px(height))

        def draw_table(surface: pygame.Surface, rect: pygame.Rect) -> None:
            comparison.draw_table(surface, style, rect, tracks, verdict)

        if not self._boards.comparing:
            self._add_sentence(scene, strip(44))
        elif self._run.ended:
            scene.add(Painting(draw_table), strip(comparison.ROW_HEIGHT * (len(tracks) + 1) + 2))

    def _add_sentence(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, run, boards = scene.style, self._run, self._boards
        sentence = boards.view.last_step().sentence
        if run.seeking:
            sentence = _("Seeking, now at step {step}. Stop cancels it.", step=run.step)
        if verdict := boards.verdict(run.tracks[0]):
            width = min(room.width // 2, style.width(verdict, STRONG) + style.px(60))
            spot = cut_right(room, width, style.px(10))
            if boards.solver.outcome is Outcome.FOUND:
                scene.add(Button(verdict, self.read_path, "book", chosen=True), style.inset(spot, 0, 2))
            else:
                scene.add(Label(verdict, Type(STRONG.face, 22), style.colours.bad, "centre"), spot)
        scene.add(Label(sentence, _SENTENCE), style.inset(room, 4, 0))

    def act(self, press: Press) -> bool:
        match press.action:
            case Action.PAUSE:
                self._boards.shell.toasts.show(_("The search has ended. Step back, or start again."))
            case Action.POSITIONS:
                self.read_path()
            case _:
                return False
        return True

    @property
    def has_path(self) -> bool:
        if paths := self._boards.paths:
            return bool(paths.solver.finds)
        return any(track.path and not track.tracing for track in self._run.tracks)

    def read_path(self) -> None:
        if not self.has_path:
            return
        run, shell = self._run, self._boards.shell
        run.stop()
        if paths := self._boards.paths:
            count, path_at = len(paths.solver.finds), paths.path
        else:
            path = next(track.path for track in run.tracks if track.path)[::-1]
            count, path_at = 1, lambda index: path
        shell.stack.push(PositionsDialog(shell, run.level.maze, run.moves, count, path_at))
