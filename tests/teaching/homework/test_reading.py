"""A verdict is certain, or it is unreadable."""

import random

import pytest

from game.teaching.homework.expect import Form
from tests.solvers.mazes import positions, solved
from tests.teaching.homework.courses import COURSES, LISTS, NO_PATH, Run
from tests.teaching.homework.test_marking import MAZES, POJ, RING, SHUT, marked, mistakes

FORK = "S..# #.## #... ###E"
ROUND = "(1,1) (1,2) (1,3) (2,3) (3,3)"
THROUGH = "(1,1) (1,2) (2,2) (3,2) (3,3) (3,4) (4,4)"
TABLE = """step action went now at size
0 start (1,1) 1
1 push E (1,2) 2
2 push E (1,3) 3
3 pop W (1,2) 2
4 push S (2,2) 3
5 push S (3,2) 4
6 push E (3,3) 5
7 push E (3,4) 6
8 push S (4,4) 7"""


@pytest.mark.parametrize("course", COURSES)
def test_whole_outputs_are_right_or_wrong(course):
    for maze in MAZES:
        path = positions(solved("stack", maze))
        text = COURSES[course](Run(maze, path))
        assert marked(maze, text, "stack").verdict == "right", text
        for wrong, _step in mistakes(maze, path, "tight" if course in LISTS else "udlr", random.Random(1)):
            text = COURSES[course](Run(maze, wrong))
            differs = course == "frames, then exit first"  # Its frames still show the true search.
            assert marked(maze, text).verdict in ("wrong", "unreadable")[: 1 + differs], text


@pytest.mark.parametrize("text", NO_PATH)
def test_no_path_as_programs_say_it(text):
    assert marked(SHUT, text.format("0 0 1\n0 1 0\n1 0 0")).verdict == "right"


@pytest.mark.parametrize(
    ("maze", "text"),
    [
        (FORK, f"1 push (1,2) 2\n2 push (1,3) 3\n3 pop (1,3) 2\n4 push (2,2) 3\n{THROUGH}"),
        (FORK, f"(1,1) -> (4,4)\n{THROUGH}"),
        (FORK, "S → □ ■\n■ ↓ ■ ■\n■ ↓ → →\n■ ■ ■ E"),
        (FORK, "S ← □ ■\n■ ↑ ■ ■\n■ ↑ ← ←\n■ ■ ■ E"),
        (RING, "1 1 1\n1 2 1\n1 3 2\n2 3\n3 3"),
        (RING, "D2 R2"),
        (RING, "(1,1,1,→)\n(1,2,1,→)\n(1,3,2,↓)\n(2,3,2,↓)\n(3,3,0,0)"),
        (RING, "i=1 j=1 d=0\ni=1 j=2 d=0\ni=1 j=3 d=1\ni=2 j=3 d=1\ni=3 j=3 d=-1"),
        (RING, "Move right to (1,2)\nMove right to (1,3)\nMove down to (2,3)\nMove down to (3,3)"),
        (RING, "从(1,1)向右走到(1,2)\n从(1,2)向右走到(1,3)\n从(1,3)向下走到(2,3)\n从(2,3)向下走到(3,3)"),
        (SHUT, "Shortest Path doesn't exist"),
        (RING, "(1,1,g=0) (1,2,g=1) (1,3,g=2) (2,3,g=3) (3,3,g=4)"),
        (RING, "[[1. 1. 1.]\n [0. 0. 1.]\n [0. 0. 1.]]"),
        ("S. #E", "第1步:(1,1) 方向:右\n第2步:(1,2) 方向:下\n第3步:(2,2) 方向:无"),
        (SHUT, "Trapped!"),
        (SHUT, "查找失败"),
        (RING, "2 steps east, then 2 steps south"),
        (RING, "向右走2步\n向下走2步"),
        (RING, ">>> solve()\n'RRDD'\n>>>"),
        (RING, "RRDD\n> "),
        (RING, "1.上 2.下 3.左 4.右\nRRDD"),
        (RING, "1-1 1-2 1-3 2-3 3-3"),
        (RING, '"1.0","1.0"\n"1.0","2.0"\n"1.0","3.0"\n"2.0","3.0"\n"3.0","3.0"'),
        (RING, ROUND.replace(" ", "\n↓\n")),
        (RING, f"(2,2)不通\n无路可走\n{ROUND}\nUnreachable: 0\nNote: this is not a shortest path"),
        (RING, f"Path of length 4: {ROUND}\nLength: 5"),
        (FORK, "  | 0 1 2 3\n--+--------\n0 | * * . #\n1 | # * # #\n2 | # * * *\n3 | # # # *"),
        (FORK, "2 2 2 2 2 2\n2 1 2 -1 2 2\n2 2 3 2 2 2\n2 2 4 5 6 2\n2 2 2 2 7 2\n2 2 2 2 2 2"),
        (FORK, f"0 1 2 #\n# 2 # #\n# 3 4 5\n# # # 6\n{THROUGH}"),
        ("S. #E", f"Maze:\n0 0\n1 0\nPath: {[(0, 0), (0, 1), (1, 1)]}"),
    ],
)
def test_these_are_read(maze, text):
    grade = marked(maze, text)
    assert grade.verdict == "right", grade


