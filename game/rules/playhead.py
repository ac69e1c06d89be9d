"""The timer of every replay: it says which step is shown, and moves it forwards or back at any speed."""

import sys
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from game.progress import Progress, quietly

FLAT_OUT = 0
INTERVALS_MS = (2000, 1000, 600, 300, 150, 80, 40, 15, 5, 1, 0.1, 0.01, FLAT_OUT)
END = sys.maxsize
BATCH = 500  # Steps between two looks at the time: a few milliseconds of the slowest solver.

# A slow frame is followed by more ticks, so ticks that took long would make each frame slower than the last.
_TICK_BATCH = 12
_BY_HAND_MS = 700
_HURRIED_MS = 50


class Track(Protocol):
    """Something that happens in steps: a search, the building of a maze, a player's moves."""

    @property
    def step(self) -> int: ...

    @property
    def length(self) -> int:
        """The last step that is known so far."""

    @property
    def ended(self) -> bool: ...

    def seek(self, step: int) -> None:
        """Go to `step`, or to the end if that comes first."""


T = TypeVar("T", bound=Track)


class Playhead(Generic[T]):
    """Keeps its tracks at one step. A track that ends early waits for the others.

    The timer and the keys only set `target`. `work` brings `step` towards it a batch at a time, so a
    jump of a million steps does not freeze the window.
    """

    def __init__(self, tracks: Sequence[T], interval_ms: float) -> None:
        self.tracks = list(tracks)
        self.interval_ms = interval_ms  # From one step to the next.
        self.paused = False
        self.reverse = False
        self.step = 0
        self.target = 0
        self.elapsed_ms = 0
        self.owed_ms = 0.0  # Time towards the next step.
        self.revision = 0  # Rises whenever there is something new to draw.
        self.hurried = False  # The key that moves it is being held.
        self._until: Callable[[], bool] | None = None

    @property
    def ended(self) -> bool:
        return all(track.ended for track in self.tracks)

    @property
    def length(self) -> int:
        return max(track.length for track in self.tracks)

    @property
    def running(self) -> bool:
        return not (self.paused or (self.step == 0 if self.reverse else self.ended))

    @property
    def seeking(self) -> bool:
        return self.paused and self.step != self.target

    @property
    def busy(self) -> bool:
        """There is `work` to do."""
        return self.step != self.target

    @property
    def step_ms(self) -> float:
        """How long the screen may take to act out one step."""
        if self.paused:
            return _HURRIED_MS if self.hurried else _BY_HAND_MS
        return self.interval_ms

    def tick(self, ms: int) -> None:
        """The timer: one step is due for each `interval_ms` that has passed."""
        if not self.running:
            return
        self.elapsed_ms += ms
        if self.interval_ms == FLAT_OUT:
            self._aim(0 if self.reverse else END)
        else:
            steps, self.owed_ms = divmod(self.owed_ms + ms, self.interval_ms)
            self._aim(self.target + int(-steps if self.reverse else steps))
        self._approach(_TICK_BATCH)

    def play(self, reverse: bool = False) -> None:
        self.stop()
        self.paused, self.reverse = False, reverse

    def stop(self) -> None:
        self.paused, self.target, self._until = True, self.step, None

    def start_over(self, tracks: Sequence[T]) -> None:
        """Wait at step 0 of other tracks."""
        self.tracks, self.step = list(tracks), 0
        self.seek(0)
        self.revision += 1

    def change_speed(self, faster: bool) -> None:
        if self.running:
            self.target = self.step
        self.owed_ms = 0.0
        if faster:
            self.interval_ms = next((ms for ms in INTERVALS_MS if ms < self.interval_ms), FLAT_OUT)
        else:
            slower = (ms for ms in reversed(INTERVALS_MS) if ms > self.interval_ms)
            self.interval_ms = next(slower, self.interval_ms)

    def seek(self, step: int) -> None:
        self.stop()
        self.reverse, self.owed_ms = False, 0.0
        self._aim(step)
        self.work()

    def seek_until(self, holds: Callable[[], bool]) -> None:
        """Go on to the next step at which something comes true."""
        self.stop()
        self.reverse, self._until = False, holds
        self._aim(END)
        self.work()

    def work(self) -> None:
        if self._until:
            self._look_for(self._until)
        else:
            self._approach(BATCH // len(self.tracks))

    def finish_work(self, progress: Progress = quietly) -> None:
        while self.busy:
            progress(min(1, self.step / max(1, self.target)))
            self.work()

    def _aim(self, step: int) -> None:
        self.target = self.step if self.ended and step > self.step else max(0, step)

    def _approach(self, most: int) -> None:
        if self.step != self.target:
            self._go_to(max(self.step - most, min(self.step + most, self.target)))

    def _go_to(self, step: int) -> None:
        for track in self.tracks:
            track.seek(step)
        self.step = max(track.step for track in self.tracks)
        self._aim(self.target)
        self.revision += 1

    def _look_for(self, holds: Callable[[], bool]) -> None:
        for _ in range(BATCH // 4 // len(self.tracks)):
            held = holds()
            self._go_to(self.step + 1)
            if self.ended or (holds() and not held):
                self.stop()
                return
