"""The grid: one flat array of tiles with a fence of wall round it.

A *block* is an index into that array. The fence makes every neighbour of a block a valid index, and
makes `divmod(block, stride)` the position that users see, counted from 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from game import numbering
from game.directions import Direction, Moves
from game.errors import UserError
from game.i18n import _

Position = tuple[int, int]

MAX_SIDE = 4096
MAX_EXITS = 1024
MAX_YARN = 9999
MAX_LAY = 8

# A tile's value is its symbol in maze text.
WALL, FLOOR, MUD, ICE, CHEESE, CAT = b"#.~=*@"
KEYS = b"abc"
DOORS = b"ABC"
DRAINS = dict(zip(b"^>v<", (Direction.N, Direction.E, Direction.S, Direction.W), strict=True))
PEG = ord("o")
PLATES = b"pq"
GATES = b"PQ"
CRATE, SCISSORS = VERSION_3_TILES = b"&x"
YARN_TILES = bytes([PEG]) + PLATES + GATES + VERSION_3_TILES  # They mean nothing without yarn.
TRAP = ord("!")
VERSION_1_TILES = b"#.~=*@" + KEYS + DOORS + bytes(DRAINS)
TILES = VERSION_1_TILES + YARN_TILES + bytes([TRAP])
ENTRANCE_SYMBOL, EXIT_SYMBOL = b"SE"

MUD_COST = 3


def check_size(rows: int, cols: int) -> None:
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise UserError(
            _("the maze is {rows}x{cols}; a side can be 1 to {most}", rows=rows, cols=cols, most=MAX_SIDE)
        )


def fenced(rows: Sequence[bytes]) -> bytes:
    """Equal rows of tiles as one array with the fence round it."""
    edge = b"#" * (len(rows[0]) + 1)
    return b"##".join((edge, *rows, edge))


def floored(tiles: bytes, symbols: bytes) -> bytes:
    """With floor in place of `symbols`."""
    return tiles.translate(bytes.maketrans(symbols, bytes([FLOOR]) * len(symbols))) if symbols else tiles


def find_all(tiles: bytes | bytearray, tile: int) -> Iterator[int]:
    block = tiles.find(tile)
    while block >= 0:
        yield block
        block = tiles.find(tile, block + 1)


@dataclass(frozen=True)
class Maze:
    rows: int
    cols: int
    tiles: bytes
    start: int
    exits: tuple[int, ...]
    thin: bool = False  # Cells with thin walls between them: it changes only the drawing.
    yarn: int = 0  # How many pushes the yarn allows; with 0 the rat is not tied.
    pouch: bool = False  # Keys lie in a stack, and each opens one door.
    shut_hole: bool = False  # While any cheese is left. This is what makes a level one of version 3.
    twins: bool = False  # One at each end of the yarn.
    lay: int = 0  # How many blocks the player may lay. With any, the rat is clockwork, and nobody steers it.
    solver: str = "stack"  # The clockwork rat's search.
    order: Moves = field(default_factory=Moves)  # The clockwork rat's order of directions.

    def __post_init__(self) -> None:
        if not 1 <= len(self.exits) <= MAX_EXITS:
            raise UserError(_("a maze needs 1 to {most} exits", most=MAX_EXITS))
        if self.tiles[self.start] == WALL:
            raise UserError(_("the entrance {at} is inside a wall", at=self.label(self.start)))
        for block in self.exits:
            if self.tiles[block] == WALL:
                raise UserError(_("the exit {at} is inside a wall", at=self.label(block)))

    @classmethod
    def from_rows(cls, rows: Sequence[bytes], thin: bool = False) -> "Maze":
        """From equal rows of valid symbols. Without `S` or `E`, the first or last floor block serves."""
        check_size(len(rows), len(rows[0]))
        marked = fenced(rows)
        tiles = floored(marked, b"SE")
        if FLOOR not in tiles:
            raise UserError(_("the maze has no floor"))
        start = marked.find(ENTRANCE_SYMBOL) if ENTRANCE_SYMBOL in marked else tiles.find(FLOOR)
        exits = tuple(islice(find_all(marked, EXIT_SYMBOL), MAX_EXITS + 1)) or (tiles.rfind(FLOOR),)
        return cls(len(rows), len(rows[0]), tiles, start, exits, thin)

    @classmethod
    def drawn(
        cls, picture: str, yarn: int = 0, pouch: bool = False, shut_hole: bool = False, twins: bool = False
    ) -> "Maze":
        """From rows of symbols parted by white space, for mazes written in code."""
        maze = cls.from_rows(picture.encode().split())
        return replace(maze, yarn=yarn, pouch=pouch, shut_hole=shut_hole, twins=twins)

    @property
    def stride(self) -> int:
        return self.cols + 2

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def contains(self, position: Position) -> bool:
        return 1 <= position[0] <= self.rows and 1 <= position[1] <= self.cols

    def block(self, position: Position) -> int:
        row, col = position
        if not self.contains(position):
            size = f"{self.rows}x{self.cols}"
            row, col = numbering.shown(position)
            raise UserError(_("{row},{col} is outside the {size} maze", row=row, col=col, size=size))
        return row * self.stride + col

    def position(self, block: int) -> Position:
        return divmod(block, self.stride)

    def label(self, block: int) -> str:
        return numbering.label(self.position(block))

    def offset(self, direction: Direction) -> int:
        down, right = direction.delta
        return down * self.stride + right

    def direction(self, block: int, neighbour: int) -> Direction:
        (row, col), (to_row, to_col) = self.position(block), self.position(neighbour)
        return Direction.of(to_row - row, to_col - col)

    @cached_property
    def _symbols(self) -> frozenset[int]:
        return frozenset(tile for tile in TILES if tile in self.tiles)

    def has_any(self, tiles: Iterable[int]) -> bool:
        return not self._symbols.isdisjoint(tiles)

    @property
    def has_stack_rules(self) -> bool:
        return bool(self.yarn or self.pouch)

    @property
    def version(self) -> int:
        """The first version of the level file that can hold it. From 2 on, there are four directions."""
        return 3 if self.shut_hole else 2 if self.has_stack_rules else 1

    def allowed(self, moves: Moves) -> Moves:
        """`moves`, unless they have diagonals and this maze allows none. Clockwork has its own."""
        if self.lay:
            return self.order
        return Moves() if moves.diagonals and self.version > 1 else moves

    @property
    def plain(self) -> bool:
        """Nothing but wall, floor and mud, so the solvers see all that there is."""
        return not (self.has_stack_rules or self.lay) and self._symbols <= {WALL, FLOOR, MUD}

    @cached_property
    def digest(self) -> str:
        """Stored records and ghosts go by it, so it must never change."""
        import hashlib  # The commands that open no window never need it.

        digest = hashlib.sha256(f"{self.cols} {self.start} {sorted(self.exits)} ".encode())
        digest.update(self.tiles)
        if self.has_stack_rules:
            digest.update(f" {self.yarn} {self.pouch:d}".encode())
        if self.shut_hole:
            digest.update(f" version 3 {self.twins:d}".encode())
        if self.lay:
            digest.update(f" lay {self.lay} {self.solver} {self.order.order_text}".encode())
        return digest.hexdigest()[:16]

    def survey(self) -> object:
        """Work out now what takes a pass over the tiles: a job can spare the time, and a frame cannot."""
        return self._symbols, self.digest

    def with_ends(self, start: Position | None = None, exit: Position | None = None) -> "Maze":
        return replace(
            self,
            start=self.block(start) if start else self.start,
            exits=(self.block(exit),) if exit else self.exits,
        )

    def unfenced(self, grid: bytes | bytearray) -> list[bytes]:
        """The rows of any array laid out like the tiles."""
        firsts = range(self.stride + 1, (self.rows + 1) * self.stride, self.stride)
        return [bytes(grid[first : first + self.cols]) for first in firsts]

    def to_rows(self) -> list[bytes]:
        """The rows of maze text, with `S` and `E`."""
        rows = self.unfenced(self.tiles)
        for block, symbol in (dict.fromkeys(self.exits, b"E") | {self.start: b"S"}).items():
            row, col = self.position(block)
            rows[row - 1] = rows[row - 1][: col - 1] + symbol + rows[row - 1][col:]
        return rows
