"""Answers that mark the path on a copy of the maze: with one symbol, with arrows, or with step numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from game import numbering
from game.directions import Direction, Moves
from game.i18n import _
from game.maze import WALL, Maze, Position
from game.solvers.every_path import every_path
from game.teaching.homework import words
from game.teaching.homework.answer import Answer, ClaimedPath, Flaw, Unreadable
from game.teaching.homework.direction_words import SIGNS, moved
from game.teaching.homework.grids import STARS, PrintedGrid
from game.teaching.homework.listings import beside
from game.teaching.homework.ordering import nearest_attempt, spread, threads

_FLOORS = (" ", "0", "□", "⬜", ".", "·", "_", "-", "1")  # Of two, the later one is a mark.
_MOST_KINDS = 3


def read_marks(grids: Sequence[PrintedGrid], lines: Sequence[str], maze: Maze, moves: Moves) -> Answer | None:
    routes, reading = [], ""
    seen: Counter[frozenset[Position]] = Counter()
    for grid in grids:
        page = _Page(grid, maze, moves)
        if page.marks:
            positions, flaw, reading = page.read(seen)
            routes.append(ClaimedPath(positions, flaw, bool(words.SHORTEST.search(_heading(grid, lines)))))
    return Answer(routes, reading) if routes else None


def grids_disagree(
    routes: Sequence[ClaimedPath],
    grids: Sequence[PrintedGrid],
    lines: Sequence[str],
    maze: Maze,
    moves: Moves,
) -> bool:
    """Paths are given in another form, and the maze is also drawn with some other path on it."""
    if not maze.plain:
        return False  # Its items would be taken for marks.
    pages = [_Page(grid, maze, moves) for grid in grids if not words.VISITS.search(_heading(grid, lines))]
    drawn = [page for page in pages if page.draws_a_path]
    ends = set(map(maze.position, (maze.start, *maze.exits)))
    ways = {frozenset(route.positions) - ends for route in routes} if drawn else set()
    agreeing = (page.shows_one_of(ways) for page in drawn)
    # With more grids than paths, they are the frames of a search.
    return not (any(agreeing) if len(drawn) > len(routes) else all(agreeing))


def _heading(grid: PrintedGrid, lines: Sequence[str]) -> str:
    return "".join(lines[max(grid.lines.start - 1, 0) : grid.lines.start])


class _Page:
    def __init__(self, grid: PrintedGrid, maze: Maze, moves: Moves) -> None:
        self.maze, self.moves, self.symbols = maze, moves, grid.symbols
        self.start, self.exits = maze.position(maze.start), set(map(maze.position, maze.exits))
        inner = {
            at: symbol for at, symbol in grid.symbols.items() if at != self.start and at not in self.exits
        }
        open_ground = [
            symbol for at, symbol in inner.items() if maze.tiles[at[0] * maze.stride + at[1]] != WALL
        ]
        kinds = set(open_ground) - {grid.wall}
        self.floor = next((symbol for symbol in _FLOORS if symbol in kinds), None)
        if kinds == {"1"} and "0" in open_ground:
            self.floor = None  # A solution matrix: 1 on the path, and 0 on wall and floor alike.
        self.marks = {at: symbol for at, symbol in inner.items() if symbol not in (self.floor, grid.wall)}
        self.all_floor = len(set(open_ground)) == 1 and self.floor is None
        if self.all_floor and open_ground[0] not in (*STARS, *"23456789v", *SIGNS):
            self.marks = {}  # It is the maze itself, in symbols of its own.
        for end in (self.start, *self.exits):
            if not self.marks and grid.symbols[end] in STARS and grid.symbols[end] != grid.wall:
                self.marks = {end: grid.symbols[end]} if grid.symbols[self.start] in STARS else {}

    @property
    def draws_a_path(self) -> bool:
        """It is neither the maze with other ends, nor a table of distances."""
        figures = sum(kind.isdecimal() for kind in set(self.marks.values()))
        return len(self.marks) > 2 and not self.all_floor and figures <= _MOST_KINDS

    def shows_one_of(self, ways: set[frozenset[Position]]) -> bool:
        """Stars must be just the way. Other marks may also be on what was visited, but not on walls."""
        ends = {self.start, *self.exits}
        blocks = {
            kind: frozenset(at for at, symbol in self.symbols.items() if symbol == kind) - ends
            for kind in {self.floor, *self.marks.values()}
        }
        if stars := [blocks[star] for star in STARS if star in blocks]:
            return stars[0] in ways
        if not ways.isdisjoint(blocks.values()):
            return True
        on_floor = all(self.maze.tiles[row * self.maze.stride + col] != WALL for row, col in self.marks)
        return on_floor and any(way <= self.marks.keys() for way in ways)

    def read(self, seen: Counter[frozenset[Position]]) -> tuple[list[Position], Flaw | None, str]:
        """`seen` counts the earlier grids with the same marks, since those may stand for several paths."""
        kinds = set(self.marks.values())
        if kinds.isdisjoint(STARS) and any(_is_arrow(kind, kinds) for kind in kinds):
            return *self._follow_arrows(kinds), _("a grid marked with arrows")
        numbers = {at: int(mark) for at, mark in self.marks.items() if mark.isdecimal()}
        if kinds.isdisjoint(STARS) and len(set(numbers.values())) == len(numbers) > 2:
            numbered = sorted(numbers, key=numbers.__getitem__)
            if beside(self.start, numbered[-1]) and not beside(self.start, numbered[0]):
                numbered.reverse()  # They count down to the exit.
            last = [at for at in self.exits if self.symbols[at] != self.floor]
            last.sort(key=lambda at: abs(at[0] - numbered[-1][0]) + abs(at[1] - numbered[-1][1]))
            return [self.start, *numbered, *last[:1]], None, _("a grid with the steps numbered")
        symbol = self._path_symbol(kinds)
        marked = frozenset(at for at, each in self.marks.items() if each == symbol) - self.exits
        seen[marked] += 1
        return *self._thread(symbol, marked, seen[marked]), _("a grid marked with {symbol}", symbol=symbol)

    def _path_symbol(self, kinds: set[str]) -> str:
        """Other marks are taken for dead ends, which never join the entrance to an exit."""
        if stars := [star for star in STARS if star in kinds]:
            return stars[0]
        if self.symbols[self.start] in kinds:
            return self.symbols[self.start]
        reach = {
            kind: spread(
                self.start, {at for at in self.marks if self.marks[at] == kind} | self.exits, self.moves
            )
            for kind in sorted(kinds)[: _MOST_KINDS + 1]
        }
        joining = [kind for kind in reach if not self.exits.isdisjoint(reach[kind])]
        if len(joining) > 1 or len(kinds) > _MOST_KINDS:
            raise Unreadable(_("its grid has several kinds of mark, and none is clearly the path"))
        return joining[0] if joining else max(reach, key=lambda kind: len(reach[kind]))

    def _thread(
        self, symbol: str, marked: frozenset[Position], turn: int
    ) -> tuple[list[Position], Flaw | None]:
        exits = {at for at in self.exits if self.symbols[at] == symbol} or self.exits
        if self.symbols[self.start] == symbol:  # So the exit would be marked too.
            exits = {at for at in exits if self.symbols[at] == symbol or self.symbols[at] not in _FLOORS}
        if found := list(islice(threads(self.maze, self.moves, marked - {self.start}, exits), turn)):
            if self.all_floor and found[-1] != list(
                map(self.maze.position, next(every_path(self.maze, self.moves)))
            ):
                return found[-1], Flaw(None, _("it marks all the floor, not a path"))
            return found[-1], None
        return self._with_strays(nearest_attempt(self.start, marked, exits, self.moves), marked)

    def _follow_arrows(self, kinds: set[str]) -> tuple[list[Position], Flaw | None]:
        """An arrow shows the way on; but if the exit has one and the entrance none, the way in."""
        arrows = {at: SIGNS[kind.upper()] for at, kind in self.marks.items() if _is_arrow(kind, kinds)}
        for end in (self.start, *self.exits):
            if _is_arrow(self.symbols[end], kinds) and self.symbols[end] not in "SE":
                arrows[end] = SIGNS[self.symbols[end].upper()]
        entered = [at for at in self.exits if at in arrows]
        if entered and self.start not in arrows:
            back = list(_along({at: way.opposite for at, way in arrows.items()}, entered[0], {self.start}))
            if back[-1] == self.start:
                return self._with_strays(back[::-1], frozenset(arrows))
        if self.start not in arrows:
            aimed_at = {moved(at, way) for at, way in arrows.items()}
            ways = [way for way in self.moves.order if moved(self.start, way) in arrows]
            if ways:
                arrows[self.start] = min(ways, key=lambda way: moved(self.start, way) in aimed_at)
        return self._with_strays(list(_along(arrows, self.start, self.exits)), frozenset(arrows))

    def _with_strays(
        self, path: list[Position], marked: frozenset[Position]
    ) -> tuple[list[Position], Flaw | None]:
        if strays := marked.difference(path):
            at = numbering.label(min(strays))
            return path, Flaw(None, _("it also marks {at}, which is not on the way", at=at))
        return path, None


def _is_arrow(symbol: str, kinds: set[str]) -> bool:
    """A letter is one only among others of its kind: alone, it is as likely a plain mark."""
    if symbol.isascii() and symbol.isalpha() and symbol != "v":
        return symbol.upper() in SIGNS and len(kinds & SIGNS.keys()) > 1
    return symbol.upper() in SIGNS


def _along(arrows: dict[Position, Direction], at: Position, ends: set[Position]) -> Iterator[Position]:
    left = dict(arrows)
    yield at
    while at in left and at not in ends:
        at = moved(at, left.pop(at))
        yield at
