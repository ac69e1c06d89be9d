"""The statistics and the score, with the simulator's quirks. Distances are in half steps."""

import struct
from dataclasses import dataclass

RESET_PENALTY = 15
UNSOLVED_SCORE = 2000
NAMES = (
    "total-distance", "total-turns", "total-effective-distance",
    "current-run-distance", "current-run-turns", "current-run-effective-distance",
    "best-run-distance", "best-run-turns", "best-run-effective-distance",
    "score",
)  # fmt: skip


@dataclass(slots=True)
class Stats:
    total_distance: int = 0
    total_turns: int = 0
    total_effective_distance: float = 0.0
    current_run_distance: int = 0
    current_run_turns: int = 0
    current_run_effective_distance: float = 0.0
    best_run_distance: int = -1
    best_run_turns: int = -1
    best_run_effective_distance: float = -1.0
    running: bool = False
    solved: bool = False
    penalty: int = 0  # For the next run.

    @property
    def score(self) -> float:
        if not self.solved:
            return UNSOLVED_SCORE
        total = self.total_turns + self.total_effective_distance
        return self.best_run_turns + self.best_run_effective_distance + 0.1 * total

    def open_run(self) -> None:
        self.current_run_distance = self.current_run_turns = 0
        self.current_run_effective_distance = float(self.penalty)
        self.total_effective_distance += self.penalty
        self.running, self.penalty = True, 0

    def turn(self) -> None:
        self.total_turns += 1
        self.current_run_turns += self.running

    def travel(self, distance: int) -> None:
        effective = distance if distance <= 2 else distance / 2 + 1
        self.total_distance += distance
        self.total_effective_distance += effective
        if self.running:
            self.current_run_distance += distance
            self.current_run_effective_distance += effective

    def reach_goal(self) -> None:
        """It counts even if no run is open."""
        cost = self.current_run_turns + self.current_run_effective_distance
        if not self.solved or cost < self.best_run_turns + self.best_run_effective_distance:
            self.best_run_distance, self.best_run_turns = self.current_run_distance, self.current_run_turns
            self.best_run_effective_distance = self.current_run_effective_distance
        self.running, self.solved = False, True

    def reset(self) -> None:
        self.running, self.penalty = False, RESET_PENALTY

    def text(self, name: str) -> str:
        """As `getStat` answers: a decimal is a 32-bit float, to six digits."""
        value = getattr(self, name.replace("-", "_"))
        return str(value) if isinstance(value, int) else f"{struct.unpack('f', struct.pack('f', value))[0]:g}"

    def values(self) -> dict[str, float]:
        numbers = {name: float(self.text(name)) for name in NAMES}
        return {name: int(number) if number.is_integer() else number for name, number in numbers.items()}
