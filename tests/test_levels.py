"""What the level files promise, checked against the real rules and solvers."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from game.directions import Direction, Moves
from game.maze import CAT, CRATE, DRAINS, FLOOR, ICE, KEYS, MUD, PEG, PLATES, SCISSORS, WALL
from game.puzzles.insights import RESTRICTIONS, Search
from game.rules.par import best_route
from game.solvers import SOLVERS, path_cost, run_to
from game.solvers.base import Finding, Outcome
from game.storage import campaign, library
from game.storage.records import record_key

FOUR = Moves()

ROOMS = [room for room in campaign.ROOMS if room.id != "laboratory"]  # Those where the rat is steered.
STAGES = [stage for room in ROOMS for stage in campaign.stages_in(room)]
HOUSE = [stage.level for stage in STAGES]
LESSONS = [*library.built_in("lessons")]
MAZES = [*library.built_in("mazes")]
NAMED = {level.name: level for level in LESSONS + MAZES}


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.name)


@cache
def route_of(maze):
    return best_route(maze, FOUR, limit=100_000)


def par_of(maze):
    route = route_of(maze)
    return route and len(route.moves)


def needs(level):
    """How many times every win must do each thing."""
    names = [name.strip() for name in dict(level.extra)["needs"].split(",")]
    return {name.removesuffix(" twice"): 2 if name.endswith(" twice") else 1 for name in names}


def rules_in(level):
    """A crate has two rules, and its pull counts from the first level that needs one."""
    maze = level.maze
    pieces = {"peg": [PEG], "plate": PLATES, "crate": [CRATE], "scissors": [SCISSORS], "cat": [CAT]}
    used = {"yarn": maze.yarn, "pouch": maze.pouch, "twins": maze.twins, "pull": "pulls" in needs(level)}
    used |= {name: maze.has_any(tiles) for name, tiles in pieces.items()}
    return {name for name in used if used[name]}


def solved(maze, solver="stack", moves=FOUR):
    search = SOLVERS[solver](maze, moves)
    run_to(search)
    return search


def steps_of(maze):
    """Each step of the stack solver."""
    search = SOLVERS["stack"](maze, FOUR)
    while search.outcome is Outcome.SEARCHING:
        search.advance(1)
        yield search.last_step()


@each(HOUSE)
def test_a_level_of_the_house_has_the_one_set_of_rules(level):
    maze = level.maze
    assert maze.version == 3
    assert maze.yarn
    assert maze.pouch == maze.has_any(KEYS)
    assert not (level.fog or level.time_limit or maze.has_any([ICE, MUD, *DRAINS]))
    assert maze.rows * maze.cols <= 150


@each(HOUSE)
def test_a_level_of_the_house_has_a_hint_and_a_place_for_it(level):
    assert 0 < len(level.hint) <= 110
    assert level.hint_at
    assert level.maze.tiles[level.hint_at] != WALL


@each(HOUSE)
def test_a_level_cannot_be_won_without_its_idea(level):
    search = Search(level.maze)
    assert set(needs(level)) <= set(RESTRICTIONS)
    assert [name for name, times in needs(level).items() if search.can_win(name, times - 1)] == []


@each(HOUSE)
def test_taking_away_any_one_piece_changes_par(level):
    tiles = level.maze.tiles
    for block in (block for block, tile in enumerate(tiles) if tile not in (WALL, FLOOR)):
        without = replace(level.maze, tiles=tiles[:block] + b"." + tiles[block + 1 :])
        assert par_of(without) != level.par, level.maze.position(block)


def test_only_the_first_level_of_a_rule_has_a_sentence():
    met, firsts = set(), []
    for level in HOUSE:
        if rules_in(level) - met:
            firsts.append(level.name)
        met |= rules_in(level)
    assert [level.name for level in HOUSE if level.text] == firsts
    assert all(len(level.text) <= 110 for level in HOUSE)


def test_the_house_has_short_levels_with_names_of_their_own():
    assert len({level.name for level in HOUSE}) == len({stage.id for stage in STAGES}) == len(HOUSE)
    assert sum(level.par < 40 for level in HOUSE) > len(HOUSE) / 2
    assert all(stage.level.place == stage.room.id for stage in STAGES if stage.room in campaign.MAIN_LINE)


@each([*HOUSE, *campaign.longer_mazes().values(), *LESSONS, *MAZES])
def test_a_level_carries_its_par(level):
    assert level.par == par_of(level.maze)


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_each_best_route_wins_three_stars_in_the_real_scene(game, room, monkeypatch):
    for stage in campaign.stages_in(room):
        game.play_stage(stage)
        *way, last = route_of(stage.level.maze).moves
        with monkeypatch.context() as patch:
            patch.setattr(game.scene, "draw", lambda surface: None)  # It is by far the slowest part.
            game.walk(way)
        game.walk([last])
        assert (game.run.stage, game.run.stars) == (stage.id, 3)
        assert game.shell.records.bests[record_key(stage.id, FOUR)].moves.value == stage.level.par


@each(LESSONS)
def test_a_lesson_is_short_and_ends_in_a_question(level):
    assert 2 <= len(level.text.splitlines()) <= 4
    assert len(level.text) <= 330
    assert level.text.index("?") == len(level.text) - 1
    assert level.moves == FOUR
    assert level.maze.plain
    assert set(level.solvers) <= set(SOLVERS)


def test_lesson_a_first_dead_end():
    maze = NAMED["A first dead end"].maze
    pops = [maze.position(step.origin) for step in steps_of(maze) if step.action == "pop"]
    assert pops == [(1, 5), (1, 4), (1, 3)]


def test_lesson_why_visited_marks_matter():
    maze = NAMED["Why visited marks matter"].maze
    first_pop = next(step for step in steps_of(maze) if step.action == "pop")
    assert maze.position(first_pop.origin) == (4, 1)
    assert (Direction.N, Finding.VISITED) in first_pop.tried
    assert solved(maze).outcome is Outcome.FOUND


def test_lesson_the_stack_runs_empty():
    maze = NAMED["The stack runs empty"].maze
    popped = [step.origin for step in steps_of(maze) if step.action == "pop"]
    assert solved(maze).outcome is Outcome.NO_PATH
    assert len(popped) == solved(maze, "bfs").counters().visited
    assert popped[-1] == maze.start


def test_lesson_order_changes_the_path():
    maze = NAMED["Order changes the path"].maze
    for order in permutations(FOUR.order):
        search = solved(maze, moves=Moves("4", order))
        south_before_east = order.index(Direction.S) < order.index(Direction.E)
        assert len(search.path()) - 1 == (7 if south_before_east else 33)
    assert solved(maze).counters().pops == 0


def test_lesson_stack_against_queue():
    level = NAMED["Stack against queue"]
    stack, queue = (solved(level.maze, solver) for solver in level.solvers)
    assert stack.step < queue.step
    assert len(queue.path()) < len(stack.path())


def test_lesson_a_star_in_mud():
    level = NAMED["A* in mud"]
    maze = level.maze
    bfs, dijkstra, astar = searches = [solved(maze, solver) for solver in level.solvers]
    assert [path_cost(maze, search.path()) for search in searches] == [26, 18, 18]
    assert len(bfs.path()) == maze.cols
    assert all(maze.tiles[block] != MUD for block in dijkstra.path() + astar.path())
    assert astar.step < dijkstra.step


@each(MAZES)
def test_a_free_maze_is_plain_and_has_a_path(level):
    assert level.maze.plain
    assert route_of(level.maze)


def test_the_island_defeats_the_wall_follower():
    assert solved(NAMED["The island"].maze, "wall-follower").outcome is Outcome.GAVE_UP
