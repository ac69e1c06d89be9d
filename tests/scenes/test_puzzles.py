"""Generated puzzles, the daily one, codes and challenges, in the window."""

import datetime
from types import SimpleNamespace

import pygame
import pytest

from game.directions import Moves
from game.generators import codes
from game.puzzles.making import from_stock
from game.rules.par import best_route
from game.rules.purpose import ModeName, Purpose
from game.scenes.core import launch
from game.scenes.editor import editing
from game.scenes.puzzles import daily, endless, page, supply
from game.storage.records import Best, Record, daily_id
from tests.harness import level_of

TODAY = datetime.date.today()


@pytest.fixture(autouse=True)
def quickly_made(monkeypatch):
    """Stock puzzles stand in, in turn, since making is tested elsewhere."""
    asked = []

    def make(kind, difficulty, seed, progress):
        asked.append((kind, difficulty))
        return from_stock(kind, 1 + sum(each == kind for each, _difficulty in asked) % 5)

    monkeypatch.setattr(supply, "make_puzzle", make)


def solve(game):
    game.walk(best_route(game.run.level.maze, Moves(), game.run.player.state).moves)
    game.wait(1000)


def test_the_run_rises_with_the_player_and_counts_each_puzzle_once(game):
    game.shell.profile.record(lambda records: records.with_more({"yarn.points": 3}))
    game.click("Puzzles", "Yarn")
    solve(game)
    game.tap("u")
    solve(game)
    assert endless.standing(game.shell.records, "yarn") == (1, 1, 5)
    game.click("Next puzzle")
    solve(game)
    game.click("Next puzzle")
    assert (game.run.level.name, endless.standing(game.shell.records, "yarn")) == ("Yarn · Tricky", (2, 2, 7))
    game.tap("n")
    assert (game.run.level.name, endless.standing(game.shell.records, "yarn")) == ("Yarn · Gentle", (2, 2, 5))


def test_three_difficulties_are_offered_and_a_stored_one_holds(game):
    game.shell.profile.change(puzzle_difficulty=2)
    game.click("Puzzles")
    shown = []
    for _step in range(6):
        shown.append(game.control("Difficulty").value)
        game.control("Difficulty").step(1)
        game.shell.invalidate()
    assert shown == ["Easy", "Tricky", "Fiendish", "Rises with you", "Gentle", "Tricky"]


def test_the_next_puzzle_is_made_while_this_one_is_played(game, monkeypatch):
    game.click("Puzzles", "Ice")
    first = game.run.level.maze
    solve(game)
    monkeypatch.setattr(supply, "prepare", lambda shell, order: None)
    monkeypatch.setattr(supply, "make_puzzle", None)
    game.click("Next puzzle")
    assert game.run.level.maze != first


def test_a_first_puzzle_does_not_wait_to_be_made(game, monkeypatch):
    monkeypatch.setattr(supply, "prepare", lambda shell, order: None)
    monkeypatch.setattr(supply, "make_puzzle", None)
    game.shell.profile.change(puzzle_difficulty=5)
    game.click("Puzzles", "Pouch")
    assert game.run.level.maze == from_stock("pouch", 5).maze


def test_a_half_done_puzzle_waits_and_a_skipped_one_does_not(game):
    game.click("Puzzles", "Gates")
    maze = game.run.level.maze
    game.walk(best_route(maze, Moves()).moves[:2])
    game.go_home()
    game.click("Puzzles", "Gates")
    assert (game.run.level.maze, len(game.run.played)) == (maze, 2)
    game.tap("n return")
    game.go_home()
    game.click("Puzzles", "Gates")
    assert not game.run.played


@pytest.mark.parametrize("moves", [0, 1])
def test_loading_one_puzzle_leaves_another_that_is_half_done(game, moves):
    game.click("Puzzles", "Gates")
    first = game.run.level.maze
    game.tap("f5 n")
    second = game.run.level.maze
    game.walk(best_route(second, Moves()).moves[:2])
    game.tap("f9")
    game.walk(best_route(first, Moves()).moves[:moves])
    if moves:
        solve(game)
    game.go_home()
    game.click("Puzzles", "Gates")
    assert (game.run.level.maze, len(game.run.played)) == (second, 2)
    assert first != second


def test_the_daily_carries_the_streak_on_and_its_result_tells_no_route(game):
    game.shell.profile.record(lambda records: records.with_passed(daily_id(TODAY - datetime.timedelta(1))))
    game.click("Puzzles", "Today's puzzle")
    solve(game)
    assert daily.order_for(TODAY + datetime.timedelta(1)).path.exists()
    game.click("More…", "Copy the result")
    first, score, streak = pygame.scrap.get_text().splitlines()
    assert TODAY.isoformat() in first
    assert score.startswith(f"★★★ {game.run.par} moves, par {game.run.par}")
    assert streak == "Daily streak: 2."
    game.click("Leave")
    assert game.control(str(TODAY.day)).stars == 3


