"""Learning from a run: the best route beside the player's, and rewinding."""

import pytest

from game.rules.play import Ending
from game.scenes.editor import editing
from game.ui.hud.timeline import SeekBar
from game.ui.kit.widgets import Fill
from tests.harness import level_of

# The drain runs one way, so the cheese must come first.
ONE_WAY = level_of("*S>..E")


def rats(game):
    return [ONE_WAY.maze.position(track.run.player.state.rat)[1] for track in game.top.playhead.tracks]


def test_the_review_opens_where_the_routes_part_and_plays_both_to_their_ends(game):
    game.play(ONE_WAY)
    game.tap("a d a d d d d d")
    game.wait(1000)
    game.click("More…", "The best route")
    assert "Move 3 was the first wasted one." in game.texts
    assert {"Your run: 8 moves", "The best route: 6 moves"} <= set(game.texts)
    assert rats(game) == [2, 2]
    game.tap("right")
    assert rats(game) == [1, 3]
    game.tap("space")
    game.wait(3000)
    assert rats(game) == [6, 6]
    game.tap("home")
    assert rats(game) == [2, 2]
    game.tap("escape")
    assert game.screen == "ResultDialog"


def test_the_best_route_obeys_doors_and_asks_before_it_spoils(game):
    game.play(level_of("aSAE"))
    game.tap("escape")
    game.click("The best route", "Cancel")
    assert (game.screen, game.run.hinted) == ("PlayScene", False)
    game.tap("escape")
    game.click("The best route", "Show it")
    assert [way.name for way in game.top.playhead.tracks[0].route.moves] == ["W", "E", "E", "E"]
    game.tap("escape")
    assert game.run.hinted


def test_the_editor_shows_the_best_route_without_asking(game):
    editing.edit(game.shell, ONE_WAY)
    game.tap("o")
    assert (game.screen, game.shell.records.hinted) == ("RouteBoards", frozenset())
    covered = [widget.rect for widget in game.top.widgets if isinstance(widget, Fill)]
    caption = next(each for each in game.top.widgets if "best route" in getattr(each, "text", ""))
    assert any(rect.contains(caption.rect) for rect in covered)
    game.tap("o")
    assert game.screen == "EditorScene"


@pytest.mark.parametrize("keys", ["d d d h", "d d d d"])
def test_rewinding_goes_to_the_last_winnable_move(game, keys):
    game.play(level_of(".*S>..E"))
    game.tap(keys)
    game.wait(1000)
    if game.run.over:
        game.click("More…")
    game.click("Rewind")
    assert (game.screen, game.rat, game.run.ending, game.run.hinted) == ("PlayScene", (1, 3), None, True)


def test_being_caught_offers_the_ways_back_to_the_mouse_too(game):
    game.play(level_of("ES...@"))
    game.tap("d d")
    assert (game.run.ending, "Caught!" in game.texts) == (Ending.CAUGHT, True)
    game.click("Undo")
    assert (game.rat, "Caught!" in game.texts) == ((1, 3), False)


def test_the_ways_back_cover_no_block(game):
    game.play(level_of("ES...@ " + "###### " * 7 + "....*."))
    game.tap("d d")
    last_row_ends = game.pixel_of((9.5, 1))[1]
    assert game.control("Undo").rect.top > last_row_ends
    game.click("Menu")
    assert game.screen == "PauseDialog"


def test_a_review_goes_faster_backwards_by_its_bar_and_again(game):
    editing.edit(game.shell, ONE_WAY)
    game.tap("o up up")
    playhead = game.top.playhead
    game.wait(450)
    assert playhead.step == 3
    game.tap("v")
    game.wait(300)
    assert (playhead.step, rats(game)) == (1, [1])
    bar = next(widget.rect for widget in game.top.widgets if isinstance(widget, SeekBar))
    game.click_at((bar.right - 1, bar.centery))
    assert rats(game) == [6]
    game.tap("space")
    assert (playhead.step, playhead.running) == (0, True)


def test_a_review_over_a_watched_run_leaves_that_run_open(game):
    game.watch(ONE_WAY, paused=True)
    game.tap("right escape")
    game.click("This maze: race, edit, share…", "The best route", "Show it")
    assert (game.screen, game.run.step) == ("RouteBoards", 1)
