"""Marks, stated ends, cases, and what the user may say about them."""

import json

import pytest

from game.cli import main
from game.formats import Hints, Question, Refusal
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
    ("content", "maze"),
    [
        ("2 1 0 3\n0 1 0 1\n0 0 0 1", "S#.E .#.# ...#"),
        ("0 0 0 0\n1 1 0 1\n0 0 0 0\n2 1 0 3", ".... ##.# .... S#.E"),
        ("0 0 0\n0 1 9\n0 0 0", "S.. .#E ..."),
        (",1,1\n,,1\n1,,\n", "S## ..# #.E"),
        ("4 4 4 4 4\n4 2 1 0 4\n4 0 1 3 4\n4 0 1 1 4\n4 4 4 4 4", "S.# #.E #.."),
        (
            "ooooooo\n@##oooo\noo#o##$\noo###oo\nooooooo".replace("@", "S").replace("$", "E"),
            "####### S..#### ##.#..E ##...## #######",
        ),
        ("S*B*\n**B*\nB**F", "S.#. ..#. #..E"),
        ("0 0 1 0 0\n0 0 1 0 0\n0 0 1 0 0", "S.#.. ..#.. ..#.E"),
        ("..#..\n..#..", "S.#.. ..#.E"),
        ("0 1\n1 0", "S# #E"),
        ("######\n#...##\n#.#.##\n######\n######", "###### #S..## #.#E## ###### ######"),
        (f"maze = {LISTS}\nwalls = 0\npath = 1", "S..#. ##.#. ..... .###E"),
        (f"maze = {LISTS}\nstart = (0, 0)\nend = (len(maze) - 1, N - 1)", "S..#. ##.#. ..... .###E"),
        ("#define WALL 0\nint m[2][4] = {{S, 1, 0, 1}, {0, 1, 0, E}};", "S.#. #.#E"),
    ],
)
def test_what_a_convention_decides_needs_no_note(content, maze):
    reading = read(content)
    assert (drawn(reading), reading.notes) == (maze, ())


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("0 0 0\n0 1 0\n0 0 1", ["--wall 1 --to 3,2", "--wall 0 --from 2,2"]),
        ("0 0 0 0\n0 1 0 0\n1 0 0 0\n0 0 0 1", ["--wall 1 --to 4,3", "--wall 0"]),
        ("#..\n...", ["--from 1,2"]),
        ("#.###\n#...#\n#####", ["--from 1,2 --to 2,4"]),
        ("S 1 0\n0 1 0\n0 1 E", ["--wall 1", "--wall 0"]),
        ("00000\n01010\n00000\n01010\n00000", ["--wall 1", "--wall 0"]),
        ("5 5\n" + "0 0 0 0 0\n" * 5 + "1 1 4 4", ["--from 2,2 --to 5,5", "--from 1,1 --to 4,4"]),
        ("3 5\n0 3\nxxx x\nx   x\nxxxxx", ["--from 2,2"]),
        ("3 3\n0 1\n1 E 1\n1 0 0\n1 1 1", ["--from 1,2"]),
        ("start = (0, 0)\nend = (9, 9)\nmaze = ['..#', '#..']", ["--from 1,1 --to 2,3"]),
    ],
)
def test_what_the_rules_leave_open_is_asked_and_each_answer_settles_it(content, options, tmp_path, capsys):
    with pytest.raises(Question) as asked:
        read(content)
    assert [choice.options for choice in asked.value.choices] == options
    (path := tmp_path / "m.txt").write_text(content)
    assert main(["solve", str(path)]) == 2
    said = capsys.readouterr()
    assert not said.out and all(option in said.err for option in options)
    for choice in asked.value.choices:
        assert main(["solve", str(path), "--json", *choice.options.split()]) < 2
        maze = read(content, hints=choice.hints).level.maze
        assert json.loads(capsys.readouterr().out)["start"] == list(maze.position(maze.start))


