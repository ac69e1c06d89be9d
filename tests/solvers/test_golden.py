"""A save holds only a solver's name and a step, so a change to any sequence of steps breaks old saves."""

import random
import zlib

import pytest

from game.directions import DEFAULT_ORDERS, Moves
from game.maze import Maze
from game.solvers import SOLVERS
from game.solvers.base import Outcome

GOLDEN = {
    "stack": (3688, 0x6E8D73D3),
    "bfs": (4791, 0xB9F52EED),
    "dijkstra": (4935, 0x124F9F01),
    "astar": (2731, 0xC1E95A3B),
    "greedy": (1218, 0x35C1EFF7),
    "bidirectional": (4270, 0x58618CD7),
    "wall-follower": (754, 0xF39D7C3F),
    "tremaux": (6192, 0x08E35748),
    "dead-end-fill": (5524, 0x2ABE1730),
    "flood-fill": (7011, 0xBA3B883D),
    "dfs": (2755, 0xCC442018),
    "all-paths": (20000, 0xB12726C4),
}


def sample_mazes():
    """Made with `random()` alone, the one stream that Python promises to keep."""
    rng = random.Random(7)
    for walls, exits in [(0.1, 1), (0.25, 1), (0.35, 2), (0.45, 1), (0.2, 24)]:
        tiles = bytearray(
            b"#"[0] if rng.random() < walls else b"..~"[int(rng.random() * 3)] for _ in range(600)
        )
        for _ in range(exits):
            tiles[300 + int(rng.random() * 300)] = ord("E")
        tiles[63] = ord("S")
        yield Maze.from_rows([bytes(tiles[first : first + 30]) for first in range(0, 600, 30)])


def fingerprint(name):
    """The number of steps over all the samples, and a checksum of the position and marks after each."""
    steps = checksum = 0
    for maze in sample_mazes():
        for moves in [*map(Moves.parse, DEFAULT_ORDERS), Moves.parse("4", "N,W,E,S")]:
            solver = SOLVERS[name](maze, moves)
            while solver.outcome is Outcome.SEARCHING and (name != "all-paths" or solver.step < 1000):
                solver.advance(1)
                checksum = zlib.crc32(b"%d" % solver.position + solver.marks, checksum)
            steps += solver.step
    return steps, checksum


@pytest.mark.parametrize("name", SOLVERS)
def test_the_steps_are_as_released(name):
    assert fingerprint(name) == GOLDEN[name]


def test_the_names_and_their_order_are_as_released():
    assert list(SOLVERS) == list(GOLDEN)
