"""The rows of each tab of the settings."""

from collections.abc import Callable, Mapping
from functools import partial

from game import numbering
from game.devices.actions import Action
from game.devices.bindings import DEFAULTS
from game.generators import GENERATORS
from game.i18n import LANGUAGES, N_, _, ngettext
from game.scenes.core.shell import Shell
from game.scenes.dialogs import fields, pickers
from game.scenes.settings.rebind import RebindDialog
from game.solvers import SOLVERS
from game.storage.settings import FITTED, RANGES, STEERING_HELP, THEMES
from game.ui.kit.style import BODY
from game.ui.kit.widgets import Button, Stepper, Widget

_TIPS = {
    "walls": N_("How much of the maze is wall."),
    "loops": N_("The share of dead ends that are knocked through, which gives more than one path."),
    "mud": N_("Mud slows the rat, and Dijkstra and A* count it three times."),
    "unchecked": N_(
        "Keeps a blocks or caves maze that has no path, so that the stack can be seen to run empty."
    ),
    "seed": N_("One number, or seed, always gives the same maze. With 0, each maze is new."),
    "order": N_("The order in which a solver tries the directions."),
    "base": N_("Textbooks count rows and columns from 1, and most programs from 0."),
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
) -> Stepper:
    value = getattr(shell.settings, name)
    shown = (special or {}).get(value) or unit.format(value=value)
    row = fields.number(shell, label, value, RANGES[name], _setter(shell, name), stride=stride, shown=shown)
    return _tipped(row, name)


def _place(shell: Shell, label: str, name: str, side: int) -> Stepper:
    """A row or column, as the player counts them. The settings count from 1, with 0 for the last."""
    stored, shift = min(getattr(shell.settings, name), side), numbering.base() - 1
    limits, change = (RANGES[name][0] + shift, side + shift), _setter(shell, name)
    shown = "" if stored else _("Last")
    return fields.number(
        shell, label, stored + shift, limits, lambda value: change(value - shift), shown=shown
    )


def _choice(shell: Shell, label: str, name: str, titles: Mapping[str, str]) -> Stepper:
    return _tipped(fields.choice(label, getattr(shell.settings, name), titles, _setter(shell, name)), name)


def _switch(shell: Shell, label: str, name: str) -> Stepper:
    return _tipped(fields.switch(label, getattr(shell.settings, name), _setter(shell, name)), name)


def _maze(shell: Shell) -> list[Widget]:
    number, place, settings = partial(_number, shell), partial(_place, shell), shell.settings
    scattering = [
        number(_("Amount of wall"), "walls", 1, "{value}%"),
        _switch(shell, _("May have no way out"), "unchecked"),
    ]
    return [
        number(_("Rows"), "rows"),
        number(_("Columns"), "cols"),
        _choice(
            shell, _("Kind of maze"), "generator", {name: each.title for name, each in GENERATORS.items()}
        ),
        *([] if GENERATORS[settings.generator].perfect else scattering),
        number(_("Extra passages"), "loops", 5, "{value}%"),
        number(_("Mud"), "mud", 5, "{value}%"),
        number(_("Maze number"), "seed", special={0: _("Random")}),
        place(_("Entrance row"), "start_row", settings.rows),
        place(_("Entrance column"), "start_col", settings.cols),
        place(_("Exit row"), "exit_row", settings.rows),
        place(_("Exit column"), "exit_col", settings.cols),
    ]


def _rules(shell: Shell) -> list[Widget]:
    number, moves = partial(_number, shell), shell.settings.allowed_moves

    def reorder() -> None:
        # With its rule, which another copy of the game may have changed to one that the order does not fit.
        pickers.choose_order(
            shell, moves, lambda new: shell.profile.change(moves=new.rule, order=new.order_text)
        )

    def rebase(base: int) -> None:
        shell.appearance.base_override = None
        shell.profile.change(base=base)

    bases = {base: f"({base},{base})" for base in numbering.BASES}
    sight = ngettext("See {count} block", "See {count} blocks", shell.settings.fog)
    return [
        fields.directions(shell),
        _tipped(fields.asked(_("Direction order"), moves.order_letters, reorder), "order"),
        _choice(shell, _("Solver"), "solver", {name: solver.title for name, solver in SOLVERS.items()}),
        number(_("Time for a step"), "interval", 50, _("{value} ms"), {0: _("flat out")}),
        number(_("Fog"), "fog", 1, sight, {0: _("Off")}),
        number(_("Time limit"), "time_limit", 15, _("{value} s"), {0: _("Off"), FITTED: _("Fit the maze")}),
        _tipped(fields.choice(_("Top left block"), numbering.base(), bases, rebase), "base"),
        _choice(shell, _("Keys to show"), "steering_help", STEERING_HELP),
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
