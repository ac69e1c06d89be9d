"""Rows for forms: a number, a choice, a switch. Each is given its value and a way to set it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.i18n import N_, _
from game.scenes.core.shell import Shell
from game.scenes.dialogs.typing_dialog import NumberDialog
from game.ui.kit.widgets import Stepper

T = TypeVar("T")

MOVE_RULES = {"4": N_("Four"), "8": N_("Eight"), "8-strict": N_("Eight, strict")}


def number(
    shell: Shell,
    label: str,
    value: int,
    limits: tuple[int, int],
    change: Callable[[int], object],
    *,
    stride: int = 1,
    shown: str = "",
) -> Stepper:
    def step(way: int) -> None:
        # Below zero are only values with a meaning of their own, which a stride must not jump over.
        stepped = (
            value + way
            if value + min(0, way) < 0
            else (value + (stride if way > 0 else -1)) // stride * stride
        )
        change(max(limits[0], min(limits[1], stepped)))

    def enter(digit: str) -> None:
        shell.stack.push(NumberDialog(shell, label, value, limits, change, digit))

    return Stepper(label, shown or str(value), step, enter, ("minus", "plus"))


def choice(label: str, value: T, titles: Mapping[T, str], change: Callable[[T], object]) -> Stepper:
    values = list(titles)
    return Stepper(
        label, _(titles[value]), lambda way: change(values[(values.index(value) + way) % len(values)])
    )


def asked(label: str, value: str, ask: Callable[[], object]) -> Stepper:
    """A value that a dialog changes."""
    return Stepper(label, value, lambda way: ask(), icons=("", "pencil"))


def switch(label: str, value: bool, change: Callable[[bool], object]) -> Stepper:
    return choice(label, value, {False: N_("Off"), True: N_("On")}, change)


def directions(shell: Shell) -> Stepper:
    return choice(
        _("Directions"),
        shell.settings.moves,
        MOVE_RULES,
        lambda rule: shell.profile.change(moves=rule, order=""),
    )
