"""The shut hole, crates, scissors and twins."""

import re
from dataclasses import replace
from random import Random

import pytest

from game import formats
from game.directions import Direction, Moves
from game.errors import UserError
from game.formats.mazetext import write_text
from game.level import Level
from game.maze import Maze
from game.rules.clicking import way_to
from game.rules.engine import Rules
from game.rules.mechanics.crates import MAX_CRATES, Crates
from game.rules.par import best_route
from game.rules.play import PlayRun, find_hint
from game.rules.reach import within_reach
from game.rules.sketch import FIRST_YARN, Sketch, painted, resized, with_field
from game.teaching.sheets.puzzles import one_puzzle
from tests.rules.lookup import mechanic
from tests.rules.plain_rules import STEPS, Board


def reading_of(picture, *header, version=3):
    return formats.read("\n".join([f"maze-rat: {version}", *header, "", *picture.split(), ""]).encode())


def drawn(picture, yarn=9, **rules):
    return Maze.drawn(picture, yarn, shut_hole=True, **rules)


def played(maze, moves):
    """A dot is a wait, which for twins is a swap."""
    run = PlayRun(Level(maze))
    for move in moves:
        assert run.move(None if move == "." else Direction[move]), move
    return run


def positions(maze, blocks):
    return [maze.position(block) for block in blocks]


@pytest.mark.parametrize(
    ("picture", "header", "par"),
    [
        ("..&# .p## .SPE", ["yarn: 4"], 10),
        ("p.x. P##. .E#S", ["yarn: 3"], 8),
        (".S## .PEp ..p.", ["yarn: 4", "rats: 2", "hint: One holds the plate.", "hint-at: 3,3"], 9),
        ("SE* ...", [], 5),
        ("S==E ..*.", [], 4),
    ],
)
def test_par_and_writing_back(picture, header, par):
    level = reading_of(picture, *header).level
    assert len(best_route(level.maze, Moves()).moves) == par
    assert formats.read(write_text(level)).level == level


def random_board(dice):
    twins = dice.random() < 0.35
    things = dice.sample(
        [*"**&&&##", "pP", "pP", "qQ", "aA", "bB", *("" if twins else "ooxx")], dice.randint(3, 6)
    )
    symbols = dice.sample(f"SE{''.join(things)}".ljust(20, "."), 20)
    return " ".join("".join(symbols[at : at + 5]) for at in range(0, 20, 5)), dice.randint(1, 5), twins


def compare_with_plain_rules(seed):
    """Returns the par."""
    dice = Random(seed)
    picture, yarn, twins = random_board(dice)
    maze, board = drawn(picture, yarn, pouch=True, twins=twins), Board(picture, yarn, twins)
    route, par = best_route(maze, Moves()), board.par()
    assert (route and len(route.moves)) == par, (picture, yarn, twins)

    rules = Rules(maze, Moves())
    state, now = rules.start, board.start
    for move in dice.choices([*STEPS, *["swap"] * twins], k=80):
        turn, then = rules.move(state, Direction[move] if move in STEPS else None), board.after(now, move)
        assert bool(turn) == bool(then), (picture, yarn, now, move)
        if turn and not board.won(then):
            state, now = turn.state, then
            assert (*positions(maze, state.yarn),) == now.stack
            assert {*positions(maze, state.crates)} == now.crates
    # Hints and reviews search from the middle of a run.
    board.start, route = now, best_route(maze, Moves(), state)
    assert (route and len(route.moves)) == board.par(), (picture, yarn, now)
    return par


def test_moves_and_par_agree_with_a_plain_search():
    pars = [compare_with_plain_rules(seed) for seed in range(150)]
    assert 30 < pars.count(None) < 120


@pytest.mark.parametrize(
    ("picture", "moves", "way", "bump"),
    [
        ("SE*", "", "E", "hole"),
        *((f"S&{beyond}. E...", "", "E", "crate") for beyond in "#&*aAoxP~=>@"),
        ("S&E", "", "E", "crate"),
        ("S&. ... E..", "SEEN", "W", "crate"),
        ("Sx.E", "EE", "W", "loose"),
        ("Sx. ..E", "ESW", "N", "crossing"),
    ],
)
def test_why_a_move_is_a_bump(picture, moves, way, bump):
    run = played(drawn(picture), moves)
    assert run.rules.bump(run.player.state, Direction[way]) == bump


