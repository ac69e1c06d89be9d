import datetime
from unittest.mock import patch

from game.directions import Moves
from game.puzzles.making import from_stock
from game.rules.par import best_route
from game.scenes.puzzles import daily, supply


def solve(game, detour=0):
    moves = best_route(game.run.level.maze, Moves()).moves
    game.walk([moves[0], moves[0].opposite] * detour + list(moves))
    game.wait(1000, 100)


def tour(game):
    with patch.object(
        supply, "make_puzzle", lambda kind, difficulty, seed, progress: from_stock(kind, difficulty)
    ):
        game.choose("Puzzles")
        yield game.pose("puzzles")
        game.choose("Six puzzles to print")
        yield game.pose("six-puzzles")
        game.choose("Twins")
        yield game.pose("six-puzzles-how-hard")
        game.tap("escape")
        daily.play_day(game.shell, datetime.date.today() - datetime.timedelta(1))
        game.frame()
        solve(game)
        yield game.pose("daily-result", 1200)
        game.choose("Leave")
        game.choose("Yarn")
        yield game.pose("puzzle")
        solve(game, detour=1)
        yield game.pose("puzzle-result", 1200)
        game.choose("More…", "Challenge a friend", "Leave")
        yield game.pose("puzzles-under-way")
        game.tap("ctrl+v")
        yield game.pose("challenge")
        game.choose("Play")
        solve(game)
        yield game.pose("challenge-won", 1200)
        game.choose("More…", "Watch your friend")
        yield game.pose("friend", 1000)
