"""What every solver offers: steps forward and back, and a view of its insides at the present step."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum
from typing import ClassVar, NamedTuple

from game.directions import Direction, Moves
from game.maze import Maze


class Outcome(Enum):
    SEARCHING = "searching"
    FOUND = "found"
    NO_PATH = "no path"
    GAVE_UP = "gave up"  # The method cannot tell whether there is a path.


class Finding(Enum):
    WALL = "wall"
    CORNER = "corner"  # A diagonal that 8-strict forbids.
    VISITED = "visited"
    FREE = "free"


class Counters(NamedTuple):
    steps: int
    pushes: int
    pops: int
    visited: int
    peak: int  # The largest `size` up to this step.


class Entry(NamedTuple):
    """One row of the stack, queue or heap."""

    block: int
    cells: tuple[str, ...]  # One for each of the solver's `columns`.


class Step(NamedTuple):
    """The step that led to the present state; at step 0, the setting up."""

    action: str  # One untranslated word, for the trace: "start", "push", "pop", ...
    origin: int  # Where the rat looked round from.
    tried: tuple[tuple[Direction, Finding], ...]
    line: int  # The index of the line of `pseudocode` to light.
    sentence: str


class Solver(ABC):
    """Everything here depends on `step` alone, however the solver came to it.

    Apart from `walk_path`, `path` and what follows a `dash`, no call does work in proportion to the maze's
    size, so the window can make any of them within a frame.
    """

    title: str  # These five are marked with N_, and translated when shown.
    summary: ClassVar[str]
    structure: ClassVar[str]  # "Stack", "Queue", "Heap", ...
    columns: ClassVar[tuple[str, ...]]
    pseudocode: ClassVar[tuple[str, ...]]  # Leading spaces indent.
    walks: ClassVar[bool]  # `position` moves from neighbour to neighbour, as a rat would.
    batch: ClassVar[int] = 1024  # Steps that take a few tens of milliseconds at the worst.

    maze: Maze
    moves: Moves
    marks: bytearray  # Laid out like `maze.tiles`; see `marks.py`.
    step: int
    outcome: Outcome

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self.maze = maze
        self.moves = moves

    @abstractmethod
    def advance(self, count: int) -> None:
        """Take `count` steps, or fewer if the search ends."""

    def dash(self, count: int) -> None:
        """`advance` for when nobody watches: what only a viewer needs may wait until it is asked for."""
        self.advance(count)

    @abstractmethod
    def rewind(self, count: int) -> None:
        """Take back `count` steps, or fewer if that reaches step 0."""

    @property
    @abstractmethod
    def position(self) -> int:
        """The block being worked on."""

    @property
    @abstractmethod
    def size(self) -> int:
        """How many entries the stack, queue or heap holds."""

    @property
    @abstractmethod
    def backtracking(self) -> bool:
        """The last step went back, or met a dead end."""

    @abstractmethod
    def counters(self) -> Counters: ...

    @abstractmethod
    def entries(self, first: int, count: int) -> list[Entry]:
        """A slice of the entries, where entry 0 is the next to be taken out."""

    @abstractmethod
    def entry_index(self, block: int) -> int | None:
        """Where `block` is among the entries."""

    @abstractmethod
    def last_step(self) -> Step: ...

    @abstractmethod
    def walk_path(self) -> Iterator[int]:
        """The path found, lazily, from the exit back to the entrance; nothing if there is none."""

    def label(self, block: int) -> str:
        """A few characters to write on a block, such as its distance."""
        return ""

    def path(self) -> list[int]:
        return list(self.walk_path())[::-1]
