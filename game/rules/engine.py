"""The rules of play: a state and a move give the next state. Play, hints and par all use these.

The engine moves the rat between walls. All else it asks of the mechanics that the maze uses.
"""

from collections.abc import Iterator

from game.directions import Direction, Moves
from game.maze import FLOOR, ICE, WALL, Maze
from game.neighbours import Neighbours
from game.rules.mechanics.base import Mechanic, Owners
from game.rules.mechanics.cheese import Cheese
from game.rules.mechanics.table import MECHANICS
from game.rules.state import CAUGHT, ESCAPED, WALL_BUMP, Bump, State, Turn


class Rules:
    """It remembers its last answers, so each thread needs its own."""

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self.maze = maze
        self.moves = moves = maze.allowed(moves)
        neighbours = Neighbours(maze.tiles, maze.stride, moves)
        self._offsets = {direction: neighbours.offsets[direction] for direction in moves.order}
        self._sides = neighbours.sides
        self._tiles = maze.tiles
        self._exits = frozenset(maze.exits)

        self._owners: Owners = {}
        self.mechanics = [kind(maze, self._owners) for kind in MECHANICS if kind.used_by(maze)]
        self._owners.update({tile: mechanic for mechanic in self.mechanics for tile in mechanic.tiles})
        # A search makes millions of moves, so only those with something to say are asked.
        self._goes_back = [each.goes_back for each in self._defining("goes_back")]
        self._obstacles = [each.obstacle for each in self._defining("obstacle")]
        self._refusals = [each.refuses for each in self._defining("refuses")]
        self._moved = [each.moved for each in self._defining("moved")]
        self._choices: list[tuple[Direction | None, int]] = list(self._offsets.items())
        if any(mechanic.rewards_waiting for mechanic in self.mechanics):
            self._choices.append((None, 0))

        self.cheeses = next((each.blocks for each in self.mechanics if isinstance(each, Cheese)), ())
        self.all_cheese = (1 << len(self.cheeses)) - 1
        self.start = State(maze.start)
        for mechanic in self.mechanics:
            mechanic.begin(self.start)
        # An entrance that was put on an item starts with it.
        if owner := self._owners.get(maze.tiles[maze.start]):
            owner.arrive(self.start)

    def move(self, state: State, direction: Direction | None) -> Turn | None:
        """The turn that follows a step, or a wait if `direction` is None. A bump is no move: None."""
        route: tuple[int, ...] = ()
        if direction is not None:
            route = self._route(state, self._offsets[direction]) if direction in self._offsets else ()
            if not route:
                return None
        after = self._after(state, route)
        events = {event for mechanic in self.mechanics for event in mechanic.events(state, after, route)}
        if after.rat in after.cats:
            events.add(CAUGHT)
        elif after.rat in self._exits:
            events.add(ESCAPED)
        return Turn(state, after, route, frozenset(events))

    def safe_moves(self, state: State) -> Iterator[tuple[Direction | None, State, tuple[int, ...]]]:
        """For searches: each move that is neither a bump nor the rat's end, with its state and route."""
        tiles, rat = self._tiles, state.rat
        for direction, offset in self._choices:
            if tiles[rat + offset] == WALL:
                continue  # The commonest bump, for speed.
            route = self._route(state, offset) if offset else ()
            if route or direction is None:
                after = self._after(state, route)
                if after.rat not in after.cats:
                    yield direction, after, route

    def bump(self, state: State, direction: Direction) -> Bump | None:
        """Why the rat cannot go that way; None if it can."""
        if direction not in self._offsets:
            return WALL_BUMP
        offset = self._offsets[direction]
        return None if self._route(state, offset) else self._barrier(state, state.rat, offset, 0)

    def _defining(self, method: str) -> list[Mechanic]:
        return [mechanic for mechanic in self.mechanics if method in vars(type(mechanic))]

    def _route(self, state: State, offset: int) -> tuple[int, ...]:
        """The blocks that the rat enters: none for a bump, several on ice."""
        block = state.rat
        for goes_back in self._goes_back:
            if goes_back(state, block + offset):
                return (block + offset,)
        route: list[int] = []
        while not self._barrier(state, block, offset, len(route)):
            block += offset
            route.append(block)
            if self._tiles[block] != ICE or block in state.cats or block in self._exits:
                break
        return tuple(route)

    def _barrier(self, state: State, block: int, offset: int, slid: int) -> Bump | None:
        """What keeps the rat from going on from `block`, to which it has slid over so many blocks."""
        ahead = block + offset
        for obstacle in self._obstacles:
            if bump := obstacle(state, block, ahead):
                return bump
        if self._tiles[ahead] != FLOOR and (bump := self._shut(state, ahead)):
            return bump
        for refuses in self._refusals:
            if bump := refuses(state, block, ahead, slid):
                return bump
        if offset in self._sides:
            left, right = self._sides[offset]
            return self._shut(state, block + left) or self._shut(state, block + right)
        return None

    def _shut(self, state: State, block: int) -> Bump | None:
        tile = self._tiles[block]
        if tile in self._owners:
            return self._owners[tile].shut(state, block)
        return WALL_BUMP if tile == WALL else None

    def _after(self, before: State, route: tuple[int, ...]) -> State:
        after = before.copy()
        if route:
            after.rat = route[-1]
        tile = self._tiles[after.rat]
        if tile in self._owners and after.rat not in after.cats:
            self._owners[tile].arrive(after)
        for moved in self._moved:
            moved(before, after, route)
        return after
