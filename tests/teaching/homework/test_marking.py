import json
import random
from itertools import islice

import pytest

from game import numbering
from game.directions import Moves
from game.generators import Recipe, generate
from game.maze import WALL, Maze
from game.solvers.every_path import every_path
from game.teaching.homework.expect import Expect, Style
from game.teaching.homework.marking import Marker
from tests.solvers.mazes import positions, solved
from tests.teaching.homework.students import CLOCKWISE, GRIDS, POSITIONS, STYLES, surroundings

POJ = "S#... .#.#. ..... .###. ...#E"
RING = "S.. .#. ..E"
SHUT = "S.# .#. #.E"
MAZES = [
    Maze.drawn(POJ),
    Maze.drawn("#E#.. #...# ###.. S...#"),
    Maze.drawn("####### #S..#.# #.#...# #.##.## #..#.E# #######"),
    *(generate(Recipe(6, 9, "blocks", seed)) for seed in (1, 2)),
]


def marked(maze, text, expect="path", rule="4", **style):
    maze = Maze.drawn(maze) if isinstance(maze, str) else maze
    return Marker(maze, Moves.parse(rule), Expect(expect), Style(**style)).mark(text)


@pytest.mark.parametrize("style", STYLES)
def test_a_right_path_is_right_in_any_company(style):
    for maze in MAZES:
        solver = solved("stack", maze)
        for around in surroundings(maze, positions(solver)):
            text = around.format(STYLES[style](maze, positions(solver)))
            grade = marked(maze, text, "stack")
            assert (grade.verdict, list(grade.walk)) == ("right", solver.path()), f"{grade}\n{text}"


def mistakes(maze, path, style, chance):
    """Paths that are wrong as this style prints them, each with its first wrong move."""
    yield path[: chance.randrange(4, len(path) - 2)], None
    if style in POSITIONS or style in GRIDS:
        gap = chance.randrange(2, len(path) - 2)
        yield path[:gap] + path[gap + 1 :], gap if style in POSITIONS else ...
    if style in POSITIONS:
        yield path[:-1], None
        yield path[3:], 1
    for step, (row, col) in enumerate(path[:-1], 1):
        walls = [(row + down, col + right) for down, right in CLOCKWISE]
        walls = [at for at in walls if maze.contains(at) and maze.tiles[maze.block(at)] == WALL]
        if walls and step > 1:
            drawn = "grid" in style or style in GRIDS
            yield [*path[:step], walls[0], *path[step - 1 :]], ... if drawn else step
            return


@pytest.mark.parametrize("style", STYLES)
def test_a_wrong_path_is_never_right(style):
    chance = random.Random(style)
    for maze in MAZES:
        for path, step in mistakes(maze, positions(solved("bfs", maze)), style, chance):
            text = chance.choice(surroundings(maze, path)).format(STYLES[style](maze, path))
            grade = marked(maze, text)
            assert grade.verdict == "wrong" and step in (..., grade.step), f"{step} {grade}\n{text}"


@pytest.mark.parametrize("style", STYLES)
def test_all_paths_and_one_missing(style):
    maze = Maze.drawn("S... .#.. ...E")
    paths = [list(map(maze.position, path)) for path in islice(every_path(maze, Moves()), 99)]
    listing = [f"迷宫路径{number}如下:\n{STYLES[style](maze, path)}" for number, path in enumerate(paths, 1)]
    assert marked(maze, "\n".join(listing), "all").verdict == "right"
    assert "missing" in marked(maze, "\n".join(listing[:2] + listing[3:]), "all").reason
    assert "repeats" in marked(maze, "\n".join(listing + listing[:1]), "all").reason


