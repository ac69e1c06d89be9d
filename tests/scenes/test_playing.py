import datetime
import threading

import pygame
import pytest

from game.devices.actions import Action, Context
from game.devices.bindings import Bindings
from game.directions import Moves
from game.generators import Recipe, codes, generate
from game.level import Level
from game.maze import Maze
from game.rules.play import Ending
from game.rules.rivals import Opponent, Race
from game.scenes.core import launch
from game.scenes.core.working import work
from game.storage import saves
from game.ui.board.mechanics.gates import GatesView
from tests.harness import key_event, level_of

ROOM = level_of("..... ..... ..S.. ..... ....E", moves=Moves.parse("8"))
CORRIDOR = level_of("S" + "." * 18 + "E")


def colours(surface, rect):
    return {
        tuple(surface.get_at((x, y)))
        for x in range(rect.left, rect.right, 9)
        for y in range(rect.top, rect.bottom, 9)
    }


@pytest.mark.parametrize(
    ("keys", "rat"),
    [
        ("up w kp_8", (2, 3)), ("down s kp_2", (4, 3)), ("left a kp_4", (3, 2)), ("right d kp_6", (3, 4)),
        ("q kp_7", (2, 2)), ("e kp_9", (2, 4)), ("z kp_1", (4, 2)), ("c kp_3", (4, 4)),
    ],
)  # fmt: skip
def test_every_steering_key(game, keys, rat):
    for key in keys.split():
        game.play(ROOM)
        game.tap(key)
        assert game.rat == rat


def test_diagonal_keys_do_nothing_with_four_directions(game):
    game.play(level_of("S. .E"))
    game.tap("c kp_3")
    assert game.rat == (1, 1)


def test_letters_go_by_place_on_any_layout(game):
    game.play(CORRIDOR)
    cyrillic = key_event(pygame.KEYDOWN, "d")
    cyrillic.key = ord("в")
    game.post(cyrillic)
    assert game.rat == (1, 2)


def test_taps_in_one_frame_all_count_and_a_bump_is_no_move(game):
    game.play(CORRIDOR)
    game.tap("d d up d down d")
    assert (game.rat, len(game.run.player.moves)) == ((1, 5), 4)


@pytest.mark.parametrize("interruption", ["space", "escape", "focus"])
def test_a_release_that_went_unheard_does_not_leave_the_rat_running(game, interruption):
    game.play(CORRIDOR)
    game.down("right")
    game.wait(300)
    if interruption == "focus":
        game.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    else:
        game.tap(f"{interruption} {interruption}")
    stopped = game.rat
    game.wait(1000)
    assert game.rat == stopped


@pytest.mark.parametrize("key", ["space", "escape"])
def test_the_clock_and_the_rat_stand_still_in_pause(game, key):
    game.play(CORRIDOR)
    game.tap("d a")
    game.wait(500)
    game.tap(f"{key} right")
    game.wait(2000)
    game.tap(key)
    game.wait(300)
    assert (game.run.elapsed_ms, game.rat) == (800, (1, 1))


def test_a_paused_game_draws_nothing(game, monkeypatch):
    game.play(CORRIDOR)
    game.tap("right space")
    game.wait(2000)
    frames = []
    monkeypatch.setattr(game.scene, "draw", frames.append)
    game.wait(2000)
    assert not frames


def test_time_runs_out_and_losing_focus_pauses_and_hides_a_timed_run(game):
    game.play(level_of("S...E", time_limit=2))
    game.tap("d")
    game.wait(500)
    board = game.scene.panes[0].rect
    corner = pygame.Rect(board.left, board.centery - 30, 140, 60)
    assert len(colours(game.surface, corner)) > 3
    game.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.wait(5000)
    assert (game.run.paused, len(colours(game.surface, corner))) == (True, 1)
    game.tap("space")
    game.wait(2500)
    assert (game.run.ending, game.run.elapsed_ms, game.screen) == (Ending.OUT_OF_TIME, 2000, "ResultDialog")


def test_a_fitted_time_limit_follows_the_maze(game):
    game.shell.profile.change(time_limit=-1)
    limits = []
    for preset in ("Small", "Large"):
        game.shell.stack.pop(game.scene)
        game.click("Settings", preset, "Play")
        limits.append(game.run.level.time_limit)
        assert game.run.par / 9 < limits[-1]
        game.shell.stack.pop(game.shell.stack.scenes[1])
    assert limits[0] < limits[1]


