"""What the clockwork levels promise."""

from dataclasses import replace

import pytest

from game.maze import CHEESE, TRAP, WALL
from game.puzzles.clockwork_ideas import ideas_in, yields_to_patching
from game.rules.laying import Prover
from game.storage import campaign
from game.storage.records import run_key
from tests.rules.plain_clockwork import plain_best_sets

STAGES = campaign.stages_in(campaign.ROOM_BY_ID["laboratory"])
LEVELS = [stage.level for stage in STAGES]


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.name)


@each(LEVELS)
def test_by_brute_force_one_set_of_blocks_wins_at_par(level):
    maze = level.maze
    rows, order = b" ".join(maze.to_rows()).decode(), maze.order.order_text.split(",")
    (best,) = plain_best_sets(rows, maze.lay, order, maze.solver)
    assert len(best) == level.par > 0


@each(LEVELS[1:])
def test_every_win_needs_the_idea_and_none_comes_from_patching(level):
    maze, needs = level.maze, set(dict(level.extra)["needs"].split(", "))
    wins = [laid for count in range(maze.lay + 1) for laid in Prover(maze).wins(count)]
    assert wins
    assert [laid for laid in wins if needs - ideas_in(maze, laid)] == []
    assert not yields_to_patching(maze)


def test_only_the_first_level_yields_to_patching():
    assert yields_to_patching(LEVELS[0].maze)


@each(LEVELS[1:])
def test_taking_away_a_cheese_or_a_trap_changes_the_answer(level):
    tiles, best = level.maze.tiles, list(Prover(level.maze).best_sets())
    for block in (block for block, tile in enumerate(tiles) if tile in (CHEESE, TRAP)):
        without = replace(level.maze, tiles=tiles[:block] + b"." + tiles[block + 1 :])
        assert list(Prover(without).best_sets()) != best, level.maze.position(block)


def test_the_room_has_hints_and_other_orders_and_ends_with_the_queue():
    assert len(LEVELS) >= 16
    for level in LEVELS:
        assert 0 < len(level.hint) <= 110 >= len(level.text)
        assert level.maze.tiles[level.hint_at] != WALL
    assert len({level.maze.order for level in LEVELS}) >= 4
    assert [level.maze.solver for level in LEVELS] == ["stack"] * (len(LEVELS) - 3) + ["bfs"] * 3


def test_each_best_set_wins_three_stars_in_the_real_scene(game):
    for stage in STAGES:
        game.play_stage(stage)
        maze = stage.level.maze
        for block in next(Prover(maze).best_sets()):
            game.click_at(game.pixel_of(maze.position(block)))
        game.tap("e " * 60)
        game.wait(1000, 250)
        record = game.shell.records.bests[run_key(game.run)]
        assert (game.run.stage, record.stars, record.moves.value) == (stage.id, 3, stage.level.par)