@pytest.mark.parametrize(
    ("maze", "text", "expect", "step", "reason"),
    [
        (RING, "(1,1) (1,2) (2,2)", "path", 2, "move 2 goes into the wall at (2,2)"),
        (RING, "(0,0) (0,1) (1,1)", "path", 2, "the wall at (2,2) [its (1,1)]"),
        (RING, "EEE", "path", 3, "outside the maze"),
        (RING, "Path: (1,1) (3,3)", "path", 1, "move 1 jumps from (1,1) to (3,3)"),
        (RING, "(1,1) (1,2) (2,3) (3,3)", "path", 2, "jumps diagonally"),
        (RING, "1 1\n1 2\n1 2\n1 3\n2 3\n3 3", "path", 2, "stays at (1,2)"),
        (RING, "EES", "path", None, "stops short of the exit, at (2,3)"),
        (RING, "EESSW", "path", 5, "past the exit"),
        (RING, "(1,1)(1,2)(1,3)(2,3)(3,3)(9,9)", "path", 5, "jumps"),
        (RING, "(1,1,1),(1,2,1),(1,3,1),(2,3,2),(3,3,0)", "path", 3, "goes south, but its triple"),
        (RING, "(1,1,1),(1,2,1),(1,3,2),(2,3,1)", "path", None, "stops short"),
        (RING, "(1,1,1),(1,2,1),(1,3,2),(2,3,0)", "path", None, "stops short"),
        (RING, "SSEE", "stack", 1, "not the textbook's order"),
        (RING, "EWEESS", "shortest", 2, "not the shortest: 6 moves where 4 will do"),
        (RING, "EESS\nSSEE\nEWSSEE", "all", 2, "path 3: move 2 comes back to (1,1)"),
        (RING, "EESS\nESSE", "path", 2, "path 2: move 2 goes into the wall"),
        (RING, "EESS", "all", None, "missing from the 1 given: (1,1) (2,1) (3,1) (3,2) (3,3)"),
        (RING, "No Path!", "path", None, "but there is one"),
        (RING, "***\n*#*\n***", "path", None, "not on the way"),
        (RING, "**.\n.*.\n.**", "path", 2, "wall at (2,2)"),
        ("S.. ... ..E", "***\n***\n***", "path", None, "all the floor"),
        ("S.. ... ..E", "(1,1) (1,2) (2,2)", "path", None, "stops short"),
        (RING, "(1,1) (1,2) (3.5,2) (1,3) (2,3) (3,3)", "path", 2, "move 2 is given as (3.5,2)"),
        (RING, "(3,3) (2,3) (None, None) (1,3) (1,2) (1,1)", "path", 3, "(None, None)"),
        (RING, "(1,1)\n(1,2)\n(?,2)\n(2,3)\n(3,3)", "path", 2, "(?,2)"),
        (RING, "1 1\n1 2\n3.5 2\n1 3\n2 3\n3 3", "path", 2, "3.5 2"),
        (RING, "(1,1)\n(1,2)\n2,2\n(1,3)\n(2,3)\n(3,3)", "path", 2, "2,2"),
        (RING, "(1,1) (1,2) (1,3) (2,3) (3,3) (3,)", "path", 5, "(3,)"),
        (RING, "Path: (nan,1) (1,1) (1,2) (1,3) (2,3) (3,3)", "path", 1, "(nan,1)"),
        (RING, "Path 1: (1,1) (1,2) (1,3) (2,3) (3,3)\nPath 2: (1,1)", "path", None, "path 2: it stops"),
        (RING, "RRDD\nDDRR\nTotal paths: 3", "all", None, "lists all 2 paths, but counts 3"),
        (RING, "RRDD\nDDRR\n一共有1条路径", "all", None, "but counts 1"),
        (SHUT, "ESES", "path", 2, "wall"),
        (SHUT, "(1,1)(1,2)", "path", None, "stops short"),
    ],
)
def test_the_first_mistake_is_named(maze, text, expect, step, reason):
    grade = marked(maze, text, expect)
    assert (grade.verdict, grade.step) == ("wrong", step) and reason in grade.reason, grade


