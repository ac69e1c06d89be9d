"""The mazes that break homework, smallest first."""

from collections.abc import Iterator

from game.directions import Moves
from game.i18n import N_
from game.maze import Maze
from game.teaching.homework.expect import Expect
from game.teaching.programs.layout import Layout

DEEP_SIDE = 201
ROOM_SIDE = 20  # A search that enters blocks again has some 10**10 ways across.
_LISTABLE_AREA = 12  # With diagonals, a larger maze can have too many paths to list.

# Each usual slip shows on one that is square and goes from corner to corner, since any layout can give those.
_DRAWN = {
    N_("next door"): "SE",
    N_("one row"): "S....E",
    N_("one column"): "S . . . E",
    N_("exit to the west"): "E...S",
    N_("exit to the north"): "E . . S",
    N_("walled in"): "S#. ##. ..E",
    N_("straight on"): "S.. ##. ##E",
    N_("down and along"): "S## .## ..E",
    N_("dead ends"): "S...# .#.## .#... ##.#. ...#E",
    N_("wider than tall"): "S..#..... .#.#.###. .#...#..E",
    N_("taller than wide"): "S.. .#. .## ... ##. ... .## ..E",
    N_("open room"): "S... .... ...E",
    N_("open room, backwards"): "E... .... .... ...S",
    N_("a loop"): "S.... .###. ..... ##.## ##..E",
    N_("a turn to the north"): "S#... .#.#. ...#. ####. ....E",
    N_("a turn to the west"): "S.... ####. ..... .#### ....E",
    N_("no path"): "S..#. .#.#. .#.#. ...#. ####E",
    N_("no path, with loops"): "S...#. .#..#. ....#E",
    N_("no way round the edge"): "..S#E.. ...#...",
    N_("a short cut"): "S..... .####. .#..#. ..E...",
    N_("long ways round"): "S..... ....## ...#.. ..#... ....#. ...#.E",
    N_("corners that touch"): "S.#. ..#. ##.. ...E",
    N_("ends in the middle"): "....... .#####. .#S..#. .###.#. ..E#... .###.#. .....#.",
    N_("two-digit positions"): "S#...#...#.. .#.#.#.#.#.# ...#...#.... ###########. ............ "
    ".########### ............ ###########. ............ .########### ............ ###########E",
}


def mazes(
    moves: Moves, expect: Expect, layout: Layout, max_side: int | None = None
) -> Iterator[tuple[str, Maze]]:
    """Those that the layout can give, each with its name, marked with N_."""
    side = min(max_side or DEEP_SIDE, DEEP_SIDE)
    named = {name: Maze.drawn(picture) for name, picture in _DRAWN.items()}
    # With a side of 4n + 1 the corridor ends in the bottom right corner.
    named[N_("very deep")] = _serpent(side - (side - 1) % 4)
    if expect is not Expect.ALL:  # To list every path, a search must enter blocks again.
        named[N_("large room, no path")] = _shut_room(min(side, ROOM_SIDE))
    for name, maze in named.items():
        too_many_paths = expect is Expect.ALL and moves.diagonals and maze.area > _LISTABLE_AREA
        if max(maze.rows, maze.cols) <= side and not too_many_paths and not layout.leaves_out(maze):
            yield name, maze


def _shut_room(side: int) -> Maze:
    """Open floor, but for the walls round the exit."""
    return Maze.from_rows([b"." * side] * (side - 2) + [b"##".rjust(side, b"."), b"#E".rjust(side, b".")])


def _serpent(side: int) -> Maze:
    """One corridor, to and fro."""
    bends = b"#" * (side - 1) + b".", b"." + b"#" * (side - 1)
    return Maze.from_rows([bends[row // 2 % 2] if row % 2 else b"." * side for row in range(side)])
