import pytest

from game.errors import UserError
from game.maze import Maze
from game.teaching.programs.mouse import host
from game.teaching.programs.mouse.arena import arena, cell_of, centre_of
from game.teaching.programs.mouse.drawing import COLOUR, KNOWN, TEXT, WALLS
from game.teaching.programs.mouse.playback import MousePlayback
from game.teaching.programs.mouse.session import Conditions, Session
from game.teaching.programs.process.child import Program
from game.teaching.programs.record import ProgramKind, ProgramRecord, Script
from tests.teaching.programs.helpers import CELLS, CLIENTS, printing, python, script

SMALL = arena(Maze.drawn(CELLS))
TO_GOAL = "moveForward 2;turnRight;moveForward;turnRight;moveForward"


OPEN = arena(Maze.drawn(" ".join(["." * 15, ".#" * 7 + "."] * 7 + ["." * 15])))  # 8 by 8, with only posts.


def talk(commands, maze=SMALL, **conditions):
    session = Session(maze, Conditions(**conditions))
    return session.feed(commands.replace(";", "\n").encode() + b"\n").decode().split(), session


def replay(commands, maze=SMALL):
    written = Script()
    session = Session(maze, Conditions(), written)
    session.feed(commands.replace(";", "\n").encode() + b"\n")
    session.write_drawing()
    return MousePlayback(ProgramRecord("mouse", ProgramKind.MOUSE, written.text(b""), "exit", ""), maze)


@pytest.mark.parametrize(
    ("commands", "replies"),
    [
        ("wallFront;wallBack;wallLeft;wallRight", "false true true true"),
        ("wallFront 4;wallFront 5;wallFront 0;wallFront abc;wallLeft -3", "false true false false true"),
        ("wallFrontLeft;wallFrontRight;wallBackLeft;wallBackRight", "true true true true"),
        ("moveForwardHalf;wallLeft;wallBack;wallFrontRight", "ack true false true"),
        ("moveForwardHalf 3;wallFrontRight;wallFrontLeft;wallBackRight", "ack false true true"),
        ("moveForward 0;moveForward -1;moveForward 1.5;moveForward 9999999999", "crash crash crash crash"),
        ("  moveForward  +1 ;turnLeft90\r;wall\rFront", "ack ack true"),
        ("turnRight45;moveForwardHalf;getStat total-distance", "ack crash 0"),
        (
            "moveForward 5;getStat total-distance;getStat total-effective-distance;wallFront",
            "crash 10 6 true",
        ),
        ("getStat score;getStat best-run-turns;getStat best-run-effective-distance", "2000 -1 -1"),
        ("moveForwardHalf 3;getStat current-run-effective-distance", "ack 2.5"),
        ("turnLeft 2;getStat;getStat x;wallFront 1 2;WallFront;wallFront\t1;; setColor 0 0 r", ""),
    ],
)
def test_replies(commands, replies):
    assert talk(commands)[0] == replies.split()


def test_the_size_is_in_cells():
    assert talk("mazeWidth;mazeHeight", arena(Maze.drawn("..... .#.#. .....")))[0] == ["3", "2"]


def test_a_line_waits_for_its_end():
    session = Session(SMALL, Conditions())
    assert [session.feed(part) for part in (b"wallFr", b"ont", b"\r\nmove")] == [b"", b"", b"false\n"]


def test_a_diagonal_goes_from_edge_to_edge():
    replies, session = talk("moveForwardHalf;turnRight45;moveForwardHalf 3;moveForward 9", OPEN)
    assert replies == ["ack", "ack", "ack", "crash"]
    assert (OPEN.position(session.mouse.block), cell_of(OPEN, session.mouse.block)) == ((2, 15), (7, 7))
    assert not session.mouse.stats.solved  # It only passed through the goal.


def test_an_edge_belongs_to_the_cell_north_or_east_of_it():
    def solved(commands):
        return talk(commands, OPEN)[1].mouse.stats.solved

    east = "moveForward 3;turnRight;moveForwardHalf "
    assert [solved(east + str(halves)) for halves in (4, 5, 8, 9)] == [False, True, True, False]


