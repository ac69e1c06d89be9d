from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.level import Level
from game.maze import Maze
from game.rules.sketch import FIRST_YARN, Sketch, line, resized, with_field
from tests.harness import level_of


def rows(maze):
    return b" ".join(maze.to_rows()).decode()


def paint(sketch, symbol, *positions):
    for position in positions:
        sketch.paint([sketch.level.maze.block(position)], ord(symbol))
    sketch.end_stroke()
    return rows(sketch.level.maze)


def test_a_stroke_is_one_step_to_undo_and_redo():
    sketch = Sketch(level_of("S.. ..E"))
    assert paint(sketch, "#", (1, 2), (1, 3)) == "S## ..E"
    paint(sketch, "*", (2, 1))
    sketch.undo()
    sketch.undo()
    assert rows(sketch.level.maze) == "S.. ..E"
    sketch.redo()
    assert rows(sketch.level.maze) == "S## ..E"


def test_there_is_always_one_entrance_and_an_exit():
    sketch = Sketch(level_of("S#. ..E"))
    assert paint(sketch, "#", (1, 1), (2, 3)) == "S#. ..E"
    assert paint(sketch, "S", (1, 2), (2, 3)) == ".S. ..E"
    assert paint(sketch, "E", (2, 1)) == ".S. E.E"
    assert paint(sketch, "#", (2, 3)) == ".S. E.#"


def test_a_changed_maze_loses_its_share_code():
    sketch = Sketch(level_of("S.E", code="ABC"))
    paint(sketch, "#", (1, 2))
    assert sketch.level.code == ""


def test_resizing_keeps_the_drawing_and_brings_lost_ends_back():
    maze = level_of("S#* .#. .#E").maze
    assert rows(resized(maze, 4, 4)) == "S#*. .#.. .#E. ...."
    assert rows(resized(maze, 2, 2)) == "S# .E"


@given(*[st.tuples(st.integers(1, 9), st.integers(1, 9))] * 2)
def test_a_line_has_no_gaps(start, end):
    positions = [start, *line(start, end)]
    assert positions[-1] == end
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(positions))


def test_dragging_the_entrance_leaves_what_it_crosses():
    sketch = Sketch(Level(Maze.drawn("S#*E#.#E")))
    first = sketch.level.maze.start
    for blocks in [first + 1], [first + 2, first + 3], [first + 4, first + 5]:
        sketch.paint(blocks, ord("S"))
    sketch.end_stroke()
    assert sketch.level.maze.to_rows() == [b".#*E#S#E"]
    sketch.undo()
    assert sketch.level.maze.to_rows() == [b"S#*E#.#E"]


def test_the_first_peg_brings_yarn_and_taking_the_yarn_takes_the_pegs():
    sketch = Sketch(Level(Maze.drawn("S..E", pouch=True), par=3))
    sketch.paint([sketch.level.maze.start + 1], ord("o"))
    assert sketch.level == Level(Maze.drawn("So.E", yarn=FIRST_YARN, pouch=True))
    assert sketch.level.par is None
    assert resized(sketch.level.maze, 1, 5) == Maze.drawn("So.E.", yarn=FIRST_YARN, pouch=True)
    assert with_field(sketch.level.maze, "yarn", 0) == Maze.drawn("S..E", pouch=True)
