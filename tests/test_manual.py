"""Runs the code that the manual shows."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.directions import Moves
from game.generators import Recipe, generate
from game.maze import FLOOR, find_all
from game.solvers import SOLVERS, Outcome

DOCS = Path(__file__).parents[1] / "docs"


def python_in(page):
    return re.search(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


def stacks_of(solver):
    while True:
        yield [solver.maze.position(entry.block) for entry in reversed(solver.entries(0, solver.size))]
        if solver.outcome is not Outcome.SEARCHING:
            return
        solver.advance(1)


def test_the_textbook_solver_takes_the_steps_of_the_fast_one():
    textbook, outcomes = {}, set()
    exec(python_in("architecture.md"), textbook)
    for seed in range(60):
        maze = generate(Recipe(7, 9, generator="blocks", seed=seed, unchecked=True))
        floor = set(map(maze.position, find_all(maze.tiles, FLOOR)))
        steps = textbook["solve"](floor, maze.position(maze.start), set(map(maze.position, maze.exits)))
        solver = SOLVERS["stack"](maze, Moves())
        assert [list(stack) for stack in steps] == list(stacks_of(solver))
        outcomes.add(solver.outcome)
    assert outcomes == {Outcome.FOUND, Outcome.NO_PATH}


@pytest.mark.parametrize(
    ("maze", "printed"),
    [
        ("0 0\n1 0\n", "[(1, 1), (1, 2), (2, 2)]\n"),
        ("S#E\n.#.\n", "no path\n"),
        (None, "maze.txt: there is no such file\n"),
    ],
)
def test_the_example_reads_a_maze_and_solves_it(tmp_path, maze, printed):
    if maze:
        (tmp_path / "maze.txt").write_text(maze)
    command = sys.executable, "-c", python_in("python.md")
    environment = os.environ | {"PYTHONPATH": str(DOCS.parent)}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.stdout + result.stderr == printed
