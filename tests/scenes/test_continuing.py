"""What Continue and the map bring back."""

import pytest

from game.directions import Moves
from game.rules.par import best_route
from game.rules.rivals import Opponent, Race
from game.storage import campaign, saves
from tests.harness import level_of


def begin(game, stage, moves):
    route = best_route(stage.level.maze, stage.level.moves or game.shell.settings.allowed_moves).moves
    game.play_stage(stage)
    game.walk(route[:moves])
    return route[moves:]


def half_done():
    return {path.stem for path in saves.half_done()}


def test_a_lesson_does_not_replace_a_game_and_is_kept_beside_it(game):
    stage = campaign.stages()[0]
    begin(game, stage, 2)
    game.go_home()
    game.click("More…", "Learn")
    game.tap("return right")
    game.go_home()
    game.click("Continue")
    assert (game.run.stage, len(game.run.player.moves)) == (stage.id, 2)
    game.go_home()
    game.click("Saves", "The search that you watched last")
    assert (game.screen, game.run.step) == ("SolverBoards", 1)


def test_a_watched_run_replaces_a_game_that_is_over(game):
    game.play(level_of("SE"))
    game.tap("right")
    game.watch(level_of("S..E"), paused=True)
    game.tap("right")
    game.go_home()
    game.click("Continue")
    assert (game.screen, game.run.step) == ("SolverBoards", 1)


def test_each_level_resumes_where_it_was_left_until_it_is_escaped(game):
    first, second = campaign.stages()[:2]
    rest = begin(game, first, 2)
    begin(game, second, 1)
    game.go_home()
    assert half_done() == {f"{first.id}@4", f"{second.id}@4"}
    game.play_stage(first)
    assert len(game.run.player.moves) == 2
    game.walk(rest)
    assert game.run.stars == 3
    game.go_home()
    assert half_done() == {f"{second.id}@4"}
    game.play_stage(first)
    assert not game.run.player.moves


def test_a_level_that_was_retried_and_left_begins_afresh(game):
    stage = campaign.stages()[0]
    begin(game, stage, 2)
    game.tap("r")
    game.go_home()
    assert not saves.half_done()


def test_a_damaged_level_save_is_reported_and_the_level_begins_afresh(game):
    stage = campaign.stages()[0]
    begin(game, stage, 2)
    game.go_home()
    saves.half_done()[0].write_text("spoilt")
    game.play_stage(stage)
    assert (game.run.stage, game.run.player.moves, "damaged" in game.messages) == (stage.id, [], True)
    assert not saves.half_done()


def test_a_slot_knows_the_place_whose_art_it_shows(game):
    game.play(level_of("S.E", place="sewer"))
    game.tap("f5")
    assert saves.summaries()[1].place == "sewer"


def test_a_level_begun_with_other_directions_leaves_the_first_attempt(game):
    for rule, moves in ("4", 3), ("8", 1), ("4", 0):
        game.go_home()
        game.shell.profile.change(campaign_moves=rule)
        game.play_longer_maze("cellar.first-crumbs")
        game.walk(best_route(game.run.level.maze, Moves()).moves[:moves])
    assert len(game.run.played) == 3


def test_a_free_maze_outlives_the_games_after_it(game):
    first = level_of("S....E", name="First")
    game.play(first)
    game.tap("right right")
    game.play(first, race=Race(Opponent.SOLVER))
    game.wait(3100)
    game.tap("right")
    game.play(level_of("S.E"))
    game.tap("right right")
    game.go_home()
    game.click("Saves", "Games left half done")
    assert [choice.detail.split(",")[0] for choice in game.top.choices] == ["1 move", "2 moves"]
    game.tap("down return")
    assert (game.run.level.name, game.rat) == ("First", (1, 3))


LEAVINGS = {
    "a new maze": lambda game: game.tap("n"),
    "three new mazes": lambda game: [game.tap("n") for _time in range(3)],
    "a retry": lambda game: game.tap("r"),
    "a load": lambda game: game.tap("f9"),
    "another level": lambda game: game.play_stage(campaign.stages()[0]),
}


