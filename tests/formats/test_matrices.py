import json

import numpy as np
import pytest

from game import formats
from game.formats import Hints
from tests.formats.samples import BLOCKS, DIGITS, drawn, read, refusal, table

LISTS = [[int(digit) for digit in row] for row in DIGITS]
FLAT = ", ".join("".join(DIGITS))


def numbered(separator, label="{}"):
    return "".join(f"{label.format(n)}{separator}{separator.join(row)}\n" for n, row in enumerate(DIGITS, 1))


CLEAN = {
    "tabs": table("\t"),
    "semicolons": table(";"),
    "quoted": table(",", cell='"{}"'),
    "quoted rows": table(",", '"', '"'),
    "commas and spaces": table(", ", "  ", ","),
    "commas and tabs": table(",\t"),
    "floats": table(",", cell="{}.0"),
    "decimal commas": table(";", cell="{},0"),
    "savetxt": table(cell="{}.000000000000000000e+00"),
    "booleans": table(",").replace("0", "FALSE").replace("1", "TRUE"),
    "empty columns": table(",", ",,", ",,"),
    "markdown": table(" | ", "| ", " |").replace("\n", "\n|---|---|---|---|---|---|---|\n", 1),
    "ruled table": "+---+---+\n" + table(" | ", "| ", " |\n+---+---+"),
    "size": "5 7\n" + table(),
    "size, columns first": "7,5\n" + table(","),
    "size with x": "5x7\n" + table(""),
    "size on two lines": "5\n7\n" + table(),
    "comments": "# by hand\n" + table(after="  // a row") + "# done\n",
    "a legend": "Maze (0 = open, 1 = wall, S = start, E = end)\n" + table(),
    "pandas": ",0,1,2,3,4,5,6\n" + numbered(","),
    "column numbers": "0,1,2,3,4,5,6\n" + table(","),
    "column letters": " \tA\tB\tC\tD\tE\tF\tG\n" + numbered("\t"),
    "named rows": "row,c1,c2,c3,c4,c5,c6,c7\n" + numbered(",", "r{}"),
    "ends from 0": table() + "0 0\n4 6\n",
    "ends from 1": "5 7\n" + table() + "1 1 5 7\n",
    "ends above": "5 7\n1 1\n5 7\n" + table(),
    "python": f"DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = {LISTS}  # it's [small]\n",
    "yaml": "maze:\n" + "".join(f"  - {row}\n" for row in LISTS),
    "tabs among spaces": table().replace(" ", "\t", 2),
    "tuples": str(tuple(map(tuple, LISTS))),
    "printed rows": "".join(f"{row}\n" for row in LISTS),
    "numpy repr": repr(np.array(LISTS, np.uint8)),
    "numpy booleans": str(np.array(LISTS, bool)),
    "reshape": f"np.array([{FLAT}]).reshape(5, 7)",
    "indented json": json.dumps({"size": [5, 7], "maze": LISTS}, indent=2),
    "json with float ends": json.dumps({"start": [0.0, 0.0], "end": [4.0, 6.0], "maze": LISTS}),
    "json strings": json.dumps({"rows": DIGITS}),
    "json cell strings": json.dumps([list(row) for row in DIGITS]),
    "flat json": json.dumps({"width": 7, "height": 5, "cells": [int(d) for d in "".join(DIGITS)]}, indent=1),
    "flat c": f"int maze[5][7] = {{{FLAT}}};",
    "flat c with sums": f"#define M 3\nconst int N = 5;\nint maze[M+2][N+2] =\n{{{FLAT}}};",
    "flat by lines": "int maze[] = {\n" + table(", ", after=",") + "};",
    "roomy c": "int maze[100][100] = {\n" + table(",", "{", "}, /* [ */") + "};",
    "c strings": "char maze[5][8] = {\n" + table("", '"', '",') + "};",
    "c in a function": "int main(void) {\n int m[5][7] = {\n"
    + table(",", "{", "},")
    + "};\n go(m, 0, 0);\n}",
    "matlab": "maze = [" + table(after=";").replace("\n", " ") + "];",
    "matlab by lines": "maze = [" + table() + "];",
    "marks": "S" + table()[1:-2] + "E\n",
}


@pytest.mark.parametrize("name", CLEAN)
def test_a_clear_matrix_is_read_without_a_note(name):
    reading = read(CLEAN[name])
    assert (drawn(reading), reading.wall, reading.notes) == (BLOCKS, 1, ())


@pytest.mark.parametrize(
    ("content", "maze", "wall"),
    [
        ("1 0 0\n1 1 0\n0 1 1", "S## ..# #.E", 0),
        ("1111\n1001\n1101\n1111", "S. #E", 1),
        ("1111\n1011\n1101\n1111", "S# #E", 1),
        ("000\n010\n000", "S.. .#. ..E", 1),
        ("00\n00", "S. .E", 1),
        ("010\n010\n010", "S#. .#. .#E", 1),
        ("0100\n0100\n0100\n0100", "S#.. .#.. .#.. .#.E", 1),
        ("11111\n10000\n10111\n00001\n11111", "##### #...S #.### E...# #####", 1),
        ("00000\n11110\n00010\n01110\n00000", "S.... ####. ...#. .###. ....E", 1),
        ("10111\n10101\n11111\n10001\n11101", "S#... .#.#. ..... .###. ...#E", 0),
        (
            "0100000\n0111110\n0000010\n0111110\n0100000\n0111110\n0000010",
            "#S##### #.....# #####.# #.....# #.##### #.....# #####E#",
            0,
        ),
        ("1 1 1\nS 0 1\n0 0 1\n0 0 E", "### S.# ..# ..E", 1),
        ("S 1 1 0\n0 1 0 0\n1 1 1 1\n1 0 0 E", "S..# #.## .... .##E", 0),
        ("# 1 = path, 0 = wall\n1 0 1\n1 1 0\n0 1 1", "S#. ..# #.E", 0),
        ("1111\n1201\n1103\n1111", "#### #S.# ##.E ####", 1),
    ],
)
def test_which_digit_is_wall(content, maze, wall):
    reading = read(content)
    assert (drawn(reading), reading.wall, reading.notes) == (maze, wall, ())


