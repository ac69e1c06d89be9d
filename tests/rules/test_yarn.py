from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import formats
from game.directions import Direction, Moves
from game.errors import UserError
from game.formats.mazetext import write_text
from game.level import Level
from game.maze import TILES, Maze
from game.progress import quietly
from game.rules.engine import Rules
from game.rules.mechanics.cats import Cats
from game.rules.mechanics.floors import WRONG_WAY
from game.rules.mechanics.gates import SHUT_GATE, Gates
from game.rules.mechanics.keys import NO_KEY
from game.rules.mechanics.pouch import WRONG_KEY, Pouch
from game.rules.mechanics.table import MECHANICS
from game.rules.mechanics.yarn import CROSSING, OUT_OF_YARN, Yarn
from game.rules.par import best_route
from game.rules.play import PlayRun
from game.rules.state import WALL_BUMP
from game.storage import saves, snapshot
from tests.rules.lookup import mechanic

EXAMPLE = b"maze-rat: 2\nyarn: 4\n\n*.S.o\n####p\n..EP.\n"


def played(picture, letters, yarn=0, pouch=False):
    """The run after these moves, of which a dot is a wait, and its last turn."""
    run, turn = PlayRun(Level(Maze.drawn(picture, yarn, pouch))), None
    for letter in letters:
        turn = run.move(None if letter == "." else Direction[letter])
        assert turn
    return run, turn


def test_every_tile_has_rules():
    assert {tile for kind in MECHANICS for tile in kind.tiles} == set(TILES) - set(b"#.")


def test_the_example_has_par_ten():
    assert len(best_route(formats.read(EXAMPLE).level.maze, Moves()).moves) == 10


@pytest.mark.parametrize(
    ("picture", "yarn", "pouch", "before", "way", "why"),
    [
        ("S#E", 5, False, "", "E", WALL_BUMP),
        ("S..E", 2, False, "EE", "E", OUT_OF_YARN),
        ("S.oE", 1, False, "E", "E", OUT_OF_YARN),
        ("S.E ...", 9, False, "ESW", "N", CROSSING),
        ("pSPE", 9, False, "WE", "E", SHUT_GATE),
        ("SpPE p###", 9, False, "E", "E", SHUT_GATE),
        ("SpoPE", 9, False, "EE", "E", SHUT_GATE),
        ("SpQE q###", 9, False, "E", "E", SHUT_GATE),
        ("S<E", 9, False, "", "E", WRONG_WAY),
        ("S>oE", 9, False, "EE", "W", WRONG_WAY),
        ("SabAE", 0, True, "EE", "E", WRONG_KEY),
        ("SaAAE", 0, True, "EE", "E", NO_KEY),
        ("SaAAE", 0, True, "EEWE", "E", NO_KEY),
        ("S.E ...", 0, True, "", "SE", WALL_BUMP),
    ],
)
def test_why_a_move_is_a_bump(picture, yarn, pouch, before, way, why):
    run, _turn = played(picture, before, yarn, pouch)
    assert run.rules.bump(run.player.state, Direction[way]) is why
    assert run.move(Direction[way]) is None


@pytest.mark.parametrize(
    ("picture", "yarn", "pouch", "letters", "column", "events"),
    [
        ("S..E", 2, False, "EE", 3, "PUSH TAUT"),
        ("S..E", 2, False, "EEW", 2, "POP"),
        ("S.oE", 2, False, "EE", 3, "PUSH TIE"),
        ("So.E", 2, False, "EEW", 2, "POP"),
        ("SpPE", 9, False, "E", 2, "PUSH PLATE_DOWN GATE_OPEN"),
        ("SppPE", 9, False, "E", 2, "PUSH PLATE_DOWN"),
        ("SpPE", 9, False, "EW", 1, "POP PLATE_UP GATE_SHUT"),
        ("SpPoE", 9, False, "EEE", 4, "PUSH TIE PLATE_UP GATE_SHUT"),
        ("SPE", 9, False, "E", 2, "PUSH"),
        ("S====E", 3, False, "E", 4, "PUSH SLIDE TAUT"),
        ("S===.E", 9, False, "EWW", 3, "POP"),
        ("S>.E", 9, False, "EEWW", 1, "POP"),
        ("SabBAE", 0, True, "EE", 3, "KEY"),
        ("SabBAE", 0, True, "EEEE", 5, "OPENED_DOOR KEY_USED"),
        ("SabBAE", 0, True, "EEEEW", 4, "OPENED_DOOR"),
        ("Sa==AE", 0, True, "EE", 5, "SLIDE OPENED_DOOR KEY_USED"),
    ],
)
def test_what_a_move_does(picture, yarn, pouch, letters, column, events):
    run, turn = played(picture, letters, yarn, pouch)
    assert run.level.maze.position(turn.state.rat) == (1, column)
    assert turn.events == {name.lower().replace("_", " ") for name in events.split()}


