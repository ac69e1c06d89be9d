"""The house, its introductions and its ending."""

from itertools import combinations
from math import dist

import pytest

from game.i18n import _
from game.rules.par import best_route
from game.scenes.campaign.scenery import plan_of
from game.storage import campaign
from game.ui.kit import text
from tests.harness import Game

FIRST, SECOND, THIRD = campaign.stages()[:3]
CELLAR = campaign.stages_in(campaign.ROOM_BY_ID["cellar"])
SECOND_GATE = campaign.stages_in(campaign.ROOM_BY_ID["workshop"])[1]


def skip(game, *names):
    for name in names:
        game.shell.profile.record(lambda records, name=name: records.with_passed(name))


def win(game):
    game.walk(best_route(game.run.level.maze, game.run.moves).moves)
    game.wait(2000, 250)


def test_two_presses_lead_a_new_player_from_the_map_to_the_yarn(game):
    game.click("Campaign")
    game.tap("return")
    assert (game.screen, "Sewing room" in game.texts) == ("IntroductionPage", True)
    game.tap("return")
    assert game.run.stage == FIRST.id
    win(game)
    game.click("Next level")
    assert game.run.stage == SECOND.id
    game.tap("escape")
    game.click("Leave")
    assert (game.screen, game.top.focused.text) == ("CampaignPage", SECOND.level.name)


def test_a_shut_level_says_how_to_open_it(game):
    game.click("Campaign")
    for name, words in (
        (THIRD.level.name, "Finish or skip one of the two"),
        (CELLAR[0].level.name, f"through Workshop, level {SECOND_GATE.label}."),
    ):
        game.click(name)
        assert (game.screen, words in game.messages) == ("CampaignPage", True)


def test_skipping_a_level_opens_the_next_two(game):
    game.click("Campaign", FIRST.level.name, "Go in")
    game.tap("escape")
    game.click("Skip this level")
    assert game.run.stage == SECOND.id
    game.go_home()
    game.click("Campaign", THIRD.level.name)
    assert game.run.stage == THIRD.id


def test_a_level_left_half_done_is_marked_and_resumes(game):
    game.click("Campaign", FIRST.level.name, "Go in")
    game.walk(best_route(FIRST.level.maze, game.run.moves).moves[:2])
    game.tap("escape")
    game.click("Leave")
    assert [stop.text for stop in game.top.controls if getattr(stop, "half_done", False)] == [
        FIRST.level.name
    ]
    game.tap("return")
    assert len(game.run.player.moves) == 2


def test_the_result_names_a_room_that_has_opened(game):
    game.play_stage(SECOND_GATE)
    win(game)
    assert "Now open: Cellar." in " ".join(game.texts)


def test_the_end_of_a_room_introduces_the_next_and_back_leads_to_the_map(game):
    game.play_stage(campaign.stages_in(FIRST.room)[-1])
    win(game)
    game.click("Next room")
    assert "Workshop" in game.texts
    game.tap("escape")
    assert [type(scene).__name__ for scene in game.shell.stack.scenes[1:]] == ["CampaignPage"]


def test_the_last_level_leads_home(game):
    game.play_stage(campaign.finale())
    win(game)
    game.click("Go home")
    game.tap("return")  # It skips the film.
    assert "Home at last" in game.texts
    assert f"Stars: 3 of {campaign.most_stars()}" in " ".join(game.texts)
    game.tap("return")
    assert game.screen == "CampaignPage"


def test_the_directions_of_the_longer_mazes_pass_the_house_by(game):
    game.shell.profile.change(campaign_moves="8")
    game.click("Campaign", FIRST.level.name, "Go in")
    assert game.run.moves.rule == "4"


def test_no_two_levels_overlap_on_the_map(game):
    game.click("Campaign")
    assert not [(a.text, b.text) for a, b in combinations(game.top.controls, 2) if a.rect.colliderect(b.rect)]


@pytest.mark.parametrize(
    ("room", "count"), [("cellar", 10), ("pantry", 10), ("sewer", 10), ("laboratory", 20)]
)
def test_a_long_room_has_space_for_its_levels(room, count):
    stops = plan_of(room).stops(count)
    assert len(stops) == count
    assert min(dist(*pair) for pair in combinations(stops, 2)) >= 36


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_name_and_tip_fits_the_least_window_in_large_text(monkeypatch, language):
    cut, shorten = [], text.shortened

    def watched(words, *how):
        if (shown := shorten(words, *how)) != words:
            cut.append(words)
        return shown

    monkeypatch.setattr(text, "shortened", watched)
    with Game((800, 600), language) as game:
        game.shell.profile.change(text_size=130)
        skip(game, *(stage.id for stage in campaign.stages()))
        game.choose("Campaign")
        for stage in campaign.stages():
            assert _(stage.level.text or stage.room.story) in game.texts
            game.tap("tab")
    assert not cut
