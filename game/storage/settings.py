"""The player's settings, their limits and the presets."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.directions import DEFAULT_ORDERS, Moves
from game.errors import UserError
from game.generators import GENERATORS, Recipe
from game.i18n import LANGUAGES, N_
from game.level import MAX_FOG, MAX_INTERVAL_MS, MAX_TIME_LIMIT
from game.maze import MAX_SIDE, Position
from game.solvers import SOLVERS
from game.storage.document import Document
from game.storage.fields import Fields

VERSION = 1
FITTED = -1  # A time limit derived from the maze.
MAX_SEED = 999_999_999

THEMES = {
    "warm": N_("Picture book"),
    "classic": N_("Classic"),
    "contrast": N_("High contrast"),
    "colour-safe": N_("Colour-blind safe"),
}
STEERING_HELP = {"letters": N_("Arrows and letters"), "numpad": N_("Number pad")}


@dataclass(frozen=True)
class Settings:
    rows: int = 17
    cols: int = 27
    generator: str = "growing-tree"
    seed: int = 0  # 0 is a new maze each time.
    walls: int = 37
    loops: int = 0
    mud: int = 0
    unchecked: bool = False
    start_row: int = 1
    start_col: int = 1
    exit_row: int = 0  # 0 is the last, whatever the size.
    exit_col: int = 0

    moves: str = "4"
    campaign_moves: str = "4"  # Its levels are laid out for four, so presets leave this alone.
    order: str = ""  # Empty is the usual one.
    solver: str = "stack"
    interval: int = 150
    fog: int = 0
    time_limit: int = 0
    puzzle_difficulty: int = 0  # With 0 it rises with the player.

    theme: str = "warm"
    steering_help: str = "letters"
    language: str = ""  # Empty follows the system.
    base: int = 1  # What rows and columns are counted from.
    text_size: int = 100
    reduced_motion: bool = False
    fullscreen: bool = False
    panel: bool = True
    reach: str = ""  # Whether the floor within the yarn's reach is tinted. Empty: in the first room only.
    recursive: bool = False  # The stack's panel shows calls.
    expect: str = "path"  # What a pasted answer is marked against.
    effects_volume: int = 70
    music_volume: int = 40
    muted: bool = False

    program: str = ""  # The commands last confirmed in the window. They are offered again, never run unasked.
    mouse_program: str = ""
    program_input: str = ""  # With the next two, how `program` is given a maze. Empty is the usual way.
    program_symbols: str = ""
    program_separator: str = ""
    keys: dict[str, str] = field(default_factory=dict)  # Rebound actions only.
    recent: tuple[str, ...] = ()

    @property
    def allowed_moves(self) -> Moves:
        return Moves.parse(self.moves, self.order)

    def recipe(self, seed: int) -> Recipe:
        """Ends that a smaller size has left outside move to its edge; ends that meet go to the corners."""
        start, exit = self._inside(self.start_row, self.start_col), self._inside(self.exit_row, self.exit_col)
        return Recipe(
            rows=self.rows,
            cols=self.cols,
            generator=self.generator,
            seed=self.seed or seed,
            walls=self.walls,
            loops=self.loops,
            mud=self.mud,
            unchecked=self.unchecked,
            rule=self.moves,
            start=None if start in ((1, 1), exit) else start,
            exit=None if exit in ((self.rows, self.cols), start) else exit,
        )

    def _inside(self, row: int, col: int) -> Position:
        return min(row or self.rows, self.rows), min(col or self.cols, self.cols)


RANGES = {
    "rows": (2, MAX_SIDE),
    "cols": (2, MAX_SIDE),
    "seed": (0, MAX_SEED),
    "walls": (0, 100),
    "loops": (0, 100),
    "mud": (0, 100),
    "start_row": (1, MAX_SIDE),
    "start_col": (1, MAX_SIDE),
    "exit_row": (0, MAX_SIDE),
    "exit_col": (0, MAX_SIDE),
    "interval": (0, MAX_INTERVAL_MS),
    "fog": (0, MAX_FOG),
    "time_limit": (FITTED, MAX_TIME_LIMIT),
    "puzzle_difficulty": (0, 5),
    "base": (0, 1),
    "text_size": (100, 130),
    "effects_volume": (0, 100),
    "music_volume": (0, 100),
}
_CHOICES: dict[str, Collection[str]] = {
    "generator": GENERATORS,
    "moves": DEFAULT_ORDERS,
    "campaign_moves": DEFAULT_ORDERS,
    "solver": SOLVERS,
    "expect": ("path", "shortest", "stack", "all", "length"),
    "reach": ("", "on", "off"),
    "theme": THEMES,
    "steering_help": STEERING_HELP,
    "language": ("", *LANGUAGES),
}

_MAZE_FIELDS = (
    "rows cols generator seed walls loops mud unchecked start_row start_col exit_row exit_col moves order"
)
_USUAL_MAZE = {name: getattr(Settings, name) for name in _MAZE_FIELDS.split()}
PRESETS: dict[str, dict[str, Any]] = {
    N_("Textbook"): _USUAL_MAZE | {"rows": 6, "cols": 6, "generator": "blocks", "interval": 600},
    N_("Classic"): _USUAL_MAZE
    | {"rows": 15, "cols": 21, "generator": "blocks", "moves": "8", "theme": "classic"},
    N_("Small"): _USUAL_MAZE | {"rows": 9, "cols": 15, "interval": 300},
    N_("Medium"): _USUAL_MAZE | {"interval": 150},
    N_("Large"): _USUAL_MAZE | {"rows": 41, "cols": 71, "interval": 40},
}


def decode(stored: Fields) -> Settings:
    """A field that is missing or wrong has its default, so a new setting or solver needs no new version."""
    values: dict[str, Any] = {"keys": stored.entries("keys", str), "recent": tuple(stored.texts("recent"))}
    for name, default in asdict(Settings()).items():
        if name not in values:
            values[name] = stored.get(name, _type_of(name, default), default)
    try:
        Moves.parse(values["moves"], values["order"])
    except UserError as fault:
        stored.faults.append(fault)
        values["order"] = ""
    return Settings(**values)


def _type_of(name: str, default: object) -> Any:
    if name in RANGES:
        return Annotated[int, Meta(ge=RANGES[name][0], le=RANGES[name][1])]
    if name in _CHOICES:
        return Literal[tuple(_CHOICES[name])]
    return type(default)


def open_settings() -> Document[Settings]:
    return Document("settings", VERSION, Settings(), decode, asdict)
