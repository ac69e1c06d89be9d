"""A course's own layout of input, and its autograder."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.directions import Moves
from game.errors import UserError
from game.maze import Maze
from game.teaching.homework.expect import Expect
from game.teaching.programs import suite
from game.teaching.programs.layout import Layout
from game.teaching.programs.starters import starter
from tests.teaching.programs.helpers import CLIENTS, printing, python, script

MANUAL = Path(__file__).parents[3] / "docs" / "programs.md"
RIGHT = (CLIENTS / "queue_solver.py").read_text()
SQUARE = ("--input", r"{rows}\n{grid}\n", "--max-side", "5")


@pytest.mark.parametrize(
    ("layout", "text"),
    [
        (Layout(), "2 3\n0 0 1\n1 0 0\n2 3 1 1\n"),
        (Layout(r"{cols}\t{rows}\r\n{grid}", "#.SE", ""), "3\t2\r\nE.#\n#.S"),
        (Layout("{grid}\n", "█ AB", ""), "B █\n█ A\n"),
        (
            Layout('{"to": [{exit_row}], "maze": "{grid}"}', "0119", ", "),
            '{"to": [1], "maze": "9, 1, 0\n0, 1, 1"}',
        ),
    ],
)
def test_what_is_sent(layout, text):
    assert layout.write(Maze.drawn("E~# #.S")).decode() == text


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (["{n} {grid}"], "no field n"),
        (["{rows}"], "must hold"),
        (["{grid}", "1"], "wall"),
        (["{grid}", "11"], "wall"),
    ],
)
def test_a_bad_layout_is_refused(values, cause):
    with pytest.raises(UserError, match=cause):
        Layout(*values)


def test_the_suite_keeps_to_what_the_layout_can_give():
    def mazes(*layout, side=None):
        return [maze for _name, maze in suite.mazes(Moves(), Expect.PATH, Layout(*layout), side)]

    def in_corners(maze):
        return (maze.position(maze.start), maze.position(maze.exits[0])) == ((1, 1), (maze.rows, maze.cols))

    assert {maze.rows == maze.cols and in_corners(maze) for maze in mazes("{rows} {grid}")} == {True}
    assert {(maze.rows == maze.cols, in_corners(maze)) for maze in mazes("{rows} {cols} {grid}")} == {
        (True, True),
        (False, True),
    }
    assert mazes("{rows} {cols} {grid}", "#.SE") == mazes()
    assert max(max(maze.rows, maze.cols) for maze in mazes(side=10)) == 10


def test_a_program_may_read_a_file_and_a_failure_shows_what_was_sent(command):
    Path("m.txt").write_text("S.\n#E\n")
    reader = python("import sys; print('ES' if open(sys.argv[1]).read() == input() + '\\n#B' else 'SE')")
    words = ["run", "m.txt", "--program", reader + " {file}", "--symbols", "#.AB", "--separator", ""]
    assert command(*words, "--input", "{grid}")[0] == 0
    status, (row,), err = command(*words, "--input", r"{rows}\n{grid}", "--json")
    assert (status, row["input"]) == (1, "2\nA.\n#B\n") and "    2\n    A.\n    #B\n" in err


def test_the_smallest_failure_is_one_that_the_layout_can_give(command):
    Path("solver.py").write_text(RIGHT.replace(", (-1, 0):", ":"))
    _status, out, _err = command(
        "run", "--suite", "--program", script("solver.py"), *SQUARE, "-o", "small.txt"
    )
    rows = Path("small.txt").read_text().split()
    assert (len(rows), rows[0][0], rows[-1][-1]) == (len(rows[0]), "S", "E")
    assert "never moves north" in out and r"--input={rows}\n{grid}\n" in out


def test_a_failure_that_needs_a_large_maze_is_put_down_to_size(command, monkeypatch):
    monkeypatch.setattr(suite, "mazes", lambda *_: [("long", Maze.drawn("S" + "." * 40 + "E"))])
    monkeypatch.setattr("game.teaching.programs.shrinking._SMALL", ())
    Path("solver.py").write_text(RIGHT.replace("col < cols", "col < min(cols, 40)"))
    (row,) = command("run", "--suite", "--program", script("solver.py"), "--json")[1]
    assert "array is too small" in row["smallest"]["cause"]


@pytest.mark.parametrize("name", ["solver.py", "./solver.py", "helper.py"])
def test_the_smallest_failure_replaces_no_part_of_the_program(command, name):
    for file in "solver.py", "helper.py":
        Path(file).write_text("import helper")
    assert command("run", "--suite", "--program", script("solver.py"), "-o", name)[:2] == (2, "")
    assert Path(name).read_text() == "import helper"


def test_export_writes_what_run_sends(command):
    Path("set").mkdir()
    Path("set/01.txt").write_text("S.\n#E\n")
    layout = "--input", r"{rows}\n{grid}\n", "--symbols", "01", "--separator", ","
    assert command("export", "set/01.txt", "-o", "one.txt", *layout)[0] == 0
    assert command("export", "set", "-o", "inputs", *layout)[0] == 0
    assert Path("one.txt").read_text() == Path("inputs/01.txt").read_text() == "2\n1,1\n0,1\n"
    for source, target in ("set", "set"), ("set/01.txt", "set/../set/01.txt"), ("set/01.txt", "one.png"):
        assert command("export", source, "-o", target, *layout)[0] == 2
    assert Path("set/01.txt").read_text() == "S.\n#E\n"


def test_a_report_holds_any_text_as_text(command):
    Path("b&amp;.txt").write_text("SE\n")
    program = python(r"raise SystemExit('</failure>\x01&\u8001')")
    status, out, _err = command("run", "b&amp;.txt", "--program", program, "--report", "junit")
    (case,) = ElementTree.fromstring(out).iter("testcase")
    assert (status, case.get("name")) == (1, "b&amp;.txt") and "</failure>?&老" in case.find("failure").text


def test_every_student_is_marked_out_of_the_same_total(command, monkeypatch):
    monkeypatch.setattr("game.teaching.programs.find_failure.BUDGET_S", -1)
    sleeper = [python("import time; time.sleep(60)"), "--timeout", "0.05"]
    totals = {
        len(
            json.loads(command("run", "--suite", *SQUARE, "--report", "gradescope", "--program", *more)[1])[
                "tests"
            ]
        )
        for more in ([printing("No path")], sleeper, ["./not-compiled"])
    }
    assert totals == {len(list(suite.mazes(Moves(), Expect.PATH, Layout(SQUARE[1]), 5)))}


def follow_recipe(report, folder):
    """Runs the manual's own lines, with `folder` for Gradescope's."""
    (lines,) = [
        block for block in re.findall(r"```sh\n(.*?)```", MANUAL.read_text("utf-8"), re.S) if report in block
    ]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    words = ["sh", "-c", lines.replace("/autograder", str(folder))]
    return subprocess.run(words, cwd=folder, env=os.environ | {"PATH": path}, check=False).returncode


@pytest.mark.skipif(os.name == "nt" or not shutil.which("gcc"), reason="needs sh and gcc")
@pytest.mark.parametrize(
    ("old", "new", "passes", "feedback"),
    [
        ("", "", {True}, "legal path"),
        ("d < 4", "d < 3", {True, False}, "\nE\nS\n"),
        ("int main", "?", {False}, "found"),
    ],
)
def test_the_recipe_for_gradescope(tmp_path, old, new, passes, feedback):
    for name in "submission", "results":
        (tmp_path / name).mkdir()
    (tmp_path / "submission" / "solver.c").write_text(starter("c", solved=True).replace(old, new))
    assert follow_recipe("--report gradescope", tmp_path) == 0
    tests = json.loads((tmp_path / "results" / "results.json").read_text())["tests"]
    assert {test["score"] == test["max_score"] for test in tests} == passes
    assert any(feedback in test["output"] for test in tests)


@pytest.mark.skipif(os.name == "nt", reason="needs sh")
def test_the_recipe_for_junit(tmp_path):
    (tmp_path / "solver.py").write_text(RIGHT.replace(" (0, -1),", ""))
    assert follow_recipe("--report junit", tmp_path) == 1
    report = ElementTree.parse(tmp_path / "report.xml").find("testsuite")
    failures = report.findall("testcase/failure")
    assert int(report.get("tests")) == len(report) > len(failures) == int(report.get("failures"))
    assert "\nES\n" in failures[0].text