def test_the_score():
    stats = talk(f"turnLeft;turnRight;{TO_GOAL};turnLeft")[1].mouse.stats.values()
    assert stats == {
        "total-distance": 8, "total-turns": 5, "total-effective-distance": 7,
        "current-run-distance": 8, "current-run-turns": 2, "current-run-effective-distance": 7,
        "best-run-distance": 8, "best-run-turns": 2, "best-run-effective-distance": 7,
        "score": 10.2,
    }  # fmt: skip


def test_only_a_better_run_becomes_the_best():
    slow = TO_GOAL.replace("moveForward 2", "moveForward;moveForward")
    back = "turnLeft;turnLeft;moveForward;turnLeft;moveForward;turnLeft;moveForward 2;turnLeft;turnLeft"
    best = "getStat best-run-effective-distance"
    replies, _session = talk(";".join([slow, best, back, TO_GOAL, best, back, slow, best]))
    assert [reply for reply in replies if reply != "ack"] == ["8", "7", "7"]


def test_a_reset_costs_fifteen_once():
    commands = "wasReset;moveForward;wasReset;turnLeft;wasReset;ackReset;ackReset;wasReset;" + TO_GOAL
    replies, session = talk(commands, resets={1})
    assert [reply for reply in replies if reply != "ack"] == ["false", "true", "true", "false"]
    stats = session.mouse.stats
    assert (stats.best_run_effective_distance, stats.total_effective_distance) == (22, 24)


def test_a_move_limit_drops_what_was_sent_ahead():
    _replies, session = talk("moveForward 0;moveForward;moveForward", max_moves=2)
    assert (session.ended, cell_of(SMALL, session.mouse.block), session.mouse.crashes) == ("moves", (0, 1), 1)


@pytest.mark.parametrize(
    "line", ["setColor 0 0 x", "setColor 0 0", "setWall 0 0 N", "setText a 0 b", "clearAllText 1"]
)
def test_bad_drawing_is_invalid(line):
    assert talk(f"setColor 9 -1 r;{line}")[1].invalid == 1


def test_drawing_is_played_back_and_taken_back():
    played = replay(
        "setColor 0 0 G;setText 1 0  a\té  long text;setText 2 0;setWall 0 0 e;setWall 2 2 n;turnLeft;"
        "clearAllColor;setColor 0 1 V;clearWall 1 0 w;clearText 1 0;setText 2 0 "
    )

    def drawn(layer):
        return {block: value for block, value in played.drawn[layer].items() if value}

    def first_step():
        assert drawn(COLOUR) == {SMALL.start: "G"}
        assert drawn(TEXT) == {SMALL.start + 2: " a??  long", SMALL.start + 4: "setText 2 "}
        assert set(drawn(WALLS)) == {SMALL.start + 1, SMALL.block((1, 6))}

    first_step()
    played.advance(1)
    assert (drawn(COLOUR), drawn(TEXT)) == ({centre_of(SMALL, (0, 1)): "V"}, {})
    assert set(drawn(WALLS)) == {SMALL.block((1, 6))}
    played.rewind(1)
    first_step()


def test_a_record_has_only_changes():
    played = replay(
        ";".join(["clearAllText;setText 0 0 a;wallFront;getStat score;turnLeft45;turnRight45"] * 3)
    )
    assert played.record.script.split("\n")[:3] == ["wallFront", "setText 0 0 a", "turnLeft45"]
    assert played.record.script.count("\n") == 8


def test_the_mouse_knows_only_what_it_has_been_told():
    far_wall, right = SMALL.block((1, 2)), SMALL.start + 1
    played = replay("wallFront 5;turnLeft;turnRight;wallRight;wallFront 4;wallFront 5")
    assert not played.drawn[KNOWN].get(far_wall) and not played.drawn[KNOWN].get(right)
    played.advance(2)
    assert played.drawn[KNOWN][far_wall] and played.drawn[KNOWN][right]


def test_a_maze_without_cells_is_refused():
    for picture in "S.... ..... ....E", "S. .E", "SE":
        with pytest.raises(UserError, match="cells"):
            arena(Maze.drawn(picture))