@pytest.mark.parametrize(
    ("maze", "text", "expect"),
    [
        (RING, "DDRR RRDD", "all"),
        (RING, "['DDRR', 'RRDD']", "all"),
        (RING, "1 1\n1 2\n1 3\n2 3\n3 3\n\n1 1\n2 1\n3 1\n3 2\n3 3\n", "all"),
        (RING, "(1,1,1),(1,2,1),(1,3,2),(2,3,2)\n(1,1,2),(2,1,2),(3,1,1),(3,2,1)", "all"),
        (RING, "The path is DDRR (4 moves)", "shortest"),
        (RING, "Path: down, down, right, right. All done", "path"),
        (RING, "EWEESS", "path"),
        (RING, "dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nPath: (1,1) (1,2) (1,3) (2,3) (3,3)", "stack"),
        (POJ, "1 # . . .\n2 # . # .\n3 4 5 6 7\n@ # # # 8\n@ @ @ # 9", "shortest"),
        (
            RING,
            "Path (row, col): (1,1) (1,2) (1,3) (2,3) (3,3)\ntime (0.5, 0.25)\nRRDD\n***\n.#*\n..*",
            "stack",
        ),
        (RING, "Visited:\n***\n*#*\n..*\nPath: (1,1) (1,2) (1,3) (2,3) (3,3)", "stack"),
        (RING, "222\n2#2\n..2\n(1,1) (1,2) (1,3) (2,3) (3,3)", "stack"),
        (RING, "(1.0, 1.0) (1.0, 2.0) (1.0, 3.0) (2.0, 3.0) (3.0, 3.0)", "stack"),
        (RING, json.dumps([[1, 1], [1, 2], [1, 3], [2, 3], [3, 3]], indent=2), "stack"),
        ("S.E", json.dumps([{"row": 0, "col": col} for col in range(3)]), "stack"),
        ("S. .E", "1: 1,1 1,2 2,2\n2: 1,1 2,1 2,2\n最短路径如下:\n长度: 3\n路径: 1,1 1,2 2,2", "all"),
        (RING, "Path from (1,1) to (3,3): (1,1) (1,2) (1,3) (2,3) (3,3)", "stack"),
        (RING, "Start at (1,1)\nMove to (1,2)\nMove to (1,3)\nMove to (2,3)\nReached (3,3)", "stack"),
        (RING, "(1,1) start\n(1,2)\n(1,3)\n(2,3)\n(3,3) exit", "stack"),
        (RING, "(1,1) east\n(1,2) east\n(1,3) south\n(2,3) south\n(3,3)", "stack"),
        (RING, "Path: (1,1)\n(1,2)\n(1,3)\n(2,3)\n(3,3)", "stack"),
        (RING, "(1,1)->(1,2)->(1,3)->\n(2,3)->(3,3)->END", "stack"),
        (RING, "Visited: (1,1) (1,2) (2,1) (1,3)\nPath: (1,1) (2,1) (3,1) (3,2) (3,3)", "path"),
        (RING, "3 3\n0 0 0\n0 1 0\n0 0 0\n1 1\n3 3\n1 1\n1 2\n1 3\n2 3\n3 3", "stack"),
        (RING, "1 1, 1 2, 1 3, 2 3, 3 3", "stack"),
        (RING, "请输入迷宫：(0,0)\n(0,1)\n(0,2)\n(1,2)\n(2,2)", "stack"),
        (RING, "1 1 1\n2 1 2\n3 1 3\n4 2 3\n5 3 3", "stack"),
        (RING, "(3,3) (2,3) (1,3) (1,2) (1,1)\n(1,1) (1,2) (1,3) (2,3) (3,3)", "stack"),
        (RING, "1 1 1\n0 0 1\n0 0 1", "stack"),
        (RING, "3 3 3\n2 1 3\n2 0 3", "stack"),
        (RING, "\x1b[31m***\x1b[0m\r\n.#*\r\n..*\r\n", "stack"),
        (POJ, "1 # 0 0 0\n2 # 0 # 0\n3 4 5 6 7\n0 # # # 8\n0 0 0 # 9", "shortest"),
        (POJ, "  0 1 2 3 4\n0 * # . . .\n1 * # . # .\n2 * * * * *\n3 . # # # *\n4 . . . # *", "path"),
        ("S.. ... ..E", "1: EESWSE\n2: EESS\n最短路径: EESS", "shortest"),
        ("S... .... E...", "***.\n.**.\nE*..", "path"),
        (RING, "找到1条路径\nRRDD\n找到2条路径\nDDRR\n最短路径有1条", "all"),
        (RING, "Start->R->R->D->D->End", "stack"),
        (RING, "Path: R R D D, 4 steps", "stack"),
        (RING, "1.right 2.right 3.down 4.down", "stack"),
        (RING, "Moving east\nMoving east\nMoving south\nMoving south", "stack"),
        (RING, "行:1 列:1\n行:1 列:2\n行:1 列:3\n行:2 列:3\n行:3 列:3", "stack"),
        (
            POJ,
            "[[2, 1, 0, 0, 0], [2, 1, 0, 1, 0], [2, 2, 2, 2, 2], [0, 1, 1, 1, 2], [0, 0, 0, 1, 2]]",
            "path",
        ),
        (POJ, "* 1 0 0 0\n\n* 1 0 1 0\n\n* * * * *\n\n0 1 1 1 *\n\n0 0 0 1 *\n\n", "path"),
        (POJ, "9 # . . .\n8 # . # .\n7 6 5 4 3\n. # # # 2\n. . . # 1", "path"),
        ("S#. ... ##E", "0 1 0\n0 0 0\n1 1 0\nPath: DRRD", "path"),
        ("S.. .#E", "0 0 0\n0 1 0\nPath:\n1 1\n1 2\n1 3\n2 3", "path"),
        ("SE .#", "0 0\n0 1", "path"),
        *(
            (RING, around.format("(1,1) (1,2) (1,3) (2,3) (3,3)"), "stack")
            for around in (
                "{}\nNone",
                "迷宫中没有障碍的路径如下:\n{}",
                "没有错误，路径如下\n{}",
                "Hit a wall, no path this way.\n{}",
                "No way forward, backtracking\n{}",
                "无路可走，退栈\n{}",
                "No solution found yet\n{}",
                "Unreachable cells: 0\n{}",
                "Enter 0 for path, 1 for wall\n{}",
                "Walls: (2,2) (0,1) (0,2)\nPath: {}",
                "Search order: (1,1) (1,2) (2,1) (1,3)\nPath: {}",
            )
        ),
        ("SE", "1 1\n1 2", "path"),
        ("SE .#", "1,1\n1,2", "path"),
        ("S# .E", "0 0\n1 0\n1 1", "path"),
        ("SE", "(1,1,1)", "path"),
        ("S. #E", "0 0\n1 0\n0 0\n0 1\n1 1", "path"),
        ("S. #E", "So\n#E\n\nPath: 2 moves, cost 2, found in 2 steps\n(1,1) (1,2) (2,2)\n", "stack"),
        *(
            (SHUT, text, "all")
            for text in (
                "-1",
                "No Path!",
                "没有找到从(1,1)到(3,3)的路径",
                "迷宫无解",
                "Path not found.",
                "The maze does not have a path",
                "[]",
                "NO",
                "Path found:\nNone",
                "There isn't a path",
                "All cells visited, no path found.",
                "已访问3个格子，没有找到路径",
                "没有找到通路，退出程序",
                "No path exists between the specified points",
                "Total paths: 0",
                "共0条路径",
                "(3,3)\nNo path",
            )
        ),
        (SHUT, "0 0 1\n0 1 0\n1 0 0\nThere is no way out of this maze", "path"),
    ],
)
def test_these_are_right(maze, text, expect):
    grade = marked(maze, text, expect)
    assert grade.verdict == "right", grade


