"""Which pieces matter: a piece is idle if par stays the same with floor in its place."""

from collections.abc import Iterator
from dataclasses import replace

from game.directions import Moves
from game.maze import FLOOR, ICE, WALL, Maze
from game.rules.par import best_route

Piece = tuple[int, ...]  # One block, or a whole sheet of ice.


def par_of(maze: Maze) -> int | None:
    route = best_route(maze, Moves())
    return route and len(route.moves)


def pieces_of(maze: Maze) -> Iterator[Piece]:
    seen: set[int] = set()
    for first, tile in enumerate(maze.tiles):
        if tile in (WALL, FLOOR) or first in seen:
            continue
        piece = [first]
        for block in piece if tile == ICE else ():
            beside = (block + 1, block + maze.stride, block - 1, block - maze.stride)
            piece += [at for at in beside if maze.tiles[at] == ICE and at not in piece]
        seen.update(piece)
        yield tuple(piece)


def is_idle(maze: Maze, piece: Piece, par: int) -> bool:
    tiles = bytes(FLOOR if block in piece else tile for block, tile in enumerate(maze.tiles))
    return par_of(replace(maze, tiles=tiles)) == par
