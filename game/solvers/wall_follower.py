"""The left-hand rule. It needs no marks, and so cannot reach an exit that its wall does not touch."""

from game.directions import Direction, Moves
from game.i18n import N_, _
from game.maze import WALL, Maze
from game.solvers.base import Outcome, Step
from game.solvers.walker import Walker
from game.solvers.wording import findings

_APPROACH_LINE, _WALK_LINE, _GIVE_UP_LINE, _FOUND_LINE = 1, 4, 6, 7
_LEFT = -2


class WallFollower(Walker):
    title = N_("Wall follower")
    summary = N_("Keeps its left paw on the wall, and gives up if that only leads round in a circle.")
    pseudocode = (
        N_("start at the entrance"),
        N_("walk straight until beside a wall"),
        N_("until at an exit:"),
        N_("  look left, then on round to the right"),
        N_("  walk the first way that is open"),
        N_("  if the first move would be repeated:"),
        N_("    give up"),
        N_("path found"),
    )

    def __init__(self, maze: Maze, moves: Moves) -> None:
        super().__init__(maze, moves)
        turns = range(_LEFT, _LEFT + 8, 1 if moves.diagonals else 2)
        self._sweeps = [tuple(heading.turned(turn) for turn in turns) for heading in Direction]
        self._straights = [direction for direction in moves.order if not direction.diagonal]
        self._shortcuts = self._ways_into_exits() if moves.diagonals else {}
        # The rat walks `_approach` steps straight on, and then turns to have a wall on its left.
        self._approach, block = 0, maze.start
        while (heading := self._heading_along_wall(block)) is None:
            self._approach += 1
            block += self._neighbours.offsets[self._straights[0]]
        self._first_heading = heading
        # No two moves along a wall lead to the same next move, so any circle comes back to the first.
        self._first_move = block, self._first_open(block, self._sweeps[heading])

    def _ways_into_exits(self) -> dict[int, Direction]:
        """Diagonals cut corners, so the rat would brush past an exit on a corner if it did not look."""
        neighbours = self._neighbours
        return {
            block - neighbours.offsets[direction]: direction
            for direction in reversed(self.moves.order)
            for block in self._exits
            if not neighbours.obstacle(block, -neighbours.offsets[direction])
        }

    def _heading_along_wall(self, block: int) -> Direction | None:
        for heading in self._straights:
            if self.maze.tiles[block + self._neighbours.offsets[heading.turned(_LEFT)]] == WALL:
                return heading
        return None

    def _first_open(self, block: int, directions: tuple[Direction, ...]) -> Direction | None:
        neighbours = self._neighbours
        for direction in directions:
            if not neighbours.obstacle(block, neighbours.offsets[direction]):
                return direction
        return None

    def _options(self, block: int, step: int) -> tuple[Direction, ...]:
        """The directions to try, in order, from `block` after `step` steps."""
        if block in self._shortcuts:
            return (self._shortcuts[block],)
        if step < self._approach:
            return (self._straights[0],)
        return self._sweeps[self._first_heading if step == self._approach else self._heading(step)]

    def _choose(self) -> Direction | Outcome:
        here = self._trail[-1]
        direction = self._first_open(here, self._options(here, self.step))
        if direction is None:
            return Outcome.NO_PATH
        if self.step > self._approach and (here, direction) == self._first_move:
            return Outcome.GAVE_UP
        return direction

    def _explain(self) -> Step:
        here = self.position
        at = self.maze.label(here)
        if self.outcome is Outcome.GAVE_UP:
            sentence = _("This wall leads round to {at} again: give up, though there may be a path", at=at)
            return Step("stop", here, (), _GIVE_UP_LINE, sentence)
        if self.outcome is Outcome.NO_PATH:
            tried = self._look_until(here, self._options(here, 0), None)
            return Step(
                "stop", here, tried, _GIVE_UP_LINE, _("The entrance is walled in, so there is no path")
            )
        origin, direction = self._last_move()
        tried = self._look_until(origin, self._options(origin, self.step - 1), direction)
        if self.outcome is Outcome.FOUND:
            line, sentence = _FOUND_LINE, N_("{findings}: walk to {at}, the exit, and the path is found")
        elif self.step <= self._approach:
            line, sentence = _APPROACH_LINE, N_("There is no wall to follow yet: walk straight on to {at}")
        else:
            line, sentence = _WALK_LINE, N_("{findings}: walk to {at}")
        action = "back" if self.backtracking else "walk"
        return Step(action, origin, tried, line, _(sentence, findings=findings(tried), at=at))
