import json
import random

import pytest

from game import formats
from game.cli import main
from game.errors import UserError
from game.formats.mazetext import write_text
from game.rules.laying import Attempt, Fate, Prover, can_lay
from game.rules.playhead import END
from game.storage import sharing
from tests.rules.plain_clockwork import plain_best_sets

EXAMPLE = "maze-rat: 3\nlay: 2\n\nS..!\n....\nE#*.\n"


def level_of(rows, *lines):
    return formats.read("\n".join(["maze-rat: 3", *lines, "", *rows.split()]).encode()).level


def random_board(rng):
    rows, cols = rng.choice([(2, 5), (3, 4), (4, 4), (4, 5)])
    symbols = [*"SE", *rng.choices("E!!!***###", k=rng.randrange(7))]
    symbols += "." * (rows * cols - len(symbols))
    rng.shuffle(symbols)
    return " ".join("".join(symbols[row * cols : (row + 1) * cols]) for row in range(rows))


@pytest.mark.parametrize("solver", ["stack", "bfs"])
def test_the_prover_finds_just_the_best_sets_that_brute_force_does(solver):
    rng, pars = random.Random(1), set()
    for _board in range(400):
        rows, order = random_board(rng), rng.sample("ESWN", 4)
        maze = level_of(rows, f"order: {','.join(order)}", f"solver: {solver}", "lay: 3").maze
        best = plain_best_sets(rows, 3, order, solver)
        assert sorted(tuple(map(maze.position, laid)) for laid in Prover(maze).best_sets()) == best, rows
        pars.add(len(best[0]) if best else None)
    assert pars == {None, 0, 1, 2, 3}


@pytest.mark.parametrize("solver", ["stack", "bfs"])
def test_the_real_solver_enters_what_the_prover_says_and_meets_the_same_fate(solver):
    rng, fates = random.Random(2), set()
    for _board in range(300):
        order = ",".join(rng.sample("ESWN", 4))
        maze = level_of(random_board(rng), "lay: 3", f"solver: {solver}", f"order: {order}").maze
        laid = tuple(rng.sample([block for block in range(len(maze.tiles)) if can_lay(maze, block)], 2))
        attempt, entered = Attempt(maze, laid), {maze.start: None}
        while not attempt.ended:
            attempt.seek(attempt.step + 1)
            entered[attempt.solver.position] = None
        assert (attempt.fate, list(entered)) == Prover(maze).trial(laid)
        fates.add(attempt.fate)
    assert fates == set(Fate)


def test_an_attempt_stops_on_the_trap_and_can_be_rewound():
    attempt = Attempt(formats.read(EXAMPLE.encode()).level.maze, ())
    attempt.seek(END)
    assert (attempt.step, attempt.fate) == (3, Fate.TRAPPED)
    attempt.seek(2)
    assert (attempt.step, attempt.fate) == (2, None)


def check(tmp_path, text, *options):
    (path := tmp_path / "level.txt").write_text(text)
    return main(["check", str(path), *options])


def test_check_gives_par_and_the_blocks(tmp_path, capsys):
    assert check(tmp_path, EXAMPLE, "--json") == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["winnable"], facts["par"], facts["blocks"]) == (True, 2, [[1, 3], [2, 4]])
    assert check(tmp_path, EXAMPLE) == 0
    assert capsys.readouterr().out == "It can be won. Par is 2: lay (1,3) (2,4)\n"


def test_check_tells_no_blocks_from_no_way(tmp_path, capsys):
    assert check(tmp_path, "maze-rat: 3\nlay: 1\n\nS*E\n", "--json") == 0
    assert json.loads(capsys.readouterr().out) == {
        "winnable": True,
        "par": 0,
        "escapable": True,
        "blocks": [],
    }
    assert check(tmp_path, EXAMPLE.replace("lay: 2", "lay: 1"), "--json") == 1
    facts = json.loads(capsys.readouterr().out)
    assert (facts["winnable"], facts["par"], facts["blocks"]) == (False, None, None)


def test_a_search_that_is_too_large_gives_up_and_says_so(tmp_path, capsys):
    rows = ["S" + "." * 29, *["." * 30] * 27, "*" * 29 + ".", "!" * 28 + "*E"]
    assert check(tmp_path, "\n".join(["maze-rat: 3", "lay: 8", "", *rows])) == 2
    assert "too big to check" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rows", "lines", "cause"),
    [
        ("S.E", ["lay: 9"], "lay must be a whole number from 1 to 8"),
        ("S.E", ["lay: 0"], "from 1 to 8"),
        ("S.E", ["lay: two"], "from 1 to 8"),
        ("S!E", [], "a trap, !, is only for a clockwork level"),
        ("S!E", ["yarn: 3"], "a trap"),
        ("S.E", ["lay: 1", "yarn: 3"], "cannot go with 'yarn'"),
        ("S.E", ["rats: 2", "lay: 1"], "cannot go with 'rats'"),
        ("S.E", ["lay: 1", "keys: stack"], "cannot go with 'keys'"),
        ("S@E", ["lay: 1"], "there is a cat, @, at (1,2)"),
        ("S.aE", ["lay: 1"], "there is a key, a, at (1,3)"),
        ("S&E", ["lay: 1"], "there is & at (1,2)"),
        ("S.E", ["solver: astar", "lay: 1"], "solver must be one of stack, bfs"),
        ("S.E", ["lay: 1", "order: E,S"], "the order must name each"),
        ("S.E", ["lay: 1", "moves: 8"], "four directions"),
        ("S.E", ["lay: 1", "fog: 2"], "no fog or time limit"),
        ("!.E", ["lay: 1", "entrance: 1,1"], "must be on bare floor"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(rows, lines, cause):
    with pytest.raises(UserError) as refusal:
        level_of(rows, *lines)
    assert cause in str(refusal.value)


def test_an_earlier_version_has_no_clockwork():
    with pytest.raises(UserError, match="needs 'maze-rat: 3'"):
        formats.read(b"maze-rat: 2\nlay: 1\n\nS!E\n")
    reading = formats.read(b"maze-rat: 2\nlay: 1\n\nS.E\n")
    assert not reading.level.maze.lay
    assert "lay has no effect" in reading.notes[0]


def test_the_order_and_the_solver_belong_to_the_maze_and_survive_a_file_and_a_code():
    lines = [["lay: 2"], ["lay: 3"], ["order: N,W,S,E", "lay: 2"], ["solver: bfs", "lay: 2"]]
    levels = [level_of("S..! .... E#*.", *each) for each in lines]
    assert len({level.maze.digest for level in levels}) == len(levels)
    for level in levels:
        assert formats.read(write_text(level)).level == sharing.decode(sharing.encode(level)) == level