def test_enter_ends_the_run_after_a_confirmation(game):
    game.play(CORRIDOR)
    game.tap("right return escape")
    assert game.run.ending is None
    game.tap("return return")
    assert (game.run.ending, game.screen) == (Ending.GAVE_UP, "ResultDialog")
    game.click("Watch the solver")
    assert (game.screen, game.run.level.maze) == ("SolverBoards", CORRIDOR.maze)


def test_the_result_compares_with_the_shortest_path(game):
    game.play(level_of("S..E"))
    game.tap("d a d d d")
    game.wait(1000)
    assert "Moves over the shortest route: 2." in game.texts
    game.click("More…", "Retry")
    assert (game.rat, game.run.elapsed_ms, game.run.player.moves) == ((1, 1), 0, [])


def test_next_maze_is_another_of_the_same_kind(game):
    launch.play(game.shell, launch.generated(Recipe(8, 12, "prim", seed=1), fog=3))
    game.frame()
    first = game.run.level
    game.tap("n")
    level = game.run.level
    assert (level.maze.rows, level.maze.cols, level.fog) == (8, 12, 3)
    assert level.code != first.code


def test_a_maze_too_big_for_the_window_scrolls_with_the_rat(game):
    game.play(level_of("S" + "." * 200 + "E"))
    game.down("right")
    game.wait(9000, 100)
    assert game.rat[1] > 70
    assert game.scene.panes[0].rect.collidepoint(game.pixel_of(game.rat))


def test_click_and_drag_steer(game):
    game.play(level_of("S.... ####. E...."))
    game.click_at(game.pixel_of((1, 4)))
    game.wait(600)
    assert game.rat == (1, 4)
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel_of((1, 4)))
    game.move_mouse(game.pixel_of((3, 3)), held=True)
    game.wait(1000)
    assert game.rat == (3, 3)


def test_the_compass_shows_the_chosen_keys_and_can_be_clicked(game):
    game.shell.profile.change(steering_help="numpad")
    game.play(ROOM)
    game.click("9")
    assert game.rat == (2, 4)


@pytest.mark.parametrize(("keys", "stars"), [("d", 1), ("a d a d d", 2), ("a d d", 3)])
def test_stars(game, keys, stars):
    game.play(level_of("*SE"))
    game.tap(keys)
    assert game.run.stars == stars


def test_being_caught_costs_one_key_whatever_arrows_were_left_over(game):
    game.play(level_of("ES...@"))
    game.tap("d d")
    game.wait(2000)
    game.tap("d s s")
    assert (game.run.ending, game.screen) == (Ending.CAUGHT, "PlayScene")
    game.tap("u")
    assert (game.run.ending, game.screen, game.rat) == (None, "PlayScene", (1, 3))


def test_a_hint_shows_a_few_moves_and_marks_the_record(game):
    game.play(CORRIDOR)
    game.tap("h")
    assert [CORRIDOR.maze.position(block) for block in game.scene.animator.hint] == [
        (1, 2),
        (1, 3),
        (1, 4),
        (1, 5),
    ]
    game.tap("d " * 19)
    (record,) = game.shell.records.bests.values()
    assert record.hinted
    game.tap("r " + "d " * 19)
    (record,) = game.shell.records.bests.values()
    assert not (record.hinted or record.moves.hinted)


def test_records_are_kept_apart_for_four_and_eight_directions(game):
    for rule, keys in (("4", "d s"), ("8", "c")):
        game.play(level_of("S. .E", moves=Moves.parse(rule)))
        game.tap(keys)
    assert sorted(record.moves.value for record in game.shell.records.bests.values()) == [1, 2]


def test_the_solver_rat_wins_a_race_on_time(game):
    game.play(level_of("S...E"), race=Race(Opponent.SOLVER, 400))
    game.tap("d")
    game.wait(6000)
    assert (game.run.ending, game.run.elapsed_ms, game.rat) == (Ending.BEATEN, 1600, (1, 1))