@pytest.mark.parametrize(
    ("picture", "moves", "crate"),
    [
        ("S&.. E...", "E", (1, 3)),
        ("S&.. E...", "EW", (1, 2)),
        ("S*&. E...", "EW", (1, 2)),
        ("Sa&. E...", "EW", (1, 2)),
        ("Sa&A E...", "EE", (1, 4)),
        ("S~&. E...", "EW", (1, 3)),
        ("S==&. E....", "E", (1, 4)),
        ("S==&. E....", "EE", (1, 5)),
        ("S==&. E....", "EW", (1, 4)),
        ("S&.E .o..", "SEENW", (1, 1)),
    ],
)
def test_where_a_crate_ends(picture, moves, crate):
    maze = drawn(picture)
    assert positions(maze, played(maze, moves).player.state.crates) == [crate]


def test_a_swap_pulls_nothing_even_when_the_twins_stand_side_by_side():
    maze = drawn("S.&E", twins=True)
    run = played(maze, "E")
    assert mechanic(run.rules, Crates).hooked(run.player.state) == maze.block((1, 3))
    run.move(None)
    assert positions(maze, [run.player.state.rat, *run.player.state.crates]) == [(1, 1), (1, 3)]


def test_a_slide_stops_short_of_the_shut_hole_and_loose_yarn_trails_over_ice():
    maze = drawn("Sx====E* ######..", 2)
    assert positions(maze, played(maze, "EE").player.state.yarn) == [(1, 4), (1, 5), (1, 6)]


@pytest.mark.parametrize("seed", range(40))
def test_cats_keep_off_crates_and_the_sleeping_twin(seed):
    dice = Random(seed)
    symbols = "".join(dice.sample("SE&&&&@@==#".ljust(30, "."), 30))
    run = PlayRun(
        Level(drawn(" ".join(symbols[at : at + 6] for at in range(0, 30, 6)), 5, twins=seed % 2 == 1))
    )
    for move in dice.choices([*Moves().order, None], k=60):
        run.undo() if run.ending else run.move(move)
        state = run.player.state
        blocks = [*state.cats, *state.crates, *state.yarn[:-1]]
        assert len({*blocks}) == len(blocks)
        assert state.rat not in state.crates


@pytest.mark.parametrize(("moves", "stars"), [("EEEE", 3), ("EWEEEE", 2), ("EW.EEEE", 1)])
def test_stars_are_for_solving_for_half_as_many_moves_again_and_for_par(moves, stars):
    run = played(drawn("S.*.E"), moves)
    run.find_par()
    assert run.stars == stars


def test_a_hint_shows_a_swap_on_the_sleeping_twin():
    maze = drawn("E.S.*", 4, twins=True)
    hint = find_hint(maze, Moves(), played(maze, "EE").player.state)
    assert positions(maze, hint) == [(1, 3), (1, 2), (1, 1)]


def test_the_reach_goes_round_walls_and_yarn_and_ends_at_a_peg():
    maze = drawn("S.o.. .#### ....E", 4)

    def reach(moves):
        run = played(maze, moves)
        return sorted(positions(maze, within_reach(run.rules, run.player.state)))

    assert reach("") == [(1, 2), (1, 3), (2, 1), (3, 1), (3, 2), (3, 3)]
    assert reach("S") == [(3, 1), (3, 2), (3, 3)]
    assert reach("SSEE") == []


@pytest.mark.parametrize(
    ("picture", "yarn", "reached"),
    [("SP.E p###", 9, 1), ("SP.E p.##", 3, 3), ("SP.E p.##", 4, 4), ("S&.&E", 9, 1), ("S.x.E", 9, 2)],
)
def test_the_reach_knows_gates_crates_and_scissors(picture, yarn, reached):
    rules = Rules(drawn(picture, yarn), Moves())
    assert len(within_reach(rules, rules.start)) == reached


def test_a_click_round_a_corner_neither_shoves_nor_cuts():
    for picture in "S&.. .#.. ...E", "Sx.. .#.. ...E":
        maze = drawn(picture)
        player = played(maze, "").player
        assert way_to(player.rules, player.state, maze.block((2, 3))).moves[0] is Direction.S


