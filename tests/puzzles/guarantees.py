"""What every generated puzzle promises, checked without the generator's own helpers."""

from dataclasses import replace

from game.directions import Moves
from game.puzzles import greedy
from game.puzzles.kinds import DIFFICULTIES
from game.puzzles.study import study
from game.rules.par import best_route

SYMBOLS = {"yarn": "o", "gates": "opqPQ", "pouch": "abcABC", "cats": "@", "ice": "=", "mixed": "oabcABC@="}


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


def check(level, kind, difficulty):
    maze = level.maze
    assert level.par is not None
    assert par(maze) == level.par
    assert maze.rows <= 8
    assert maze.cols <= 11
    assert set(maze.tiles.decode()) <= set("#.*" + SYMBOLS[kind])
    assert study(maze).thought in DIFFICULTIES[difficulty].thought

    simpler = [floored(maze, blocks) for symbols in ("PQ", "@", "=") if (blocks := blocks_of(maze, symbols))]
    simpler += [replace(floored(maze, blocks_of(maze, "opqPQ")), yarn=0)] * bool(maze.yarn)
    simpler += [replace(maze, pouch=False)] * maze.pouch
    assert len(simpler) == (2 if kind in ("gates", "mixed") else 1)
    assert all(par(other) != level.par for other in simpler)
    assert bool(maze.yarn) == bool(blocks_of(maze, "o"))

    for piece in [{block} for block in blocks_of(maze, "*@opqPQabcABC")] + sheets_of_ice(maze):
        assert par(floored(maze, piece)) != level.par
    if difficulty > 1:
        assert greedy.play(maze, Moves()) != ("won", level.par)