def test_the_ghost_repeats_the_best_run(game):
    game.play(level_of("S..E"))
    for _ in range(3):
        game.wait(500)
        game.tap("d")
    game.wait(1000)
    game.click("More…", "Race on this maze", "Your ghost")
    game.wait(3000 + 600)
    assert game.run.level.maze.position(game.run.rival.block) == (1, 3)
    game.wait(1000)
    assert (game.run.ending, game.run.elapsed_ms) == (Ending.BEATEN, 1000)


def test_two_friends_share_the_keyboard_and_each_gets_a_camera_in_a_large_maze(game):
    game.play(level_of("S...E"), race=Race(Opponent.FRIEND))
    game.wait(3000)
    game.tap("d right right right right")
    assert (game.rat, game.run.players[1].escaped, game.run.ending) == ((1, 2), True, Ending.BEATEN)
    game.play(Level(generate(Recipe(61, 61))), race=Race(Opponent.FRIEND))
    assert len(game.scene.panes) == 2


def test_a_run_that_was_left_caught_can_be_continued_and_undone(game):
    game.play(level_of("ES...@"))
    game.tap("d d escape")
    game.click("Leave", "Continue")
    game.wait(1000)
    game.tap("u a")
    assert game.rat == (1, 2)


@pytest.mark.parametrize("header", [{"fog": 2}, {"time_limit": 60}])
def test_neither_the_mazes_page_nor_a_thumbnail_gives_a_dark_or_timed_maze_away(game, header):
    game.play(level_of("S" + "." * 18 + "E", **header))
    game.tap("f5 escape")
    game.click("This maze: race, edit, share…")
    assert "The maze is hidden while the clock is stopped" in game.texts
    assert [control.text for control in game.top.controls] == ["Play", "Directions", "Back"]
    assert saves.summaries()[1].thumbnail[0].endswith("????")


def test_a_short_job_does_not_stop_a_running_rat(game):
    game.play(CORRIDOR)
    game.down("right")
    game.settles, done = False, threading.Event()
    work(game.shell, "Saving", lambda progress: done.wait(), lambda result: None)
    game.wait(100)
    done.set()
    game.top.job.wait()
    game.wait(1000)
    assert game.rat[1] > 8


def test_continue_in_the_pause_menu_also_ends_a_pause_by_space(game):
    game.play(CORRIDOR)
    game.tap("space escape return d")
    assert game.rat == (1, 2)


@pytest.mark.parametrize("dialog", ["escape", "f1", "return"])
def test_the_slot_keys_work_under_any_dialog(game, dialog):
    game.play(CORRIDOR)
    game.tap(f"d {dialog} 4 f5")
    assert saves.summaries()[4].rat == [1, 2]


def test_a_preset_leaves_the_directions_of_the_longer_mazes_alone(game):
    game.click("Settings", "Classic", "Back", "More…", "Open a maze", "Longer mazes", "First crumbs")
    assert game.run.moves == Moves()
    game.shell.stack.pop(game.scene)
    game.click("Directions", "First crumbs")
    assert game.run.moves.diagonals


@pytest.mark.parametrize(("detours", "stars"), [(0, 3), (1, 2), (2, 1)])
def test_with_no_cheese_the_second_star_is_for_coming_near_par(game, detours, stars):
    game.play(level_of("S...E"))
    game.tap("d a " * detours + "d d d d")
    assert game.run.stars == stars


def test_mud_slows_the_solver_rat_too(game):
    game.play(level_of("S~~E"), race=Race(Opponent.SOLVER, 400))
    game.wait(7000)
    assert (game.run.ending, game.run.elapsed_ms) == (Ending.BEATEN, 400 + 2 * 1200)


def test_a_glance_at_the_solver_does_not_replace_the_run_to_continue(game):
    game.play(CORRIDOR)
    game.tap("d escape")
    game.click("Leave", "Watch the solver")
    game.wait(1000)
    game.tap("escape")
    game.click("Leave", "Continue")
    assert (game.screen, game.rat) == ("PlayScene", (1, 2))


@pytest.mark.parametrize("time_limit", [0, 1])
def test_the_clock_waits_for_the_first_move(game, time_limit):
    game.play(level_of("S...E", time_limit=time_limit))
    game.wait(1000)
    game.tap("w d")
    game.wait(300)
    assert game.run.elapsed_ms == 300


