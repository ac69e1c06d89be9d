"""Small dialogs: a message, a question, a list to choose from."""

from collections.abc import Sequence

from game.errors import UserError
from game.i18n import _
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.ui.kit import text
from game.ui.kit.layout import cut_top
from game.ui.kit.widgets import Button, Command, Label


class ChoiceDialog(Dialog):
    """Any choice closes it."""

    def __init__(
        self, shell: Shell, title: str, choices: Sequence[Button], message: str = "", cols: int = 1
    ) -> None:
        super().__init__(shell)
        self.title, self.choices, self.message, self._cols = title, choices, message, cols
        self.focus = next((index for index, choice in enumerate(choices) if choice.chosen), 0)
        self.reveal_focus()

    def compose(self) -> None:
        style = self.style
        detailed = any(choice.detail for choice in self.choices)
        width = (520 if detailed or self.message else 400) if self._cols == 1 else 860
        row = (76 if self._cols > 1 else 58) if detailed else 40
        said = style.height(self.message, style.px(width - 44)) + style.px(12) if self.message else 0
        rows = -(-len(self.choices) // self._cols)
        room = self.frame(self.title, width, said + rows * (style.px(row) + style.px(6)) - style.px(6))
        if self.message:
            self.add(
                Label(self.message),
                cut_top(room, min(said - style.px(12), room.height * 2 // 3), style.px(12)),
            )
        self.add_list(self.closing_buttons(self.choices), room, row, self._cols)


def dismiss() -> None:
    """The command of a choice that only closes its dialog."""


def tell(shell: Shell, title: str, message: UserError | str) -> None:
    shell.stack.push(
        ChoiceDialog(shell, title, [Button(_("OK"), dismiss, "check")], text.capitalised(str(message)))
    )


def confirm(shell: Shell, title: str, message: str, yes: str, command: Command) -> None:
    choices = [Button(yes, command, "check"), Button(_("Cancel"), dismiss, "cross")]
    shell.stack.push(ChoiceDialog(shell, title, choices, message))
