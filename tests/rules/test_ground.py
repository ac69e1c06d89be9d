from game.directions import Direction
from game.level import Level
from game.maze import Maze
from game.rules.play import PlayRun


def test_what_is_taken_or_unlocked_is_floor_until_it_is_undone():
    run = PlayRun(Level(Maze.drawn("S*a*bABbaE")))
    rows = [b".*a*bABba.", b"..a*bABba.", b"...*b.Bb..", b"....b.Bb..", b".........."]
    for row in rows[1:]:
        run.move(Direction.E)
        assert run.level.maze.unfenced(run.tiles) == [row]
    for row in reversed(rows[:-1]):
        run.undo()
        assert run.level.maze.unfenced(run.tiles) == [row]


def test_a_key_opens_doors_all_over_a_large_maze_without_a_new_copy():
    rows = [b"S*a".ljust(1000, b"."), *[b"AB" * 500] * 800, b"E".ljust(1000, b".")]
    run = PlayRun(Level(Maze.from_rows(rows)))
    tiles = run.tiles
    run.move(Direction.E)
    run.move(Direction.E)
    assert run.tiles is tiles
    assert tiles == run.level.maze.tiles.translate(bytes.maketrans(b"*aA", b"..."))


def test_a_maze_with_nothing_to_take_is_not_copied():
    run = PlayRun(Level(Maze.drawn("S.AE")))
    assert run.tiles is run.level.maze.tiles


def test_an_item_under_the_entrance_is_gone_from_the_start():
    run = PlayRun(Level(Maze.drawn(".aAE").with_ends(start=(1, 2))))
    assert run.level.maze.unfenced(run.tiles) == [b"...."]
