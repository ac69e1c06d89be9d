"""How cats hunt. A plan depends only on where everyone stands, so the screen can show it beforehand."""

from collections.abc import Iterator
from typing import NamedTuple

from game.i18n import N_
from game.maze import CAT, WALL, Maze
from game.rules.mechanics.base import Mechanic, Owners, find_blocks
from game.rules.state import Event, State

MAX_CATS = 32

CAT_MOVED = Event("cat")

Plan = tuple[int, ...]  # The blocks that a cat will enter, in order.

_RULE = N_("After each move a cat takes two steps towards the rat, sideways first, and never over yarn.")


class _Hunt(NamedTuple):
    plans: tuple[Plan, ...]
    first_steps: set[int]
    ends: tuple[int, ...]  # Where the cats stand if nothing cuts their plans short.


class Cats(Mechanic):
    tiles = bytes([CAT])
    sentences = ((tiles, _RULE),)
    rewards_waiting = True

    def __init__(self, maze: Maze, owners: Owners) -> None:
        super().__init__(maze, owners)
        self._map = _CatMap(maze, owners)
        # The last answer, since a search tries every move from one state and every frame draws one.
        self._hunt = _Hunt((), set(), ())

    def plans(self, state: State) -> tuple[Plan, ...]:
        """The blocks that each cat will enter after the rat's next move, unless new yarn stops it."""
        return self._hunt_from(state).plans

    def routes(self, before: State, after: State) -> tuple[Plan, ...]:
        """The part of its plan that each cat carried out."""
        ends = zip(self.plans(before), after.cats, strict=True)
        return tuple(plan[: plan.index(end) + 1] if end in plan else () for plan, end in ends)

    def begin(self, state: State) -> None:
        state.cats = find_blocks(self.maze, self.tiles, MAX_CATS, N_("a maze can hold at most {most} cats"))

    def moved(self, before: State, after: State, route: tuple[int, ...]) -> None:
        rat, cats = after.rat, before.cats
        if not cats or rat in cats or rat in self._map.exits:
            return
        plans, first_steps, after.cats = self._hunt_from(before)
        # A cat that meets the rat goes no further.
        if after.yarn or rat in first_steps:
            plans = tuple([plan[:1] if plan and plan[0] == rat else plan for plan in plans])
            plans = _held_back(cats, plans, after.crates + after.yarn[:-1]) if after.yarn else plans
            after.cats = tuple([plan[-1] if plan else cat for cat, plan in zip(cats, plans, strict=True)])

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if after.cats != before.cats:
            yield CAT_MOVED

    def _hunt_from(self, state: State) -> _Hunt:
        if self._map.state is not state:
            self._map.state = state
            self._hunt = _plan_hunt(state, self.maze.stride, self._map)
        return self._hunt


class _CatMap(dict[int, bool]):
    """Whether a cat may walk on a block in `state`. The answer is kept where no mechanic can change it."""

    def __init__(self, maze: Maze, owners: Owners) -> None:
        self._tiles, self._owners = maze.tiles, owners
        self.exits = frozenset(maze.exits)
        self.state = State(maze.start)
        self.update(dict.fromkeys(self.exits, False))

    def __missing__(self, block: int) -> bool:
        tile = self._tiles[block]
        if tile in self._owners:
            return not self._owners[tile].bars_cats(self.state, block)
        self[block] = tile != WALL
        return self[block]


def _plan_hunt(state: State, stride: int, cat_map: _CatMap) -> _Hunt:
    """Each cat's next move. They go in turn, so one may follow where an earlier one has left."""
    cats, rat, yarn = state.cats, state.rat, state.yarn
    rat_col = rat % stride
    west_end, east_end = rat - rat_col, rat - rat_col + stride  # Of the rat's row.
    taken = {*cats, *state.crates, *yarn[:-1]}
    plans, ends = [], []
    for cat in cats:
        plan: Plan = ()
        block = cat
        for _step in 0, 1:
            # Straight on over the rat; else sideways if that is nearer and open; else up or down.
            col = block % stride
            if block == rat and plan:
                # Without the pounce, a rat could stay one block ahead all the way down a corridor.
                if yarn or not cat_map[ahead := rat + rat - cat] or ahead in taken:
                    break
            elif (
                col == rat_col or not cat_map[ahead := block + (1 if col < rat_col else -1)] or ahead in taken
            ):
                if west_end <= block < east_end:
                    break
                if not cat_map[ahead := block + (stride if block < rat else -stride)] or ahead in taken:
                    break
            block = ahead
            plan += (block,)
        if plan:
            taken.discard(cat)
            taken.add(block)
        plans.append(plan)
        ends.append(block)
    return _Hunt(tuple(plans), {plan[0] for plan in plans if plan}, tuple(ends))


def _held_back(cats: tuple[int, ...], plans: tuple[Plan, ...], in_way: tuple[int, ...]) -> tuple[Plan, ...]:
    """The plans, cut short by yarn or a crate that has come since, or by a cat that was stopped."""
    barred = {*in_way, *cats}
    routes = []
    for cat, plan in zip(cats, plans, strict=True):
        route = plan
        while not barred.isdisjoint(route):
            route = route[:-1]
        routes.append(route)
        if route:
            barred ^= {cat, route[-1]}
    return tuple(routes)
