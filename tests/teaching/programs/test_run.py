import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.directions import Moves
from game.maze import Maze
from game.solvers import SOLVERS, run_to
from game.teaching.homework.expect import Expect
from game.teaching.programs import find_failure, judging, suite
from game.teaching.programs.judging import Question, record_program
from game.teaching.programs.layout import Layout
from game.teaching.programs.process.child import Program
from game.teaching.programs.record import ProgramKind, ProgramRecord
from game.teaching.programs.shrinking import shrink
from game.teaching.programs.solver_playback import SolverPlayback, first_difference
from game.teaching.programs.starters import FILES, starter
from tests.teaching.programs.helpers import printing, python, script

PICTURE = "S.# ..# #.E"
MAZE = Maze.drawn(PICTURE)
PUSHES = "push 1 1\npush 1 2\npush 2 2\npush 2 1\npop\npush 3 2\npush 3 3\n"


@pytest.fixture
def run(command, tmp_path):
    (tmp_path / "m.txt").write_text(PICTURE.replace(" ", "\n"))

    def run(program, *more):
        status, (result,), err = command("run", "m.txt", "--program", program, "--json", *more)
        assert status == (result["verdict"] != "right")
        return result | {"err": err}

    return run


@pytest.fixture
def solved(tmp_path):
    def command(old="", new=""):
        (tmp_path / "solver.py").write_text(starter("python", solved=True).replace(old, new))
        return script(tmp_path / "solver.py")

    return command


def replay(lines, maze=MAZE, rule="4"):
    script = "".join(f"{line}\n" for line in lines.split(";"))
    return SolverPlayback(
        ProgramRecord("mine", ProgramKind.SOLVER, script, "wrong", ""), maze, Moves.parse(rule)
    )


@pytest.mark.parametrize(
    ("output", "verdict", "step"),
    [
        ("(1,1) (1,2) (2,2) (3,2) (3,3)", "right", None),
        (PUSHES, "right", None),
        (PUSHES.partition("\n")[2].replace("\n", "\r\n"), "right", None),
        ("push 0 0\npush 0 1\npush 1 1\npush 2 1\npush 2 2", "right", None),
        (PUSHES.replace("pop", "stuck at (2,1), back to (2,2)\npop") + "the exit is (3,3)", "right", None),
        (PUSHES + "(1,1) (1,2) (1,3)", "wrong", 2),
        (PUSHES + "(1,1) (2,1) (2,2) (3,2) (3,3)\n" + "pop\n" * 5, "right", None),
        (PUSHES.replace("pop\n", ""), "wrong", 4),
        ("push 1 1\npop", "wrong", None),
        ("visit 1 1\nvisit 1 2", "unreadable", None),
    ],
)
def test_what_is_marked(run, output, verdict, step):
    result = run(printing(output))
    assert (result["maze"], result["verdict"], result["step"]) == ("m.txt", verdict, step)


def test_a_crash_shows_the_end_of_standard_error(run):
    result = run(python(f"print({PUSHES!r}); [][1]"))
    assert result["verdict"] == "crashed"
    assert all("IndexError" in result[field] for field in ("reason", "stderr", "err"))


@pytest.mark.parametrize(
    ("source", "verdict", "said"),
    [
        (f"print({PUSHES!r}); raise SystemExit(9)", "crashed", "status 9, although its answer was right"),
        (
            f"print({PUSHES!r}); open(0, closefd=False).read(); input()",
            "crashed",
            "answer was right; it last said: EOFError",
        ),
        ("", "unreadable", "the program printed nothing"),
        ("print('at 1 2', end=''); print('push 1 2')", "unreadable", "“at 1 2push 1 2” is not an event"),
    ],
)
def test_a_slip_is_named(run, source, verdict, said):
    result = run(python(source))
    assert (result["verdict"], said in " ".join([result["reason"], *result["notes"]])) == (verdict, True)


def test_an_illegal_step_is_told_once(run):
    assert run(printing("push 1 2\npush 1 3"))["notes"] == []
    assert run(printing("push 1 2\npush 1 3\npop"))["notes"] == ["step 2 is illegal: (1,3) is a wall"]


def test_the_suite_says_what_a_silent_timeout_left_untried(command, monkeypatch):
    monkeypatch.setattr(suite, "mazes", lambda *_: [(name, Maze.drawn("SE")) for name in "abc"])
    monkeypatch.setattr(find_failure, "BUDGET_S", -1)
    sleeper = python("import time; time.sleep(60)")
    _status, out, _err = command("run", "--suite", "--program", sleeper, "--timeout", "0.05")
    assert "flush at each step\nRight on 0 of 3 mazes.\nNot tried after the timeout: 2." in out


def test_a_loop_is_timed_out_with_its_first_illegal_step(run):
    result = run(python("print('push 1 2\\npush 1 1')\nimport time; time.sleep(60)"), "--timeout", "0.5")
    assert (result["verdict"], result["notes"]) == (
        "timeout",
        ["step 2 is illegal: (1,1) is on the stack already"],
    )


def test_a_flood_is_stopped(run, monkeypatch):
    monkeypatch.setattr(judging, "MAX_OUTPUT", 1 << 20)
    assert "printed too much" in run(python("while True: print('x' * 999)"))["reason"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--suite --program no-such-thing", "not found"),
        ("--program x", "either"),
        ("a --program x --timeout nan", "seconds"),
    ],
)
def test_bad_arguments(command, words, cause):
    status, out, err = command("run", *words.split())
    assert (status, out, cause in err) == (2, "", True)


