import pytest

from game.directions import Moves
from game.maze import Maze
from game.puzzles.insights import RESTRICTIONS, Search, TooLarge
from game.rules.par import best_route


def drawn(picture, yarn=0, **rules):
    return Maze.drawn(picture, yarn, shut_hole=True, **rules)


@pytest.mark.parametrize(
    ("maze", "needed"),
    [
        (drawn("S...E"), {}),
        (drawn("S#E ..."), {}),
        (drawn("S.*.E", 4), {}),
        (drawn("*.S.E", 2), {"goes back": 1}),
        (drawn("S.o.o.E", 2), {"ties": 2}),
        (drawn("##o### S....E", 4), {"ties": 1, "turns away": 1}),
        (drawn("SpPE", 3), {"passes a gate": 1}),
        (drawn("SbaABE", pouch=True), {"holds two keys": 1, "uses a key": 1}),
        (drawn("ScbaABCE", pouch=True), {"holds two keys": 1, "holds three keys": 1, "uses a key": 1}),
        (drawn("##b### Sa.ABE", pouch=True), {"leaves a key": 1, "uses a key": 2, "turns away": 1}),
        (drawn("Sx.*E ##..# ##*.#", 8), {"cuts": 1, "leaves a cheese": 1}),
        (drawn("S...E", 3, twins=True), {"swaps": 1, "goes back": 1}),
        (
            drawn("..&# .p## .SPE", 4),
            {"turns away": 2, "goes back": 1, "passes a gate": 1, "pulls": 2, "weighs a plate": 1},
        ),
        (drawn("S&.. ##E#", 3), {"shoves": 1}),
        (drawn("S==.==E"), {"slides": 1}),
        (drawn("S.E #~# #@#"), {}),
        (drawn("S~E #@#"), {"dares a cat": 1}),
        (drawn("Sox..E", 2), {"ties": 1, "cuts": 1, "cuts at a knot": 1}),
        (drawn("Sx&.. ###E#", 2), {"cuts": 1, "shoves": 1, "shoves when loose": 1}),
        (drawn("ESx. #.#. #..*", 2), {"cuts": 1, "passes the entrance": 1}),
        (drawn("Sx..E", 2), {"cuts": 1}),
        (drawn("Sx..o.E", 2), {"cuts": 1, "ties": 1, "ties loose yarn": 1}),
    ],
)
def test_how_often_each_thing_must_be_done(maze, needed):
    search = Search(maze)
    assert {name: times for name in RESTRICTIONS if (times := search.times_needed(name))} == needed
    assert search.par == len(best_route(maze, Moves()).moves)
    for name in RESTRICTIONS:
        times = needed.get(name, 0)
        assert search.can_win(name, times)
        assert not search.can_win(name, times - 1)


def test_a_level_that_cannot_be_won():
    search = Search(drawn("S..E", 2))
    assert (search.par, search.can_win("pulls")) == (None, False)


def test_a_search_stops_at_its_limit():
    with pytest.raises(TooLarge):
        Search(drawn("S.... ..... ....E", 9), most_states=20)
