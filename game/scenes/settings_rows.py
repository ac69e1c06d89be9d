"""The rows of each tab of the settings."""

from collections.abc import Callable, Mapping
from functools import partial

from game.devices.actions import Action
from game.devices.bindings import DEFAULTS
from game.generators import GENERATORS
from game.i18n import N_, _
from game.scenes import fields, pickers
from game.scenes.rebind import RebindDialog
from game.scenes.shell import Shell
from game.solvers import SOLVERS
from game.storage.languages import LANGUAGES
from game.storage.settings import FITTED, RANGES, STEERING_HELP, THEMES
from game.ui.style import BODY
from game.ui.widgets import Button, Stepper, Widget


def _setter(shell: Shell, name: str) -> Callable[[object], None]:
    return lambda value: shell.change(**{name: value})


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
    return fields.number(
        shell, label, value, (low, most or high), _setter(shell, name), stride=stride, shown=shown
    )


def _choice(shell: Shell, label: str, name: str, titles: Mapping[str, str]) -> Stepper:
    return fields.choice(label, getattr(shell.settings, name), titles, _setter(shell, name))


def _switch(shell: Shell, label: str, name: str) -> Stepper:
    return fields.switch(label, getattr(shell.settings, name), _setter(shell, name))


def _maze(shell: Shell) -> list[Widget]:
    number, settings, last = partial(_number, shell), shell.settings, {0: _("Last")}
    return [
        number(_("Rows"), "rows"),
        number(_("Columns"), "cols"),
        _choice(shell, _("Generator"), "generator", {name: each.title for name, each in GENERATORS.items()}),
        number(_("Wall share (blocks, caves)"), "walls", 1, "{value}%"),
        number(_("Loops"), "loops", 5, "{value}%"),
        number(_("Mud"), "mud", 5, "{value}%"),
        _switch(shell, _("Unchecked: may have no path"), "unchecked"),
        number(_("Seed"), "seed", special={0: _("Random")}),
        number(_("Entrance row"), "start_row", most=settings.rows),
        number(_("Entrance column"), "start_col", most=settings.cols),
        number(_("Exit row"), "exit_row", special=last, most=settings.rows),
        number(_("Exit column"), "exit_col", special=last, most=settings.cols),
    ]


def _rules(shell: Shell) -> list[Widget]:
    number, moves = partial(_number, shell), shell.settings.allowed_moves

    def reorder(way: int) -> None:
        pickers.choose_order(shell, moves, lambda chosen: shell.change(order=chosen.order_text))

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
        shell.language_override = ""
        shell.change(language=language)

    number, languages = partial(_number, shell), {"": N_("As the system"), **LANGUAGES}
    return [
        fields.choice(
            _("Language"), shell.language_override or shell.settings.language, languages, set_language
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
            _(DEFAULTS[action].title), lambda: shell.push(RebindDialog(shell, action)), aside=key, kind=BODY
        )

    reset = Button(_("Reset all keys"), lambda: shell.change(keys={}), "retry")
    return [*(row(action) for action, binding in DEFAULTS.items() if binding.title), reset]


TABS: dict[str, Callable[[Shell], list[Widget]]] = {
    N_("Maze"): _maze,
    N_("Rules"): _rules,
    N_("Look, sound"): _look,
    N_("Keys"): _keys,
}
