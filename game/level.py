"""A maze together with what its header says."""

from dataclasses import dataclass, field

from game.directions import Moves
from game.maze import Maze

PLACES = (
    "cellar",
    "pantry",
    "sewer",
    "attic",
    "laboratory",
    "workroom",
    "workshop",
    "greenhouse",
    "garden",
    "cupboard",
    "tower",
    "treehouse",
)
MAX_FOG = 30
MAX_TIME_LIMIT = 86_400
MAX_INTERVAL_MS = 60_000


@dataclass(frozen=True)
class Level:
    maze: Maze
    name: str = ""
    text: str = ""  # A few lines shown with the maze: a tip, or a lesson.
    place: str = ""  # Whose art it has: one of PLACES.
    fog: int = 0  # The lantern's radius in blocks; 0 is no fog.
    time_limit: int = 0  # Seconds; 0 is none. On its way to a run it may be the settings' FITTED.
    moves: Moves | None = None  # None leaves it to the player.
    solvers: tuple[str, ...] = ()  # What a lesson shows; two or more are compared.
    code: str = ""  # The share code, if the maze was generated.
    extra: tuple[tuple[str, str], ...] = ()  # The other header lines, kept for writing back.
    hint: str = ""  # The level's idea in a sentence, shown only when asked for. From version 3.
    hint_at: int = 0  # The block that matters to that idea; 0 is none.
    # What the header claims. Only a built-in level is taken at its word, and a save does not keep it.
    par: int | None = field(default=None, compare=False)

    @property
    def answer(self) -> str:
        """To a lesson's question."""
        return dict(self.extra).get("answer", "")