def test_leaving_with_a_cheese_missing_can_be_undone(game):
    game.play(level_of("*SE"))
    game.tap("d")
    game.wait(1000)
    game.tap("u a d d")
    assert game.run.stars == 3


def test_a_retry_keeps_the_explored_map_and_can_be_undone(game):
    game.play(level_of("S" + "." * 18 + "E", fog=1))
    game.tap("d d d d d")
    seen = bytes(game.run.seen)
    game.tap("r r")
    assert (game.rat, game.run.seen) == ((1, 1), seen)
    game.tap("u")
    assert (game.rat, len(game.run.player.moves)) == ((1, 6), 5)


def test_a_held_undo_stops_at_the_retry(game):
    game.play(CORRIDOR)
    game.tap("d d d r d d")
    game.down("u")
    game.wait(1000)
    assert game.rat == (1, 1)


@pytest.mark.parametrize("keys", ["f5 h f9", "h r"])
def test_neither_a_load_nor_a_retry_forgets_a_hint(game, keys):
    game.play(CORRIDOR)
    game.tap(keys + " d" * 19)
    (record,) = game.shell.records.bests.values()
    assert record.hinted


def test_foggy_and_clear_runs_have_records_of_their_own(game):
    for fog in (0, 2):
        game.play(level_of("SE", fog=fog))
        game.tap("d")
    assert len(game.shell.records.bests) == 2


def test_a_file_with_todays_code_is_not_the_daily_maze(game):
    game.play(level_of("SE", code=codes.encode(codes.daily(datetime.date.today()))))
    game.tap("d")
    assert (game.run.stars, game.shell.records.passed) == (3, frozenset())


def test_a_click_that_falls_short_says_why(game):
    game.play(level_of("S.... ####. ..... .#### ....E"))
    game.click_at(game.pixel_of((2, 5)))
    game.wait(1000)
    assert not game.messages
    game.click_at(game.pixel_of((5, 5)))
    assert "6 moves round corners" in game.messages


def test_z_undoes_wherever_it_is_not_a_diagonal(game):
    game.play(level_of("S..E"))
    game.tap("d d z")
    assert game.rat == (1, 2)
    game.tap("d d")
    game.wait(1000)
    game.tap("z")
    assert (game.screen, game.rat) == ("PlayScene", (1, 3))
    game.down("z")
    game.wait(1000)
    assert game.rat == (1, 1)
    assert game.shell.controls.bindings.action(Context.EDITOR, "z") is Action.UNDO


def test_z_can_still_be_given_to_another_action():
    moved = {"down_left": "j"}
    Bindings(moved).check_free(Action.WAIT, "z", "Z")
    assert Bindings({**moved, "wait": "z"}).action(Context.PLAY, "z") is Action.WAIT


def test_the_way_of_a_click_is_shown_first_and_stops_before_a_peg(game):
    game.shell.profile.change(reduced_motion=True)
    game.play(Level(Maze.drawn("S..o..E", yarn=9)))
    spots = [game.pixel_of((1, col)) for col in (2, 3, 5)]
    before = [game.surface.get_at(spot) for spot in spots]
    game.move_mouse(game.pixel_of((1, 6)))
    assert [game.surface.get_at(spot) != was for spot, was in zip(spots, before, strict=True)] == [1, 1, 0]
    game.mouse(pygame.MOUSEBUTTONDOWN, game.pixel_of((1, 6)))
    game.move_mouse(game.pixel_of((1, 6)), held=True)
    game.wait(1000)
    assert (game.rat, "no walking back" in game.messages) == ((1, 3), True)
    game.move_mouse(game.pixel_of((1, 4)), held=True)
    game.wait(500)
    assert game.rat == (1, 4)


def test_the_wires_of_three_gates_are_shown_for_the_nearest_end_alone(game):
    game.play(Level(Maze.drawn("*PS.p.P* ##..p.## ###P#### ###E####", yarn=9)))
    (view,) = (each for each in game.scene.animator.picture(True).mechanics if isinstance(each, GatesView))
    at = game.run.level.maze.position
    assert [(at(plate), at(gate)) for plate, gate in view.shown_wires()] == [
        ((1, 5), (1, 2)),
        ((2, 5), (1, 2)),
    ]
    game.tap("d")
    assert [at(plate) for plate, _gate in view.shown_wires()] == [(1, 5)] * 3
