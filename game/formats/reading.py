"""What a reader gives back."""

from dataclasses import dataclass, replace

from game.level import Level


@dataclass(frozen=True)
class Reading:
    level: Level
    format: str  # Marked with N_, and translated when shown.
    notes: tuple[str, ...] = ()  # Which of two readings was taken, and what was left out.
    wall: int | None = None  # The digit of a matrix that was taken as wall.
    other_wall: int | None = None  # The other digit, if it makes sense as wall too.

    def noting(self, *notes: str) -> "Reading":
        return replace(self, notes=(*self.notes, *notes))
