from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.directions import Moves
from game.formats.mazetext import write_text
from game.level import Level
from game.maze import Maze
from tests.formats.samples import read, refusal

MAZE = Maze.drawn("S.#*~=@ aAbBcC. ^>v<.EE")


def test_every_header_line_is_written_and_read_back():
    level = Level(
        replace(MAZE, thin=True),
        name="钥匙，门：一",
        text="First line: a key.\n\nThird line.",
        place="pantry",
        fog=4,
        time_limit=90,
        moves=Moves.parse("8-strict", "N,NE,E,SE,S,SW,W,NW"),
        solvers=("stack", "bfs"),
        code="AB-12",
        extra=(("Author", "me"), ("Author", "you")),
    )
    reading = read(write_text(level))
    assert reading.level == level
    assert reading.notes == tuple(
        f"line {line}: author is not a header name and has no effect" for line in (14, 15)
    )


def test_a_plain_maze_is_a_bare_grid():
    assert write_text(Level(Maze.drawn("S# .E"))) == b"S#\n.E\n"


def test_items_bring_a_header():
    assert write_text(Level(Maze.drawn("S*E"))) == b"maze-rat: 1\n\nS*E\n"


@pytest.mark.parametrize(("start", "exit"), [((1, 5), (1, 4)), ((1, 2), (1, 2))])
def test_ends_that_share_a_block_are_kept(start, exit):
    level = Level(MAZE.with_ends(start, exit))
    assert read(write_text(level)).level == level


@given(st.text(), st.text())
def test_no_name_or_text_breaks_the_header(name, text):
    level = read(write_text(Level(MAZE, name=name + "\nfog: 3\n\n###", text=text))).level
    assert (level.maze, level.fog, level.extra) == (MAZE, 0, ())


def test_the_order_may_come_before_the_moves():
    assert read("maze-rat: 1\norder: N NE E SE S SW W NW\nmoves: 8\nSE").level.moves.order_text[:4] == "N,NE"


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("\nS.?\n..E", "line 3, column 3: unknown symbol '?'"),
        ("\nS..\n..\n..E", "line 4: this row has 2 blocks"),
        ("\nS..\nS.E", "line 4, column 1: a second entrance"),
        ("\n...\n..E", "lines 3 to 4: the maze has no entrance"),
        ("\nS..", "line 3: the maze has no exit"),
        ("\nS..\n...", "lines 3 to 4: the maze has no exit"),
        ("name: x\n", "no maze below"),
        ("name First key\n\nSE", "line 2: a header line must read"),
        ("fog: thick\n\nSE", "line 2: fog must be a whole number from 0 to 30"),
        ("time-limit: -1\n\nSE", "line 2: time-limit must be"),
        ("moves: 6\n\nSE", "line 2: moves must be"),
        ("order: N,N\n\nSE", "line 2: with moves 4"),
        ("solver: bfs, luck\n\nSE", "line 2: solver must be one of"),
        ("place: moon\n\nSE", "line 2: place must be one of"),
        ("walls: tall\n\nSE", "line 2: walls must be"),
        ("fog: 1\nfog: 2\n\nSE", "line 3: fog is given twice"),
        ("entrance: 9,9\n\n.E", "line 2: 9,9 is outside"),
    ],
)
def test_a_mistake_is_named_with_its_line(rest, cause):
    assert cause in refusal("maze-rat: 1\n" + rest)


def test_a_newer_level_says_so_before_anything_else():
    assert "line 1: this level is in format 4" in refusal("maze-rat: 4\nnew kind of line\n\nS?E")
