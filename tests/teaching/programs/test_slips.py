"""The suite catches the usual slips and names them, and passes what is right."""

import shutil
import subprocess

import pytest

from game.directions import Moves
from game.teaching.homework.expect import Expect
from game.teaching.programs import suite
from game.teaching.programs.judging import Breakdown, Question, try_program
from game.teaching.programs.layout import Layout
from game.teaching.programs.process.child import Program
from game.teaching.programs.process.command import join
from game.teaching.programs.starters import FILES, starter
from tests.teaching.programs.helpers import CLIENTS, script

RIGHT = (CLIENTS / "queue_solver.py").read_text()
SQUARE = Layout(r"{rows}\n{grid}\n")
RECURSIVE = """
def search(block=entrance):
    if block == goal:
        return path_to(block)
    for neighbour in neighbours(block):
        if neighbour not in came_from:
            came_from[neighbour] = block
            if found := search(neighbour):
                return found
            # Keep the mark.
    return []


print("""
UNMARKING = "sys.setrecursionlimit(10**5)" + RECURSIVE.replace("# Keep the mark.", "del came_from[neighbour]")
LATE_MARK = {
    "if neighbour not in came_from:": "if neighbour not in taken:",
    "queue.popleft()": "queue.popleft(); taken.add(block)",
    "def search():": "def search(taken=set()):",
}

# What is changed in the right solver, and words of the cause that must be named.
SLIPS = {
    "marks a block when it is taken": (LATE_MARK, "mark a block as visited"),
    "marks nothing": ({"if neighbour not in came_from:": "if came_from.setdefault(neighbour, block) or 1:",
                       "    came_from[neighbour] = block": ""}, "mark a block as visited"),
    "takes the mark off again": ({"print(": UNMARKING}, "leave the mark"),
    "recurses": ({"print(": RECURSIVE}, "recursion goes too deep"),
    "has a stack for a queue": ({"popleft": "pop"}, "depth first"),
    "never goes north": ({", (-1, 0):": ":"}, "never moves north"),
    "never goes west": ({" (0, -1),": ""}, "never moves west"),
    "wraps round the edge": ({"0 <= row <": "-rows <= row <", "0 <= col <": "-cols <= col <"}, "-1"),
    "looks past the far edge": ({"row < rows": "row <= rows"}, "past the edge"),
    "keeps off the last column": ({"col < cols": "col < cols - 1"}, "short of the edge"),
    "never finds that there is no path": ({"while queue:": "while True:"}, "is empty"),
    "prints all that it visited": ({"return path_to(block)": "return list(came_from)"}, "that it visited"),
    "leaves out the exit": ({"path[::-1]": "path[:0:-1]"}, "leaves out the exit"),
    "gives up at a dead end": ({"queue.append(neighbour)": "queue.append(neighbour); break"}, "dead end"),
}  # fmt: skip
# These cannot show in a square from corner to corner.
SHAPE_SLIPS = {
    "mixes up rows and columns": ({"col < cols": "col < rows"}, "rows and columns"),
    "ignores the ends": ({"if len(lines) > rows + 1": "if False"}, "ignores the entrance"),
}


def first_failure(command, layout, expect):
    """The words about it. A short wait is enough to show a search that would never end."""
    for _name, maze in suite.mazes(Moves(), expect, layout):
        hurried = "never ends" in command and maze.area <= 400
        result = try_program(
            Program(command, 2 if hurried else 60, layout=layout), Question(maze, Moves(), expect)
        )
        if not result.right and (result.verdict is Breakdown.TIMEOUT or not hurried):
            return " ".join([result.reason, result.cause])
    return None


@pytest.mark.parametrize(
    ("slip", "layout"), [*((slip, SQUARE) for slip in SLIPS), *((slip, Layout()) for slip in SHAPE_SLIPS)]
)
def test_a_slip_is_caught_and_named(slip, layout, tmp_path):
    (changes, cause), source = (SLIPS | SHAPE_SLIPS)[slip], RIGHT
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    (tmp_path / "solver.py").write_text(source)
    command = script(tmp_path / "solver.py", *["never ends"] * ("mark" in slip))
    assert cause in first_failure(command, layout, Expect.SHORTEST if "queue" in slip else Expect.PATH)


@pytest.mark.parametrize("layout", [Layout(), SQUARE])
def test_the_solver_without_a_slip_passes(layout):
    assert first_failure(script(CLIENTS / "queue_solver.py"), layout, Expect.SHORTEST) is None


def test_a_solver_that_prints_the_exit_first_passes(tmp_path):
    (tmp_path / "solver.py").write_text(RIGHT.replace("path[::-1]", "path"))
    assert first_failure(script(tmp_path / "solver.py"), Layout(), Expect.SHORTEST) is None


@pytest.mark.parametrize(("language", "compiler"), [("c", "gcc"), ("cpp", "g++"), ("java", "javac")])
def test_a_solved_starter_passes(language, compiler, tmp_path):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    (tmp_path / FILES[language]).write_text(starter(language, solved=True))
    flags = [] if language == "java" else ["-Wall", "-Werror", "-o", "solver"]
    subprocess.run([compiler, FILES[language], *flags], cwd=tmp_path, check=True)
    words = ["java", "-cp", str(tmp_path), "Main"] if language == "java" else [str(tmp_path / "solver")]
    assert first_failure(join(words), Layout(), Expect.STACK) is None
