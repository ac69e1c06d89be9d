"""The two mazes that the fixtures hold, and short ways to read text."""

from pathlib import Path

import pytest

from game import formats
from game.errors import UserError

FIXTURES = Path(__file__).parent.parent / "fixtures" / "mazes"

BLOCKS = "S.#...# #.#.#.. #...#.# ###.#.. ....##E"
CELLS = "######### #...#...# #.#.#.### #.#.....# #.###.#.# #.#...#.# #########"
DIGITS = BLOCKS.translate(str.maketrans("SE.#", "0001")).split()


def read(content, **options):
    return formats.read(content.encode() if isinstance(content, str) else content, **options)


def drawn(reading):
    """The maze as rows of maze text, parted by spaces."""
    return b" ".join(reading.level.maze.to_rows()).decode()


def walls(reading):
    return drawn(reading).replace("S", ".").replace("E", ".")


def refusal(content, **options):
    with pytest.raises(UserError) as caught:
        read(content, **options)
    return str(caught.value)


def table(separator=" ", before="", after="", cell="{}"):
    """The block maze as lines of digits."""
    return "".join(before + separator.join(map(cell.format, row)) + after + "\n" for row in DIGITS)