def test_a_stated_exit_in_a_wall_is_not_moved_by_counting_otherwise():
    with pytest.raises(Question, match="not on its floor"):
        read(f"maze = {LISTS}\nstart = (0, 0)\nend = (3, 2)")


def test_a_note_carries_its_option():
    (note,) = read("+--+--+\n|S  E |\n+--+--+\n\n+--+--+\n|S* E |\n+--+--+").notes
    assert (note.text, note.option) == ("the file holds 2 mazes; the first was read", "--case")
    assert "--case" in note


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
    (tmp_path / "m.txt").write_text("3\n1 0 0\n1 1 0\n0 1 1\n3\n2 0 3\n1 0 1\n1 1 1\nThe end\n")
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
        f"maze = {LISTS}\nint length = findShortestPathLength(mat, 0, 0, 2, 3);",
        f"maze = {LISTS}\nMazePath(maze, 0, 0, 2, 3, &stack);",
        f"maze = {LISTS}\nint[] start = new int[]{{0, 0}};\nint[] dest = new int[]{{2, 3}};",
        f"maze = {LISTS}\nstart = new Coordinate(0, 0);\ngoal = new Coordinate(2, 3);",
        f"maze = {LISTS}\nm.setStart(0, 0); m.setEnd(2, 3);",
        f"maze = {LISTS}\nstart_state = (0, 0)\ngoal_state = (2, 3)",
        f"maze = {LISTS}\nstart_row, start_col = 0, 0\nend_row, end_col = 2, 3",
        f"maze = {LISTS}\nint sr = 0, sc = 0, dr = 2, dc = 3;",
        f"maze = {LISTS}\nif (at.row == 2 && at.col == 3) break;",
        f"maze = {LISTS}\nif (maze[2][3] == 2) return true;\nsetWay(maze, 0, 0);",
        f"maze = {LISTS}\nsteps = [(0, 1), (1, 0), (0, -1), (-1, 0)]\ninicio = (0, 0)\nfim = (2, 3)",
        "#define START 3\n#define END 2\nint m[][5] = {{3,0,0,1,0}, {1,1,0,1,0}, {0,0,0,2,0}, {0,1,1,1,0}};",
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
    "code",
    [
        "Point start = {0, 0}, end = {ROW - 1, COL - 1};",
        "int end = 0, i = 0;",
        "if (row == 2 || col == 3) draw();",
        "START_COLOR = (0, 255, 0)\nGOAL = (255, 0, 0)",
        "if (maze[0][0] == 1) return;\ndfs(0, 0);",
        "int solution[4][5] = {" + "{0, 0, 0, 0, 0}," * 4 + "};\nsolution[x][y] = 1;",
    ],
)
def test_other_code_leaves_the_ends_in_the_corners(code):
    assert drawn(read(f"{code}\nmaze = {LISTS}")) == "S..#. ##.#. ..... .###E"


def test_subscripts_tell_whether_x_is_the_row():
    program = f"maze = {LISTS}\nint startX = 0, startY = 0, endX = 2, endY = 0;\n"
    assert drawn(read(program + "if (maze[at.x][at.y]) {}")) == "S..#. ##.#. E.... .###."
    assert drawn(read(program + "if (maze[ny][nx]) {}")) == "S.E#. ##.#. ..... .###."
    with pytest.raises(Question):
        read(program)


ROWS = [row.replace(" ", ", ") for row in MATRIX.splitlines()]
DRAWN = ["S..#.", "##.#.", ".....", ".###E"]


@pytest.mark.parametrize(
    "content",
    [
        "maze = []\n" + "".join(f"maze.append([{row}])\n" for row in ROWS),
        "int main() {\n" + "".join(f"maze.push_back({{{row}}});\n" for row in ROWS) + "}",
        "class A {\n" + "".join(f"m[{at}] = new int[] {{{row}}};\n" for at, row in enumerate(ROWS)) + "}",
        "class A {\nString maze =\n" + " +\n".join(f'  "{row}\\n"' for row in DRAWN) + ";\n}",
        'import sys\nMAZE = """' + "\n".join(DRAWN) + '"""\n',
        "maze:\n" + "".join(f'  - "{row}"\n' for row in DRAWN),
        "1\n4 5\n" + " ".join(MATRIX.split()),
    ],
)
def test_rows_that_are_not_one_array(content):
    assert drawn(read(content)) == "S..#. ##.#. ..... .###E"


