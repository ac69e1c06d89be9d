"""What the fuzzer found, cut down."""

from game.formats.text import lineart
from game.formats.text.lines import Text
from tests.formats.samples import read


def test_underscores_above_a_box_character_are_no_drawing():
    assert not lineart.find(Text.decode(" ___\n│   o--  ".encode()))


def test_exits_in_gaps_are_in_reading_order():
    maze = read("#######\n......#\n..S....\n......#\n#######\n").level.maze
    assert list(map(maze.position, maze.exits)) == [(3, 7), (4, 1)]
