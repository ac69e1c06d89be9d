"""Marks, stated ends, cases, and what the user may say about them."""

import json

import pytest

from game.cli import main
from game.formats import Hints, Refusal
from game.generators import Recipe, generate
from tests.formats.samples import drawn, read, refusal

MATRIX = "0 0 0 1 0\n1 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n"
LISTS = str([[int(digit) for digit in row.split()] for row in MATRIX.splitlines()])


@pytest.mark.parametrize(
    "content",
    [
        "从(1,1)到(3,4)\n" + MATRIX,
        "(1,1)为入口,(3,4)为出口\n" + MATRIX,
        "The entrance is at row 1, column 1 and the exit is at row 3, column 4\n" + MATRIX,
        "S(1,1) E(3,4)\n" + MATRIX,
        "4 5 0 0 2 3\n" + MATRIX,
        "5 4\n0 0\n3 2\n" + MATRIX,
        f"maze = {LISTS}\nstart, end = (0, 0), (2, 3)",
        f"maze = {LISTS}\nstart_row = 0\nstart_col = 0\nend_row = 2\nend_col = 3",
        f"maze = {LISTS}\nprint(solve(maze, (0, 0), (2, 3)))",
        f'{{"maze": {LISTS}, "start": {{"y": 0, "x": 0}}, "exits": [[2, 3]]}}',
    ],
)
def test_stated_ends(content):
    assert drawn(read(content)) == "S..#. ##.#. ...E. .###."


@pytest.mark.parametrize(
    ("content", "maze", "option"),
    [
        ("2 1 0 3\n0 1 0 1\n0 0 0 1", "S#.E .#.# ...#", "--exit-mark"),
        ("0 0 0 0\n1 1 0 1\n0 0 0 0\n2 1 0 3", ".... ##.# .... S#.E", "--start-mark"),
        ("4 4 4 4 4\n4 2 1 0 4\n4 0 1 3 4\n4 0 1 1 4\n4 4 4 4 4", "S.# #.E #..", "--wall 14"),
        (
            "ooooooo\n@##oooo\noo#o##%\noo###oo\nooooooo",
            "####### S..#### ##.#..E ##...## #######",
            "--wall '#'",
        ),
        ("S*B*\n**B*\nB**F", "S.#. ..#. #..E", "--wall '*'"),
        ("3 5\n0 3\nxxx x\nx   x\nxxxxx", "###E# #S..# #####", "--from"),
        ("0 0 1 0 0\n0 0 1 0 0\n0 0 1 0 0", "S.#.. ..#.. ..#.E", "--wall 0"),
        ("..#..\n..#..", "S.#.. ..#.E", "--to"),
        ("+--+--+\n|S  E |\n+--+--+\n\n+--+--+\n|S* E |\n+--+--+", "##### #S.E# #####", "--case"),
    ],
)
def test_a_guess_names_the_option_that_settles_it(content, maze, option):
    reading = read(content)
    assert drawn(reading) == maze
    assert option in " ".join(reading.notes)


def test_no_path_needs_no_note_if_nothing_was_guessed_or_diagonals_find_one():
    assert read("S#E\r\n").notes == ()
    assert read("0 1\n1 0").guesses
    assert read("0 1\n1 0", hints=Hints(diagonal=True)).notes == ()
    assert read("0 1\n1 0", hints=Hints(wall="1", start=(1, 1), exit=(2, 2))).notes == ()


@pytest.mark.parametrize(
    ("content", "hints", "maze"),
    [
        ("S.#\n#.E\n", Hints(wall="."), "S#. .#E"),
        ("S.#\n#.E\n", Hints(start_mark="E", exit_mark="S"), "E.# #.S"),
        ("S.X#\n#.?E\n", Hints(wall="#X"), "S.## #..E"),
        ("0 -1 0\n0 0 201\n0 0 200", Hints(wall="-1", start_mark="201", exit_mark="200"), ".#. ..S ..E"),
        ("S.#\n#.E\n", Hints(wall="0"), "S.# #.E"),
        (MATRIX + "\n0 1 0 0 0\n0 0 0 1 0\n", Hints(case=2), "S#... ...#E"),
        (
            f'[{{"a": {LISTS}, "end": [2, 3]}}, {{"a": {LISTS}, "end": [0, 4]}}]',
            Hints(case=2),
            "S..#E ##.#. ..... .###.",
        ),
        ("█ ███\n█   █\n███ █".encode("cp437"), Hints(encoding="cp437"), "#S### #...# ###E#"),
    ],
)
def test_the_user_has_the_last_word(content, hints, maze):
    assert drawn(read(content, hints=hints)) == maze