@pytest.mark.parametrize(
    ("maze", "text"),
    [
        (RING, ""),
        (RING, "Segmentation fault (core dumped)"),
        (RING, "Entrance (1,1), exit (3,3)\nWe see news"),
        (RING, "MZ\0\0(1,1)"),
        ("S.. ##. ##E", "0 0 0\n1 1 0\n1 1 0"),
        ("S.. ##. ##E", "OOO\nXXO\nXXO"),
        ("S.. ##. ##E", "S..\n##.\n##E"),
        (SHUT, "Prints -1 if there is no path"),
        (SHUT, "The system cannot find the path specified."),
        (SHUT, "系统找不到指定的路径。"),
        (SHUT, "Process finished with exit code -1"),
        (SHUT, "python: No module named path"),
        (SHUT, 'Traceback:\n    print("No path")\nNameError'),
        (SHUT, "0 path 1 wall"),
        (SHUT, "There are 10 paths"),
        (SHUT, "Path found!\nNone"),
        (SHUT, "route.txt not found"),
        (SHUT, "warning: unreachable code"),
        (SHUT, "没有输入路径"),
        (RING, "R3 R D D"),
        (POJ, "Path 1: DDRRRRDD\nPath 2: DDRR?RDD"),
        (POJ, "DDRRRRDD\nDDRRSRDD"),
        (RING, "RR?DD"),
        (RING, "Path: X R R D D"),
        (RING, "right\nright\nupp\ndown\ndown"),
    ],
)
def test_these_hold_no_answer(maze, text):
    grade = marked(maze, text)
    assert grade.verdict == "unreadable", grade


