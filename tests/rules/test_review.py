import pytest

from game.directions import Direction, Moves
from game.maze import Maze
from game.rules.review import review


def letters(route):
    return route and "".join("." if move is None else move.name for move in route.moves)


@pytest.mark.parametrize(
    ("picture", "played", "best", "first_wasted", "last_winnable"),
    [
        ("*.S.E", "WWEEEE", "WWEEEE", None, 6),
        ("*.S.E", "WW", "WWEEEE", None, 2),
        ("*.S.E", "", "WWEEEE", None, 0),
        ("*.S.E", "WEWWEEEE", "WWEEEE", 2, 8),
        ("*.S.E", "EE", "WWEEEE", 1, 1),
        ("*S.>.E", "EWEEE", "WEEEEE", 1, 3),
        ("S.. ..E", "SENES", "SEE", 3, 5),
        ("S==. ###E", "EWES", "ES", 2, 4),
        ("E.S..@", "E", "WW", 1, 0),
        ("S.#E", "E", None, None, None),
    ],
)
def test_a_review(picture, played, best, first_wasted, last_winnable):
    maze = Maze.drawn(picture)
    found = review(maze, Moves(), [Direction[letter] for letter in played])
    assert (letters(found.best), found.first_wasted, found.last_winnable) == (
        best,
        first_wasted,
        last_winnable,
    )
    assert letters(found.played) == played
    if best:
        assert list(found.best.blocks) == review(maze, Moves(), found.best.moves).played.blocks
