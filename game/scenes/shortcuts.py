"""Hands input to the top scene, apart from what works on every screen."""

from functools import partial
from pathlib import Path

from game.devices import clipboard
from game.devices.actions import (
    Action,
    Composing,
    Context,
    Dropped,
    FocusLost,
    Input,
    Pointer,
    Press,
    Release,
    Typed,
)
from game.i18n import _
from game.scenes.core import saving
from game.scenes.core.screen import Screen
from game.scenes.core.shell import Shell
from game.scenes.dialogs.help import HelpDialog


def hand_over(shell: Shell, item: Input) -> None:
    scene = shell.stack.top
    match item:
        case Press():
            if scene.takes_any_key or not _shortcut(shell, item):
                scene.press(item)
        case Release(key):
            scene.release(key)
        case Pointer():
            scene.point(item)
        case Typed(text) if scene.takes_text:
            scene.type(text)
        case Composing(text) if scene.takes_text:
            scene.preview(text)
        case Dropped(path) if not scene.takes_any_key:
            _drop(shell, Path(path))
        case FocusLost():
            for each in shell.stack.scenes:
                each.lose_focus()


def _drop(shell: Shell, path: Path) -> None:
    from game.scenes.opening import open_maze  # These two are slow to import, and not needed to start.
    from game.scenes.watch import checking

    checking.dropped(shell, path, partial(open_maze.open_file, shell, path))


def _paste(shell: Shell) -> None:
    """A level's code is never taken for an answer."""
    from game.scenes.opening import open_maze
    from game.scenes.watch import checking
    from game.storage import sharing

    if sharing.holds_code(clipboard.paste()):
        open_maze.paste(shell)
    else:
        checking.pasted(shell, partial(open_maze.paste, shell))


def _shortcut(shell: Shell, press: Press) -> bool:
    scene, action = shell.stack.top, press.action
    page = shell.stack.page
    if action is Action.MUTE:
        shell.profile.change(muted=not shell.settings.muted)
        shell.toasts.show(_("Sound off") if shell.settings.muted else _("Sound on"))
    elif action is Action.FULLSCREEN:
        shell.profile.change(fullscreen=not shell.settings.fullscreen)
    elif action is Action.HELP and isinstance(scene, Screen) and not isinstance(scene, HelpDialog):
        shell.stack.push(HelpDialog(shell, scene.key_rows, scene.mouse_help()))
    elif action is Action.PASTE and scene.context is not Context.TYPING:
        _paste(shell)
    elif page is not scene and page.press_from_under(press, scene.context):
        pass
    elif action is Action.LOAD and scene.context is Context.MENU:
        saving.load_slot(shell, shell.slot, paused=True)
    else:
        return False
    return True
