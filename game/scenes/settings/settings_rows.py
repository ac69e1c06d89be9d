"""The rows of each tab of the settings."""

from collections.abc import Callable, Mapping
from functools import partial

from game.devices.actions import Action
from game.devices.bindings import DEFAULTS
from game.generators import GENERATORS
from game.i18n import LANGUAGES, N_, _
from game.scenes.core.shell import Shell
from game.scenes.dialogs import fields, pickers
from game.scenes.settings.rebind import RebindDialog
from game.solvers import SOLVERS
from game.storage.settings import FITTED, RANGES, STEERING_HELP, THEMES
from game.ui.kit.style import BODY
from game.ui.kit.widgets import Button, Stepper, Widget

_TIPS = {
    "walls": N_("How much of the maze is wall. Only the blocks and caves generators use it."),
    "loops": N_("The share of dead ends that are knocked through, which gives more than one path."),
    "mud": N_("Mud slows the rat, and Dijkstra and A* count it three times."),
    "unchecked": N_(
        "Keeps a blocks or caves maze that has no path, so that the stack can be seen to run empty."
    ),
    "seed": N_("One seed always gives one maze. With 0, each maze is new."),
    "fog": N_("In free play, only the blocks near the rat are lit."),
    "time_limit": N_("In free play. One step below Off, the limit is fitted to each maze's shortest path."),
    "interval": N_("How long a solver takes over each step. The speed can also be changed during a run."),
    "steering_help": N_("Which keys the bottom bar and the compass show. Both sets always work."),
    "reduced_motion": N_("No gliding, crumbs or fades, and the menu stands still."),
}


def _setter(shell: Shell, name: str) -> Callable[[object], None]:
    return lambda value: shell.profile.change(**{name: value})


def _tipped(row: Stepper, name: str) -> Stepper:
    row.tip = _(_TIPS.get(name, ""))
    return row


def _number(
    shell: Shell,
    label: str,
    name: str,
    stride: int = 1,
    unit: str = "{value}",
    special: Mapping[int, str] | None = None,
    most: int = 0,
) -> Stepper:
    value, (low, high) = getattr(shell.settings, name), RANGES[name]
    value = min(value, most or high)
    shown = (special or {}).get(value) or unit.format(value=value)
    row = fields.number(
        shell, label, value, (low, most or high), _setter(shell, name), stride=stride, shown=shown
    )
    return _tipped(row, name)


def _choice(shell: Shell, label: str, name: str, titles: Mapping[str, str]) -> Stepper:
    return _tipped(fields.choice(label, getattr(shell.settings, name), titles, _setter(shell, name)), name)


def _switch(shell: Shell, label: str, name: str) -> Stepper:
    return _tipped(fields.switch(label, getattr(shell.settings, name), _setter(shell, name)), name)


def _maze(shell: Shell) -> list[Widget]:
    number, settings, last = partial(_number, shell), shell.settings, {0: _("Last")}
    return [
        number(_("Rows"), "rows"),
        number(_("Columns"), "cols"),
        _choice(shell, _("Generator"), "generator", {name: each.title for name, each in GENERATORS.items()}),
        number(_("Wall share"), "walls", 1, "{value}%"),
        number(_("Loops"), "loops", 5, "{value}%"),
        number(_("Mud"), "mud", 5, "{value}%"),
        _switch(shell, _("Unchecked"), "unchecked"),
        number(_("Seed"), "seed", special={0: _("Random")}),
        number(_("Entrance row"), "start_row", most=settings.rows),
        number(_("Entrance column"), "start_col", most=settings.cols),
        number(_("Exit row"), "exit_row", special=last, most=settings.rows),
        number(_("Exit column"), "exit_col", special=last, most=settings.cols),
    ]


def _rules(shell: Shell) -> list[Widget]:
    number, moves = partial(_number, shell), shell.settings.allowed_moves

    def reorder(way: int) -> None:
        # With its rule, which another copy of the game may have changed to one that the order does not fit.
        pickers.choose_order(
            shell, moves, lambda new: shell.profile.change(moves=new.rule, order=new.order_text)
        )

    return [
        fields.directions(shell),
        Stepper(_("Direction order"), moves.order_text, reorder),
        _choice(shell, _("Solver"), "solver", {name: solver.title for name, solver in SOLVERS.items()}),
        number(_("Step interval"), "interval", 50, _("{value} ms"), {0: _("flat out")}),
        number(_("Fog"), "fog", 1, _("See {value} blocks"), {0: _("Off")}),
        number(_("Time limit"), "time_limit", 15, _("{value} s"), {0: _("Off"), FITTED: _("Fit the maze")}),
        _choice(shell, _("Steering help"), "steering_help", STEERING_HELP),
    ]


def _look(shell: Shell) -> list[Widget]:
    def set_language(language: str) -> None:
        shell.appearance.language_override = ""
        shell.profile.change(language=language)

    number, languages = partial(_number, shell), {"": N_("As the system"), **LANGUAGES}
    return [
        fields.choice(
            _("Language"),
            shell.appearance.language_override or shell.settings.language,
            languages,
            set_language,
        ),
        _choice(shell, _("Colour theme"), "theme", THEMES),
        number(_("Text size"), "text_size", 10, "{value}%"),
        _switch(shell, _("Reduced motion"), "reduced_motion"),
        _switch(shell, _("Full screen"), "fullscreen"),
        number(_("Effects volume"), "effects_volume", 10, "{value}%"),
        number(_("Music volume"), "music_volume", 10, "{value}%"),
        _switch(shell, _("Mute"), "muted"),
    ]


def _keys(shell: Shell) -> list[Widget]:
    def row(action: Action) -> Button:
        key = shell.controls.key_label(shell.controls.bindings.main_key(action))
        return Button(
            _(DEFAULTS[action].title),
            lambda: shell.stack.push(RebindDialog(shell, action)),
            aside=key,
            kind=BODY,
        )

    reset = Button(_("Reset all keys"), lambda: shell.profile.change(keys={}), "retry")
    return [*(row(action) for action, binding in DEFAULTS.items() if binding.title), reset]


TABS: dict[str, Callable[[Shell], list[Widget]]] = {
    N_("Maze"): _maze,
    N_("Rules"): _rules,
    N_("Look, sound"): _look,
    N_("Keys"): _keys,
}