@pytest.mark.parametrize(
    ("hints", "cause"),
    [
        (Hints(wall="Z"), "no symbol 'Z'"),
        (Hints(case=2), "no case 2"),
        (Hints(encoding="klingon"), "'klingon'"),
        (Hints(encoding="base64"), "'base64'"),
        (Hints(start=(1, 4)), "inside a wall; 1 was taken as wall (to change that, use --wall 0)"),
    ],
)
def test_what_the_user_says_must_fit(hints, cause):
    assert cause in refusal(MATRIX, hints=hints)


def test_garbled_text_is_refused_with_the_option_to_use():
    assert "--encoding" in refusal("█ ███\n█   █\n███ █".encode("cp437"))


def test_a_refusal_keeps_the_best_attempt():
    with pytest.raises(Refusal, match="line 2, column 2") as caught:
        read("0 1 0\n0 7 0\n0 0 0")
    assert drawn(caught.value.attempt) == "S#. ... ..E"


def test_the_smallest_micromouse_list_is_no_matrix():
    assert read("0 0 1 0 1 1\n1 0 1 1 1 0\n").format == "Micromouse numbers"


def test_solve_gives_the_notes_that_it_said(tmp_path, capsys):
    (tmp_path / "m.txt").write_text("3\n1 0 0\n1 1 0\n0 1 1\n3\n2 0 3\n1 0 1\n1 1 1\n")
    assert main(["solve", str(tmp_path / "m.txt"), "--json", "--case", "2", "--start-mark", "3"]) == 0
    said = capsys.readouterr()
    answer = json.loads(said.out)
    assert (answer["start"], answer["exits"]) == ([1, 3], [[1, 1]])
    assert answer["notes"] == [line.removeprefix("maze-rat: ") for line in said.err.splitlines()] != []


@pytest.mark.parametrize(
    "content",
    [
        "The mouse is at (0,0), the cheese at (2,3)\n" + MATRIX,
        "# (1,1) -> (3,4)\n" + MATRIX,
        "入口在第1行第1列，出口在第3行第4列\n" + MATRIX,
        "4\n5\n0\n0\n2\n3\n" + MATRIX,
        f"maze = {LISTS}\nint sx = 0, sy = 0, ex = 2, ey = 3;",
        f"maze = {LISTS}\nbfs(maze, 0, 0, 2, 3)",
        f'{{"grid": {LISTS}, "from": [0, 0], "to": [2, 3]}}',
        f'{{"grid": {LISTS}, "player": {{"x": 0, "y": 0}}, "treasure": {{"x": 3, "y": 2}}}}',
        f"maze = {LISTS}\nint x1 = 0, y1 = 0, x2 = 3, y2 = 2;",
        f"maze = {LISTS}\nsize = (4, 5)\nsolve(maze, Point(0, 0), Point(2, 3))",
        "start: 3\nend: 2\n3 0 0 1 0\n1 1 0 1 0\n0 0 0 2 0\n0 1 1 1 0",
        "1 0 0 9 0\n9 9 0 9 0\n0 0 0 2 0\n0 9 9 9 0",
        "  01234\n0 S..#.\n1 ##.#.\n2 ...E.\n3 .###.",
        "   1 2 3 4 5\n1| S . . # .\n2| # # . # .\n3| . . . E .\n4| . # # # .",
        ",0,1,2,3,4\n0,S,.,.,#,.\n1,#,#,.,#,.\n2,.,.,.,E,.\n3,.,#,#,#,.",
        ",,1,2,3,4,5\n,1,S,0,0,1,0\n,2,1,1,0,1,0\n,3,0,0,0,E,0\n,4,0,1,1,1,0",
    ],
)
def test_ends_and_labels_in_other_words(content):
    assert drawn(read(content)) == "S..#. ##.#. ...E. .###."