def test_the_wall_digit_can_be_chosen():
    reading = read("1111\n1001\n1101\n1111", hints=Hints(wall="0"))
    assert (drawn(reading), reading.notes) == ("S... .##. ..#. ...E", ())


@pytest.mark.parametrize(
    ("content", "maze", "note"),
    [
        ("0 m 0\n0 1 0\nx 0 0", ".S. .#. E..", "m was taken as the entrance"),
        ("Maze 1\n0 1 0\n0 0 0", "S#. ..E", "line 1 is not part"),
        ("0 1 0\n0 0 0\n\n0 1 0\n0 0 0", "S#. ... .#. ..E", "above and below line 3"),
        (
            "a = [[0,1,0],[0,0,0],[0,0,0]]\nb = [[0,0,0],[0,0,0],[0,0,0]]",
            "S#. ... ..E",
            "line 2 was left out",
        ),
        ("[0,1,0,0,0,0,1,1,0]", "S#. ... ##E", "square"),
    ],
)
def test_a_guess_is_noted(content, maze, note):
    reading = read(content)
    assert drawn(reading) == maze
    assert note in " ".join(reading.notes)


def test_json_may_give_its_ends_as_x_and_y():
    source = {"start": {"x": 2, "y": 0}, "goal": {"x": 0, "y": 1}, "grid": [[0, 0, 0], [0, 1, 0]]}
    assert drawn(read(json.dumps(source, indent=2))) == "..S E#."


def test_a_program_counts_from_zero():
    assert drawn(read("start = (1, 1)\nend = (1, 2)\nmaze = [[0, 0, 0], [0, 0, 0]]")) == "... .SE"


def test_an_entrance_may_be_given_alone():
    assert drawn(read('{"maze": [[0, 1, 0], [0, 0, 0]], "start": [0, 2]}')) == ".#S ..E"


def test_json_on_one_very_long_line():
    maze = read(json.dumps([[0, 1, 0] * 100] * 200)).level.maze
    assert maze.to_rows()[1:-1] == [b".#." * 100] * 198


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("0 1 0\n0 0\n0 0 0", "line 2: this row has 2 blocks, but the others have 3"),
        ("0 1\n0 0 0\n0 0 0", "line 1: this row has 2"),
        ("0 1 0\n0 0 0\n0 0", "line 3: this row has 2"),
        ("0 1 0\n0 0 0\n0 0 0 1", "line 3: this row has 4"),
        ("0100\n0000\n000", "line 3: this row has 3"),
        ("010\n0000\n0000", "line 1: this row has 3"),
        ("0 1 0\n0 2 0\n0 0 0", "line 2, column 2: unknown symbol '2'"),
        ("0 x 0\n0 1 0\n0 0 0", "line 1, column 2: unknown symbol 'x'"),
        ("0 1 0\n0 0 0\n0 -1 0", "line 3, column 2"),
        ("0 1 0\n0 0.5 0\n0 0 0", "line 2, column 2"),
        ("0 1 0\n0 0 0\n0 one 0", "line 3, column 2"),
        ("0,1,0\n0,,0\n0,0,0", "line 2, column 2: the cell is empty"),
        ("#DIV/0!,1,0\n0,0,0\n0,0,0", "line 1, column 1"),
        ("0,1,0\n,0,0\n0,0,0", "line 2, column 1: the cell is empty"),
        ("0 0 0\n0 1 0\n2 2 2", "line 3 is not a row"),
        ("0 1 0\nsecond part\n0 0 0", "line 2 is not a row"),
        ("4 3\n0 1 0\n0 0 0\n0 0 0", "line 1 gives the size as 4x3"),
        ("3\n0 1 0\n0 0 0", "line 1 gives the size as 3"),
        ("S 1 0\n0 S 0\n0 0 E", "line 2, column 2: a second entrance"),
        ("[[0,1,0],\n[0,0],\n[0,0,0]]", "line 2: this row has 2"),
        ("[[0,1,0],\n[0,7,0],\n[0,0,0]]", "line 2, column 2"),
        ("[[0,1,0],\n[0,0,0],\n0,0,0],\n[0,0,0]]", "line 3"),
        ("[[0,1,0],\n[0,0,0,\n[0,0,0],\n[0,0,0]]", "line 2"),
        ("[[0,1,0],\n[0,0,0],\n", "line 1: the bracket that opens here is never closed"),
        ("int m[3][3] = {{0,1,0},{0,0,0}};", "declared as 3x3, but holds 6"),
        ("int m[4][3] = {0,1,0,0,0,0,0,0,0};", "declared as 4x3, but holds 9"),
        ("int m[4][3] = {\n0,1,0,\n0,0,\n0,0,0,\n0,0,0};", "line 3: this row has 2"),
        ("[0,1,0,0,0,0,0,0,0,1]", "where the rows of this list end"),
        (str(np.zeros((50, 50), int)), "line"),
    ],
)
def test_a_mistake_is_refused_with_its_line(content, cause):
    assert cause in refusal(content)


def test_a_first_column_that_may_be_marks_is_not_dropped_unmentioned():
    reading = formats.read(b"1 0 1 1\n2 0 0 1\n3 0 0 1\n", hints=Hints(wall="1", exit=(3, 2)))
    assert (reading.level.maze.cols, "the first column was taken for row numbers" in reading.notes) == (
        3,
        True,
    )
