import sys
from pathlib import Path

from game.teaching.programs.process.command import join

CLIENTS = Path(__file__).parent / "clients"

# 3 by 3 cells. From the start the goal is north, north, east and south.
CELLS = """
#######
#.....#
#.#.#.#
#.#.#.#
#.###.#
#.#...#
#######
"""


def python(source):
    """A command that runs these lines."""
    return join([sys.executable, "-S", "-c", source])


def script(path, *arguments):
    return join([sys.executable, "-S", str(path), *map(str, arguments)])


def printing(text):
    return python(f"print({text!a})")
