"""What every generated puzzle promises, checked without the generator's own helpers."""

from dataclasses import replace

from game.directions import Moves
from game.puzzles.clockwork_ideas import ideas_in, yields_to_patching
from game.puzzles.insights import Search
from game.puzzles.kinds import KINDS
from game.rules.engine import Rules
from game.rules.par import best_route
from tests.rules.plain_clockwork import plain_best_sets

SYMBOLS = {
    "yarn": "o",
    "gates": "opqPQ",
    "pouch": "abcABC",
    "crates": "&opP",
    "scissors": "xopP",
    "twins": "pqPQ",
    "cats": "@",
    "ice": "=",
    "mixed": "o@=",
}
IDEAS = {
    "yarn": "ties",
    "gates": "passes a gate",
    "pouch": "holds two keys",
    "crates": "pulls",
    "scissors": "cuts",
    "twins": "swaps",
    "ice": "slides",
}
PARS = {1: range(5, 13), 2: range(8, 19), 3: range(11, 25), 4: range(15, 33), 5: range(19, 41)}


def par(maze):
    route = best_route(maze, Moves())
    return route and len(route.moves)


def floored(maze, blocks):
    return replace(
        maze, tiles=bytes(ord(".") if at in blocks else tile for at, tile in enumerate(maze.tiles))
    )


def blocks_of(maze, symbols):
    return {at for at, tile in enumerate(maze.tiles) if chr(tile) in symbols}


def sheets_of_ice(maze):
    sheets = []
    for block in sorted(blocks_of(maze, "=")):
        touching = [sheet for sheet in sheets if {block - 1, block - maze.stride} & sheet]
        sheets = [sheet for sheet in sheets if sheet not in touching] + [{block}.union(*touching)]
    return sheets


def ever_used(maze):
    """The blocks on which the rat or a crate can ever be."""
    rules, used = Rules(maze, Moves()), {maze.start}
    seen = {rules.start}
    for state in (queue := [rules.start]):
        used.update(state.crates)
        for _move, after, route in () if state.rat in maze.exits else rules.safe_moves(state):
            used.update(route)
            if after not in seen:
                seen.add(after)
                queue.append(after)
    return used


def check_clockwork(level, difficulty):
    """By brute force, one set of blocks wins, and no smaller one."""
    maze = level.maze
    assert level.par == maze.lay == (1, 2, 2, 3, 4)[difficulty - 1]
    (best,) = plain_best_sets(b" ".join(maze.to_rows()).decode(), maze.lay, maze.order.order_text.split(","))
    assert len(best) == level.par
    assert len(ideas_in(maze, tuple(map(maze.block, best)))) >= (1, 2, 4, 4, 5)[difficulty - 1]
    assert not yields_to_patching(maze)
    for block in blocks_of(maze, "*!"):
        rows = b" ".join(floored(maze, {block}).to_rows()).decode()
        assert plain_best_sets(rows, maze.lay, maze.order.order_text.split(",")) != [best]


def check(level, kind, difficulty):
    if kind == "clockwork":
        check_clockwork(level, difficulty)
        return
    maze, search = level.maze, Search(level.maze)
    symbols = set(maze.tiles.decode())
    assert (maze.version, maze.twins, maze.pouch) == (3, kind == "twins", kind == "pouch")
    assert par(maze) == level.par
    assert level.par in PARS[difficulty]
    assert maze.rows <= 6
    assert maze.cols <= 7
    assert symbols <= set("#.*" + SYMBOLS[kind])

    assert kind not in IDEAS or not search.can_win(IDEAS[kind])
    assert kind != "cats" or "@" in symbols
    assert kind != "mixed" or len(symbols & set("o@=")) == 2
    assert not maze.pouch or par(replace(maze, pouch=False)) != level.par
    (recipes,) = KINDS[kind].make.args
    recipe = next(
        each for each in recipes if kind != "mixed" or symbols <= set(f"#.{each.pieces}{each.matter}")
    )
    assert sum(map(search.times_needed, recipe.restrictions)) in recipe.insights_at(difficulty)

    for piece in [{block} for block in blocks_of(maze, "*@opqPQabcABC&x")] + sheets_of_ice(maze):
        assert par(floored(maze, piece)) != level.par
    floor = {at for at, tile in enumerate(maze.tiles) if chr(tile) != "#"}
    if "@" not in symbols:
        assert floor == ever_used(maze)
    joined = [maze.start]
    for block in joined:
        beside = (
            () if block in maze.exits else (block - 1, block + 1, block - maze.stride, block + maze.stride)
        )
        joined += [other for other in beside if other in floor and other not in joined]
    assert floor == set(joined)