@pytest.fixture
def mouse(command, tmp_path):
    (tmp_path / "m.txt").write_text(CELLS.replace("#.....#", "#S...E#"))
    return lambda program, *more: command("mouse", "m.txt", "--program", program, "--json", *more)


def test_the_help_offers_no_rules_of_moving(command, capsys):
    with pytest.raises(SystemExit):
        command("mouse", "--help")
    text = capsys.readouterr().out
    assert "--until-goal" in text and not {"--moves", "--order", "--from", "--to"} & set(text.split())


def test_a_flood_fill_reaches_the_goal(mouse):
    status, (result,), _err = mouse(script(CLIENTS / "flood_mouse.py", 2), "--until-goal")
    assert (status, result["ended"], result["cell"], result["stats"]["score"]) == (0, "goal", [1, 1], 11)


def test_a_table_over_many_mazes_goes_on_past_a_bad_one(command, tmp_path):
    (tmp_path / "a.txt").write_text("S.\n.E\n")
    for name in "bc":
        command("generate", "--size", "7x7", "--seed", ord(name), "-o", f"{name}.txt")
    status, out, err = command("mouse", "*.txt", "--program", script(CLIENTS / "flood_mouse.py"))
    assert [line.split()[:3] for line in out.splitlines()[1:3]] == [[f"{n}.txt", "exit", "yes"] for n in "bc"]
    assert (status, "Solved 2 of 2" in out, "a.txt: a mouse needs" in err) == (2, True, True)


def test_notes_name_their_maze_and_offer_no_option_that_a_mouse_lacks(command, tmp_path):
    (tmp_path / "shut.txt").write_text("Shut\n+---+---+\n|   |   |\n+---+---+\n|   | S |\n+---+---+\n")
    _status, _out, err = command("mouse", tmp_path / "shut.txt", "--program", printing(""))
    assert "shut.txt: line 1 is not part" in err and "--from" not in err and "--to" not in err


def test_an_unknown_command_is_named_and_the_run_goes_on(mouse):
    status, (result,), err = mouse(printing("hello\n" + TO_GOAL.replace(";", "\n")))
    assert (status, result["ended"], '"hello"' in err) == (0, "exit", True)


def test_standard_error_is_kept_after_a_normal_end(mouse):
    _status, (result,), err = mouse(python("import sys; print('log', file=sys.stderr)"))
    assert (result["ended"], result["stderr"], "log" in err) == ("exit", "log", False)


def test_waiting_on_an_unknown_command_is_an_error(mouse, monkeypatch):
    monkeypatch.setattr(host, "PATIENCE_S", 0.05)
    status, (result,), err = mouse(python("import sys; print('why', file=sys.stderr); input('moveBack\\n')"))
    assert (status, result["ended"], result["stderr"], '"moveBack"' in err) == (1, "error", "why", True)


@pytest.mark.parametrize(
    ("source", "ended"),
    [
        ("raise SystemExit(4)", "error"),
        ("while True: print(end='x' * 999)", "error"),
        ("while True: print('x')", "error"),
        ("while True: print('moveForward')", "moves"),
    ],
)
def test_endings(mouse, source, ended, monkeypatch):
    monkeypatch.setattr("game.teaching.programs.mouse.session.MAX_INVALID", 1000)
    assert mouse(python(source))[1][0]["ended"] == ended


def test_a_mouse_that_fills_its_record_with_turns_is_told_so(monkeypatch):
    monkeypatch.setattr("game.teaching.programs.record.MAX_SCRIPT_LINES", 9)
    record = host.record_mouse(Program(python("while True: print('turnLeft')"), 30), SMALL, Conditions())
    assert (record.script, "only its first" in record.reason) == ("turnLeft\n" * 9, True)


def test_a_log_line_is_kept_with_its_step():
    record = host.record_mouse(
        Program(script(CLIENTS / "flood_mouse.py", 2), 30), SMALL, Conditions(resets={2})
    )
    played = MousePlayback(record, SMALL)
    first, second = played.printout.lines(0, 2)
    assert (first.text, played.moments[first.step].command) == ("Back to the start", "ackReset")
    assert cell_of(SMALL, played.moments[second.step].block) == (1, 1)
    played.advance(played.length)
    assert len(played.path()) == 9
