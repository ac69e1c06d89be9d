from collections import Counter
from dataclasses import replace
from itertools import permutations, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.generators import GENERATORS, Recipe, generate, record
from game.maze import FLOOR, MUD, WALL, fenced, find_all
from tests.generators.oracle import PERFECT, ROUGH, graph, has_path
from tests.generators.recipes import recipes


@pytest.mark.parametrize("name", GENERATORS)
@given(data=st.data())
def test_a_maze_comes_out_as_asked(name, data):
    recipe = data.draw(recipes([name], unchecked=False))
    maze = generate(recipe)
    assert (maze.rows, maze.cols) == (recipe.rows, recipe.cols)
    assert maze.tiles == fenced(maze.unfenced(maze.tiles))
    assert set(maze.tiles) <= {WALL, FLOOR, MUD}
    assert tuple(map(maze.position, (maze.start, *maze.exits))) == recipe.ends
    assert maze.tiles[maze.start] == maze.tiles[maze.exits[0]] == FLOOR
    assert has_path(maze, diagonals=recipe.rule == "8")


@pytest.mark.parametrize("name", PERFECT)
def test_every_small_size_gives_a_tree_through_every_cell(name):
    for rows, cols in product(range(2, 10), repeat=2):
        maze = generate(Recipe(rows, cols, name, seed=rows * cols))
        assert nx.is_tree(graph(maze))
        assert all(WALL not in row[::2] for row in maze.unfenced(maze.tiles)[::2])


@pytest.mark.parametrize("size", [(2, 2), (2, 5), (3, 3), (3, 5), (4, 4), (6, 4)])
def test_any_two_ends_leave_a_tree(size):
    positions = product(range(1, size[0] + 1), range(1, size[1] + 1))
    for seed, (start, exit) in enumerate(permutations(positions, 2)):
        assert nx.is_tree(graph(generate(Recipe(*size, "kruskal", seed, start=start, exit=exit))))


@given(recipes(PERFECT, loops=0))
def test_a_tree_maze_ignores_the_options_for_rough_ones(recipe):
    maze = generate(recipe)
    assert nx.is_tree(graph(maze))
    assert maze == generate(replace(recipe, walls=37, rule="4", unchecked=False))


@pytest.mark.parametrize("name", PERFECT)
def test_an_even_size_has_no_dead_border(name):
    maze = generate(Recipe(60, 60, name))
    rows = maze.unfenced(maze.tiles)
    for edge in (rows[-1], bytes(row[-1] for row in rows)):
        assert b"..." in edge
        assert b"####" not in edge


def test_wilson_is_uniform_over_the_spanning_trees():
    trees, each = 192, 30  # Of three cells by three.
    counts = Counter(generate(Recipe(5, 5, "wilson", seed)).tiles for seed in range(trees * each))
    assert len(counts) == trees
    chi_square = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_square < 257  # The 99.9th percentile for 191 degrees of freedom.


@pytest.mark.parametrize("walls", [0, 10, 37, 80])
def test_blocks_has_the_wall_share_asked_for(walls):
    maze = generate(Recipe(200, 200, "blocks", walls=walls))
    share = 100 * b"".join(maze.to_rows()).count(WALL) / maze.area
    assert share == pytest.approx(walls, abs=1.5)


@pytest.mark.parametrize(("name", "rule"), list(product(ROUGH, ["4", "8", "8-strict"])))
def test_checking_changes_just_the_mazes_without_a_path(name, rule):
    solvable = set()
    for seed in range(40):
        recipe = Recipe(14, 14, name, seed, walls=52 if rule == "8" else 37, rule=rule)
        as_it_came = generate(replace(recipe, unchecked=True))
        solvable.add(found := has_path(as_it_came, diagonals=rule == "8"))
        assert (generate(recipe) == as_it_came) == found
    assert solvable == {True, False}


@pytest.mark.parametrize(("walls", "most"), [(42, 40), (50, 110), (100, 417)])
def test_a_large_maze_is_repaired_by_opening_a_few_walls(walls, most):
    recipe = Recipe(210, 210, "blocks", walls=walls)
    as_it_came, repaired = generate(replace(recipe, unchecked=True)), generate(recipe)
    changed = [new for old, new in zip(as_it_came.tiles, repaired.tiles, strict=True) if old != new]
    assert has_path(repaired)
    assert set(changed) == {FLOOR}
    assert len(changed) <= most


def test_loops_knock_through_that_share_of_the_dead_ends():
    def dead_ends(loops):
        maze = generate(Recipe(61, 61, loops=loops))
        return sum(degree == 1 for _, degree in graph(maze).degree)

    assert dead_ends(50) == pytest.approx(dead_ends(0) / 2, rel=0.15)
    assert dead_ends(100) == 0
    assert not nx.is_tree(graph(generate(Recipe(9, 9, loops=1))))


def test_mud_covers_its_share_of_the_floor_in_patches():
    dry, muddy = generate(Recipe(61, 61)), generate(Recipe(61, 61, mud=20))
    mud = list(find_all(muddy.tiles, MUD))
    assert muddy.tiles.replace(b"~", b".") == dry.tiles
    assert len(mud) == pytest.approx(0.2 * dry.tiles.count(FLOOR), abs=1)
    assert nx.number_connected_components(graph(muddy).subgraph(mud)) < len(mud) / 5


@pytest.mark.parametrize("name", GENERATORS)
def test_progress_rises_to_the_end(name):
    shares = []
    generate(Recipe(202, 202, name, loops=10, mud=10, start=(50, 50)), shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.01
    assert shares[-1] == 1
    assert len(set(shares)) > 20


@pytest.mark.parametrize("make", [generate, record])
def test_progress_can_cancel(make):
    def cancel(share):
        if share > 0.01:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make(Recipe(1001, 1001), cancel)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rows": 1}, "1x21"),
        ({"cols": 4097}, "21x4097"),
        ({"generator": "primm"}, "primm.*kruskal"),
        ({"seed": 10**40}, "40 digits"),
        ({"walls": 101}, "walls"),
        ({"loops": -1}, "loops"),
        ({"mud": 2.5}, "mud"),
        ({"rule": "6"}, "8-strict"),
        ({"start": (0, 3)}, "entrance 0,3 is outside"),
        ({"exit": (3, 22)}, "exit 3,22 is outside"),
        ({"start": (21, 21)}, "both at 21,21"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_cause(fields, cause):
    with pytest.raises(UserError, match=cause):
        Recipe(**fields)
