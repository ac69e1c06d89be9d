"""What the two bars say about a steered run."""

from game.devices.actions import ARROWS, DIAGONALS, Action
from game.devices.bindings import Bindings
from game.devices.keyboard import ARROW_KEYS
from game.i18n import _
from game.maze import KEYS
from game.rules.play import PlayRun
from game.scenes.core.screen import Prompt
from game.ui.hud.bars import Figure
from game.ui.kit import text
from game.ui.kit.style import Style

_HURRY_MS = 10_000


def figures(run: PlayRun, style: Style, with_par: bool, to_beat: int | None) -> list[Figure]:
    state = run.player.state
    shown = [
        Figure("", "", sprite=f"key-{chr(key)}") for bit, key in enumerate(KEYS) if state.keys >> bit & 1
    ]
    if cheeses := len(run.rules.cheeses):
        shown.append(Figure("", f"{state.cheese.bit_count()}/{cheeses}", sprite="cheese"))
    shown.append(Figure(_("Moves"), " · ".join(str(len(player.moves)) for player in run.players)))
    if run.par is not None and with_par:
        shown.append(Figure(_("Par"), str(run.par)))
    if to_beat is not None:
        shown.append(Figure(_("To beat"), str(to_beat)))
    if (left_ms := run.remaining_ms) is not None:
        colour = style.colours.bad if left_ms < _HURRY_MS else None
        shown.append(Figure(_("Time left"), text.clock(left_ms + 999), colour))
    elif run.level.maze.plain:  # A level is for thinking, so no clock hurries the player.
        shown.append(Figure(_("Time"), text.clock(run.elapsed_ms)))
    return shown


def steering_prompts(run: PlayRun, bindings: Bindings, is_level: bool) -> list[Prompt]:
    going, maze = not run.ending, run.level.maze
    if len(run.players) > 1:
        prompts = [
            Prompt(_("Player 1"), ARROWS, prefer=tuple(map(bindings.main_key, ARROWS))),
            Prompt(_("Player 2"), ARROWS, prefer=ARROW_KEYS),
        ]
    else:
        prompts = [
            Prompt(_("Move"), ARROWS, going),
            Prompt(
                _("Swap") if maze.twins else _("Wait"),
                [Action.WAIT],
                going and bool(maze.twins or run.player.state.cats),
            ),
        ]
    if run.moves.diagonals:
        prompts.append(Prompt(_("Move diagonally"), DIAGONALS, False))
    prompts.append(Prompt(_("Hold to run to the next junction"), [Action.DASH], False))
    prompts.append(
        Prompt(
            _("Continue") if run.paused else _("Pause"),
            [Action.PAUSE],
            going and (run.paused or run.timed or not is_level),
        )
    )
    if not run.race:
        prompts.append(Prompt(_("Undo"), [Action.UNDO], going or run.can_undo))
        prompts.append(Prompt(_("Rewind"), [Action.REWIND], False))
        prompts.append(Prompt(_("Hint"), [Action.HINT], run.live))
    if maze.yarn:
        prompts.append(Prompt(_("Reach"), [Action.REACH], going))
    return prompts
