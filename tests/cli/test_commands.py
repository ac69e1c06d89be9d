import csv
import io
import json
import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from game.generators import GENERATORS
from game.solvers import SOLVERS
from tests.harness import level_of


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two.txt").write_text("S.\n#E\n")
    (tmp_path / "shut.txt").write_text("S#\n#E\n")
    (tmp_path / "key.txt").write_text("maze-rat: 1\nname: First key\n\nS.#*.\na.A.E\n")

    def run(line):
        status = main(line.split())
        return (status, *capsys.readouterr())

    return run


def process(*words, stdin=b"", **environment):
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run([sys.executable, "-m", "game", *words], input=stdin, env=env, capture_output=True)


def test_solve_as_json(command):
    status, out, err = command("solve two.txt --json")
    expected = {"rows": 2, "cols": 2, "start": [1, 1], "found": True, "path": [[1, 1], [1, 2], [2, 2]]}
    assert (status, err) == (0, "")
    assert json.loads(out) == expected | {
        "moves": 2,
        "cost": 2.0,
        "steps": 2,
        "outcome": "found",
        "exits": [[2, 2]],
        "notes": [],
    }


def test_no_path_is_status_one(command):
    status, out, _ = command("solve shut.txt --json")
    assert (status, json.loads(out)["path"], json.loads(out)["found"]) == (1, [], False)
    assert [command(f"solve shut.txt --moves {rule}")[0] for rule in ("8", "8-strict")] == [0, 1]


def test_solve_as_text_and_as_a_trace(command):
    assert (
        command("solve two.txt")[1]
        == "So\n#E\n\nPath: 2 moves, cost 2, found in 2 steps\n(1,1) (1,2) (2,2)\n"
    )
    table = list(csv.DictReader(io.StringIO(command("solve two.txt --trace")[1])))
    assert [(row["step"], row["row"], row["col"]) for row in table] == [
        ("0", "1", "1"),
        ("1", "1", "2"),
        ("2", "2", "2"),
    ]


def test_from_and_to(command):
    assert json.loads(command("solve two.txt --json --from 2,2 --to 1,2")[1])["path"] == [[2, 2], [1, 2]]


def test_check(command):
    assert json.loads(command("check key.txt --json")[1]) == {"winnable": True, "par": 7, "escapable": True}
    assert command("check shut.txt")[:2] == (1, "It cannot be won: no exit can be reached\n")


def test_generate_gives_one_maze_for_one_seed_to_a_file_or_the_terminal(command, tmp_path):
    out = command("generate --size 6x9 --seed 0")[1]
    assert [len(row) for row in out.split()] == [9] * 6
    assert command("generate --size 6x9 --seed 0 -o out.txt") == (0, "", "")
    assert (tmp_path / "out.txt").read_text() == out
    assert command("solve out.txt")[0] == 0


def test_export_reads_back(command):
    for name in ("copy.txt", "copy.csv", "copy.png"):
        assert command(f"export two.txt -o {name}")[0] == 0
        assert command(f"solve {name} --json")[1] == command("solve two.txt --json")[1]


def test_saves_lists_slots_and_names_the_damaged(command, game, home):
    assert command("saves --json")[1] == "[]\n"
    game.watch(level_of("S...E"), interval_ms=100)
    game.wait(250)
    game.tap("3 f5")
    (home / "saves" / "slot-5.save").write_bytes(b"rubbish")
    good, bad = json.loads(command("saves --json")[1])
    assert (
        good.items()
        >= {
            "slot": 3,
            "mode": "watch",
            "rows": 1,
            "cols": 5,
            "rat": [1, 3],
            "steps": 2,
            "elapsed_ms": 250,
        }.items()
    )
    assert (bad.keys(), bad["slot"]) == ({"slot", "error"}, 5)
    assert command("resume 5")[0] == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fly", "fly"),
        ("solve", "MAZE"),
        ("solve missing.txt", "no such file"),
        ("solve .", "folder"),
        ("solve two.txt --solver magic", "magic"),
        ("solve two.txt --order E,E,S,W", "E,E,S,W"),
        ("solve two.txt --from 2,1", "inside a wall"),
        ("solve two.txt --to 9,9", "outside"),
        ("solve two.txt --json --trace", "choose one"),
        ("generate --size 1x5", "from 2 to 4096"),
        ("generate --size 5000x5", "from 2 to 4096"),
        ("generate --size big", "ROWSxCOLS"),
        ("generate --walls 101", "0 to 100"),
        ("generate --size 5x5 --from 7,7", "outside"),
        ("generate --code NONSENSE", "code"),
        ("generate --daily --seed 4", "--seed"),
        ("generate -o no/such/folder.txt", "cannot write"),
        ("export two.txt -o two.txt", "being read"),
        ("export two.txt -o two.doc", ".doc"),
        ("play two.txt --size 5x5", "--size"),
        ("play --fog -1", "--fog"),
        ("watch missing.txt", "no such file"),
        ("watch --interval fast", "fast"),
        ("watch --window huge", "WIDTHxHEIGHT"),
        ("resume 4", "slot 4 is empty"),
        ("resume 10", "1 to 9"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(command, line, cause):
    status, out, err = command(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_help_lists_every_command_and_a_command_lists_its_choices(capsys):
    for words, expected in (
        (["--help"], ["steer the rat", "list the save"]),
        (["watch", "-h"], [*SOLVERS, *GENERATORS]),
    ):
        with pytest.raises(SystemExit):
            main(words)
        printed = "".join(capsys.readouterr().out.split())
        assert [name for name in expected if name.replace(" ", "") not in printed] == []


def test_version():
    assert process("--version").stdout.decode().split() == ["maze-rat", __version__]


def test_a_pipe_works_without_pygame_or_a_utf8_locale():
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPROFILEIMPORTTIME": "1"}
    made = process("generate", "--size", "9x9", **plain)
    solved = process("solve", "-", stdin="maze-rat: 1\nname: 迷宫\n\n".encode() + made.stdout, **plain)
    assert (made.returncode, solved.returncode) == (0, 0)
    assert b"game.solvers" in solved.stderr
    assert b"pygame" not in made.stderr + solved.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line_and_status_two():
    done = process("play", SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert b"no display" in done.stderr
