"""Takes the players' keys and clicks to their rats, and lets each move be seen and heard."""

from itertools import takewhile

from game.devices.actions import DIRECTIONS, Action, Press
from game.i18n import _
from game.maze import WALL
from game.rules.clicking import POINTER_REACH, Way, way_to
from game.rules.mechanics.cats import CAT_MOVED
from game.rules.play import PlayRun
from game.rules.state import State, Turn
from game.rules.steering import Steering
from game.scenes.core.shell import Shell
from game.ui.anim.play_animator import PlayAnimator
from game.ui.board.mechanics.table import EFFECTS, EXCUSES


class PlayerInput:
    def __init__(self, shell: Shell, run: PlayRun, animator: PlayAnimator) -> None:
        self._shell, self._run, self._animator = shell, run, animator
        self._steerings = [Steering(player) for player in run.players]
        self._cats_moved = False
        self._pointed_at: tuple[State, int] | None = None
        self._way = Way([], [])

    def _player(self, key: str, action: Action) -> int:
        """In a race for two, the main keys are the first player's and all else is the second's."""
        main = key in ("", self._shell.controls.bindings.main_key(action))
        return 0 if main else len(self._steerings) - 1

    def press(self, press: Press) -> None:
        assert press.action
        run, direction = self._run, DIRECTIONS.get(press.action)
        if press.repeat or run.paused or run.ending or direction not in (None, *run.moves.order):
            return
        player = self._player(press.key, press.action)
        dash = any(self._player(key, Action.DASH) == player for key in self._shell.controls.held(Action.DASH))
        self._steerings[player].press(press.key, direction, dash)
        if not press.key:
            self.release(press.key)

    def release(self, key: str) -> None:
        for steering in self._steerings:
            steering.release(key)

    def click(self, block: int) -> None:
        if self._waits_on(block):
            self.press(Press(Action.WAIT))
        elif self._run.live:
            way = self._steerings[0].head_for(block)
            if block not in (*way.blocks, self._run.player.state.rat) and self._run.tiles[block] != WALL:
                self._shell.toasts.show(self._why_short(way))

    def _waits_on(self, block: int) -> bool:
        state = self._run.player.state
        # Never the twin that is awake, since a drag begins there.
        waiting = state.yarn[0] if self._run.level.maze.twins else state.rat
        return block == waiting and (block != state.rat or bool(state.cats))

    def _why_short(self, way: Way) -> str:
        if way.stops_before is not None:
            return _("The rat stops where there is no walking back. Click the next block to go on.")
        if self._run.player.state.cats:
            return _("Among cats a click makes one move.")
        return _(
            "A click leads straight on, or {count} moves round corners. Drag to go further.",
            count=POINTER_REACH,
        )

    def way_for(self, block: int | None) -> Way | None:
        """What a click would do, as far as the fog lets it be seen."""
        run, state = self._run, self._run.player.state
        if block is None or not run.live or self._waits_on(block):
            return None
        if self._pointed_at != (state, block):
            self._pointed_at, self._way = (state, block), way_to(run.rules, state, block)
        if seen := run.seen:
            blocks, stop = [*takewhile(seen.__getitem__, self._way.blocks)], self._way.stops_before
            return self._way._replace(blocks=blocks, stops_before=stop if stop and seen[stop] else None)
        return self._way

    def drag(self, block: int) -> None:
        self._steerings[0].drag_to(block)

    def let_go(self) -> None:
        for steering in self._steerings:
            steering.clear()

    def tick(self, ms: int) -> list[int]:
        """Make the moves that are due, and say which players tried one."""
        run, bursts, players = self._run, not self._shell.settings.reduced_motion, []
        for player, steering in enumerate(self._steerings):
            if run.countdown_ms:
                steering.drop_taps()
            if not run.live or (intent := steering.tick(ms)) is None:
                continue
            players.append(player)
            before = run.players[player].state.rat
            if turn := run.move(intent.direction, player):
                self._animator.show_turn(player, before, turn, steering.moved(turn), bursts)
                self._sound(turn, run.players[player].wound_up)
            elif intent.direction is not None:
                self._animator.show_bump(player, intent.direction, bursts)
                cause = run.rules.bump(run.players[player].state, intent.direction)
                self._shell.sound.play(EXCUSES[cause].sound if cause in EXCUSES else "bump")
        return players

    def _sound(self, turn: Turn, wound_up: bool) -> None:
        events = turn.events
        if turn.route:
            self._shell.sound.play("pop" if wound_up else "push")
        sounds = (effect.sound for event, effect in EFFECTS.items() if effect.sound and event in events)
        self._shell.sound.play(next(sounds, "step"))
        if CAT_MOVED in events and not self._cats_moved:
            self._shell.sound.play("cat")
        self._cats_moved = CAT_MOVED in events
