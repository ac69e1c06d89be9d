"""What Continue and the map bring back."""

from game.rules.par import best_route
from game.storage import campaign, saves
from tests.harness import level_of


def begin(game, stage, moves):
    route = best_route(stage.level.maze, stage.level.moves or game.shell.settings.allowed_moves).moves
    game.play_stage(stage)
    game.walk(route[:moves])
    return route[moves:]


def test_a_lesson_does_not_replace_a_game_and_is_kept_beside_it(game):
    stage = campaign.stages()[0]
    begin(game, stage, 2)
    game.go_home()
    game.click("Learn")
    game.tap("return right")
    game.go_home()
    game.click("Continue")
    assert (game.run.stage, len(game.run.player.moves)) == (stage.id, 2)
    game.go_home()
    game.click("Saves", "The search that you watched last")
    assert (game.screen, game.run.step) == ("WatchScene", 1)


def test_a_watched_run_replaces_a_game_that_is_over(game):
    game.play(level_of("SE"))
    game.tap("right")
    game.watch(level_of("S..E"), paused=True)
    game.tap("right")
    game.go_home()
    game.click("Continue")
    assert (game.screen, game.run.step) == ("WatchScene", 1)


def test_each_level_resumes_where_it_was_left_until_it_is_escaped(game):
    first, second = campaign.stages()[:2]
    rest = begin(game, first, 2)
    begin(game, second, 1)
    game.go_home()
    assert saves.half_done() == {first.id, second.id}
    game.play_stage(first)
    assert len(game.run.player.moves) == 2
    game.walk(rest)
    assert game.run.stars == 3
    game.go_home()
    assert saves.half_done() == {second.id}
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
    saves.level_path(stage.id).write_text("spoilt")
    game.play_stage(stage)
    assert (game.run.stage, game.run.player.moves, "damaged" in game.messages) == (stage.id, [], True)


def test_a_slot_knows_the_place_whose_art_it_shows(game):
    game.play(level_of("S.E", place="sewer"))
    game.tap("f5")
    assert saves.summaries()[1].place == "sewer"