def test_a_cat_stops_at_the_yarn_and_catches_a_rat_that_waits():
    assert played("@S...E", "EEEE", 9)[0].player.escaped
    assert not played("@S...E", "EEEWWW", 9)[0].player.caught
    assert played("@S...E", ".", 9)[0].player.caught


def test_a_cat_has_no_pouch_but_uses_an_opened_door():
    run, _turn = played("ESaA.@", "E", pouch=True)
    assert mechanic(run.rules, Cats).plans(run.player.state) == ((),)
    run, _turn = played("ESaA.. ####.# ####@#", "EE", pouch=True)
    assert mechanic(run.rules, Cats).plans(run.player.state)[0][0] == run.player.state.rat


def test_what_a_screen_can_ask():
    run, _turn = played("SoapAPbE", "EEEE", 6, True)
    rules, state, first = run.rules, run.player.state, run.level.maze.start
    gates = mechanic(rules, Gates)
    assert (mechanic(rules, Yarn).left(state), state.yarn[0]) == (3, first + 1)
    assert (gates.pressed(state), gates.opened(state)) == ({first + 3}, {first + 5})
    assert mechanic(rules, Pouch).gone_blocks(state) == [first + 2, first + 4]
    assert run.level.maze.unfenced(run.tiles) == [b".o.p.Pb."]


@given(
    st.lists(st.sampled_from("........#==>*oopPqQaAbB@@"), min_size=24, max_size=24),
    st.lists(st.sampled_from([*Moves().order, None, "undo"]), min_size=30, max_size=40),
)
def test_the_stack_is_a_chain_no_cat_is_on_it_and_a_save_keeps_it(symbols, moves):
    text = f"{''.join(symbols[:12])}S{''.join(symbols[12:23])}E"
    maze = Maze.drawn(" ".join(text[at : at + 5] for at in range(0, 25, 5)), yarn=5, pouch=True)
    run = PlayRun(Level(maze))
    for move in moves:
        run.undo() if move == "undo" else run.move(move)
        yarn = run.player.state.yarn
        assert yarn[-1] == run.player.state.rat
        assert all(abs(block - following) in (1, maze.stride) for block, following in pairwise(yarn))
        cats = run.player.state.cats
        assert len(yarn) <= 6
        assert len({*cats, *yarn[:-1]}) == len(cats) + len(yarn) - 1
    loaded = snapshot.restore(snapshot.capture(run), quietly)
    assert (loaded.level.maze, loaded.player.state) == (maze, run.player.state)


def test_diagonals_are_not_allowed():
    assert Rules(Maze.drawn("S. .E", yarn=4), Moves.parse("8")).moves == Moves()


def test_the_rules_are_part_of_the_digest():
    mazes = [Maze.drawn("SaAE", yarn, pouch) for yarn in (0, 3, 4) for pouch in (False, True)]
    assert len({maze.digest for maze in mazes}) == 6


def test_a_level_is_written_in_the_lowest_version_that_holds_it():
    assert write_text(formats.read(EXAMPLE).level) == EXAMPLE
    assert write_text(formats.read(b"maze-rat: 2\n\nS*E").level) == b"maze-rat: 1\n\nS*E\n"
    level = Level(Maze.drawn("SaAE", pouch=True), place="garden", par=3, extra=(("Yarn", "long"),))
    assert write_text(level) == b"maze-rat: 2\nplace: garden\nkeys: stack\npar: 3\n\nSaAE\n"


def test_in_version_1_the_lines_mean_nothing():
    text = b"maze-rat: 1\nyarn: 1\nkeys: stack\npar: about 3\nfogg: 2\n\nS..E\n"
    reading = formats.read(text)
    assert (reading.level.maze, reading.level.par) == (Maze.drawn("S..E"), None)
    assert write_text(reading.level) == text
    assert reading.notes[0] == "line 2: yarn has no effect without 'maze-rat: 2'"
    assert reading.notes[2].endswith("did you mean fog?")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("maze-rat: 1\nyarn: 4\n\nSoE", "unknown symbol 'o'"),
        ("maze-rat: 2\n\nSoE", "need a header line such as 'yarn: 8'"),
        ("maze-rat: 2\nyarn: 0\n\nS.E", "line 2: yarn must be a whole number from 1"),
        ("maze-rat: 2\nkeys: ring\n\nS.E", "line 2: keys must be one of stack"),
        ("maze-rat: 2\nyarn: 4\nmoves: 8\n\nS.E", "line 3: a level of version 2 has four directions"),
    ],
)
def test_mistakes_in_a_file(text, cause):
    with pytest.raises(UserError, match=cause):
        formats.read(text.encode())


def test_the_stored_samples_open_whole():
    folder = Path(__file__).parents[1] / "fixtures" / "v2" / "yarn"
    level, run = formats.read_file(folder / "level.txt").level, saves.load(folder / "run.save")
    assert level.maze == run.level.maze == Maze.drawn("SoabpBPA*E", yarn=8, pouch=True)
    assert (level.par, run.player.state.pouch) == (9, b"a")
    assert [level.maze.position(block)[1] for block in run.player.state.yarn] == [2, 3, 4, 5, 6]
