import datetime

import pytest

from game import formats
from game.cli import main
from game.maze import Maze
from game.puzzles import climb, greedy
from game.puzzles.daily import daily_recipe
from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.puzzles.making import from_stock, make_puzzle
from game.puzzles.study import study
from tests.puzzles.guarantees import check

# Everyone must get the same daily puzzle, so these can never change.
GOLDEN = {
    ("yarn", 1, 7): "c1b5eb7c1b272bed",
    ("yarn", 2, 7): "0b9fea90caaae2d9",
    ("gates", 1, 7): "219edbacf26b8ed7",
    ("gates", 2, 7): "98d1dc8bf4f842ff",
    ("pouch", 1, 7): "5217fc44346ba0f5",
    ("pouch", 2, 7): "555118588f23ba86",
    ("cats", 1, 7): "32fa0660c8fb0718",
    ("cats", 2, 7): "4aecd28eccc506fc",
    ("ice", 1, 7): "68daf7efcbe9b383",
    ("ice", 2, 7): "1d8c1002603262a3",
    ("mixed", 1, 7): "99df3704f4e20092",
    ("mixed", 2, 7): "a2eace17b0ab021f",
    ("cats", 3, 7): "fecb54e29573db75",
    ("ice", 3, -1): "8b8712fdc84d1b67",
    ("yarn", 3, 0): "8ffc6918d45f8091",
    ("cats", 5, 1): "1b3f2b2b13c4ef7b",
}


@pytest.mark.parametrize(("kind", "difficulty", "seed"), GOLDEN)
def test_a_seed_gives_its_puzzle_with_every_guarantee(kind, difficulty, seed):
    shares = []
    level = make_puzzle(kind, difficulty, seed, shares.append)
    assert level.maze.digest == GOLDEN[kind, difficulty, seed]
    check(level, kind, difficulty)
    assert 0 <= min(shares) <= max(shares) <= 1


@pytest.mark.parametrize("kind", KINDS)
def test_the_stock_keeps_every_guarantee(kind):
    for difficulty in DIFFICULTIES:
        check(from_stock(kind, difficulty, seed=difficulty), kind, difficulty)


def test_when_the_work_runs_out_the_stock_serves(monkeypatch):
    monkeypatch.setattr(climb, "MOST_WORK", 1000)
    assert make_puzzle("gates", 5, 1) == from_stock("gates", 5, 1) != from_stock("gates", 5)


def test_par_at_five_is_half_again_that_at_one():
    assert DIFFICULTIES[5].par[0] >= 1.5 * DIFFICULTIES[1].par[-1]
    assert DIFFICULTIES[5].par_on_ice[0] >= 1.5 * DIFFICULTIES[1].par_on_ice[-1]


@pytest.mark.parametrize(
    ("picture", "yarn", "thought"),
    [
        ("S.........E", 0, 0),
        ("##o### S....E", 4, 3),  # Aside to the peg, past a move that wastes.
        ("*..S.*E", 0, 3),  # Turning away, and a tempting move that wastes.
        ("*...S>*E", 0, 5),  # Turning away, and one that loses.
    ],
)
def test_thought(picture, yarn, thought):
    assert study(Maze.drawn(picture, yarn)).thought == thought


def test_the_greedy_player_may_be_lucky_with_a_tie():
    assert greedy.could_make_par(Maze.drawn("*.S.*E"), 7)
    assert not greedy.could_make_par(Maze.drawn("*..S.*E"), 9)


def test_a_week_changes_kind_daily_and_grows_harder():
    monday = datetime.date(2026, 12, 21)
    kinds, difficulties, seeds = zip(
        *(daily_recipe(monday + datetime.timedelta(n)) for n in range(7)), strict=True
    )
    assert set(kinds[:6]) == set(KINDS)
    assert difficulties == (1, 2, 2, 3, 4, 4, 5)
    assert (kinds[5], seeds[5]) == ("pouch", 20261226)


def test_the_command_prints_the_level(capsys):
    assert main(["puzzle", "--kind", "gates", "--difficulty", "1", "--seed", "7"]) == 0
    assert formats.read(capsys.readouterr().out.encode()).level == make_puzzle("gates", 1, 7)


@pytest.mark.parametrize("words", ["--daily --seed 0", "--difficulty 6", "--kind mud"])
def test_the_command_refuses(capsys, words):
    assert main(["puzzle", *words.split()]) == 2
    assert words.split()[0] in capsys.readouterr().err
