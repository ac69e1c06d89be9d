"""How cats hunt. A plan depends only on where everyone stands, so the screen can show it beforehand."""

from collections.abc import Callable

Plan = tuple[int, ...]  # The blocks that a cat will enter, in order.


def plan_hunt(
    cats: tuple[int, ...], rat: int, stride: int, walkable: Callable[[int], bool], pounce: bool
) -> tuple[Plan, ...]:
    """Each cat's next move. They go in turn, so one may follow where an earlier one has left."""
    rat_row, rat_col = divmod(rat, stride)
    standing = list(cats)

    def is_free(block: int) -> bool:
        return walkable(block) and block not in standing

    def step_from(block: int) -> int | None:
        row, col = divmod(block, stride)
        if col != rat_col and is_free(sideways := block + (1 if col < rat_col else -1)):
            return sideways
        if row != rat_row and is_free(upright := block + (stride if row < rat_row else -stride)):
            return upright
        return None

    def plan_from(cat: int) -> Plan:
        first = step_from(cat)
        if first is None:
            return ()
        if first == rat:
            # Without the pounce, a rat could stay one block ahead all the way down a corridor.
            beyond = first + (first - cat)
            return (first, beyond) if pounce and is_free(beyond) else (first,)
        second = step_from(first)
        return (first,) if second is None else (first, second)

    plans = []
    for index, cat in enumerate(cats):
        plan = plan_from(cat)
        plans.append(plan)
        if plan:
            standing[index] = plan[-1]
    return tuple(plans)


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