@pytest.mark.parametrize(
    ("maze", "text", "reason"),
    [
        (RING, f"{ROUND}\n*..\n*#.\n***", "--form"),
        (RING, "(1,1) (1,2) (1,3)\n***\n.#*\n..*", "--form"),
        (POJ, "DDRRRRDD\n2 1 0 0 0\n2 2 2 1 0\n0 0 2 2 2\n0 1 1 1 2\n0 0 0 1 2", "--form"),
        (POJ, "Path: (1,1) (2,2)\nDDRRRRDD", "--form"),
        (RING, f"{ROUND}\nRDDR", "--form"),
        (RING, "(1,1) E (1,2) W (1,3) S (2,3) S (3,3)", "--form"),
        (RING, f"{ROUND}\nShortest length: 99", "length of 99"),
        (RING, "Path (9 steps): RRDD", "length of 9"),
        (RING, f"{ROUND}\n共9步", "length of 9"),
        (RING, "EESS\nno path", "and also"),
        (RING, "RRDD\n-1", "and also"),
        (SHUT, "Path: (1,1) (1,2)\nNo path", "and also"),
        (RING, "***\n.#*\n...", "not the exit"),
        (RING, "***\nx#.\nxxE", "several kinds"),
        (RING, "(1,1) (1,2) (1,3) (2,3)\nReached (3,3)", "only a remark"),
        (RING, "Path: (2,2) (2,3) (2,4) (3,4) (4,4)", "another corner"),
        ("S.. ##. ##E", "(1,1) (2,1) (3,1) (3,2) (3,3)", "--columns-first"),
        (FORK, "0 1 2 #\n# 2 # #\n# 3 4 5\n# # # 6", "distances"),
        (FORK, TABLE.replace("3 pop", "3 pip"), "step 3 of its table"),
        (FORK, TABLE.replace("8 push", "8 posh"), "step 8 of its table"),
        (RING, "1,1\n1,2\n1,3\n2,3\n3,3\n1,1", "one of its lists"),
        (SHUT, "(1,1) (1,2) (3,3)\nNo path", "and also"),
        (RING, "4", "--expect length"),
        (RING, "0 -> 1 -> 2 -> 5 -> 8", "no path"),
        (RING, f"Visited: {ROUND}", "no path"),
        (RING, "push " + ROUND.replace(" ", "\npush "), "no path"),
        (RING, f"# expected: {ROUND}\nprint('todo')", "a program"),
        (SHUT, 'Traceback:\n    raise Exception("no solution")\nException: no solution', "no path"),
        (SHUT, "Sorry, I could not solve this homework", "no path"),
        (SHUT, "Error: could not find path.txt", "no path"),
    ],
)
def test_doubt_is_unreadable_and_says_why(maze, text, reason):
    grade = marked(maze, text)
    assert grade.verdict == "unreadable" and reason in grade.reason, grade


@pytest.mark.parametrize(
    ("maze", "text", "step"),
    [
        (RING, "RR\n>>> ", None),
        (RING, "R2 D1", None),
        ("S... .#.. ..#. ...E", "→→→↓\n.↑.↓\n..#↓\n...E", None),
        (FORK, TABLE.replace("(1,2) 2\n4", "(1,3) 2\n4"), 3),
        (FORK, TABLE.replace("(2,2) 3", "(2,2) 4"), 4),
        (FORK, TABLE.replace("S (2,2)", "E (2,2)"), 4),
        (FORK, TABLE.rpartition("\n")[0], None),
        (FORK, "0 start (1,1) 1\n1 push (1,2) 2\n2 push (2,2) 3", 2),
        ("S.# ##E", "0 start (1,1) 1\n1 pop - 0", 1),
    ],
)
def test_these_are_wrong(maze, text, step):
    grade = marked(maze, text, "stack")
    assert (grade.verdict, grade.step) == ("wrong", step), grade


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace(" ", "\t"),
        TABLE.replace(" ", " | "),
        "\n".join(map("\t".join, zip(TABLE.split("\n")[:5], TABLE.split("\n")[5:], strict=True))).replace(
            "size\t", "size\n"
        ),
        TABLE.replace("(", "").replace(")", ""),
        TABLE.replace("0 start (1,1) 1\n", ""),
        TABLE.replace("push", "入栈").replace("pop", "出栈").replace("start", "开始").replace("E ", "东 "),
        f"{TABLE}\nSteps 8 Pushes 7 Pops 1 Moves in the path 6\nPath {THROUGH}",
    ],
)
def test_the_worksheets_table_is_marked(text):
    assert marked(FORK, text, "stack").verdict == "right"


