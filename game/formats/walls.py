"""Which symbol is wall, where its look does not say. The rules are those of docs/formats.md, in order."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from game.directions import Moves
from game.formats.ends import Ends, Rows, gaps
from game.formats.legend import Legend
from game.maze import FLOOR, WALL, fenced, find_all
from game.neighbours import Neighbours
from game.progress import Progress

_MOST_DOORS = 4  # In an outer wall. The walls of a maze that has none meet its edge far more often.
_ROOMY = 0.4  # The share of floor inside it. A maze of cells has about a half.
_SEVERAL_FORKS = 3


@dataclass
class Candidate:
    """The grid with one choice of wall, and facts about it. Each is worked out only if a rule asks."""

    legend: Legend
    whole: Rows  # With its fence, if it has one.
    rows: Rows
    ends: list[Ends]
    diagonal: bool
    progress: Progress

    @property
    def placed(self) -> bool:
        """Whether its ends lie on floor, and none had to be moved."""
        return not any(self.ends[0].doubts)

    @property
    def given(self) -> bool:
        return self.ends[0].given

    @cached_property
    def doors(self) -> int | None:
        """How many gaps its outer wall has; None if it has no such wall."""
        openings, top, bottom = gaps(self.whole), self.whole[0], self.whole[-1]
        solid = {top[0], top[-1], bottom[0], bottom[-1]} == {WALL}
        return len(openings) if solid and openings is not None else None

    @property
    def ringed(self) -> bool:
        return self.doors is not None and self.doors <= _MOST_DOORS

    @cached_property
    def forks(self) -> int:
        """Blocks at which there is a choice of ways, counted up to several."""
        neighbours = Neighbours(self._tiles, self._stride, Moves())
        found = (block for block in find_all(self._tiles, FLOOR) if len(neighbours.of(block)) > 2)
        return len(list(islice(found, _SEVERAL_FORKS)))

    @cached_property
    def joined(self) -> bool:
        return any(self._from_entrance[block] for block in self._blocks[1:])

    @cached_property
    def reach(self) -> float:
        """The share of the inside that can be reached from the ends."""
        floods = (
            [self._from_entrance] if self.joined else [self._from_entrance, self._flood(self._blocks[1:])]
        )
        return sum(self._share(flood, 1) for flood in floods)

    @property
    def is_closed_maze(self) -> bool:
        return self.doors == 0 and self.forks == _SEVERAL_FORKS

    @property
    def winds(self) -> bool:
        """Whether much of the inside is reached, and more than a way straight across would take."""
        height, width = len(self.whole) - 2, len(self.whole[0]) - 2
        return self.reach >= max(_ROOMY, (height + width - 0.5) / (height * width))

    @property
    def room(self) -> float:
        """The share of the inside that is not wall."""
        return 1 - self._share(self._tiles, WALL)

    @cached_property
    def _tiles(self) -> bytes:
        return fenced(self.whole)

    @property
    def _stride(self) -> int:
        return len(self.whole[0]) + 2

    @property
    def _blocks(self) -> list[int]:
        ends, cut = self.ends[0], len(self.rows) < len(self.whole)
        return [(row + cut) * self._stride + col + cut for row, col in (ends.start, *ends.exits)]

    @cached_property
    def _from_entrance(self) -> bytearray:
        return self._flood(self._blocks[:1])

    def _flood(self, sources: list[int]) -> bytearray:
        reached = bytearray(len(self._tiles))
        neighbours = Neighbours(self._tiles, self._stride, Moves.parse("8" if self.diagonal else "4"))
        for count, (block, _distance) in enumerate(neighbours.flood(sources)):
            reached[block] = 1
            if not count % 20_000:
                self.progress(count / len(reached))
        return reached

    def _share(self, values: bytes | bytearray, value: int) -> float:
        rim = 1 + (self.doors is not None)  # The fence, and the outer wall.
        width = self._stride - 2 * rim
        firsts = range(rim * (self._stride + 1), len(values) - rim * self._stride, self._stride)
        return sum(values.count(value, first, first + width) for first in firsts) / (len(firsts) * width)


def choose(usual: Candidate, rivals: list[Candidate]) -> list[Candidate]:
    """Those that the rules leave. `usual` has the wall that convention would choose."""
    return _by_outer_wall(usual, rivals) or _by_ends(usual, rivals)


def _by_outer_wall(usual: Candidate, rivals: list[Candidate]) -> list[Candidate]:
    """An edge of one symbol is as often open ground, so what lies inside it has to look like a maze."""
    for rival in rivals:
        if not rival.ringed or not _ROOMY <= rival.room < 1 or (usual.ringed and usual.reach >= rival.reach):
            continue
        if usual.given and usual.placed != rival.placed:
            return [usual if usual.placed else rival]
        if rival.placed and (rival.is_closed_maze or (rival.joined and rival.winds)):
            return [rival]
        if _may_be_walled_in(rival, usual):
            return [usual, rival]
    return []


def _may_be_walled_in(rival: Candidate, usual: Candidate) -> bool:
    """Gaps that lead nowhere do not count: swapped, any maze without an outer wall has such."""
    if rival.placed:
        return rival.given or rival.doors == 0 or (rival.room > 0.5 and rival.joined)
    return rival.joined and rival.winds and (rival.doors == 0 or not usual.joined)


def _by_ends(usual: Candidate, rivals: list[Candidate]) -> list[Candidate]:
    """The ends must lie on floor. If they do either way, a way between them tells."""
    rival = next((each for each in rivals if each.placed and (each.given or not each.ringed)), None)
    if not rival:
        return [usual] if usual.placed or usual.ringed or usual.legend.plain else [usual, *rivals]
    if usual.placed and (_is_walled_in(usual) or not rival.joined or usual.joined):
        return [usual]
    return [rival] if _gives_way(usual, rival) else [usual, rival]


def _is_walled_in(usual: Candidate) -> bool:
    """Then it is the maze, even if it has no path."""
    if usual.doors == 0 and not usual.given:
        return usual.room >= _ROOMY / 2
    roomy = usual.ringed and usual.room >= _ROOMY
    return roomy and (usual.forks == _SEVERAL_FORKS or (usual.given and usual.winds))


def _gives_way(usual: Candidate, rival: Candidate) -> bool:
    """Whether convention, which has an end in a wall or no path, yields without a question."""
    if usual.legend.plain or (usual.ringed and _holds_a_maze(usual)):
        return False
    if rival.ends[0][:2] == ((1, 1), ((len(rival.rows), len(rival.rows[0])),)) and not usual.placed:
        return usual.doors is None or rival.given or rival.joined
    return rival.joined and (
        (rival.given and not usual.placed) or (rival.forks > 0 and rival.reach >= _ROOMY)
    )


def _holds_a_maze(usual: Candidate) -> bool:
    if usual.given and not usual.placed:
        return usual.doors == 0 and usual.room >= _ROOMY
    return usual.doors == 0 or usual.joined or (usual.placed and usual.forks > 0)
