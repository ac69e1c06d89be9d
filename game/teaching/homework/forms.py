"""A path written as assignments ask for it."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from game.directions import Moves
from game.maze import Maze

FORMS = ("positions", "triples", "letters", "udlr")
_TO_UDLR = str.maketrans("NSWE", "UDLR")


def path_writer(form: str, maze: Maze, moves: Moves) -> Callable[[Sequence[int]], str]:
    label = cache(maze.label)
    if form == "positions":
        return lambda path: " ".join(map(label, path))
    if form == "triples":
        places = {maze.offset(direction): place for place, direction in enumerate(moves.order, 1)} | {0: 0}
        return lambda path: ",".join(
            f"{label(here)[:-1]},{places[there - here]})" for here, there in pairwise([*path, path[-1]])
        )
    letters = _TO_UDLR if form == "udlr" else {}
    names = {maze.offset(direction): direction.name.translate(letters) for direction in moves.order}
    between = " " if moves.diagonals else ""  # SE is not S and then E.
    return lambda path: between.join(names[there - here] for here, there in pairwise(path))
