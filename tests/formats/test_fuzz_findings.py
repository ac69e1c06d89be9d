"""What the fuzzer found, cut down."""

from game.formats.text import lineart
from game.formats.text.lines import Text


def test_underscores_above_a_box_character_are_no_drawing():
    assert not lineart.find(Text.decode(" ___\n│   o--  ".encode()))
