"""How cats hunt. A plan depends only on where everyone stands, so the screen can show it beforehand."""

from collections.abc import Callable
from typing import NamedTuple

Plan = tuple[int, ...]  # The blocks that a cat will enter, in order.


class CatMap(dict[int, bool]):
    """Whether a cat may walk on a block. Each is asked about once."""

    def __init__(self, walkable: Callable[[int], bool]) -> None:
        self._walkable = walkable

    def __missing__(self, block: int) -> bool:
        self[block] = answer = self._walkable(block)
        return answer


class Hunt(NamedTuple):
    plans: tuple[Plan, ...]
    first_steps: set[int]
    ends: tuple[int, ...]  # Where the cats stand if nothing cuts their plans short.


def plan_hunt(cats: tuple[int, ...], rat: int, stride: int, cat_map: CatMap, yarn: tuple[int, ...]) -> Hunt:
    """Each cat's next move. They go in turn, so one may follow where an earlier one has left."""
    rat_col = rat % stride
    west_end, east_end = rat - rat_col, rat - rat_col + stride  # Of the rat's row.
    taken = {*cats, *yarn[:-1]}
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
    return Hunt(tuple(plans), {plan[0] for plan in plans if plan}, tuple(ends))


def held_back(cats: tuple[int, ...], plans: tuple[Plan, ...], yarn: tuple[int, ...]) -> tuple[Plan, ...]:
    """The plans, cut short by yarn that was laid after they were made, or by a cat that it stopped."""
    barred = {*yarn, *cats}
    routes = []
    for cat, plan in zip(cats, plans, strict=True):
        route = plan
        while not barred.isdisjoint(route):
            route = route[:-1]
        routes.append(route)
        if route:
            barred ^= {cat, route[-1]}
    return tuple(routes)
