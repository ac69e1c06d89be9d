from dataclasses import replace
from xml.etree import ElementTree

import pytest

from game import numbering
from game.devices import fonts
from game.directions import Moves
from game.errors import UserError
from game.export import export
from game.generators import Recipe, generate
from game.level import Level
from game.maze import Maze
from game.progress import quietly
from game.solvers import SOLVERS
from game.teaching.homework.class_set import USUAL_RECIPE, equal_mazes
from game.teaching.sheets import tracing
from tests.solvers.mazes import solved

SVG = "{http://www.w3.org/2000/svg}"
FORK = Level(Maze.drawn("S.. .## ..E"))


def texts(level, **options):
    return [
        each.text for each in ElementTree.fromstring(export(level, ".svg", **options).data).iter(SVG + "text")
    ]


def test_the_sheet_asks_and_its_key_answers():
    sheet, key = texts(FORK), texts(FORK, solution=True)
    assert "Directions are tried in this order: east, south, west, north" in sheet
    assert not {"push", "pop", "(1,2)"} & set(sheet)
    assert [word for word in key if word in ("push", "pop")] == ["push"] * 2 + ["pop"] * 2 + ["push"] * 4
    assert {"Steps 8", "Pops 2", "(1,1,2), (2,1,2), (3,1,1), (3,2,1), (3,3,0)"} <= set(key)
    numbering.count_from(0)
    assert "(0,0)" in texts(FORK)


def test_a_queue_is_not_asked_for_its_pushes():
    key = texts(FORK, solution=True, solver="bfs")
    assert {"Added 6", "Taken 7"} <= set(key) and not any(text.startswith("Pushes") for text in key)


@pytest.mark.parametrize("solver", SOLVERS)
def test_any_solver_can_be_traced(solver):
    assert f"Steps {solved(solver, FORK.maze).step}" in texts(FORK, solver=solver, solution=True)


def test_a_shorter_path_than_the_stacks_is_still_the_solution():
    page = ElementTree.fromstring(export(Level(Maze.drawn("S. E.")), ".svg", solution=True).data)
    lines = {line.get("id"): line.get("points") for line in page.iter(SVG + "polyline")}
    assert lines == {"found": "1,1 2,1 2,2 1,2", "solution": "1,1 1,2"}


def test_a_long_trace_goes_on_over_further_pages():
    level = Level(generate(Recipe(15, 15, seed=1)))
    sheet = tracing.Worksheet(level, Moves(), "stack")
    words = [text.words for page in sheet.pages(key=True) for text in page.texts]
    assert words.count("push") + words.count("pop") == solved("stack", level.maze).step > 47
    assert "only the first steps" in export(level, ".svg").notes[0]


def test_a_yarn_level_has_its_rules_and_its_true_answer():
    level = Level(Maze.drawn("*.S.o ####p ..EP.", yarn=4))
    assert {"pegs", "plates", "gates", "Yarn: 4 blocks"} <= set(texts(level))
    assert {"Yarn: 4 blocks · Best: 10 moves", "←2, →4, ↓2, ←2"} <= set(texts(level, solution=True))


def test_a_pdf_embeds_chinese_or_says_that_it_cannot():
    level = replace(FORK, name="迷宫")
    with pytest.raises(UserError, match="Chinese font"):
        export(level, ".pdf")
    if not fonts.cjk_file():
        pytest.skip("this system has no Chinese font")
    made = export(level, ".pdf", font=fonts.cjk_file)
    assert made.data.count(b"/FontFile") == 3 and not made.notes


def test_a_name_in_mixed_scripts_loses_no_letter():
    if not fonts.cjk_file():
        pytest.skip("this system has no Chinese font")
    assert not export(replace(FORK, name="Łukasz Şahin 李"), ".pdf", font=fonts.cjk_file).notes


def test_work_is_equal_for_the_solver_that_is_set():
    steps = [solved("bfs", maze).step for maze in equal_mazes(USUAL_RECIPE, Moves(), "bfs", 8, 47, quietly)]
    assert max(steps) <= 1.1 * min(steps)


@pytest.mark.parametrize("recipe", [USUAL_RECIPE, Recipe(9, 9), Recipe(5, 5, "blocks", rule="8")])
def test_a_class_has_different_mazes_of_equal_work(recipe):
    mazes = equal_mazes(recipe, Moves.parse(recipe.rule), "stack", 12, 47, quietly)
    counters = [solved("stack", maze, recipe.rule).counters() for maze in mazes]
    assert len(set(mazes)) == 12
    for figures in ([each.steps for each in counters], [each.pops for each in counters]):
        assert 0 < max(figures) <= 1.1 * min(figures)


def test_too_few_mazes_is_said():
    with pytest.raises(UserError, match="equal work"):
        equal_mazes(Recipe(2, 2, "blocks"), Moves(), "stack", 5, 47, quietly)
