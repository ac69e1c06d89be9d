import datetime
from itertools import product

import pytest

from game import formats
from game.cli import main
from game.puzzles import clockwork, generator
from game.puzzles.daily import daily_recipe
from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.puzzles.making import from_stock, make_puzzle
from tests.puzzles.guarantees import check

# Everyone must get the same daily puzzle. For each difficulty: a seed that is quick, and its board's digest.
GOLDEN = {
    "yarn": [(0, "51e9e848"), (1, "a412f6a8"), (0, "11a8ba23"), (0, "96ae1c8c"), (26, "3146a2ce")],
    "gates": [(3, "f28763e5"), (0, "220278f7"), (4, "2efd4d5b"), (2, "7bace663"), (9, "24a87979")],
    "pouch": [(0, "63946b2c"), (2, "0580406e"), (0, "112635e5"), (35, "5e0cb2c5"), (2, "6bb390ba")],
    "crates": [(0, "2fba3278"), (0, "261781ab"), (0, "f0894290"), (18, "e6705da7"), (1, "27083751")],
    "scissors": [(0, "ad6762a9"), (0, "e7ebf771"), (0, "7f84144c"), (0, "875d6d6b"), (14, "f9e4589b")],
    "twins": [(0, "18f89c91"), (0, "b34500f5"), (1, "ebdf8533"), (0, "5daa72fd"), (7, "57a614a5")],
    "cats": [(3, "73c60240"), (1, "a52a7dee"), (5, "e9d6492e"), (0, "14386b67"), (0, "43b5970b")],
    "ice": [(0, "848f7c65"), (0, "169bb20c"), (1, "194307bb"), (3, "06fed554"), (9, "b7238d48")],
    "mixed": [(4, "dc309bd4"), (2, "7fd2f16a"), (2, "c6b5f368"), (1, "701b8145"), (1, "cdab656d")],
    "clockwork": [(0, "352ba873"), (0, "63361d2d"), (0, "5aab2a63"), (2, "085f5186"), (0, "94b852f3")],
}
MONDAY = datetime.date(2026, 12, 21)
DAYS = [MONDAY + datetime.timedelta(n) for n in range(70)]


@pytest.mark.parametrize(("kind", "difficulty"), list(product(KINDS, DIFFICULTIES)))
def test_a_seed_gives_its_puzzle_with_every_guarantee(kind, difficulty):
    (seed, digest), shares = GOLDEN[kind][difficulty - 1], []
    level = make_puzzle(kind, difficulty, seed, shares.append)
    assert level.maze.digest[:8] == digest
    assert level.maze != from_stock(kind, difficulty).maze
    check(level, kind, difficulty)
    assert 0 <= min(shares) <= max(shares) <= 1


@pytest.mark.parametrize("kind", KINDS)
def test_the_stock_keeps_every_guarantee(kind):
    for difficulty in DIFFICULTIES:
        check(from_stock(kind, difficulty), kind, difficulty)


def test_when_the_work_runs_out_the_stock_serves(monkeypatch):
    monkeypatch.setattr(generator, "MOST_WORK", 100)
    assert make_puzzle("gates", 5, 1) == from_stock("gates", 5)


def test_no_two_kinds_share_an_id():
    assert len({kind.id for kind in KINDS.values()}) == len(KINDS)


def test_the_rota_is_fixed_and_a_week_grows_harder():
    kinds, difficulties, seeds = zip(*map(daily_recipe, DAYS), strict=True)
    assert " ".join(kinds[9:19]) == "yarn crates cats gates twins ice pouch scissors mixed clockwork"
    assert difficulties[:7] == (1, 1, 3, 3, 3, 5, 5)
    assert seeds[5] == 20261226
    assert set(kinds[::7]) == set(KINDS)


def test_when_its_work_runs_out_clockwork_has_its_stock_too(monkeypatch):
    monkeypatch.setattr(clockwork, "MOST_WORK", 100)
    assert make_puzzle("clockwork", 5, 1) == from_stock("clockwork", 5)


def test_the_command_prints_the_level(capsys):
    seed = GOLDEN["twins"][1][0]
    assert main(["puzzle", "--kind", "twins", "--difficulty", "2", "--seed", str(seed)]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("maze-rat: 3\n")
    assert formats.read(printed.encode()).level == make_puzzle("twins", 2, seed)


@pytest.mark.parametrize("words", ["--daily --seed 0", "--difficulty 6", "--kind mud"])
def test_the_command_refuses(capsys, words):
    assert main(["puzzle", *words.split()]) == 2
    assert words.split()[0] in capsys.readouterr().err
