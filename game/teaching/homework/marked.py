"""Answers that mark the path on a copy of the maze: with one symbol, with arrows, or with step numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import islice, product

from game import numbering
from game.directions import Direction, Moves
from game.i18n import _
from game.maze import Maze, Position
from game.solvers.every_path import every_path
from game.teaching.homework import words
from game.teaching.homework.answer import Answer, ClaimedPath, Flaw, Unreadable
from game.teaching.homework.direction_words import SIGNS
from game.teaching.homework.expect import Style
from game.teaching.homework.grids import PrintedGrid
from game.teaching.homework.ordering import nearest_attempt, threads
from game.teaching.homework.steps import beside, ends_of, is_floor, moved, spread, unbroken

_STARS = ("*", "☆", "★", "**")
_FLOORS = (" ", "0", "□", "⬜", ".", "·", "_", "-", "1")  # Of two, the later one is a mark.
_MOST_KINDS = 3


def read_marks(pictures: Sequence["Picture"]) -> Answer | None:
    """A picture before the last may show the search on its way."""
    shown = [each for each in pictures if each is pictures[-1] or not each.shows_the_search]
    routes, reading = [], ""
    seen: Counter[frozenset[Position]] = Counter()
    for picture in shown:
        route, reading = picture.read(seen)
        routes.append(replace(route, called_shortest=words.says_shortest(picture.heading)))
    return Answer(routes, reading) if routes else None


def pictures_agree(pictures: Sequence["Picture"], routes: Sequence[ClaimedPath]) -> bool:
    """A path that is drawn must be listed. Other marks, as of visits, must at last cover a listed path."""
    drawn = [each for each in pictures if len(each.marks) > 2 and not each.all_floor]
    if not drawn:
        return True
    ways = {frozenset(route.positions) - drawn[0].ends for route in routes}
    if all(each.blocks_of_a_kind & ways for each in drawn):
        return True
    if any(each.way and each.way not in ways for each in drawn):
        return False
    return all(each.on_floor for each in drawn) and any(each.covers(way) for each in drawn for way in ways)


class Picture:
    """A printed grid, with its marks told from its walls and floor."""

    def __init__(self, grid: PrintedGrid, heading: str, maze: Maze, moves: Moves, style: Style) -> None:
        self.style = style
        self.maze, self.moves, self.heading = maze, moves, heading
        self.symbols, self.wall = grid.symbols, grid.wall
        self.start, self.exits = ends_of(maze)
        self.ends = {self.start, *self.exits}
        self._inner = {at: symbol for at, symbol in grid.symbols.items() if at not in self.ends}
        on_floor = {symbol for at, symbol in self._inner.items() if symbol != grid.wall or is_floor(maze, at)}
        kinds = on_floor - {grid.wall}
        self.floor = next((symbol for symbol in _FLOORS if symbol in kinds), None)
        if kinds == {"1"} and "0" in on_floor:
            self.floor = None  # A solution matrix: 1 on the path, and 0 on wall and floor alike.
        self.marks = {
            at: symbol for at, symbol in self._inner.items() if symbol not in (self.floor, grid.wall)
        }
        self.all_floor = len(on_floor) == 1 and self.floor is None
        if self.all_floor and on_floor.isdisjoint((*_STARS, *"23456789v", *SIGNS)):
            self.marks = {}  # It is the maze itself, in symbols of its own.
        if not self.marks and (symbol := grid.symbols[self.start]) in _STARS and symbol != grid.wall:
            self.marks = {self.start: symbol}

    @property
    def blocks_of_a_kind(self) -> set[frozenset[Position]]:
        return {frozenset(self._marked(kind)) for kind in list(set(self.marks.values()))[: _MOST_KINDS + 1]}

    @cached_property
    def on_floor(self) -> bool:
        return all(is_floor(self.maze, at) for at in self.marks)

    @cached_property
    def way(self) -> frozenset[Position] | None:
        """The blocks between the ends, if it shows a whole path."""
        try:
            route, _reading = self.read(Counter())
        except Unreadable:
            return None
        whole = (
            not route.flaw
            and route.positions[-1] in self.exits
            and unbroken(route.positions, self.moves.diagonals)
        )
        return frozenset(route.positions) - self.ends if whole and self.on_floor else None

    @property
    def shows_the_search(self) -> bool:
        reached = spread(self.start, self.marks.keys() | self.exits, self.moves)
        return self.on_floor and reached.keys() >= self.marks.keys() and self.way is None

    def arrives(self) -> bool:
        return not self.exits.isdisjoint(spread(self.start, self.marks.keys() | self.exits, self.moves))

    def covers(self, way: Set[Position]) -> bool:
        """In a table of distances, a step's figure may also be that of wall or floor."""
        return way <= self.marks.keys() or len({self.symbols.get(at) for at in way}) == len(way) > _MOST_KINDS

    def read(self, seen: Counter[frozenset[Position]]) -> tuple[ClaimedPath, str]:
        """`seen` counts the earlier grids with the same marks, since those may stand for several paths."""
        kinds = set(self.marks.values())
        if arrows := {kind for kind in kinds if _is_arrow(kind, kinds)}:
            return self._follow_arrows(arrows), _("a grid marked with arrows")
        figures = [symbol for symbol in self.marks.values() if symbol.isdecimal()]
        if len(set(figures)) > _MOST_KINDS or len(set(figures)) == len(figures) > 1:
            return self._follow_numbers(), _("a grid with the steps numbered")
        symbol = self._path_symbol(kinds)
        marked = frozenset(self._marked(symbol))
        seen[marked] += 1
        return self._thread(symbol, marked, seen[marked]), _("a grid marked with {symbol}", symbol=symbol)

    def _marked(self, symbol: str | None) -> set[Position]:
        return {at for at, each in self._inner.items() if each == symbol}

    def _joins(self, symbol: str | None) -> bool:
        return not self.exits.isdisjoint(spread(self.start, self._marked(symbol) | self.exits, self.moves))

    def _path_symbol(self, kinds: set[str]) -> str:
        """Other marks are taken for dead ends, which never join the entrance to an exit."""
        stars = [star for star in _STARS if star in kinds]
        if len(kinds) == 1 or (len(stars) == 1 and self._joins(stars[0])):
            return stars[0] if stars else min(kinds)
        if len(kinds) <= _MOST_KINDS:
            joining = [kind for kind in kinds if self._joins(kind)]
            if (first := self.symbols[self.start]) in kinds and (first in joining or not self.arrives()):
                return first
            if len(joining) == 1 and not stars and first not in kinds:
                return joining[0]
            if not self.arrives():
                return stars[0] if stars else Counter(self.marks.values()).most_common(1)[0][0]
        raise _unclear()

    def _thread(self, symbol: str, marked: frozenset[Position], turn: int) -> ClaimedPath:
        exits = {at for at in self.exits if self.symbols[at] == symbol} or self.exits
        found = list(islice(threads(self.maze, self.moves, marked, exits), turn))
        if not found:
            floor = self._marked(self.floor)
            if symbol not in (*_STARS, self.symbols[self.start]) and any(
                threads(self.maze, self.moves, floor, exits)
            ):
                raise _unclear()  # The marks may be the dead ends, and what is left the path.
            return self._with_strays(nearest_attempt(self.start, marked, exits, self.moves), marked)
        path = found[-1]
        if self.symbols[self.start] == symbol:
            self._check_exit_is_marked(path[-1])
        if self.all_floor and path != list(map(self.maze.position, next(every_path(self.maze, self.moves)))):
            return ClaimedPath(path, Flaw(None, _("it marks all the floor, not a path")))
        return ClaimedPath(path)

    def _follow_numbers(self) -> ClaimedPath:
        """A step may have the wall's figure. Step 1 may have the floor's, so it is looked for last."""
        numbers = {
            at: int(symbol)
            for at, symbol in self._inner.items()
            if symbol.isdecimal() and int(symbol) > 1 and (symbol != self.wall or is_floor(self.maze, at))
        }
        if len(set(numbers.values())) < len(numbers) or not numbers:
            raise Unreadable(_("its grid has numbers that may be distances, not the steps of a path"))
        path = sorted(numbers, key=numbers.__getitem__)
        if numbers[path[0]] == 2:
            path[:0] = self._step_one(path[0])
        if beside(self.start, path[-1]) and not beside(self.start, path[0]):
            path.reverse()  # They count down to the exit.
        last = [at for at in self.exits if beside(at, path[-1])][:1]
        if last and self.symbols[self.start] == "1":
            self._check_exit_is_marked(last[0])
        return ClaimedPath([self.start, *path, *last])

    def _step_one(self, two: Position) -> list[Position]:
        """The block between an end and step 2, unless that end is step 1 itself."""
        if any(self.symbols[end] == "1" for end in self.ends):
            return []
        ones = [at for way in self.moves.order if self._inner.get(at := moved(two, way)) == "1"]
        near = [at for at in ones if any(moved(at, way) in self.ends for way in self.moves.order)]
        return [at for at in near if is_floor(self.maze, at)][:1]

    def _check_exit_is_marked(self, exit: Position) -> None:
        """Otherwise the program may have stopped one block short."""
        unmarked = self.symbols[exit] != self.symbols[self.start] and self.symbols[exit] in _FLOORS
        if unmarked and not self.style.form:
            raise Unreadable(_("its grid marks the entrance but not the exit, which --form grid allows"))

    def _follow_arrows(self, kinds: set[str]) -> ClaimedPath:
        """An arrow shows the way on; or else the way in, or the way back."""
        arrows = {at: SIGNS[kind.upper()] for at, kind in self.marks.items() if kind in kinds}
        for end in self.ends:
            if _is_arrow(self.symbols[end], kinds) and self.symbols[end] not in "SE":
                arrows[end] = SIGNS[self.symbols[end].upper()]
        marked = frozenset(arrows) - self.ends
        path = list(_along(self._first_arrow(arrows) | arrows, self.start, self.exits))
        if path[-1] in self.exits and marked <= set(path):
            return ClaimedPath(path)
        for turned in ({at: way.opposite for at, way in arrows.items()}, arrows):
            for end, way in product(self.exits, self.moves.order):
                back = list(_along({end: way} | turned, end, {self.start}))
                if back[-1] == self.start and marked <= set(back):
                    return ClaimedPath(back[::-1])
        if self.on_floor and path[-1] in self.exits:
            raise _unclear()  # The others may be left from the search.
        return self._with_strays(path, marked)

    def _first_arrow(self, arrows: dict[Position, Direction]) -> dict[Position, Direction]:
        """For an entrance that has none: towards an arrow that no other points at."""
        aimed_at = {moved(at, way) for at, way in arrows.items()}
        ways = [way for way in self.moves.order if moved(self.start, way) in arrows]
        return {self.start: min(ways, key=lambda way: moved(self.start, way) in aimed_at)} if ways else {}

    def _with_strays(self, path: list[Position], marked: frozenset[Position]) -> ClaimedPath:
        if strays := marked.difference(path):
            at = numbering.label(min(strays))
            return ClaimedPath(path, Flaw(None, _("it also marks {at}, which is not on the way", at=at)))
        return ClaimedPath(path)


def _unclear() -> Unreadable:
    return Unreadable(_("its grid has several kinds of mark, and none is clearly the path"))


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
