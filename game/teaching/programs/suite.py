"""The mazes that break homework, smallest first."""

from collections.abc import Iterator

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.teaching.homework.expect import Expect

DEEP_SIDE = 201
_LISTABLE_AREA = 12  # With diagonals, a larger maze can have too many paths to list.

_DRAWN = {
    N_("next door"): "SE",
    N_("one row"): "S....E",
    N_("one column"): "S . . . E",
    N_("exit to the west"): "E...S",
    N_("exit to the north"): "E . . S",
    N_("walled in"): "S#. ##. ..E",
    N_("dead ends"): "S...# .#.## .#... ##.#. ...#E",
    N_("wider than tall"): "S..#..... .#.#.###. .#...#..E",
    N_("taller than wide"): "S.. .#. .## ... ##. ... .## ..E",
    N_("open room"): "S... .... ...E",
    N_("open room, backwards"): "E... .... .... ...S",
    N_("a loop"): "S.... .###. ..... ##.## ##..E",
    N_("no path"): "S..#. .#.#. .#.#. ...#E",
    N_("no path, with loops"): "S...#. .#..#. ....#E",
    N_("no way round the edge"): "..S#E.. ...#...",
    N_("a short cut"): "S..... .####. .#..#. ..E...",
    N_("corners that touch"): "S.#. ..#. ##.. ...E",
    N_("ends in the middle"): "....... .#####. .#S..#. .###.#. ..E#... .###.#. .....#.",
    N_("two-digit positions"): "S#...#...#.. .#.#.#.#.#.# ...#...#.... ###########. ............ "
    ".########### ............ ###########. ............ .########### ...........E",
}


def mazes(moves: Moves, expect: Expect) -> Iterator[tuple[str, Maze]]:
    """Each with its name, marked with N_."""
    named = {name: Maze.drawn(picture) for name, picture in _DRAWN.items()}
    for name, maze in (named | {N_("very deep"): _serpent(DEEP_SIDE)}).items():
        if not (expect is Expect.ALL and moves.diagonals and maze.area > _LISTABLE_AREA):
            yield name, maze


def _serpent(side: int) -> Maze:
    """One corridor, to and fro."""
    bends = b"#" * (side - 1) + b".", b"." + b"#" * (side - 1)
    return Maze.from_rows([bends[row // 2 % 2] if row % 2 else b"." * side for row in range(side)])
