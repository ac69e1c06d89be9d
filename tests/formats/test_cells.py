import json

import pytest

from tests.formats.samples import CELLS, FIXTURES, drawn, read, refusal, walls


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def ends(content):
    maze = read(content).level.maze
    return maze.position(maze.start), [maze.position(block) for block in maze.exits]


def test_default_ends():
    assert ends(fixture("cells-pyamaze.csv")) == ((6, 8), [(2, 2)])
    assert ends(fixture("cells-micromouse.num")) == ((6, 2), [(4, 4), (4, 6)])
    assert ends(fixture("cells-micromouse.txt")) == ((6, 2), [(4, 4), (4, 6)])
    assert ends(fixture("cells-art.txt")) == ((2, 2), [(6, 8)])


@pytest.mark.parametrize("flags", [0x00, 0x30])
def test_binary_micromouse(flags):
    data = bytes(cell | flags for cell in (FIXTURES / "contest.maz").read_bytes())
    assert ends(data) == ((32, 2), [(16, 16), (16, 18), (18, 16), (18, 18)])
    assert [row[:4] for row in drawn(read(data)).split()[:4]] == ["####", "#...", "#.#.", "#.#."]


@pytest.mark.parametrize(
    ("art", "maze"),
    [
        ("+--+  +\n|     |\n+  +--+\n      |\n+--+--+", "###S# #...# #.### E...# #####"),
        ("  +-+-+\n  |E  |\n  +-+ +\n  |S\n  +-+-+", "##### #E..# ###.# #S... #####"),
        ("   +--+--+\nE     |  |\n   +  +  +\n   |       S\n   +--+--+", "##### E.#.# #.#.# #...S #####"),
        (
            "+--+--+\n|  |  |\n|S |G |\n+  +  +\n|     |\n|     |\n+--+--+",
            "##### #S#E# #.#.# #...# #####",
        ),
        ("2 2\n+  +--+\n|  |  |\n+  +  +\n|     |\n+--+  +", "#S### #.#.# #.#.# #...# ###E#"),
        ("+  +--+\n|     |\n+--+  +\n|     |\n+  +--+", "#S### #...# ###.# #...# #E###"),
        ("╔═══╦═══╗\n  S ║ E ║\n║   ╨   ║\n║       ║\n╚═══════╝", "##### .S#E# #.#.# #...# #####"),
        ("┌┬─┐\n│╵╷│\n└─┴┘", "####### #S#...# #.#.#.# #...#E# #######"),
        (".--.--.\n|     |\n:  :--:\n|     |\n'--'--'", "##### #S..# #.### #..E# #####"),
        (" _ _\n  | |\n|_ _ \n", "##### S.#.# #.#.# #...E #####"),
    ],
)
def test_line_art(art, maze):
    assert drawn(read(art)) == maze


def test_what_else_is_drawn_is_noted():
    assert "*: ignored" in read("+--+--+\n|S* **|\n+--+* +\n|E* **|\n+--+--+").notes[0]


def test_pyamaze_columns_follow_the_heading():
    lines = [line.rsplit(",", 4) for line in fixture("cells-pyamaze.csv").splitlines()]
    assert walls(read("\n".join(";".join(["x", *sides[::-1], cell]) for cell, *sides in lines))) == CELLS


def test_a_wall_listed_on_one_side_is_kept_and_noted():
    reading = read('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0\n')
    assert (walls(reading), "only one of their two" in reading.notes[0]) == ("##### #.#.# #####", True)


def test_a_numbered_matrix_of_five_columns_is_no_micromouse_list():
    assert read("".join(f"{row},0,{row % 2},0,0,0\n" for row in range(8))).level.maze.rows == 8


@pytest.mark.parametrize(
    ("name", "line", "damaged", "cause"),
    [
        ("cells-pyamaze.csv", 3, '"(2, 1)",0,0,1', "line 3 must be"),
        ("cells-pyamaze.csv", 3, '"(1, 1)",0,0,1,1', "line 3: this cell is listed twice"),
        ("cells-pyamaze.csv", 13, "", "needs 12 lines of them, but the file has 11"),
        ("cells-micromouse.num", 5, "1 1 0 2 1 1", "line 5 must be"),
        ("cells-micromouse.num", 5, "", "needs 12 lines"),
        ("cells-art.txt", 4, "| |        |", "line 4 does not line up"),
        ("cells-art.txt", 4, "", "line 5 does not line up"),
        ("cells-art.txt", 3, "", "does not line up"),
        ("cells-art.txt", 7, "", "line 6: the drawing has no outer wall"),
        ("cells-art.txt", 1, "", "line 2: the drawing has no outer wall"),
        ("cells-art.txt", 2, "|S    |S    |", "line 2, column 6: a second entrance"),
    ],
)
def test_a_mistake_is_refused(name, line, damaged, cause):
    lines = fixture(name).splitlines()
    lines[line - 1] = damaged
    assert cause in refusal("\n".join(lines))


@pytest.mark.parametrize("symbols", ["###", "111", "*=I", "+x|", "o-!"])
def test_an_mms_map_may_have_any_walls(symbols):
    art = "+---+---+---+\n|       |   |\n+   +---+   +\n|   |       |\n+---+---+---+\n"
    reading = read(art.translate(str.maketrans("+-|", symbols)))
    assert (walls(reading), reading.level.maze.thin) == ("####### #...#.# #.###.# #.#...# #######", True)


@pytest.mark.parametrize("names", ["north east south west", "top right bottom left", "N E S W"])
@pytest.mark.parametrize("wall", [True, False])
@pytest.mark.parametrize("layout", ["rows", "columns", "flat", "placed"])
def test_cells_with_named_walls(names, wall, layout):
    blocks = CELLS.split()

    def cell(row, col):
        beside = [blocks[2 * row + 1 + r][2 * col + 1 + c] for r, c in ((-1, 0), (0, 1), (1, 0), (0, -1))]
        return {name: (block == "#") == wall for name, block in zip(names.split(), beside, strict=True)}

    cells = {
        "rows": [[cell(row, col) for col in range(4)] for row in range(3)],
        "columns": [[cell(row, col) for row in range(3)] for col in range(4)],
        "flat": [cell(row, col) for row in range(3) for col in range(4)],
        "placed": [{"x": col, "y": row, "walls": cell(row, col)} for col in range(4) for row in range(3)],
    }[layout]
    content = json.dumps(
        {"width": 4, "height": 3, "cells": cells, "start": {"x": 1, "y": 0}, "end": {"x": 0, "y": 2}}
    )
    assert (walls(read(content)), ends(content)) == (CELLS, ((2, 4), [(6, 2)]))