def test_a_size_with_columns_first_does_not_cut_a_maze_of_one_row():
    assert drawn(read("5 1\n0 0 0 0 0")) == "S...E"


def test_a_short_row_among_statements_does_not_end_the_maze():
    program = "".join(f"maze.append([{row}])  # A row\n\n" for row in [*ROWS, "0, 0, 0"])
    assert "line 9: this row has 3 blocks" in refusal(program)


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


@pytest.mark.parametrize("before", ["", "# A maze\n"])
def test_beside_a_hash_a_dot_is_always_floor(before):
    maze = "......... .###.###. .#.#.#.#. .#.###.#. .#.....#. .##S.E##. ........."
    reading = read(before + maze.replace(" ", "\n"))
    assert (drawn(reading), reading.notes) == (maze, ())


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
    with pytest.raises(Question, match="--from") as asked:
        read(content)
    assert drawn(asked.value.attempt) == "S..#. ##.#. ..... .###E"


@pytest.mark.parametrize("symbols", ["#.", "10"])
@pytest.mark.parametrize("side", [21, 315, 317])
def test_size_never_changes_a_meaning(side, symbols):
    maze = generate(Recipe(side, side, "backtracker", seed=1))
    content = b"\n".join(maze.unfenced(maze.tiles)).decode().translate(str.maketrans("#.", symbols))
    reading = read(content)
    assert (reading.level.maze.tiles, reading.level.maze.exits, reading.notes) == (maze.tiles, maze.exits, ())


@pytest.mark.parametrize(
    "code",
    [
        "PosType end={M-3,N};",
        "goal = (rows // 2, cols // 2)",
        "end = (rows - 2, cols - 2)",
        "Point exit = new Point(0, N);",
        "end.x = M - 3; end.y = N;",
        "mgpath(0, 0, M - 2, N - 1);",
    ],
)
def test_an_end_that_is_worked_out_is_a_question(code):
    with pytest.raises(Question, match="was not understood"):
        read(f"maze = {LISTS}\n{code}")


def test_rows_run_together_need_their_size():
    line = MATRIX.replace("\n", " ")
    assert "nothing says where its rows end" in refusal(line)
    assert drawn(read(f"4 5\n{line}")) == drawn(read(MATRIX))
    assert read(f"1 20\n{line}").level.maze.rows == 1


@pytest.mark.parametrize(
    "blocks",
    [("###", "   ", " S ", " E "), ("▓▓", "░░", "S░", "EE"), ("████", "    ", " S  ", " E  ")],
)
def test_blocks_that_are_drawn_wide(blocks):
    maze = "####### #S..#.# #.#...# #.##.## #..#.E# #######"
    text = maze.replace(" ", "\n").translate(dict(zip(b"#.SE", blocks, strict=True)))
    assert drawn(read(text)) == maze


@pytest.mark.parametrize("marks", ["><", "<>", "☆★"])
def test_marks_in_no_known_order_are_a_question(marks):
    text = "#######\n#{}..#.#\n#.#...#\n#.##.##\n#..#.{}#\n#######".format(*marks)
    with pytest.raises(Question, match="may be the entrance") as asked:
        read(text)
    assert {choice.hints.start for choice in asked.value.choices} == {(2, 2), (5, 6)}
    for hints in (Hints(start_mark=marks[0]), Hints(start=(2, 2)), Hints(exit=(5, 6))):
        assert drawn(read(text, hints=hints)) == "####### #S..#.# #.#...# #.##.## #..#.E# #######"
