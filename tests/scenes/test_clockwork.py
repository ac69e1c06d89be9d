from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest

from game import formats
from game.export import export
from game.i18n import _
from game.rules.laying import Fate
from game.rules.sketch import Sketch, blank, with_field
from game.scenes.core.requests import Edit, ShowMaze
from game.scenes.puzzles import endless
from game.storage import campaign
from game.storage.records import run_key
from game.teaching.handouts import puzzle_pages

LEVEL = formats.read(b"maze-rat: 3\nlay: 3\nhint: Turn it.\nhint-at: 2,3\n\nS..!\n....\nE#*.\n").level
LABORATORY = campaign.stages_in(campaign.ROOM_BY_ID["laboratory"])


@pytest.fixture
def game(game):
    game.play(LEVEL)
    return game


def lay(game, *positions):
    for position in positions:
        game.click_at(game.pixel_of(position))


def laid(game):
    return [*map(game.run.level.maze.position, game.run.laid)]


def run_out(game):
    game.run.hurry(True)
    game.tap("space")
    while game.run.playhead.running:
        game.frame(250)
    game.wait(500, 250)


def test_a_click_lays_and_lifts_and_with_none_left_moves_the_newest(game):
    lay(game, (1, 2), (2, 2), (2, 3), (1, 2))
    assert laid(game) == [(2, 2), (2, 3)]
    lay(game, (2, 4), (3, 4))
    assert laid(game) == [(2, 2), (2, 3), (3, 4)]
    game.tap("u z u")
    assert laid(game) == [(1, 2), (2, 2), (2, 3)]


@pytest.mark.parametrize("position", [(1, 1), (1, 4), (3, 1), (3, 3)])
def test_a_block_lies_only_on_bare_floor(game, position):
    lay(game, position)
    assert not laid(game)
    assert "bare floor" in game.messages


def test_the_keys_alone_win(game):
    game.tap("up left right right return down right x")
    assert laid(game) == [(1, 3), (2, 4)]
    run_out(game)
    assert game.run.stars == 3


def test_the_cursor_hops_over_a_wall(game):
    game.tap("down down right right x")
    assert laid(game) == [(3, 4)]


def test_the_gamepad_alone_wins(game):
    game.shell.controls.gamepads._open[0] = Mock()
    game.shell.controls.gamepads._open[0].name = "pad"
    for name in ["DPAD_RIGHT", "DPAD_RIGHT", "A", "DPAD_DOWN", "DPAD_RIGHT", "A", "BACK", "X"]:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        game.post(*(pygame.Event(kind, instance_id=0, button=button) for kind in kinds))
    game.wait(1500, 250)
    assert game.run.stars == 3


def test_a_failure_stops_on_its_cause_and_leaves_its_route_with_no_dialog(game):
    assert not game.run.last_route
    run_out(game)
    game.wait(1500, 250)
    assert (game.top, game.top.board.fate) == (game.scene, Fate.TRAPPED)
    lay(game, (1, 2))
    assert game.run.playhead.step == 0
    assert [*map(LEVEL.maze.position, game.run.last_route)] == [(1, 2), (1, 3), (1, 4)]
    lay(game, (2, 2))
    run_out(game)
    assert game.top.board.fate is Fate.TOO_SOON
    assert not game.shell.records.bests


def test_a_run_is_paused_and_rewound_and_shows_no_more_than_it_has_walked(game):
    game.tap("space")
    game.wait(1000, 250)
    game.tap("space")
    game.wait(1000, 250)
    assert (game.run.playhead.step, game.run.playhead.length) == (2, 2)
    game.tap("q q")
    assert (game.run.playhead.step, len(game.run.last_route)) == (0, 2)


def test_a_block_over_par_costs_a_star_and_undo_leads_back_from_the_result(game):
    lay(game, (1, 3), (2, 4), (3, 4))
    run_out(game)
    game.wait(1500, 250)
    assert game.shell.records.bests[run_key(game.run)].stars == 2
    game.tap("u")
    assert (game.top, game.run.ending) == (game.scene, None)
    run_out(game)
    record = game.shell.records.bests[run_key(game.run)]
    assert (record.stars, record.moves.value) == (3, 2)


