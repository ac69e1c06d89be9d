"""Marking a class, as a whole process: its time over the release's."""

import os
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from game.generators import Recipe, generate
from tests.benchmarks.processes import GAME, HERE, race, run
from tests.benchmarks.report import NO_WORSE, against_release
from tests.solvers.mazes import positions, solved
from tests.teaching.homework.students import STYLES, surroundings


def measure(release):
    home = Path(os.environ["MAZE_RAT_HOME"])
    maze = generate(Recipe(15, 15, "blocks", 1))
    path = positions(solved("stack", maze))
    (home / "maze.txt").write_bytes(b"\n".join(maze.to_rows()))
    (home / "answers").mkdir()
    texts = (
        around.format(style(maze, path)) for around in surroundings(maze, path) for style in STYLES.values()
    )
    for number, text in enumerate(islice(cycle(texts), 300)):
        (home / "answers" / f"{number}.txt").write_text(text, encoding="utf-8")
    # It fails unless every answer is marked right.
    command = (*GAME, "grade", home / "maze.txt", home / "answers")
    (now, then), _ = race(9, *(partial(run, *command, checkout=each) for each in (HERE, release)))
    yield against_release(
        "grade 300 answers, 15x15, in mixed styles", now * 1000, then * 1000, NO_WORSE, "ms"
    )
