"""Turns presses and releases into moves, with the feel of an arcade game."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.directions import Direction
from game.maze import MUD_COST
from game.rules.clicking import Way, is_final, way_to
from game.rules.mechanics.floors import WADED
from game.rules.mechanics.yarn import POPPED, PUSHED
from game.rules.player_rat import PlayerRat
from game.rules.state import Turn

STEP_MS = 110  # A held key runs at nine blocks a second.
HOLD_MS = 180  # Longer than a tap lasts.
LEVEL_HOLD_MS = 350  # Longer than a thoughtful one does: in a level, one move too many can tie a knot.
EARLY_TURN_MS = 150
CHORD_MS = 50  # Two arrows pressed within this make a diagonal.


class Intent(NamedTuple):
    direction: Direction | None  # None is a wait.


@dataclass
class _Tap:
    direction: Direction | None
    key: str
    at_ms: int
    dash: bool = False


def _between(first: Direction | None, second: Direction | None) -> Direction | None:
    """The diagonal that two straight directions make, if they make one."""
    if first is None or second is None or first.diagonal or (second - first) % 8 not in (2, 6):
        return None
    return first.turned(1 if (second - first) % 8 == 2 else -1)


class Steering:
    def __init__(self, player: PlayerRat) -> None:
        self._player = player
        self._hold_ms = HOLD_MS if player.rules.maze.plain else LEVEL_HOLD_MS
        self._now = 0
        self._taps: deque[_Tap] = deque()
        self._held: dict[str, Direction] = {}  # Oldest first.
        self._route: deque[Direction] = deque()
        self._running: Direction | None = None
        self._dashing: Direction | None = None
        self._early_turn: _Tap | None = None
        self._next_step_ms = 0
        self._stuck_until_ms = 0

    def press(self, key: str, direction: Direction | None, dash: bool = False) -> None:
        self._route.clear()
        self._dashing = None
        if direction is not None:
            self._held[key] = direction
        if self._taps and self._awaits_chord(last := self._taps[-1]):
            diagonal = _between(last.direction, direction)
            if diagonal is not None:
                last.direction = diagonal
                return
        self._taps.append(_Tap(direction, key, self._now, dash))

    def release(self, key: str) -> None:
        self._held.pop(key, None)

    def clear(self) -> None:
        """Forget all input, for when releases may have gone unheard."""
        self._taps.clear()
        self._held.clear()
        self._route.clear()
        self._running = self._dashing = self._early_turn = None

    def head_for(self, block: int) -> Way:
        way = way_to(self._player.rules, self._player.state, block)
        self._route = deque(way.moves)
        return way

    def drag_to(self, block: int) -> None:
        """Like `head_for`, but cheap to call at every tick.

        Among cats only clicks move the rat, except onto its twin, where a click would swap.
        """
        state = self._player.state
        joins = self._player.rules.maze.twins and len(state.yarn) == 2 and block == state.yarn[0]
        if self._now + STEP_MS // 4 >= self._next_step_ms and (joins or not state.cats):
            self.head_for(block)

    def drop_taps(self) -> None:
        """Before a race starts, keys may be held ready but not played ahead."""
        self._taps.clear()

    def tick(self, ms: int) -> Intent | None:
        """The move to make now. It may be into a wall, which is a bump."""
        self._now += ms
        if self._now < self._stuck_until_ms:
            return None
        if self._taps:
            return None if self._awaits_chord(self._taps[0]) else self._take_tap(self._taps.popleft())
        if self._now < self._next_step_ms:
            return None
        self._running = self._keep_going()
        if self._running is None:
            return None
        self._next_step_ms = self._now + STEP_MS
        return Intent(self._running)

    def moved(self, turn: Turn) -> int:
        """Hear how the move went, and say how many milliseconds it should be seen to take."""
        if self._dashing is not None and turn.events - {WADED, PUSHED, POPPED}:
            self._held.clear()  # Or the key, still down, would carry the rat on.
            self._dashing = None
        duration = STEP_MS * (MUD_COST if WADED in turn.events else 1)
        if len(turn.route) > 1:
            duration += STEP_MS // 2 * len(turn.route)
        if duration > STEP_MS:
            self._stuck_until_ms = self._now + duration
        return duration

    def _open(self, direction: Direction | None) -> bool:
        return direction is not None and self._player.peek(direction) is not None

    def _awaits_chord(self, tap: _Tap) -> bool:
        straight = tap.direction is not None and not tap.direction.diagonal
        fresh = tap.key in self._held and self._now - tap.at_ms < CHORD_MS
        return self._player.rules.moves.diagonals and straight and fresh

    def _take_tap(self, tap: _Tap) -> Intent | None:
        if tap.direction is not None and not self._open(tap.direction) and self._open(self._running):
            self._early_turn = tap
            return None
        self._early_turn = None
        self._dashing = tap.direction if tap.dash and self._open(tap.direction) else None
        in_stride = self._dashing is not None or (self._running is not None and not self._held)
        self._next_step_ms = self._now + (STEP_MS if in_stride else self._hold_ms)
        self._running = None
        return Intent(tap.direction)

    def _keep_going(self) -> Direction | None:
        if self._route:
            return self._route.popleft()
        if self._dashing is not None:
            self._dashing = self._along_corridor(self._dashing)
            if self._dashing is None:
                self._held.clear()  # Or the key, still down, would carry the rat past the junction.
            return self._dashing
        if turn := self._early_turn:
            if self._open(turn.direction):
                self._early_turn = None
                return turn.direction
            if self._now - turn.at_ms <= EARLY_TURN_MS and self._open(self._running):
                return self._running
            self._early_turn = None
        return next(filter(self._open, self._held_directions()), None)

    def _held_directions(self) -> Iterable[Direction]:
        newest_first = list(self._held.values())[::-1]
        if len(newest_first) > 1 and (diagonal := _between(*newest_first[:2])) is not None:
            yield diagonal
        for direction in newest_first:
            # An older key for the way back would make the rat shuttle at a wall.
            if direction is not newest_first[0].opposite:
                yield direction

    def _along_corridor(self, heading: Direction) -> Direction | None:
        """The one way on, unless this is a junction or a dead end, or there would be no walking back."""
        ahead = (heading,) if heading.diagonal else (heading, heading.turned(2), heading.turned(-2))
        ways = [way for way in ahead if self._open(way)]
        if len(ways) != 1 or is_final(self._player.rules, self._player.state, ways[0]):
            return None
        return ways[0]