@pytest.mark.parametrize("language", FILES)
def test_a_starter_is_the_solved_one_without_its_search(command, language):
    blank, whole = (command("starter", language, *more)[1].splitlines() for more in ([], ["--solved"]))
    assert [line.strip(" #/*") for line in blank if line not in whole] == ["Your search goes here."]
    assert len(whole) > len(blank) + 8


def test_a_starter_is_not_written_over_a_file(command, tmp_path):
    (tmp_path / "solver.py").write_text("mine")
    assert command("starter", "python", "-o", "solver.py")[0] == 2
    assert (tmp_path / "solver.py").read_text() == "mine"


def test_the_solved_python_starter_passes_the_suite(command, solved, monkeypatch):
    monkeypatch.setattr(suite, "DEEP_SIDE", 51)  # Still deeper than Python lets a recursion go.
    status, results, _err = command("run", "--suite", "--expect", "stack", "--program", solved(), "--json")
    assert (status, len(results)) == (0, len(list(suite.mazes(Moves(), Expect.STACK, Layout()))))


def test_the_suite_shrinks_a_failure(command, solved, tmp_path, monkeypatch):
    monkeypatch.setattr(suite, "mazes", lambda *_: [("up", Maze.drawn("..E. .#.# S..."))])
    status, out, _err = command("run", "--suite", "--program", solved(", (-1, 0)]", "]"), "-o", "small.txt")
    assert (status, (tmp_path / "small.txt").read_text()) == (1, "E\nS\n")
    assert "\nE\nS\n" in out and "maze-rat watch small.txt --program" in out


def test_a_tall_failure_is_cut_short_but_kept_whole(command, tmp_path, monkeypatch):
    monkeypatch.setattr(suite, "mazes", lambda *_: [("tall", Maze.drawn("S" + " ." * 28 + " E"))])
    monkeypatch.setattr(find_failure, "BUDGET_S", -1)
    _status, out, _err = command("run", "--suite", "--program", python(""), "-o", "tall.txt")
    assert ("18 more lines" in out, len((tmp_path / "tall.txt").read_text().split())) == (True, 30)


def path_in(maze):
    solver = SOLVERS["stack"](maze, Moves())
    run_to(solver)
    return solver


@pytest.mark.parametrize(
    ("fails", "area"),
    [
        (lambda maze: not path_in(maze).path(), 3),
        (lambda maze: len(path_in(maze).path()) > 200, 201),
        (lambda maze: path_in(maze).path() and path_in(maze).counters().pops, 3),
        (lambda maze: maze.rows > maze.cols > 1, 6),
    ],
)
def test_shrinking_finds_the_smallest(fails, area, monkeypatch):
    monkeypatch.setattr(suite, "DEEP_SIDE", 31)
    tries = []
    first = next(maze for _name, maze in suite.mazes(Moves(), Expect.PATH, Layout()) if fails(maze))
    assert shrink(first, lambda maze: tries.append(maze) or fails(maze)).area == area
    assert len(tries) < 150


@pytest.mark.parametrize(
    ("lines", "rule", "fault"),
    [
        ("push 1 2;push 1 3", "4", "(1,3) is a wall"),
        ("push 1 2;push 0 2", "4", "(0,2) is outside the maze"),
        ("push 1 2;push 3 2", "4", "(3,2) is not one move"),
        ("pop;pop", "4", "empty stack"),
        ("push 2 1;push 3 2", "8-strict", "cuts the corner"),
        ("visit 1 1;visit 99 1", "4", "outside"),
    ],
)
def test_the_first_illegal_step(lines, rule, fault):
    played = replay(lines + ";pop", rule=rule)
    played.advance(played.mistake)
    assert (played.step, fault in played.last_step().sentence) == (2, True)


def test_a_search_that_pushes_all_neighbours_is_legal():
    assert not any(replay("push 1 1;pop;visit 1 1;push 1 2;push 2 1;pop;push 2 2").trace.faults)


def test_a_program_takes_the_textbooks_steps_until_it_differs(solved):
    def difference(*edit):
        record = record_program(Program(solved(*edit), 20), Question(MAZE, Moves()))
        return first_difference(SolverPlayback(record, MAZE, Moves()), SOLVERS["stack"](MAZE, Moves()))

    assert difference("    stack.append", '    print("visit", row, col)\n    stack.append') is None
    assert difference("(1, 0), (0, -1)", "(0, -1), (1, 0)") == 3


def test_output_is_kept_beside_its_step():
    output = PUSHES.replace("pop", "dead \x1bend\npop")
    played = SolverPlayback(
        record_program(Program(printing(output), 20), Question(MAZE, Moves())), MAZE, Moves()
    )
    assert played.printout.lines(0, 9) == [(3, "dead ?end", False)]


def test_a_path_without_events_is_walked_up_to_its_mistake():
    record = record_program(Program(printing("(1,1) (1,2) (1,3) (2,3)"), 20), Question(MAZE, Moves()))
    played = SolverPlayback(record, MAZE, Moves())
    assert (played.length, played.mistake) == (2, 2)


def state(played):
    return bytes(played.marks), played.position, played.counters(), played.entries(0, 99), played.last_step()


EVENTS = st.just("pop") | st.builds(
    "{} {} {}".format, st.sampled_from(["push", "visit"]), *[st.integers(-1, 4)] * 2
)


@given(st.lists(EVENTS, min_size=1, max_size=30))
def test_rewinding_any_events_gives_each_step_again(lines):
    played, states = replay(";".join(lines)), []
    for _step in range(played.length):
        states.append(state(played))
        played.advance(1)
    while states:
        played.rewind(1)
        assert state(played) == states.pop()