def test_diagonals():
    assert marked("S# #E", "SE", rule="8").verdict == "right"
    assert marked("S# #E", "south-east", rule="8").verdict == "right"
    assert "cuts the corner" in marked("S# #E", "(1,1) (2,2)", rule="8-strict").reason


def test_the_reading_is_told_and_reasons_count_as_the_user_does():
    numbering.count_from(0)
    grade = marked(RING, "(2,2) (1,2) (1,1) (0,1) (0,0)")
    assert (grade.reading, grade.reason) == (
        "positions from 0, exit first",
        "move 2 goes into the wall at (1,1)",
    )


def test_a_program_that_ran_away_is_refused_unread():
    assert "words and numbers" in marked(RING, "1 2 " * 300_000).reason
    assert "lines" in marked(RING, "\r" * 4_000_000).reason


@pytest.mark.parametrize(
    ("text", "expect", "verdict"),
    [
        ("[(0, 1), (0, 2), (1, 2), (2, 2)]", "shortest", "right"),
        ("(3,3) (2,3) (1,3) (1,2)", "path", "right"),
        ("(1,2) (1,3) (2,3) (3,3)\n(2,1) (3,1) (3,2) (3,3)", "all", "right"),
        ("(1,2) (1,3) (2,3) (3,3)", "all", "wrong"),
        ("(1,2) (2,2) (2,3) (3,3)", "path", "wrong"),
        ("(1,3) (2,3) (3,3)", "path", "wrong"),
    ],
)
def test_a_list_may_leave_out_the_entrance(text, expect, verdict):
    assert marked(RING, text, expect).verdict == verdict


def test_a_list_without_the_entrance_is_unreadable_if_it_may_count_otherwise():
    assert marked("S... ###E", "(2,1) (3,1) (4,1) (4,2)").verdict == "unreadable"
    assert marked("S#.. #... ..#. ...E", "(1,1) (1,2) (2,3) (3,3)", rule="8").verdict != "wrong"
    assert marked(".S. .## ..E", "(1,1) (2,1) (3,1) (3,2) (3,3)", given_ends=True).in_doubt


@pytest.mark.parametrize("style", POSITIONS)
def test_no_style_of_list_is_wrong_for_leaving_out_the_entrance(style):
    for maze in MAZES:
        text = STYLES[style](maze, positions(solved("stack", maze))[1:])
        assert marked(maze, text, "stack").verdict == "right", text
