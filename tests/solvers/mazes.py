"""Mazes for the solvers' tests, and checks that owe nothing to the solvers' own code."""

import math
import random
from itertools import pairwise

import networkx
from hypothesis import strategies as st

from game.directions import DEFAULT_ORDERS, Moves
from game.maze import MUD, WALL, Maze, fenced
from game.solvers import SOLVERS, run_to


def scattered(rng, rows, cols, walls, exits=1):
    """Random walls, mud and items, with the entrance and the exits anywhere, even on one block."""
    grid = [
        bytes(WALL if rng.random() < walls else rng.choice(b"....~~*A") for _ in range(cols))
        for _ in range(rows)
    ]
    tiles = bytearray(fenced(grid))
    ends = [rng.randint(1, rows) * (cols + 2) + rng.randint(1, cols) for _ in range(1 + exits)]
    for block in ends:
        if tiles[block] == WALL:
            tiles[block] = ord(".")
    return Maze(rows, cols, bytes(tiles), ends[0], tuple(ends[1:]))


def carved(side, seed):
    """A maze without loops, of an odd side, from the top left to the bottom right."""
    rng = random.Random(seed)
    grid = [bytearray(b"#" * side) for _ in range(side)]
    stack = [(side // 4 * 2, side // 4 * 2)]
    while stack:
        row, col = stack[-1]
        grid[row][col] = ord(".")
        near = [(row, col + 2), (row + 2, col), (row, col - 2), (row - 2, col)]
        fresh = [(r, c) for r, c in near if 0 <= r < side and 0 <= c < side and grid[r][c] == WALL]
        if fresh:
            r, c = fresh[int(rng.random() * len(fresh))]
            grid[(row + r) // 2][(col + c) // 2] = ord(".")
            stack.append((r, c))
        else:
            stack.pop()
    return Maze.from_rows([bytes(row) for row in grid])


@st.composite
def cases(draw, side=10):
    """A maze and the moves to solve it with."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    walls, exits = rng.choice([0, 0.1, 0.25, 0.37, 0.5]), rng.choice([1, 1, 1, 2, 3])
    rule = rng.choice(list(DEFAULT_ORDERS))
    order = DEFAULT_ORDERS[rule].split(",")
    rng.shuffle(order)
    maze = scattered(rng, rng.randint(1, side), rng.randint(1, side), walls, exits)
    return maze, Moves.parse(rule, ",".join(order))


def solved(name, maze, rule="4", order=""):
    solver = SOLVERS[name](Maze.drawn(maze) if isinstance(maze, str) else maze, Moves.parse(rule, order))
    run_to(solver)
    return solver


def positions(solver):
    return [solver.maze.position(block) for block in solver.path()]


def may_move(maze, moves, block, direction):
    down, right = direction.delta
    needed = [block + down * maze.stride + right]
    if moves.strict:
        needed += [block + down * maze.stride, block + right]
    return all(maze.tiles[each] != WALL for each in needed)


def graph(maze, moves):
    floor = [block for block, tile in enumerate(maze.tiles) if tile != WALL]
    moves_graph = networkx.DiGraph()
    moves_graph.add_nodes_from(floor)
    for block in floor:
        for direction in moves.order:
            if may_move(maze, moves, block, direction):
                there = block + maze.offset(direction)
                cost = math.hypot(*direction.delta) * (3 if maze.tiles[there] == MUD else 1)
                moves_graph.add_edge(block, there, cost=cost)
    return moves_graph


def least(maze, moves, weight=None):
    """The fewest moves, or with the weight "cost" the lowest cost, to any exit. None if there is no path."""
    lengths = networkx.shortest_path_length(graph(maze, moves), maze.start, weight=weight)
    return min((lengths[block] for block in maze.exits if block in lengths), default=None)


def assert_legal(solver):
    maze, moves, path = solver.maze, solver.moves, solver.path()
    assert path[0] == maze.start
    assert path[-1] in maze.exits
    assert len(set(path)) == len(path)
    for block, there in pairwise(path):
        direction = maze.direction(block, there)
        assert direction in moves.order
        assert may_move(maze, moves, block, direction)


def snapshot(solver):
    """All that can be seen of a solver."""
    blocks = range(len(solver.marks))
    return (
        bytes(solver.marks),
        solver.outcome,
        solver.position,
        solver.size,
        solver.backtracking,
        solver.counters(),
        solver.entries(0, solver.size + 1),
        [solver.label(block) for block in blocks],
        solver.last_step(),
        solver.path(),
    )
