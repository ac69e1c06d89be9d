import weakref

import pygame
import pytest

from game.generators import GENERATORS, Recipe, generate
from game.level import Level
from game.scenes.watch import building
from game.scenes.watch.panels import StackPanel
from game.solvers import SOLVERS
from game.storage import library
from game.ui.board.far import overview
from game.ui.board.state import Cue
from game.ui.hud.timeline import Timeline
from tests.harness import level_of

FORK = level_of("S... #.## #..E")
MAZE = Level(generate(Recipe(21, 21, seed=2)))


@pytest.mark.parametrize("frame_ms", [4, 25, 100, 250])
def test_the_pace_is_the_same_at_any_frame_rate(game, frame_ms):
    game.watch(MAZE, interval_ms=30)
    game.wait(1000, frame_ms)
    assert (game.run.step, game.run.elapsed_ms) == (33, 1000)


def test_stop_and_search_work_by_key_and_by_button(game):
    game.watch(MAZE, interval_ms=100)
    game.wait(500)
    game.click("Stop")
    game.wait(500)
    assert game.run.step == 5
    game.tap("space")
    game.wait(300)
    assert game.run.step == 8
    game.click("New maze")
    assert (game.run.step, game.run.level.maze != MAZE.maze) == (0, True)


def test_speed_changes_mid_run_and_the_run_plays_in_reverse(game):
    game.watch(MAZE, interval_ms=80)
    game.wait(800)
    game.tap("up")
    game.wait(400)
    assert game.run.step == 20
    game.tap("v")
    game.wait(200)
    assert game.run.step == 15


@pytest.mark.parametrize("first", ["", "escape"])
def test_stepping_keys_work_paused_in_the_pause_menu_and_after_the_end(game, first):
    game.watch(FORK, paused=True)
    game.tap(first)
    steps = []
    for key in ("right", "end", "right", "left", "home", "left"):
        game.tap(key)
        steps.append(game.run.step)
    assert steps == [1, 9, 9, 8, 0, 0]


def test_the_end_shows_the_path_to_read_or_says_that_there_is_none(game):
    game.watch(FORK, interval_ms=0)
    game.wait(100)
    game.click("Path: 5 moves")
    assert " ".join(game.texts).endswith("(1,1) (1,2) (2,2) (3,2) (3,3) (3,4)")
    game.watch(level_of("S.#E"), interval_ms=0)
    game.wait(100)
    assert "No path" in game.texts


def test_a_wall_follower_round_an_island_gives_up(game):
    game.watch(level_of("S.... ..... ..E.. ..... ....."), ["wall-follower"])
    game.tap("end")
    assert "Gave up" in game.texts


def test_at_slow_speed_the_rat_tries_each_direction_in_turn(game):
    game.watch(level_of("S# .E"), interval_ms=2000)
    seen = []
    for _ in range(35):
        game.frame(100)
        if (cues := [cue.cue for cue in game.scene.source.animators[0].cues]) not in seen:
            seen.append(cues)
    assert seen == [[], [Cue.BLOCKED], [Cue.BLOCKED, Cue.FREE]]


def test_the_camera_waits_out_a_long_seek_and_then_finds_the_rat(game):
    game.watch(Level(generate(Recipe(301, 301, seed=2))), paused=True)
    run, camera = game.run, game.top.panes[0].camera
    game.top.work_until = lambda has_time: run.work()  # One batch a frame.
    before = camera.visible()
    run.seek(20_000)
    while run.target - run.step > 1000:
        game.frame(16)
        assert camera.visible() == before
        assert game.top.prompts()[0].label == "Stop"
    game.wait(2000)
    row, col = run.level.maze.position(run.tracks[0].solver.position)
    assert camera.visible().collidepoint(col, row) and not before.collidepoint(col, row)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_huge_boards_side_by_side_all_catch_up(game, monkeypatch, count):
    monkeypatch.setattr(overview, "_BLOCKS_A_FRAME", 1)
    game.watch(Level(generate(Recipe(151, 151, seed=2))), ["stack"] * count, paused=True)
    game.wait(1000, 20)

    def boards():
        return [pygame.image.tobytes(game.surface.subsurface(pane.rect), "RGB") for pane in game.top.panes]

    at_the_start = boards()
    for step in 3000, 30, 0:
        game.run.seek(step)
        game.wait(2000, 20)
        assert not any(pane.view.busy for pane in game.top.panes)
        assert [now == then for now, then in zip(boards(), at_the_start, strict=True)] == [step == 0] * count


def test_compared_solvers_are_freed_with_their_screen(game):
    game.watch(MAZE, ["stack", "bfs", "astar"], paused=True)
    solvers = weakref.WeakSet(track.solver for track in game.run.tracks)
    game.tap("r")
    assert not solvers


