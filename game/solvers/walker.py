"""What the solvers have in common that walk the maze by a local rule, trailing yarn."""

from abc import abstractmethod
from array import array

from game.directions import Direction, Moves
from game.i18n import N_, _
from game.maze import Maze
from game.solvers.base import Counters, Entry, Outcome
from game.solvers.marks import CROSSED_OUT, FREE, KIND, THREAD
from game.solvers.search import Search, place_from_top
from game.solvers.tally import Tally

# The journal has a byte for each step: the direction walked, plus _BACK if that wound up yarn; or _HALT.
_BACK, _HALT = 8, 16


class Walker(Search):
    """Retracing the last piece of yarn winds it up; any other move lays more.

    So the trail can cross itself. A block keeps the link of the first yarn on it, and following the
    links from the exit cuts every loop out of the path.
    """

    structure = N_("Trail")
    columns = (N_("depth"), N_("position"), N_("heading"))
    walks = True

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        self.marks[maze.start] = THREAD
        self._trail = array("I", [maze.start])
        self._covered = bytearray([FREE])  # For each block of the trail, the mark that the yarn met there.
        self._uncovered = bytearray()  # The same, for the pieces wound up.
        self._journal = bytearray()
        self._tally = Tally(1)
        self._visited = 1

    @abstractmethod
    def _choose(self) -> Direction | Outcome:
        """The way to walk next, or how the search ends where the rat stands."""

    def _forward(self, most: int) -> int:
        choice = self._choose()
        if isinstance(choice, Outcome):
            self.outcome = choice
            self._journal.append(_HALT)
            return 1
        there = self._trail[-1] + self._neighbours.offsets[choice]
        if len(self._trail) > 1 and there == self._trail[-2]:
            self._wind_up()
            self._journal.append(choice | _BACK)
        else:
            self._lay(there, choice)
            self._journal.append(choice)
        if there in self._exits:
            self.outcome = Outcome.FOUND
        return 1

    def _lay(self, block: int, direction: int) -> None:
        met = self.marks[block]
        if met & KIND != THREAD:
            self.marks[block] = THREAD | self._neighbours.links[direction]
        self._trail.append(block)
        self._covered.append(met)
        self._visited += met == FREE
        self._tally.push()

    def _undo_lay(self, direction: int) -> None:
        self.marks[self._trail.pop()] = met = self._covered.pop()
        self._visited -= met == FREE
        self._tally.undo_push()

    def _wind_up(self) -> None:
        block, met = self._trail.pop(), self._covered.pop()
        if met & KIND != THREAD:
            self.marks[block] ^= CROSSED_OUT
        self._uncovered.append(met)
        self._tally.pops += 1

    def _undo_wind_up(self, direction: int) -> None:
        block, met = self._trail[-1] - self._neighbours.offsets[direction], self._uncovered.pop()
        if met & KIND != THREAD:
            self.marks[block] ^= CROSSED_OUT
        self._trail.append(block)
        self._covered.append(met)
        self._tally.pops -= 1

    def _backward(self, most: int) -> int:
        move = self._journal.pop()
        if move & _BACK:
            self._undo_wind_up(move ^ _BACK)
        elif move != _HALT:
            self._undo_lay(move)
        return 1

    def _heading(self, step: int) -> int:
        """The value of the direction walked in `step`."""
        return self._journal[step - 1] % _BACK

    def _last_move(self) -> tuple[int, Direction]:
        """Where the last step, which was not a halt, set out from, and its direction."""
        direction = Direction(self._heading(self.step))
        return self.position - self._neighbours.offsets[direction], direction

    @property
    def position(self) -> int:
        return self._trail[-1]

    @property
    def size(self) -> int:
        return len(self._trail)

    @property
    def backtracking(self) -> bool:
        return self.step > 0 and bool(self._journal[-1] & _BACK)

    def counters(self) -> Counters:
        return Counters(self.step, self._tally.pushes, self._tally.pops, self._visited, self._tally.peak)

    def entries(self, first: int, count: int) -> list[Entry]:
        return [self._entry(place) for place in range(self.size - 1, -1, -1)[first : first + count]]

    def _entry(self, place: int) -> Entry:
        block = self._trail[place]
        heading = self._neighbours.directions[block - self._trail[place - 1]].letter if place else "-"
        return Entry(block, (str(place + 1), self.maze.label(block), heading))

    def entry_index(self, block: int) -> int | None:
        return place_from_top(self._trail, block)

    def _opening(self) -> str:
        return _("Start at the entrance {at}", at=self.maze.label(self.maze.start))
