"""What a mechanic can say and do. Each overrides only what concerns it."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import ClassVar, NamedTuple

from game.errors import UserError
from game.i18n import _
from game.maze import Maze, find_all
from game.rules.state import Bump, Event, State

Owners = dict[int, "Mechanic"]  # The mechanic of each tile that has one.


class Header(NamedTuple):
    """The line of a level's header that turns a mechanic on. Its value is a number or one word."""

    name: str
    field: str  # Of `Maze`, which holds the number, or True for the word.
    title: str  # In the editor.
    caption: Callable[[int], str]  # On a printed sheet, from the value.
    most: int = 0
    word: str = ""
    off_word: str = ""
    version: int = 2  # In a file of an earlier version the line means nothing.


class Mechanic:
    """The rules of one thing in one maze. What changes in play is kept in the `State`."""

    tiles: ClassVar[bytes] = b""
    clears: ClassVar[bytes] = b""  # Without one of these tiles, it never turns anything into floor.
    header: ClassVar[Header | None] = None
    # The rule for a printed sheet. A sentence that comes with tiles is only for a maze that has one of them.
    sentences: ClassVar[tuple[tuple[bytes, str], ...]] = ()
    rewards_waiting: ClassVar[bool] = False  # Or else a search does not try it.

    @classmethod
    def used_by(cls, maze: Maze) -> bool:
        return bool(getattr(maze, cls.header.field)) if cls.header else maze.has_any(cls.tiles)

    def __init__(self, maze: Maze, owners: Owners) -> None:
        self.maze = maze

    def begin(self, state: State) -> None:
        """Fill in the first state."""

    # May the rat step from `block` to `ahead`? These are asked in turn, and the first answer holds.

    def goes_back(self, state: State, ahead: int) -> bool:
        """A move back is always allowed, and does not slide."""
        return False

    def obstacle(self, state: State, block: int, ahead: int) -> Bump | None:
        """Something that lies on the tile ahead."""
        return None

    def shut(self, state: State, block: int) -> Bump | None:
        """Asked about its own tiles. A shut one counts as wall for cats and for the corner rule too."""
        return None

    def refuses(self, state: State, block: int, ahead: int, slid: int) -> Bump | None:
        """Any other reason. The rat has already slid over `slid` blocks in this move."""
        return None

    # The rat has moved or waited. These change the new state, in this order.

    def arrive(self, state: State) -> None:
        """The rat stands on one of its tiles."""

    def moved(self, before: State, after: State, route: tuple[int, ...]) -> None:
        """Called after every move."""

    # What others ask.

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterable[Event]:
        return ()

    def bars_cats(self, state: State, block: int) -> bool:
        """Asked about its own tiles."""
        return self.shut(state, block) is not None

    def gone_blocks(self, state: State) -> Iterable[int]:
        """Those that have become floor."""
        return ()

    def gone_symbols(self, state: State) -> bytes:
        """Those that have become floor all over the maze."""
        return b""


def find_blocks(maze: Maze, symbols: bytes, most: int, too_many: str) -> tuple[int, ...]:
    """In reading order. With more than `most`, the maze is refused with the message `too_many`."""
    found = [block for tile in symbols for block in islice(find_all(maze.tiles, tile), most + 1)]
    if len(found) > most:
        raise UserError(_(too_many, most=most))
    return tuple(sorted(found))
