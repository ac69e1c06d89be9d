import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from game.errors import UserError
from game.export import WRITERS, animation, export
from game.formats import inks
from game.level import Level
from game.maze import Maze
from game.solvers import SOLVERS
from tests.formats.samples import BLOCKS, CELLS, read, table

SVG = "{http://www.w3.org/2000/svg}"
LEVEL = Level(Maze.drawn(BLOCKS))


@st.composite
def mazes(draw):
    """Small, so that rings, open edges and odd ends all come up."""
    rows, cols = draw(st.integers(1, 7)), draw(st.integers(2, 7))
    tiles = bytearray(draw(st.lists(st.sampled_from(b"#."), min_size=rows * cols, max_size=rows * cols)))
    for mark, block in zip(
        b"SEE",
        draw(st.lists(st.integers(0, len(tiles) - 1), min_size=2, max_size=3, unique=True)),
        strict=False,
    ):
        tiles[block] = mark
    grid = [bytes(tiles[first : first + cols]) for first in range(0, len(tiles), cols)]
    if rim := draw(st.sampled_from([b"", b"#", b"."])):
        grid = [rim * (cols + 2), *(rim + row + rim for row in grid), rim * (cols + 2)]
    return Maze.from_rows(grid)


@pytest.mark.parametrize("extension", [".txt", ".csv", ".png"])
@settings(max_examples=120)
@given(mazes())
@example(Maze.drawn("S . . E"))
@example(Maze.drawn("S # . E"))
@example(Maze.drawn("SE"))
@example(Maze.drawn("S.## ..## .... ...E"))
def test_an_export_reads_back_as_the_same_maze(extension, maze):
    assert read(export(Level(maze), extension).data).level.maze == maze


def test_csv_is_a_bare_matrix_where_that_is_enough():
    assert export(LEVEL, ".CSV") == (table(",").encode(), ())


def test_a_maze_of_one_block_reads_back_from_csv():
    maze = Maze.drawn(".")
    assert read(export(Level(maze), ".csv").data).level.maze == maze


@pytest.mark.parametrize("extension", [".csv", ".png"])
def test_what_is_lost_is_noted(extension):
    notes = " ".join(export(Level(Maze.drawn("S*~ aAE"), name="Keys"), extension).notes)
    assert "cheese, mud, keys, doors" in notes
    assert "name" in notes


def test_a_png_shows_the_solution():
    image = Image.open(io.BytesIO(export(LEVEL, ".png", solution=True).data))
    assert image.resize((7, 5), Image.NEAREST).histogram()[inks.ROUTE] == 13


def test_a_missing_solution_is_noted():
    assert export(Level(Maze.drawn("S#E")), ".svg", solution=True).notes == (
        "the maze has no solution to draw",
    )


def test_a_name_stays_plain_text_in_an_svg():
    level = replace(LEVEL, name='<script>alert("&")</script>\x00\x1b\ufffe\ud800', text="]]> a\x07b")
    page = ElementTree.fromstring(export(level, ".svg").data)
    assert [text.text for text in page.iter(SVG + "text")][:2] == ['<script>alert("&")</script>', "]]> ab"]
    assert not list(page.iter(SVG + "script"))


def test_an_svg_solution_fetches_the_key_first():
    level = Level(Maze.drawn("a.S ##A E.."))
    solved, blank = (ElementTree.fromstring(export(level, ".svg", solution=on).data) for on in (True, False))
    assert next(solved.iter(SVG + "polyline")).get("points").split() == ["3,1", "1,1", "3,1", "3,3", "1,3"]
    assert not list(blank.iter(SVG + "polyline"))


def test_thin_walls_are_lines_in_an_svg():
    page = export(Level(replace(Maze.drawn(CELLS), thin=True)), ".svg").data
    assert b'"M1 1H9"' in page
    assert b'"M3 3V7"' in page


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_gif_of_each_solver_moves(solver):
    assert Image.open(io.BytesIO(export(LEVEL, ".gif", solver=solver).data)).n_frames > 2


def test_a_gif_of_a_large_maze_is_bounded():
    maze = Maze.from_rows([b"." * 900] * 12)
    image = Image.open(io.BytesIO(export(Level(maze), ".gif", solver="bfs").data))
    assert image.n_frames <= animation.MAX_FRAMES
    assert max(image.size) <= animation.MAX_PIXELS_ACROSS


def test_an_unknown_extension_lists_the_kinds():
    with pytest.raises(UserError, match=", ".join(WRITERS)):
        export(LEVEL, ".bmp")