@pytest.mark.parametrize(
    ("content", "maze"),
    [
        ("S*.\n*.E", "S#. #.E"),
        ("S.@\n..E", "S.# ..E"),
        ("S*00***\n0*0*000\n00000*0\n00*0*00\n000000E", "S#..### .#.#... .....#. ..#.#.. ......E"),
        ("01234\n00100\n10001\n00100", "S.#.. #...# ..#.E"),
        (f"/* was\n[[1, 1], [1, 1]\n*/\nmaze = {LISTS}", "S..#. ##.#. ..... .###E"),
        ("S.1\n..E", "S.# ..E"),
        ("   S\n   E", "...S ...E"),
        ("S   \n   E", "S... ...E"),
        ("  S \n  #E", "..S. ..#E"),
        ("2 2\n0 1\n0 0\n3 3\n0 0 1\n1 0 1\n1 0 0", "S# .E"),
        ("0 0 1 3\n1 0 1 0\n2 0 0 0", "..#E #.#. S..."),
        (MATRIX + "Output\n* * * 1 0\n1 1 * 1 0\n0 0 * * *\n0 1 1 1 *", "S..#. ##.#. ..... .###E"),
    ],
)
def test_small_grids(content, maze):
    assert drawn(read(content)) == maze


@pytest.mark.parametrize("wall", "1#")
@pytest.mark.parametrize(("after", "last", "note"), [(",", "", "last column"), ("", ",,,\n", "line 4")])
def test_an_empty_edge_of_a_sheet_is_noted(wall, after, last, note):
    content = "".join(row + after + "\n" for row in (",1,,E", ",1,,1", "S,,,")) + last
    assert note in " ".join(read(content.replace("1", wall)).notes)


def test_an_array_of_blanks_is_refused():
    assert refusal("[[' ', ' '], [' ', ' ']]")


@pytest.mark.parametrize("before", ["", "Maze\n"])
@pytest.mark.parametrize(
    "maze",
    [
        "S#.###. .#.#.## .###.#. ...#.## ####..E",
        "......... .###.###. .#.#.#.#. .#.###.#. .#.....#. .##S.E##. .........",
    ],
)
def test_dots_are_floor_but_the_other_reading_is_named_if_it_is_plainly_better(maze, before):
    content = before + maze.replace(" ", "\n")
    reading = read(content)
    assert drawn(reading) == maze
    assert "--wall ." in " ".join(reading.notes)
    assert not read(content, hints=Hints(wall="#")).guesses
    assert drawn(read(content, hints=Hints(wall="."))) == maze.translate(str.maketrans("#.", ".#"))


@pytest.mark.parametrize("maze", ["S.#.E", "..... .S#E. .....", "##### #S#E# #.#.# #####"])
def test_maze_text_with_no_better_reading_has_no_note(maze):
    assert read(maze.replace(" ", "\n")).notes == ()


@pytest.mark.parametrize(
    "code",
    [
        "int si = 0, sj = 0, ei = 2, ej = 3;",
        "int xi = 0, yi = 0, xe = 2, ye = 3;",
        "start.x = 0; start.y = 0; end.x = 3; end.y = 2;",
        "#define START_X 0\n#define START_Y 0\n#define END_X 3\n#define END_Y 2",
        "src = make_pair(0, 0);\ndest = make_pair(2, 3);",
        "start = Cell(0, 0)\ngoal = Cell(2, 3)",
        "# start = (2, 2)\nstart = (0, 0)\n# end = (0, 2)\nend = (2, 3)",
    ],
)
def test_ends_as_programs_give_them(code):
    assert drawn(read(f"maze = {LISTS}\n{code}")) == "S..#. ##.#. ...E. .###."


@pytest.mark.parametrize(
    "content",
    [
        "# Inicio: 1 5\n# Fin: 4 1\n" + MATRIX,
        "# the rat starts in the top right corner\n" + MATRIX,
        f"maze = {LISTS}\nstart = (0, N - 1)\nend = (M - 1, 0)",
        f"maze = {LISTS}\ndfs(0, 4)",
        f"maze = {LISTS}\nmaze[0][4] = 'S'",
        f"maze = {LISTS}\nstart = (0, 0)\nend = (3, 4)\nstart = (0, 4)",
        f'{{"maze": {LISTS}, "start": 4, "end": 15}}',
    ],
)
def test_the_corners_are_not_taken_in_silence_if_the_file_may_say_otherwise(content):
    reading = read(content)
    assert drawn(reading) == "S..#. ##.#. ..... .###E"
    assert "--from" in " ".join(reading.notes)


@pytest.mark.parametrize("before", ["", "# a comment\n"])
@pytest.mark.parametrize("side", [21, 321])
def test_a_generated_maze_is_never_taken_for_its_negative(side, before):
    rows = generate(Recipe(side, side, "backtracker", seed=1)).to_rows()
    assert "--wall" not in " ".join(read(before + b"\n".join(rows).decode()).notes)
