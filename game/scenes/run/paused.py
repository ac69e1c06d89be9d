"""The pause menu, and the kind of dialog under which a run goes on answering its keys."""

from collections.abc import Sequence
from dataclasses import replace

from game.devices.actions import Action, Context
from game.i18n import _
from game.scenes.core.frames import Dialog
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.ui.kit.layout import cut_top
from game.ui.kit.widgets import Button


class RunDialog(Dialog):
    context = Context.OVER_RUN

    def prompts(self) -> list[Prompt]:
        slots = Prompt(_("Quicksave"), [Action.SAVE]), Prompt(_("Choose the slot"), [Action.SLOT])
        return [*super().prompts(), *slots]

    def offered(self, buttons: Sequence[Button]) -> list[Button]:
        """Copies of a run's buttons. A gamepad needs its own for the dialog, so they name none of them."""
        return [replace(each, aside="" if self.shell.controls.using_pad else each.aside) for each in buttons]


class PauseDialog(RunDialog):
    def __init__(self, shell: Shell, choices: Sequence[Button], visits: Sequence[Sequence[Button]]) -> None:
        """Any of the `choices` closes it, and the first has a row to itself. `visits` lead back to it."""
        super().__init__(shell)
        self._choices, self._visits = choices, visits

    def compose(self) -> None:
        style = self.style
        first, *others = self.closing_buttons(self.offered(self._choices))
        groups = (
            [[first], *(others[at : at + 2] for at in range(0, len(others), 2))],
            [self.offered(row) for row in self._visits],
        )
        height, gap, between = style.px(38), style.px(4), style.px(10)
        needed = sum(map(len, groups)) * (height + gap) - gap + between
        room = self.frame(_("Paused"), 560, needed, closer=False)
        for rows in groups:
            for row in rows:
                self.add_row(row, cut_top(room, height, gap), 4)
            cut_top(room, between)
