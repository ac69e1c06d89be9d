"""A tied rat's yarn as it is seen: it pays out as the rat goes, and winds in after a tie."""

from game.rules.engine import Event, Turn
from game.ui.board.state import Tether

_WIND_MS = 320
_STRAIN_MS = 450


class YarnMover:
    def __init__(self, stack: tuple[int, ...], length: int) -> None:
        self._length = length
        self.jump(stack)

    @property
    def moving(self) -> bool:
        return bool(self._wind_ms or self._strain_ms)

    def jump(self, stack: tuple[int, ...]) -> None:
        self._stack = stack
        self._laid: tuple[int, ...] = ()  # After a push: the stack as it would be with no tie.
        self._wind_ms = self._strain_ms = 0.0

    def follow(self, turn: Turn) -> None:
        laid = self._stack + turn.route if Event.PUSH in turn.events else ()
        self.jump(turn.state.yarn)
        self._laid, self._wind_ms = laid, _WIND_MS * (Event.TIE in turn.events)

    def strain(self) -> None:
        self._strain_ms = _STRAIN_MS

    def update(self, ms: float, blocks_to_go: int, instant: bool) -> None:
        self._strain_ms = 0 if instant else max(0, self._strain_ms - ms)
        if not blocks_to_go:
            self._wind_ms = 0 if instant else max(0, self._wind_ms - ms)

    def tether(self, blocks_to_go: int) -> Tether:
        """`blocks_to_go` is how far the rat that is seen lags behind the rules."""
        blocks, knot = self._stack, self._stack[0]
        if self._laid and blocks_to_go:
            blocks, knot = self._laid[: max(1, len(self._laid) - blocks_to_go)], self._laid[0]
        elif self._wind_ms:
            blocks = self._laid[-1 - int((len(self._laid) - 1) * self._wind_ms / _WIND_MS) :]
        return Tether(
            blocks, knot, self._length + 1 - len(blocks), self._length, self._strain_ms / _STRAIN_MS
        )
