"""The rules of clockwork a second time, by brute force and with nothing of the game's."""

from itertools import combinations

STEPS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}


def plainly_wins(grid, laid, order, solver):
    (start,) = (at for at in grid if grid[at] == "S")
    waiting, seen, entered = [start], {start}, {start}
    while waiting:
        here = waiting[-1] if solver == "stack" else waiting.pop(0)
        entered.add(here)
        if grid[here] in "!E":
            return grid[here] == "E" and all(at in entered for at in grid if grid[at] == "*")
        round_it = [(here[0] + STEPS[way][0], here[1] + STEPS[way][1]) for way in order]
        free = [at for at in round_it if grid.get(at, "#") != "#" and at not in seen and at not in laid]
        if solver == "stack" and not free:
            waiting.pop()
        free = free[:1] if solver == "stack" else free
        waiting += free
        seen.update(free)
    return False


def plain_best_sets(rows, lay, order, solver="stack"):
    grid = {(r, c): symbol for r, row in enumerate(rows.split(), 1) for c, symbol in enumerate(row, 1)}
    floor = [at for at in grid if grid[at] == "."]
    for count in range(lay + 1):
        if wins := [laid for laid in combinations(floor, count) if plainly_wins(grid, laid, order, solver)]:
            return wins
    return []
