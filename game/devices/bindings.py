"""Which key or button means which action, and rebinding."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.devices.actions import Action, Context
from game.errors import UserError
from game.i18n import N_, _

_MENUS = Context.MENU | Context.OVER_RUN
_DIALOGS = _MENUS | Context.TYPING
_PLAY = Context.PLAY | Context.PLAY_DIAGONAL
_SOLVING = Context.WATCH | Context.PREDICT
_GAMES = _PLAY | Context.CLOCKWORK
_RUNS = _GAMES | _SOLVING
_BOARDS = _RUNS | Context.EDITOR
_ANY_RUN = _RUNS | Context.OVER_RUN
_NOT_TYPING = _MENUS | _BOARDS


class Binding(NamedTuple):
    contexts: Context
    keys: str  # Parted by spaces. The first is the one shown, and the one that rebinding replaces.
    title: str = ""  # Only an action with a title can be rebound.


DEFAULTS = {
    Action.UP: Binding(_NOT_TYPING & ~Context.PREDICT, "w up kp_8 pad_up", N_("Up")),
    Action.LEFT: Binding(_NOT_TYPING & ~Context.PREDICT, "a left kp_4 pad_left", N_("Left")),
    Action.DOWN: Binding(_NOT_TYPING & ~Context.PREDICT, "s down kp_2 pad_down", N_("Down")),
    Action.RIGHT: Binding(_NOT_TYPING & ~Context.PREDICT, "d right kp_6 pad_right", N_("Right")),
    Action.UP_LEFT: Binding(Context.PLAY_DIAGONAL, "q kp_7 pad_up_left", N_("Up and left")),
    Action.UP_RIGHT: Binding(Context.PLAY_DIAGONAL, "e kp_9 pad_up_right", N_("Up and right")),
    Action.DOWN_LEFT: Binding(Context.PLAY_DIAGONAL, "z kp_1 pad_down_left", N_("Down and left")),
    Action.DOWN_RIGHT: Binding(Context.PLAY_DIAGONAL, "c kp_3 pad_down_right", N_("Down and right")),
    Action.DASH: Binding(_PLAY, "lshift rshift pad_x", N_("Run to the next junction")),
    Action.WAIT: Binding(_PLAY, "x kp_5 pad_a", N_("Wait, or swap twins")),
    Action.UNDO: Binding((_BOARDS | Context.OVER_RUN) & ~Context.PREDICT, "u ctrl+z backspace", N_("Undo")),
    Action.REWIND: Binding(_PLAY | Context.OVER_RUN, "b", N_("Rewind to the last winnable move")),
    Action.HINT: Binding(_GAMES, "h pad_y", N_("Hint")),
    Action.REACH: Binding(_PLAY, "t", N_("Show the yarn's reach")),
    Action.END_RUN: Binding(_PLAY, "return kp_enter", N_("End the run")),
    Action.PAUSE: Binding(_PLAY | Context.WATCH, "space pad_back", N_("Pause")),
    Action.RETRY: Binding(_ANY_RUN, "r", N_("Retry")),
    Action.NEW_MAZE: Binding(_ANY_RUN & ~Context.PREDICT, "n", N_("New maze")),
    Action.SAVE: Binding(_NOT_TYPING, "f5 ctrl+s", N_("Quicksave")),
    Action.LOAD: Binding(_RUNS | _MENUS, "f9 ctrl+l", N_("Quickload")),
    Action.SLOT: Binding(_RUNS | _MENUS, "1 2 3 4 5 6 7 8 9"),
    Action.FIRST: Binding(Context.WATCH | _MENUS, "home pad_lb", N_("First step")),
    Action.LAST: Binding(Context.WATCH | _MENUS, "end pad_rb", N_("Last step")),
    Action.REVERSE: Binding(Context.WATCH, "v pad_b", N_("Play in reverse")),
    Action.BACKTRACK: Binding(Context.WATCH, "b pad_x", N_("Next backtrack")),
    Action.PANEL: Binding(_SOLVING, "i pad_y", N_("Show or hide the panel")),
    Action.POSITIONS: Binding(Context.WATCH, "l", N_("Read the path")),
    Action.RECURSION: Binding(Context.WATCH, "t", N_("Stack or recursion")),
    Action.PREDICT: Binding(_SOLVING, "p", N_("Predict")),
    Action.POP: Binding(Context.PREDICT, "space backspace kp_5 pad_a", N_("Answer: pop")),
    Action.MISTAKE: Binding(Context.WATCH, "j", N_("First mistake")),
    Action.DIFFERENCE: Binding(Context.WATCH, "c", N_("First difference")),
    Action.PRESS_RESET: Binding(Context.WATCH, "x", N_("Press Reset")),
    Action.LAY: Binding(Context.CLOCKWORK, "return x kp_enter kp_5 pad_a", N_("Lay or lift a block")),
    Action.WIND_UP: Binding(Context.CLOCKWORK, "space pad_x", N_("Wind up the clockwork rat")),
    Action.HURRY: Binding(Context.CLOCKWORK, "tab pad_back", N_("Hurry the clockwork rat")),
    Action.STEP_BACK: Binding(Context.CLOCKWORK, "q pad_lb", N_("Clockwork: step back")),
    Action.STEP_ON: Binding(Context.CLOCKWORK, "e pad_rb", N_("Clockwork: step forward")),
    Action.PAINT: Binding(Context.EDITOR, "space return kp_enter pad_a", N_("Paint")),
    Action.ERASE: Binding(Context.EDITOR, "x delete pad_x", N_("Erase")),
    Action.REDO: Binding(Context.EDITOR, "y ctrl+y ctrl+shift+z pad_y", N_("Redo")),
    Action.TRY_PLAY: Binding(Context.EDITOR | _GAMES, "p", N_("Try it in play")),
    Action.TRY_WATCH: Binding(Context.EDITOR | Context.WATCH, "o", N_("Try it in watch")),
    Action.ZOOM_IN: Binding(_BOARDS, "equals kp_plus pad_rt", N_("Zoom in")),
    Action.ZOOM_OUT: Binding(_BOARDS, "minus kp_minus pad_lt", N_("Zoom out")),
    Action.FIT: Binding(_BOARDS, "0 kp_0 pad_r3", N_("Whole maze or close up")),
    Action.FOLLOW: Binding(_RUNS, "f pad_l3", N_("Follow the rat")),
    Action.PAN_UP: Binding(_BOARDS, "ctrl+up pad_look_up"),
    Action.PAN_LEFT: Binding(_BOARDS, "ctrl+left pad_look_left"),
    Action.PAN_DOWN: Binding(_BOARDS, "ctrl+down pad_look_down"),
    Action.PAN_RIGHT: Binding(_BOARDS, "ctrl+right pad_look_right"),
    Action.MUTE: Binding(_NOT_TYPING, "m", N_("Mute")),
    Action.FULLSCREEN: Binding(_DIALOGS | _BOARDS, "f11", N_("Full screen")),
    Action.HELP: Binding(_NOT_TYPING, "f1"),
    Action.COPY: Binding(_NOT_TYPING, "ctrl+c"),
    Action.PASTE: Binding(_DIALOGS | _BOARDS, "ctrl+v"),
    Action.MENU: Binding(_BOARDS, "escape pad_start"),
    Action.BACK: Binding(_DIALOGS, "escape pad_b pad_start"),
    Action.CONFIRM: Binding(_MENUS, "return space kp_enter pad_a"),
    Action.NEXT: Binding(_DIALOGS | Context.EDITOR, "tab"),
    Action.PREVIOUS: Binding(_DIALOGS | Context.EDITOR, "shift+tab"),
    Action.PAGE_UP: Binding(_MENUS | _SOLVING, "pageup"),
    Action.PAGE_DOWN: Binding(_MENUS | _SOLVING, "pagedown"),
}

# Keys that mean an action in fewer contexts than its other keys do.
_EXTRAS = (
    (Context.TYPING, "up pad_up", Action.UP),
    (Context.TYPING, "left pad_left", Action.LEFT),
    (Context.TYPING, "down pad_down", Action.DOWN),
    (Context.TYPING, "right pad_right", Action.RIGHT),
    (Context.TYPING, "return kp_enter pad_a", Action.CONFIRM),
    (Context.TYPING, "backspace pad_x", Action.RUB_OUT),
    (_GAMES | Context.EDITOR, "pad_b", Action.UNDO),
    (_PLAY, "pad_lb", Action.REWIND),
    (_PLAY, "pad_rb", Action.RETRY),
    # Predict's buttons are named by the compass, so there a letter means what it says.
    (Context.PREDICT, "n up kp_8 pad_up", Action.UP),
    (Context.PREDICT, "w left kp_4 pad_left", Action.LEFT),
    (Context.PREDICT, "s down kp_2 pad_down", Action.DOWN),
    (Context.PREDICT, "e right kp_6 pad_right", Action.RIGHT),
    (Context.PREDICT, "t kp_7 pad_up_left", Action.UP_LEFT),
    (Context.PREDICT, "y kp_9 pad_up_right", Action.UP_RIGHT),
    (Context.PREDICT, "g kp_1 pad_down_left", Action.DOWN_LEFT),
    (Context.PREDICT, "h kp_3 pad_down_right", Action.DOWN_RIGHT),
    (Context.PREDICT, "u z ctrl+z", Action.UNDO),
    (Context.PREDICT, "ctrl+n", Action.NEW_MAZE),
    (Context.WATCH, "pad_a", Action.PAUSE),
    (Context.EDITOR, "pad_back", Action.TRY_PLAY),
    (Context.EDITOR, "pad_rb rightbracket", Action.NEXT),
    (Context.EDITOR, "pad_lb leftbracket", Action.PREVIOUS),
    (_MENUS, "pad_y", Action.HELP),
)
# These give way to any other meaning: Z is also a diagonal, and the player may want it for something else.
_SPARES = {"z": Action.UNDO}


class Bindings:
    def __init__(self, rebound: Mapping[str, str]) -> None:
        """`rebound` comes from the settings file, so what is unknown in it is passed over."""
        self._keys = {action: binding.keys.split() for action, binding in DEFAULTS.items()}
        for name, key in rebound.items():
            with suppress(ValueError, KeyError):
                if DEFAULTS[Action(name)].title:
                    self._keys[Action(name)][0] = key
        rows = [(DEFAULTS[action].contexts, keys, action) for action, keys in self._keys.items()]
        # Rebinding a key of a run to one that menus need must not take it from the menus.
        # And a key that the player chose goes before one that a later release gave to a new action.
        rows.sort(key=lambda row: (not DEFAULTS[row[2]].title, row[2].value in rebound))
        rows += [(contexts, keys.split(), action) for contexts, keys, action in _EXTRAS]
        rows[:0] = [(DEFAULTS[action].contexts, [key], action) for key, action in _SPARES.items()]
        self._actions = {
            (context, key): action for contexts, keys, action in rows for context in contexts for key in keys
        }
        self._working: dict[tuple[Context, Action], list[str]] = {}  # The bars ask for these in every frame.

    def action(self, context: Context, key: str) -> Action | None:
        return self._actions.get((context, key))

    def main_key(self, action: Action) -> str:
        return self._keys[action][0]

    def keys(self, context: Context, action: Action) -> list[str]:
        """Those that work in `context`, the main one first."""
        if (context, action) not in self._working:
            extras = (key for contexts, keys, meant in _EXTRAS if meant is action for key in keys.split())
            candidates = dict.fromkeys([*self._keys.get(action, ()), *extras])
            self._working[context, action] = [
                key for key in candidates if self.action(context, key) is action
            ]
        return self._working[context, action]

    def check_free(self, action: Action, key: str, key_label: str) -> None:
        for context in DEFAULTS[action].contexts:
            if (other := self.action(context, key)) not in (None, action, _SPARES.get(key)):
                if other in DEFAULTS and (title := DEFAULTS[other].title):
                    raise UserError(_("{key} is already taken by “{action}”", key=key_label, action=_(title)))
                raise UserError(_("{key} is reserved by the game", key=key_label))
