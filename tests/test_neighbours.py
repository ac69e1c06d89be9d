import pytest

from game.directions import Moves
from game.maze import Maze
from game.neighbours import Neighbours

MAZE = Maze.drawn("S#. ... ..E")


@pytest.mark.parametrize(
    ("rule", "reached", "distances"),
    [
        ("4", [(2, 3), (3, 2), (2, 1)], "0#4 123 234"),
        ("8", [(3, 3), (3, 2), (2, 3), (1, 3), (3, 1), (2, 1), (1, 1)], "0#2 112 222"),
        ("8-strict", [(3, 3), (3, 2), (2, 3), (3, 1), (2, 1)], "0#4 123 223"),
    ],
)
def test_neighbours_and_distances_follow_the_rule_of_moves(rule, reached, distances):
    neighbours = Neighbours(MAZE.tiles, MAZE.stride, Moves.parse(rule))
    assert [MAZE.position(block) for block in neighbours.of(MAZE.block((2, 2)))] == reached
    drawn = bytearray(MAZE.tiles)
    for block, distance in neighbours.flood([MAZE.start]):
        drawn[block] = ord(str(distance))
    assert b" ".join(MAZE.unfenced(drawn)).decode() == distances