@pytest.mark.parametrize(("steps", "verdict"), [(46, "wrong"), (47, "unreadable"), (59, "right")])
def test_a_table_that_fills_a_short_sheet_is_not_called_wrong(steps, verdict):
    rows = [f"{step} push E (1,{step + 1}) {step + 1}" for step in range(1, steps + 1)]
    assert marked("S" + "." * 58 + "E", "\n".join(["0 start (1,1) 1", *rows]), "stack").verdict == verdict


def test_a_table_that_empties_the_stack_says_no_path():
    table = "0 start (1,1) 1\n1 push E (1,2) 2\n2 pop W (1,1) 1\n3 pop - 0"
    assert marked("S.# ##E", table, "stack").verdict == "right"


@pytest.mark.parametrize(
    ("maze", "text", "verdict"),
    [
        (RING, "4", "right"),
        (RING, "5", "wrong"),
        (RING, "最少需要4步", "right"),
        (RING, "The shortest path from source to destination has length 4", "right"),
        (RING, "3\n0 0 0\n0 1 0\n0 0 0\n4", "right"),
        (RING, "4\n(1,1) (2,2) (3,3)", "wrong"),
        (RING, "4\nRDRD", "wrong"),
        (RING, "4\n5", "unreadable"),
        (RING, "-1", "wrong"),
        (SHUT, "-1", "right"),
        (SHUT, "4", "wrong"),
    ],
)
def test_a_length(maze, text, verdict):
    assert marked(maze, text, "length").verdict == verdict


def test_of_several_paths_the_heading_tells_which_is_meant():
    text = "Path 1:\n***\n.#*\n..*\nPath 2:\n*..\n*#.\n***\nShortest path:\n\n*..\n*#.\n***"
    assert [marked(RING, text, expect).verdict for expect in ("all", "shortest", "stack")] == [
        "right",
        "right",
        "unreadable",
    ]


def test_the_form_names_the_answer():
    text = f"push 1 1\npush 2 1\npop\npush 1 2\n{ROUND}\nDDR\n*..\n*#.\n***"
    assert {form.value: marked(RING, text, form=form).reason for form in Form} == {
        "positions": "a legal path of 4 moves",
        "triples": "it holds nothing in the form triples",
        "directions": "it stops short of the exit, at (3,2)",
        "grid": "a legal path of 4 moves",
        "trace": "it stops short of the exit, at (1,2)",
    }


def test_the_form_allows_a_grid_that_leaves_the_exit_unmarked():
    assert marked(RING, "***\n.#*\n...", form=Form.GRID).verdict == "right"
    assert marked(RING, "***\n.#.\n...", form=Form.GRID).verdict == "wrong"


def test_a_length_may_count_the_blocks_of_a_shortest_path_beside_it():
    assert marked(RING, f"Length: 5\n{ROUND}", "length").verdict == "right"
    assert marked(RING, f"Length: 6\n{ROUND}", "length").verdict == "wrong"
    assert marked(RING, "Length: 5", "length").verdict == "wrong"
    assert marked(RING, "Case #1: 4", "length").verdict == "right"


def test_columns_first():
    text = "[0,0] [1,0] [1,1] [1,2] [2,2] [3,2] [3,3]"
    assert marked(FORK, text, columns_first=True).verdict == "right"
    assert marked(FORK, THROUGH, columns_first=True).verdict == "wrong"


def test_a_path_from_the_top_left_is_in_doubt_if_the_entrance_is_elsewhere():
    text = "(1,1) (1,2) (1,3)"
    assert marked("E.S", text, given_ends=True).in_doubt
    assert (
        marked("E.S", text).verdict == marked("S.E", "(0,2) (0,1) (0,0)", given_ends=True).verdict == "right"
    )
