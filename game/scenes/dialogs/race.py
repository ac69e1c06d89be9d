"""Choosing who to race."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.devices.actions import ARROWS
from game.errors import UserError
from game.i18n import N_, _
from game.level import Level
from game.rules.play import PlayRun
from game.rules.rivals import SOLVER_PACES_MS, Opponent, Race
from game.rules.run import Run
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs.choices import ChoiceDialog
from game.storage import files, saves
from game.storage.records import record_key
from game.ui.kit.widgets import Button

_PACES = (N_("The solver rat, strolling"), N_("The solver rat, trotting"), N_("The solver rat, sprinting"))


def choose(shell: Shell, level: Level | None = None) -> None:
    """A race on `level`, or on a new maze."""
    settings = shell.settings
    if level is None:
        source, ghost = launch.from_settings(replace(settings, unchecked=False)), saves.latest_ghost()
    else:
        source = launch.with_options(launch.given(level), settings)
        path = saves.ghost_path(
            record_key(level.maze, level.moves or settings.allowed_moves, level.fog or settings.fog)
        )
        ghost = path if files.exists(path) else None

    def rival(title: str, race: Race, icon: str, detail: str) -> Button:
        return Button(title, partial(launch.play, shell, source, race=race), icon, detail)

    choices = [
        rival(
            _(title),
            Race(Opponent.SOLVER, pace),
            "flag",
            _("{rate:.1f} steps a second, dead ends and all", rate=1000 / pace),
        )
        for title, pace in zip(_PACES, SOLVER_PACES_MS, strict=True)
    ]
    if not ghost:
        detail = _("Escape a maze first, and your best run will wait here")
    else:
        detail = _("Your fastest run on this maze") if level else _("On the maze of your latest best time")
    choices.append(
        Button(_("Your ghost"), partial(_race_ghost, shell, ghost) if ghost else None, "clock", detail)
    )
    letters = " ".join(
        shell.controls.key_label(shell.controls.bindings.main_key(action)) for action in ARROWS
    )
    choices.append(
        rival(
            _("A friend"),
            Race(Opponent.FRIEND),
            "keys",
            _("{keys} against the arrows or a gamepad", keys=letters),
        )
    )
    shell.stack.push(ChoiceDialog(shell, _("Race against"), choices))


def _race_ghost(shell: Shell, path: Path) -> None:
    def start(best: Run) -> None:
        if not isinstance(best, PlayRun):
            raise UserError(
                _("cannot read {path}: {cause}", path=path.name, cause=_("it is damaged, or not a save"))
            )
        launch.play(
            shell, launch.given(best.level), race=Race(Opponent.GHOST, ghost=tuple(best.player.moves))
        )

    work(shell, _("Loading"), partial(saves.load, path), start)
