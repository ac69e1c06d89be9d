"""What a run is for. Whoever starts a run says so, a save keeps it, and it picks the run's mode."""

from dataclasses import dataclass
from enum import StrEnum

from game.maze import Maze


class ModeName(StrEnum):
    """Saves hold these words, so they must not change."""

    FREE = "free"
    CAMPAIGN = "campaign"  # The subject is the level's id.
    DAILY_PUZZLE = "daily-puzzle"  # The subject is the date, as YYYY-MM-DD.
    DAILY_MAZE = "daily-maze"  # Likewise.
    ENDLESS = "endless"  # The subject is the kind of puzzle.
    CHALLENGE = "challenge"  # The friend's moves are in the level's header.
    LESSON = "lesson"
    TRY_OUT = "try-out"  # From the editor. It is never saved.


@dataclass(frozen=True)
class Purpose:
    mode: ModeName = ModeName.FREE
    subject: str = ""

    def stage(self, maze: Maze) -> str:
        """The id under which a level of the game's own has its records. Any other maze has none."""
        match self.mode:
            case ModeName.CAMPAIGN:
                return self.subject
            case ModeName.DAILY_PUZZLE:
                # Before version 3 each day had another board, whose bests say nothing of this one.
                return f"daily.{self.subject}" + (f".v{maze.version}" if maze.version >= 3 else "")
            case ModeName.ENDLESS:
                return f"puzzle.{self.subject}.{maze.digest}"
        return ""


FREE = Purpose()
TRY_OUT = Purpose(ModeName.TRY_OUT)
