"""Waits for the new key of an action."""

from game.devices.actions import Action, Press
from game.devices.bindings import DEFAULTS
from game.errors import UserError
from game.i18n import _
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.ui.kit import text
from game.ui.kit.widgets import Label

_MODIFIERS = ("lctrl", "rctrl", "lgui", "rgui", "lmeta", "rmeta", "lsuper", "rsuper")


class RebindDialog(Dialog):
    takes_any_key = True

    def __init__(self, shell: Shell, action: Action) -> None:
        super().__init__(shell)
        self._action = action
        self._clash = ""

    def compose(self) -> None:
        room = self.frame(_(DEFAULTS[self._action].title), 460, self.style.px(60))
        words = f"{self._clash}\n{_('Press another key.')}" if self._clash else _("Press the new key.")
        self.add(Label(words, colour=self.style.colours.bad if self._clash else None), room)

    def press(self, press: Press) -> None:
        shell = self.shell
        if press.action is Action.BACK:
            self.back()
        elif not (press.repeat or press.key.startswith("pad_") or press.key in _MODIFIERS):
            try:
                shell.controls.bindings.check_free(
                    self._action, press.key, shell.controls.key_label(press.key)
                )
            except UserError as error:
                self._clash = text.capitalised(str(error))
            else:
                shell.profile.change(keys=shell.settings.keys | {self._action.value: press.key})
                self.back()
