"""What networkx makes of a maze."""

import networkx as nx

from game.generators import GENERATORS
from game.maze import WALL

ROUGH = ["blocks", "caves"]
PERFECT = [name for name in GENERATORS if name not in ROUGH]


def graph(maze, diagonals=False):
    floor = [block for block, tile in enumerate(maze.tiles) if tile != WALL]
    ways = [1, maze.stride] + ([maze.stride - 1, maze.stride + 1] if diagonals else [])
    links = nx.Graph(
        (block, block + way) for block in floor for way in ways if maze.tiles[block + way] != WALL
    )
    links.add_nodes_from(floor)
    return links


def has_path(maze, diagonals=False):
    return nx.has_path(graph(maze, diagonals), maze.start, maze.exits[0])
