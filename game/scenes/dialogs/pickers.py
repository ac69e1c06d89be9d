"""Dialogs that choose solvers, a generator, or the order of directions."""

from collections.abc import Callable, Sequence
from functools import partial

from game.devices.actions import DIRECTIONS
from game.directions import Direction, Moves
from game.generators import GENERATORS
from game.i18n import _
from game.rules.watch import MAX_SOLVERS
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import ChoiceDialog
from game.solvers import SOLVERS
from game.ui.kit.layout import cut_bottom, cut_top, grid, middle
from game.ui.kit.style import HEADING
from game.ui.kit.widgets import Button, Label

USUAL_COMPARISON = ("stack", "bfs")


def choose_solver(shell: Shell, chosen: Sequence[str], then: Callable[[list[str]], object]) -> None:
    choices = [
        Button(_(solver.title), partial(then, [name]), detail=_(solver.summary), chosen=name in chosen)
        for name, solver in SOLVERS.items()
    ]
    shell.stack.push(ChoiceDialog(shell, _("Solver"), choices, cols=2))


def choose_generator(shell: Shell, then: Callable[[str], object]) -> None:
    choices = [
        Button(
            _(each.title),
            partial(then, name),
            detail=_(each.summary),
            chosen=name == shell.settings.generator,
        )
        for name, each in GENERATORS.items()
    ]
    shell.stack.push(ChoiceDialog(shell, _("Generator"), choices, cols=2))


def choose_solvers(shell: Shell, chosen: Sequence[str], then: Callable[[list[str]], object]) -> None:
    shell.stack.push(SolversDialog(shell, chosen, then))


def choose_order(shell: Shell, moves: Moves, then: Callable[[Moves], object]) -> None:
    shell.stack.push(OrderDialog(shell, moves, then))


class SolversDialog(Dialog):
    def __init__(self, shell: Shell, chosen: Sequence[str], then: Callable[[list[str]], object]) -> None:
        super().__init__(shell)
        self._chosen, self._then = list(chosen), then

    def compose(self) -> None:
        style, chosen = self.style, self._chosen
        room = self.frame(_("Compare two to four solvers"), 620, style.px(46 * -(-len(SOLVERS) // 2) + 52))
        start = self.closing(partial(self._then, chosen)) if len(chosen) > 1 else None
        footer = cut_bottom(room, style.px(44), style.px(12))
        buttons = [
            Button(
                _(solver.title),
                partial(self._toggle, name),
                "check" if name in chosen else "plus",
                chosen=name in chosen,
            )
            for name, solver in SOLVERS.items()
        ]
        self.add_list(buttons, room, 40, cols=2)
        self.add(Button(_("Compare"), start, "compare"), footer)

    def _toggle(self, name: str) -> None:
        if name in self._chosen:
            self._chosen.remove(name)
        else:
            self._chosen = [*self._chosen, name][-MAX_SOLVERS:]


class OrderDialog(Dialog):
    def __init__(self, shell: Shell, moves: Moves, then: Callable[[Moves], object]) -> None:
        super().__init__(shell)
        self._moves, self._then = moves, then
        self._picked: list[Direction] = []

    def compose(self) -> None:
        style = self.style
        room = self.frame(_("Direction order"), 420, style.px(250))
        words = _(
            "Choose the directions one by one, first to last. The order now is {order}.",
            order=self._moves.order_letters,
        )
        self.add(Label(words), cut_top(room, style.px(50), style.px(10)))
        cells = grid(middle(room, style.px(250), room.height), 3, 3, style.px(6))
        for way in DIRECTIONS.values():
            if way in self._moves.order:
                picked = way in self._picked
                label = f"{self._picked.index(way) + 1}. {way.letter}" if picked else way.letter
                button = Button(label, partial(self._pick, way), chosen=picked, kind=HEADING, align="centre")
                self.add(button, cells[(way.delta[0] + 1) * 3 + way.delta[1] + 1])

    def _pick(self, way: Direction) -> None:
        if way in self._picked:
            self._picked.remove(way)
            return
        self._picked.append(way)
        if len(self._picked) == len(self._moves.order):
            self.shell.stack.pop(self)
            self._then(Moves(self._moves.rule, tuple(self._picked)))