def test_a_past_day_earns_stars_but_no_streak(game):
    game.click("Puzzles")
    game.click_at(next(each for each in game.top.controls if each.tip == "Earlier days").rect.center)
    game.click("3")
    solve(game)
    game.click("Leave")
    assert (game.control("3").stars, game.shell.records.passed) == (3, frozenset())


def test_the_daily_of_an_earlier_release_goes_on_and_counts_only_when_solved(game):
    old = level_of("*.SE", moves=Moves())
    launch.play(game.shell, launch.given(old), purpose=Purpose(ModeName.DAILY_PUZZLE, TODAY.isoformat()))
    game.frame()
    game.tap("a")
    game.go_home()
    game.click("Puzzles", "Today's puzzle")
    assert (game.run.level.maze, len(game.run.played)) == (old.maze, 1)
    game.tap("d d")
    game.wait(1000)
    assert (game.run.stars, game.shell.records.streak(TODAY)) == (1, 0)
    game.tap("u")
    solve(game)
    assert game.shell.records.streak(TODAY) == 1


def test_a_day_played_in_an_earlier_release_keeps_its_stars_and_lends_the_new_board_no_bests(game):
    old = Record(2, False, Best(0, 1, False), Best(0, 1, False))
    game.shell.profile.record(lambda records: records.with_record(f"{daily_id(TODAY)}@4", old))
    game.click("Puzzles")
    assert game.control(str(TODAY.day)).stars == 2
    game.click("Today's puzzle")
    assert not game.top.referee.solved
    solve(game)
    assert game.shell.records.starriest(game.run.stage).moves.value == game.run.par
    game.click("More…", "Leave")
    assert game.control(str(TODAY.day)).stars == 3


def test_the_page_follows_the_date_past_midnight(game, monkeypatch):
    game.click("Puzzles")
    first = (TODAY.replace(day=1) + datetime.timedelta(31)).replace(day=1)
    later = SimpleNamespace(date=SimpleNamespace(today=lambda: first), timedelta=datetime.timedelta)
    monkeypatch.setattr(page, "datetime", later)
    game.frame()
    assert game.control("1").today
    game.click("Today's puzzle")
    assert game.run.purpose.subject == first.isoformat()


def test_the_daily_is_made_while_the_menu_is_open(game, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr(game.shell.sound, "start", lambda: None)
    game.app.warm_up()
    game.frame()
    monkeypatch.setattr(supply, "prepare", lambda shell, order: None)
    monkeypatch.setattr(supply, "make_puzzle", None)
    game.click("Puzzles", "Today's puzzle")
    assert game.run.purpose.subject == TODAY.isoformat()


def test_the_plain_daily_maze_still_counts_and_is_shown_whole(game):
    launch.play(
        game.shell,
        launch.generated(codes.daily(TODAY), moves=Moves()),
        purpose=Purpose(ModeName.DAILY_MAZE, TODAY.isoformat()),
    )
    game.frame()
    assert game.top.panes[0].camera.fits
    solve(game)
    assert game.shell.records.streak(TODAY) == 1


@pytest.mark.parametrize("where", ["play", "watch", "edit"])
def test_one_key_copies_the_level_and_pasting_opens_it_from_any_screen(game, where):
    level = level_of("S.*.E", name="Mine", moves=Moves())
    editing.edit(game.shell, level) if where == "edit" else getattr(game, where)(level)
    game.tap("ctrl+c")
    pygame.scrap.put_text(f"Look: {pygame.scrap.get_text()} (1,1) (1,2)")
    game.tap("ctrl+v")
    assert (game.screen, game.top.level) == ("MazePage", level)


def test_a_damaged_code_is_not_taken_for_a_maze(game):
    pygame.scrap.put_text("RAT2-ABCDEFG")
    game.tap("ctrl+v")
    assert (game.screen, "has a mistake in it" in game.messages) == ("MenuScene", True)


def test_a_challenge_is_sent_beaten_after_a_load_and_watched(game):
    game.play(level_of("*S.E", moves=Moves()))
    game.tap("d a a d d d")
    game.wait(1000)
    game.click("More…", "Challenge a friend")
    game.go_home()
    game.tap("ctrl+v")
    assert any("your friend got out in 6 moves" in words for words in game.texts)
    game.click("Play")
    game.tap("a f5 f9 d d d")
    game.wait(1000)
    assert "You win!" in game.texts
    game.click("More…", "Watch your friend")
    assert [len(replay.route.moves) for replay in game.top.playhead.tracks] == [4, 6]
