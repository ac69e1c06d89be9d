"""The rules of play: a state and a move give the next state. Play, hints and par all use these."""

from collections.abc import Hashable, Iterator

from game.directions import Direction, Moves
from game.maze import DOORS, PEG, WALL, Maze
from game.rules.cats import CatMap, Hunt, Plan, held_back, plan_hunt
from game.rules.state import Bump, Event, State, Turn
from game.rules.tiles import MAX_CATS, MAX_CHEESES, TILE_RULES, Layout

__all__ = ["MAX_CATS", "MAX_CHEESES", "Bump", "Event", "Rules", "State", "Turn"]

Step = tuple[State, tuple[int, ...], tuple[Plan, ...]]  # A turn without its events.


class Rules:
    """It remembers its last answers, so each thread needs its own."""

    def __init__(self, maze: Maze, moves: Moves) -> None:
        self.maze = maze
        self.moves = moves = maze.allowed(moves)
        self.layout = Layout(maze)
        self.cheeses = self.layout.cheeses
        self.all_cheese = (1 << len(self.cheeses)) - 1
        self._exits = frozenset(maze.exits)
        self._offsets = {direction: maze.offset(direction) for direction in moves.order}
        self._sides = {
            direction: (maze.offset(direction.turned(-1)), maze.offset(direction.turned(1)))
            for direction in moves.order
            if moves.strict and direction.diagonal
        }
        # Only a cat makes a wait worth trying.
        self._choices = [*self._offsets.items(), *([(None, 0)] if self.layout.cats else [])]
        self._keep_still: tuple[Plan, ...] = ((),) * len(self.layout.cats)
        start = State(maze.start, 0, 0, self.layout.cats, (maze.start,) if maze.yarn else ())
        # An entrance that was put on an item starts with it.
        arrival = TILE_RULES[maze.tiles[maze.start]].arrival
        self.start = arrival(self.layout, start) if arrival else start
        # The last answer, since a search tries every move from one state and every frame draws one.
        self._planned: tuple[State | None, Hunt] = (None, Hunt((), set(), ()))
        self._cat_maps: dict[Hashable, CatMap] = {}

    def move(self, state: State, direction: Direction | None) -> Turn | None:
        """The turn that follows a step, or a wait if `direction` is None. A bump is no move: None."""
        step = self._step(state, direction)
        return step and Turn(*step, frozenset(self._events(state, *step)))

    def safe_moves(self, state: State) -> Iterator[tuple[Direction | None, State, tuple[int, ...]]]:
        """For searches: each move that is neither a bump nor the rat's end, with its state and route."""
        tiles, rat = self.maze.tiles, state.rat
        for direction, offset in self._choices:
            if tiles[rat + offset] == WALL:
                continue  # The commonest bump, for speed.
            if (step := self._step(state, direction)) and step[0].rat not in step[0].cats:
                yield direction, step[0], step[1]

    def bump(self, state: State, direction: Direction) -> Bump | None:
        """Why the rat cannot go that way; None if it can."""
        if direction not in self._offsets:
            return Bump.WALL
        return None if self._pops(state, direction) else self._barrier(state, state.rat, direction, 0)

    def cat_plans(self, state: State) -> tuple[Plan, ...]:
        """The blocks that each cat will enter after the rat's next move, unless new yarn stops it."""
        return self._hunt(state).plans

    def yarn_left(self, state: State) -> int | None:
        """How many more pushes the ball holds; None if the rat is not tied."""
        return self.maze.yarn + 1 - len(state.yarn) if state.yarn else None

    def tied_peg(self, state: State) -> int | None:
        """None while the yarn is still tied to the entrance."""
        return state.yarn[0] if state.yarn and self.maze.tiles[state.yarn[0]] == PEG else None

    def pressed_plates(self, state: State) -> frozenset[int]:
        return frozenset(self.layout.plates).intersection(state.yarn)

    def open_gates(self, state: State) -> frozenset[int]:
        return frozenset(gate for gate in self.layout.gates if not self._shut(state, gate))

    def opened_doors(self, state: State) -> frozenset[int]:
        """Those that a key from the pouch has opened."""
        tiles, bits = self.maze.tiles, self.layout.bits
        return frozenset(at for at in self.layout.locks if state.used & bits[at] and tiles[at] in DOORS)

    def _step(self, state: State, direction: Direction | None) -> Step | None:
        route: tuple[int, ...] = ()
        rat, cheese, keys, cats, yarn, pouch, used = state
        if direction is not None:
            if direction not in self._offsets:
                return None
            if yarn and self._pops(state, direction):
                route, yarn = yarn[-2:-1], yarn[:-1]
            elif route := self._route(state, direction):
                yarn = yarn and yarn + route
            else:
                return None
            rat = route[-1]
        after = State(rat, cheese, keys, cats, yarn, pouch, used)
        if rat in cats:
            return after, route, self._keep_still
        if arrival := TILE_RULES[self.maze.tiles[rat]].arrival:
            after = arrival(self.layout, after)
        if not cats or rat in self._exits:
            return after, route, self._keep_still
        plans, first_steps, ends = self._hunt(state)
        # A cat that meets the rat goes no further.
        if yarn or rat in first_steps:
            plans = tuple([plan[:1] if plan and plan[0] == rat else plan for plan in plans])
            plans = held_back(cats, plans, after.yarn[:-1]) if yarn else plans
            ends = tuple([plan[-1] if plan else cat for cat, plan in zip(cats, plans, strict=True)])
        return State(rat, after.cheese, after.keys, ends, *after[4:]), route, plans

    def _hunt(self, state: State) -> Hunt:
        planned_for, hunt = self._planned
        if planned_for is not state:
            hunt = plan_hunt(state.cats, state.rat, self.maze.stride, self._cat_map(state), state.yarn)
            self._planned = (state, hunt)
        return hunt

    def _cat_map(self, state: State) -> CatMap:
        """Where cats may walk with the doors and gates as they are. They have no pouch to open one with."""
        opened = (state.keys, state.used, self.pressed_plates(state))
        if opened not in self._cat_maps:
            keyless, tiles = state._replace(pouch=b""), self.maze.tiles
            self._cat_maps[opened] = CatMap(
                lambda block: (
                    not (
                        TILE_RULES[tiles[block]].shunned or block in self._exits or self._shut(keyless, block)
                    )
                )
            )
        return self._cat_maps[opened]

    def _pops(self, state: State, direction: Direction) -> bool:
        return len(state.yarn) > 1 and state.yarn[-2] == state.rat + self._offsets[direction]

    def _route(self, state: State, direction: Direction) -> tuple[int, ...]:
        """The blocks that the rat enters, going on: none for a bump, several on ice."""
        tiles, block, offset = self.maze.tiles, state.rat, self._offsets[direction]
        route: list[int] = []
        while not self._barrier(state, block, direction, len(route)):
            block += offset
            route.append(block)
            if not TILE_RULES[tiles[block]].slippery or block in state.cats or block in self._exits:
                break
        return tuple(route)

    def _barrier(self, state: State, block: int, direction: Direction, slid: int) -> Bump | None:
        """What keeps the rat from going on from `block`, to which it has slid over so many blocks."""
        tiles, ahead = self.maze.tiles, block + self._offsets[direction]
        if ahead in state.yarn:
            return Bump.CROSSING
        tile = TILE_RULES[tiles[ahead]]
        if tile.barrier and (bump := tile.barrier(self.layout, state, ahead)):
            return bump
        if tile.heading not in (None, direction) or TILE_RULES[tiles[block]].heading not in (None, direction):
            return Bump.DRAIN
        for side in self._sides.get(direction, ()):
            if bump := self._shut(state, block + side):
                return bump
        return Bump.TAUT if state.yarn and len(state.yarn) + slid > self.maze.yarn else None

    def _shut(self, state: State, block: int) -> Bump | None:
        barrier = TILE_RULES[self.maze.tiles[block]].barrier
        return barrier(self.layout, state, block) if barrier else None

    def _events(
        self, before: State, after: State, route: tuple[int, ...], cat_routes: tuple[Plan, ...]
    ) -> Iterator[Event]:
        caught = after.rat in after.cats
        happened = {
            Event.SLIDE: len(route) > 1,
            Event.CHEESE: after.cheese != before.cheese,
            Event.KEY: after.keys != before.keys or len(after.pouch) > len(before.pouch),
            Event.KEY_USED: len(after.pouch) < len(before.pouch),
            Event.CAT: any(cat_routes),
            Event.CAUGHT: caught,
            Event.ESCAPED: after.rat in self._exits and not caught,
        }
        if route and before.yarn:
            popped = after.yarn == before.yarn[:-1]
            plates, gates = self.pressed_plates(after), self.open_gates(after)
            plates_before, gates_before = self.pressed_plates(before), self.open_gates(before)
            happened |= {
                Event.PUSH: not popped,
                Event.POP: popped,
                Event.TIE: after.yarn[0] != before.yarn[0],
                Event.TAUT: self.yarn_left(after) == 0,
                Event.PLATE_DOWN: plates > plates_before,
                Event.PLATE_UP: plates < plates_before,
                Event.GATE_OPEN: gates > gates_before,
                Event.GATE_SHUT: gates < gates_before,
            }
        yield from (event for event, did in happened.items() if did)
        if route and (event := TILE_RULES[self.maze.tiles[after.rat]].event):
            yield event