@pytest.mark.parametrize("way", LEAVINGS)
def test_undo_brings_back_the_run_that_was_left(game, way):
    game.play(level_of("S....E"))
    game.tap("f5 right right")
    run = game.run
    LEAVINGS[way](game)
    assert game.run is not run
    game.tap("u")
    assert (game.run, game.rat) == (run, (1, 3))
    game.go_home()
    assert len(saves.load(saves.half_done_path(run)).played) == 2


def test_the_pause_menu_leads_back_from_a_watched_run_and_to_one(game):
    game.watch(level_of("S....E"), paused=True)
    game.tap("right right")
    watched = game.run
    game.tap("n escape")
    game.click("Back to the run before")
    assert (game.run, game.run.step) == (watched, 2)
    game.tap("n")
    game.tap("u")
    assert game.run is watched
    game.play(level_of("S...E"))
    game.tap("right")
    played = game.run
    game.watch(played.level, paused=True)
    game.tap("right n")
    game.tap("escape")
    game.click("Back to the run before")
    assert game.run is played


def test_undo_does_not_lead_from_the_next_level_into_one_that_was_won(game):
    game.walk(begin(game, campaign.stages()[0], 0))
    game.tap("n")
    game.tap("u")
    assert game.run.stage == campaign.stages()[1].id


def test_going_back_can_itself_be_taken_back(game):
    game.play(level_of("S....E"))
    game.tap("right r")
    game.tap("right right")
    second = game.run
    for rat in (1, 2), (1, 3):
        game.tap("escape")
        game.click("Back to the run before")
        assert game.rat == rat
    assert game.run is second


def test_after_a_win_continue_goes_on_to_the_next_level(game):
    begin(game, campaign.stages()[0], 99)
    game.go_home()
    game.click("Continue")
    game.wait(1000)
    assert (game.screen, game.run.stage) == ("PlayScene", campaign.stages()[1].id)


@pytest.mark.parametrize(
    ("picture", "keys", "same_maze"),
    [("SE", "d", False), ("S.E", "d return return", True), ("*SE", "d", True)],
)
def test_continue_never_opens_a_result(game, picture, keys, same_maze):
    level = level_of(picture)
    game.play(level)
    game.tap(keys)
    game.go_home()
    game.click("Continue")
    game.wait(1000)
    assert (game.screen, game.run.ending, game.run.level.maze == level.maze) == ("PlayScene", None, same_maze)


def test_each_longer_maze_but_the_last_leads_to_the_next(game):
    first, second, *_others, last = campaign.longer_mazes()
    game.play_longer_maze(first)
    game.walk(best_route(game.run.level.maze, game.run.moves).moves)
    game.wait(1000)
    game.click("Next maze")
    assert game.run.stage == second
    game.play_longer_maze(last)
    game.tap("n")
    assert (game.screen, game.run.stage, game.shell.records.passed) == ("PlayScene", last, {first})


def test_the_menu_has_eight_buttons_at_most_and_asks_before_it_quits(game):
    begin(game, campaign.stages()[0], 2)
    game.go_home()
    assert [control.text for control in game.top.controls] == [
        "Continue", "Campaign", "Puzzles", "Free play", "Watch the solver", "Saves", "Settings", "More…",
    ]  # fmt: skip
    game.tap("escape escape escape")
    assert not game.shell.quitting
    game.tap("return")
    assert game.shell.quitting


def test_a_level_that_is_continued_takes_the_first_key(game):
    rest = begin(game, campaign.stages()[0], 2)
    game.go_home()
    game.click("Continue")
    game.walk(rest[:1])
    assert len(game.run.player.moves) == 3


def test_after_a_rooms_last_level_continue_leads_into_the_next_room(game):
    begin(game, campaign.stages_in(campaign.ROOMS[0])[-1], 99)
    game.go_home()
    game.click("Continue", "Go in")
    assert game.run.stage == campaign.stages_in(campaign.ROOMS[1])[0].id


def test_a_search_that_had_ended_is_continued_from_its_first_step(game):
    game.watch(level_of("S...E"), paused=True)
    game.tap("end")
    game.go_home()
    game.click("Continue")
    assert (game.screen, game.run.step, game.run.paused) == ("SolverBoards", 0, True)