def test_hints_give_the_idea_then_the_place_then_one_block_at_a_time(game):
    lay(game, (2, 2))
    game.tap("h")
    assert "Hint: Turn it." in game.texts
    game.tap("h")
    assert (game.run.place_shown, game.top.board.advice) == (True, None)
    for _change in range(3):
        game.tap("h")
        game.tap("return")
    assert laid(game) == [(1, 3), (2, 4)]
    run_out(game)
    assert game.shell.records.bests[run_key(game.run)].hinted


def test_undo_takes_back_a_retry(game):
    lay(game, (2, 2))
    game.tap("r")
    assert not laid(game)
    game.tap("u")
    assert laid(game) == [(2, 2)]


def test_a_slot_keeps_the_blocks_the_step_and_the_undo(game):
    lay(game, (1, 3), (2, 4))
    game.tap("e e f5")
    game.tap("r")
    game.tap("f9")
    assert (laid(game), game.run.playhead.step) == ([(1, 3), (2, 4)], 2)
    game.tap("u")
    assert laid(game) == [(1, 3)]


def test_learn_opens_the_laboratory_while_its_door_is_shut_and_a_level_is_resumed(game):
    game.go_home()
    game.choose("More…", "Learn", "Clockwork rat")
    game.tap("return")
    assert game.run.stage == LABORATORY[0].id
    lay(game, (1, 2))
    game.go_home()
    game.play_stage(LABORATORY[0])
    assert laid(game) == [(1, 2)]


def test_the_best_route_is_the_best_blocks_and_counts_as_a_hint(game):
    game.shell.go(ShowMaze(LEVEL))
    game.frame()
    game.choose("The best route", "Show it")
    assert laid(game) == [(1, 3), (2, 4)]
    assert (game.run.playhead.running, game.run.hinted) == (True, True)


def test_a_generated_puzzle_keeps_its_own_order(game):
    game.shell.profile.change(puzzle_difficulty=5)
    endless.carry_on(game.shell, "clockwork")
    game.frame()
    assert game.run.attempt.solver.moves == game.run.level.maze.order != type(game.run.moves)()


def test_the_editor_proves_a_level_and_tries_it_out(game):
    game.go_home()
    game.shell.go(Edit(LEVEL))
    game.wait(100)
    assert game.top.verdict.words == _("Can be won: par {par}", par=2)
    game.tap("p")
    assert game.screen == "ClockworkBoard"
    game.tap("escape")
    assert game.screen == "EditorScene"


@pytest.mark.parametrize(
    "change", [("yarn", 4), ("twins", True), ("pouch", True), ("shut_hole", False), ("lay", 0), "@", "o", "&"]
)
def test_a_sketch_can_be_read_back_whichever_of_clockwork_and_its_opposite_comes_last(change):
    def make_change():
        if isinstance(change, str):
            sketch.paint([sketch.level.maze.block((2, 2))], ord(change))
        else:
            sketch.change(replace(sketch.level, maze=with_field(sketch.level.maze, *change)))

    def reread():
        assert formats.read(export(sketch.level, ".txt").data).level == sketch.level
        return sketch.level.maze

    sketch = Sketch(replace(blank(3, 3), fog=2))
    make_change()
    sketch.paint([sketch.level.maze.block((1, 2))], ord("!"))
    assert reread().lay
    make_change()
    assert not reread().lay


def test_a_printed_page_gives_the_order_and_only_its_answers_give_the_blocks():
    page, answers = (sheet.svg().decode() for sheet in puzzle_pages("clockwork", 1, 1, lambda share: None))
    assert page.count("Order: → ↓ ← ↑") == 6
    assert (page.count('id="laid"'), answers.count('id="laid"')) == (0, 6)


def test_the_first_press_shows_the_cursor_and_does_not_scold(game):
    game.tap("return")
    assert (game.top.board.cursor, game.messages) == (LEVEL.maze.start, "")


def test_a_slot_counts_blocks_and_not_moves(game):
    lay(game, (1, 2), (2, 2))
    game.tap("f5")
    game.go_home()
    game.click("Saves")
    assert "2 blocks" in game.control("Slot 1").detail