def test_older_digests_stay_and_version_3_has_its_own():
    assert Maze.drawn("S*E").digest == "9c8a15349a884419"
    assert Maze.drawn("S*E", 4).digest == "85a4504659362fdd"
    mazes = [
        Maze.drawn("S*E"),
        Maze.drawn("S*E", 4),
        drawn("S*E", 0),
        drawn("S*E", 4),
        drawn("S*E", 4, twins=True),
    ]
    assert len({maze.digest for maze in mazes}) == 5


@pytest.mark.parametrize(
    ("picture", "header", "version", "cause"),
    [
        ("S&.E", [], 3, "crates, scissors and twins need a header line"),
        ("Sx.E", [], 3, "crates, scissors and twins need a header line"),
        ("S..E", ["rats: 2"], 3, "crates, scissors and twins need a header line"),
        ("S..E", ["yarn: 3", "rats: 3"], 3, "line 3: rats must be one of 1, 2"),
        ("So.E", ["yarn: 3", "rats: 2"], 3, "no pegs or scissors"),
        ("Sx.E", ["yarn: 3", "rats: 2"], 3, "no pegs or scissors"),
        ("&..E", ["yarn: 3", "entrance: 1,1"], 3, "a crate cannot stand on the entrance"),
        ("S*", ["exits: 1,1"], 3, "the entrance cannot be an exit"),
        ("S..E", ["moves: 8"], 3, "version 3 has four directions"),
        ("S..E", ["hint-at: 2,1"], 3, "line 2: 2,1 is outside"),
        ("S&.E", ["yarn: 3"], 2, "unknown symbol '&'.*needs 'maze-rat: 3'"),
        ("Sx.E", [], 1, "unknown symbol 'x'.*needs 'maze-rat: 3'"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(picture, header, version, cause):
    with pytest.raises(UserError, match=cause):
        reading_of(picture, *header, version=version)


def test_too_many_crates_are_refused():
    with pytest.raises(UserError, match=f"at most {MAX_CRATES} crates"):
        Rules(drawn(f"S{'&' * (MAX_CRATES + 1)}E"), Moves())


def test_the_new_lines_mean_nothing_in_version_2_and_do_not_become_rules():
    reading = reading_of("SE*", "yarn: 3", "rats: 2", "hint: Go", version=2)
    level = reading.level
    assert (level.maze, level.hint) == (Maze.drawn("SE*", 3), "")
    assert "rats has no effect without 'maze-rat: 3'" in reading.notes[0]
    assert formats.read(write_text(level)).level == level
    newer = replace(level, maze=with_field(level.maze, "shut_hole", True))
    assert formats.read(write_text(newer)).level.maze == newer.maze


def test_whatever_the_editor_makes_opens_again():
    dice, maze = Random(1), Maze.drawn("S... ...E")
    assert painted(maze, [maze.start + 1], ord("&")) == drawn("S&.. ...E", FIRST_YARN)
    for _change in range(400):
        if dice.random() < 0.5:
            maze = painted(
                maze, [maze.block((dice.randint(1, 2), dice.randint(1, 4)))], dice.choice(b"&xo*SE")
            )
        else:
            name = dice.choice(["yarn", "twins", "shut_hole"])
            maze = with_field(maze, name, dice.choice([0, 5] if name == "yarn" else [False, True]))
        assert formats.read(write_text(Level(maze, "A name"))).level.maze == maze


def test_resizing_drops_the_place_of_the_hint():
    sketch = Sketch(reading_of("S.. ..E", "hint-at: 2,2").level)
    sketch.change(replace(sketch.level, maze=resized(sketch.level.maze, 1, 2)))
    assert sketch.level.hint_at == 0


def test_a_printed_answer_has_a_line_for_each_twin():
    level = Level(drawn("E.S.*", 4, twins=True))
    page = one_puzzle(level, best_route(level.maze, Moves())).svg().decode()
    assert re.findall(r'<polyline[^>]* points="([^"]*)"', page) == ["3,1 5,1", "3,1 1,1"]
    assert "→2, swap, ←2" in page


def test_a_sheet_has_room_for_every_rule():
    page = one_puzzle(Level(drawn("S&xopPaA ~=>@*..E", pouch=True)), None).svg().decode()
    assert "…" not in page
    assert "uses it up" in " ".join(re.findall(r">([^<]+)</text>", page))
