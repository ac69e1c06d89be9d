"""What the level files promise, checked against the real rules and solvers."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from game.directions import Direction, Moves
from game.maze import CAT, DOORS, DRAINS, FLOOR, GATES, ICE, MUD, MUD_COST, WALL
from game.puzzles import greedy
from game.rules.engine import Rules
from game.rules.par import best_route
from game.rules.state import CAUGHT, ESCAPED
from game.solvers import SOLVERS, path_cost, run_to
from game.solvers.base import Finding, Outcome
from game.storage import campaign, library
from game.storage.records import record_key

FOUR = Moves()
BLOCKS_A_SECOND = 9

# In the rooms where the rat is never tied: each level's par, then the greedy player's moves or how it lost.
FIGURES = {
    "cellar": [(35, 35), (40, 58), (54, 78), (68, 94), (88, 110), (109, 145)],
    "pantry": [(32, 32), (64, 76), (68, 88), (72, 88), (104, 136), (128, 168)],
    "sewer": [(37, 37), (54, 74), (75, 97), (86, 116), (102, 126), (124, 156)],
    "attic": [(par, "caught") for par in (21, 36, 52, 64, 70, 82)],
    "laboratory": [(15, 15), (28, 35), (44, 63), (48, 57), (49, "caught"), (104, "caught")],
}

CAMPAIGN = [stage.level for stage in campaign.stages()]
CLASSIC = [stage.level for stage in campaign.stages() if stage.room.id in FIGURES]
STACKED = [stage.level for stage in campaign.stages() if stage.room.id not in FIGURES]
LESSONS = [*library.built_in("lessons")]
MAZES = [*library.built_in("mazes")]
NAMED = {level.name: level for level in CAMPAIGN + LESSONS + MAZES}


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.name)


@cache
def route_of(maze):
    return best_route(maze, FOUR, limit=30_000)


def par_of(maze):
    route = route_of(maze)
    return route and len(route.moves)


def repainted(maze, symbols, tile=b"."):
    return replace(maze, tiles=maze.tiles.translate(bytes.maketrans(symbols, tile * len(symbols))))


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


def test_the_campaign_has_long_rounds_and_small_puzzles():
    assert (len(CLASSIC), len(STACKED), len({level.name for level in CAMPAIGN})) == (30, 36, 66)
    assert all(stage.level.place == stage.room.id for stage in campaign.stages() if not stage.room.price)
    assert sum(level.par >= 60 for level in CLASSIC) >= 10
    for level in STACKED:
        assert level.maze.has_stack_rules
        assert level.maze.rows * level.maze.cols <= 150
        assert 10 <= level.par <= 45


@each(NAMED.values())
def test_a_level_carries_its_par(level):
    assert level.par == par_of(level.maze)


@pytest.mark.parametrize("room", campaign.ROOMS, ids=lambda room: room.id)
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


@each(STACKED)
def test_taking_away_a_mechanic_changes_par(level):
    maze = level.maze
    kinds = [kind for kind in (GATES, DOORS, bytes(DRAINS), b"o", b"@", b"=") if maze.has_any(kind)]
    simpler = [repainted(maze, kind) for kind in kinds]
    simpler += [replace(repainted(maze, b"opqPQ"), yarn=0)] if maze.yarn else []
    simpler += [replace(maze, pouch=False)] if maze.pouch else []
    assert level.par not in map(par_of, simpler)


@each(STACKED)
def test_taking_away_any_one_piece_changes_par(level):
    tiles = level.maze.tiles
    for block in (block for block, tile in enumerate(tiles) if tile not in (WALL, FLOOR, ICE)):
        without = replace(level.maze, tiles=tiles[:block] + b"." + tiles[block + 1 :])
        assert par_of(without) != level.par, level.maze.position(block)


@pytest.mark.parametrize("place", FIGURES)
def test_par_rises_and_only_a_first_level_falls_to_the_greedy_player(place):
    mazes = [level.maze for level in CLASSIC if level.place == place]
    pars = [par_of(maze) for maze in mazes]
    results = [greedy.play(maze, FOUR) for maze in mazes]
    scores = [result.moves if result.ending == "won" else result.ending for result in results]
    assert list(zip(pars, scores, strict=True)) == FIGURES[place]
    assert pars == sorted(pars)
    assert all(score != par for par, score in zip(pars[1:], scores[1:], strict=True))


@each(CAMPAIGN)
def test_a_level_fits_the_window(level):
    assert level.maze.rows <= 17
    assert level.maze.rows + (level in CLASSIC) <= level.maze.cols <= 29
    assert 0 < len(level.text) <= 110


@each(CLASSIC)
def test_the_best_route_wins_under_every_rule(level):
    for rule in ("4", "8", "8-strict"):
        rules = Rules(level.maze, Moves.parse(rule))
        state, endings = rules.start, []
        for move in route_of(level.maze).moves:
            assert not endings
            _before, state, _route, events = rules.move(state, move)
            endings += events & {CAUGHT, ESCAPED}
        assert endings == [ESCAPED]
        assert state.cheese == rules.all_cheese


@each(CLASSIC[6:])
def test_every_kind_of_obstacle_changes_par(level):
    """Mud costs time, not moves; where it stands alone, wading must at least be a short cut."""
    maze = level.maze
    kinds = [kind for kind in (DOORS, bytes(DRAINS), bytes([CAT]), bytes([ICE])) if maze.has_any(kind)]
    without = [repainted(maze, kind) for kind in kinds] or [repainted(maze, bytes([MUD]), bytes([WALL]))]
    assert level.par not in map(par_of, without)


@each([level for level in CAMPAIGN if level.time_limit])
def test_a_time_limit_leaves_a_second_of_thought_for_each_move(level):
    route = route_of(level.maze)
    blocks = sum(MUD_COST if level.maze.tiles[block] == MUD else 1 for block in route.blocks[1:])
    assert blocks / BLOCKS_A_SECOND + len(route.moves) <= level.time_limit


@each([level for level in CAMPAIGN if level.fog])
def test_no_step_in_the_dark_spoils_the_run(level):
    """Short of leaving early, nothing that the rat does puts a cheese or the exit out of reach."""
    rules = Rules(level.maze, FOUR)
    sources, unexplored = {rules.start: []}, [rules.start]
    while unexplored:
        state = unexplored.pop()
        for _move, after, _route in rules.safe_moves(state):
            if after not in sources and after.rat not in level.maze.exits:
                unexplored.append(after)
            sources.setdefault(after, []).append(state)
    outside = {state for state in sources if state.rat in level.maze.exits}
    winnable = [state for state in outside if state.cheese == rules.all_cheese]
    for state in winnable:
        winnable += sources.pop(state, [])
    assert set(sources) <= outside


def test_only_one_key_is_worth_the_walk():
    maze = NAMED["Worth the walk"].maze
    assert [par_of(repainted(maze, key)) > par_of(maze) for key in (b"a", b"b")] == [False, True]


def test_on_the_mud_flats_the_fewest_moves_are_not_the_quickest():
    maze = NAMED["Mud flats"].maze
    wading, dry = (solved(maze, solver).path() for solver in ("bfs", "dijkstra"))
    assert len(wading) < len(dry)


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