def test_dragging_the_timeline_seeks(game):
    game.watch(MAZE)
    rect = next(widget.rect for widget in game.top.widgets if isinstance(widget, Timeline))
    game.mouse(pygame.MOUSEBUTTONDOWN, rect.center)
    assert game.run.step == pytest.approx(game.run.length / 2, abs=1)
    game.move_mouse((799, 5), held=True)
    assert game.run.step == game.run.length


def test_an_entry_and_its_block_light_each_other(game):
    game.watch(FORK, paused=True)
    game.tap("right right")
    boards, table = game.scene.source, game.panel(StackPanel).table
    game.move_mouse(game.pixel_of((1, 2)))
    assert boards.pointed == FORK.maze.block((1, 2))
    pointed = []
    for y in range(table.rect.top, table.rect.bottom, 10):
        game.move_mouse((table.rect.centerx, y))
        pointed.append(boards.pointed)
    assert [FORK.maze.position(block) for block in dict.fromkeys(pointed) if block] == [
        (1, 3),
        (1, 2),
        (1, 1),
    ]
    game.tap("pagedown pagedown")
    assert boards.pointed == FORK.maze.block((1, 2))


def test_hiding_the_panel_gives_the_maze_the_room(game):
    game.watch(MAZE)
    assert game.scene.panes[0].rect.width < 600
    game.tap("i")
    assert game.scene.panes[0].rect.width == 800


def test_watching_a_level_with_doors_says_that_they_are_ignored(game):
    game.watch(level_of("SaAE"))
    assert any("ignore doors" in text for text in game.texts)


@pytest.mark.parametrize("name", SOLVERS)
def test_every_solver_can_be_chosen_from_the_menu(game, name):
    game.click("More…", "Learn", "Solvers", SOLVERS[name].title)
    game.tap("right end")
    assert (game.run.tracks[0].name, game.run.ended) == (name, True)


@pytest.mark.parametrize("name", GENERATORS)
def test_every_generator_can_be_watched_to_its_maze(game, name):
    recipe = Recipe(8, 9, name, seed=4)
    building.start(game.shell, recipe)
    game.wait(600, 200)
    assert 0 < game.top.playhead.step < game.top.playhead.length
    game.tap("end")
    game.click("Use this maze", "Play")
    assert game.run.level.maze == generate(recipe)


def test_predicting_is_scored_and_explained(game):
    game.watch(FORK, quiz=True)
    game.wait(1000)
    game.tap("right down")
    assert any("east comes before it" in text for text in game.texts)
    game.tap("right space space down down right right")
    assert "Your score: 8 of 9 (89%)" in game.texts


def test_the_order_lesson_can_be_run_again_in_another_order(game):
    lesson = library.built_in("lessons")[3]
    game.click("More…", "Learn", f"4. {lesson.name}")
    game.tap("end escape")
    before = list(game.run.tracks[0].path)
    game.click("Direction order…", "S", "E", "N", "W")
    game.tap("end")
    assert game.run.moves.order_text == "S,E,N,W"
    assert list(game.run.tracks[0].path) != before


def test_each_lesson_has_an_answer_and_leads_to_the_next(game):
    lessons = library.built_in("lessons")
    game.click("More…", "Learn", f"1. {lessons[0].name}")
    for lesson in lessons:
        assert (game.run.level, game.run.paused) == (lesson, True)
        game.click("Answer")
        assert game.top.message == lesson.answer != ""
        game.click("OK" if lesson is lessons[-1] else "Next lesson")


def test_with_another_solver_a_lesson_keeps_only_its_question(game):
    game.click("More…", "Learn", f"1. {library.built_in('lessons')[0].name}")
    game.tap("escape")
    game.click("Solver…", "Breadth-first")
    assert "How many pops will it take to find a new way on?" in game.texts


def test_predict_from_the_pause_menu_goes_on_from_the_present_step(game):
    game.watch(FORK, paused=True)
    game.tap("right right escape")
    game.click("Predict")
    assert (game.top.heading()[0], game.run.step) == ("Predict", 2)


def test_in_predict_a_held_key_answers_once(game):
    game.watch(FORK, quiz=True)
    game.down("right")
    game.wait(2000)
    assert game.run.quiz.asked == 1


def test_a_maze_is_unbuilt_in_reverse_and_built_again(game):
    building.start(game.shell, Recipe(9, 9, seed=4))
    game.frame()
    build = game.top.playhead.tracks[0]
    opening = bytes(build.tiles)
    game.tap("end")
    assert build.tiles == build.maze.tiles != opening
    game.tap("v")
    game.wait(15_000, 250)
    assert (build.step, build.tiles) == (0, opening)
    game.tap("end")
    game.click("Again")
    assert (game.top.playhead.step, game.top.playhead.running) == (0, True)


def test_play_at_the_end_of_a_search_keeps_the_result(game):
    game.watch(FORK)
    game.tap("end space")
    assert game.run.ended and "The search has ended" in game.messages
