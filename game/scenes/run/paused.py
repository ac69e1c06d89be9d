"""The pause menu, and the kind of dialog under which a run goes on answering its keys."""

from collections.abc import Sequence
from dataclasses import replace

from game.devices.actions import Action, Context
from game.i18n import _
from game.scenes.core.frames import Dialog
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.ui.kit.widgets import Button


class RunDialog(Dialog):
    context = Context.OVER_RUN

    def prompts(self) -> list[Prompt]:
        slots = Prompt(_("Quicksave"), [Action.SAVE]), Prompt(_("Choose the slot"), [Action.SLOT])
        return [*super().prompts(), *slots]


class PauseDialog(RunDialog):
    def __init__(self, shell: Shell, choices: Sequence[Button], visits: Sequence[Button]) -> None:
        """Any of the `choices` closes it. The `visits` lead back to it."""
        super().__init__(shell)
        self._choices, self._visits = choices, visits

    def compose(self) -> None:
        style = self.style
        buttons = [*self.closing_buttons(self._choices), *map(replace, self._visits)]
        row = max(30, min(38, (style.size[1] / style.scale - 112) // len(buttons) - 4))
        height = len(buttons) * (style.px(row) + style.px(4)) - style.px(4)
        self.add_list(buttons, self.frame(_("Paused"), 400, height, closer=False), row, gap=4)
