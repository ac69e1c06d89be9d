import os
import subprocess
import sys
import threading

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.teaching.programs.process import child as child_module
from game.teaching.programs.process.child import Child, Program
from game.teaching.programs.process.command import join, resolve, split, title
from game.teaching.programs.process.ending import ProgramEnding, with_cause
from game.teaching.programs.process.limits import Exit
from tests.teaching.programs.helpers import python, script

# Starts a child that takes a lock and sleeps, out of the parent's session if the system has such things.
PARENT = """
import subprocess, sys, time
hold = '''
import os, sys, time
file = os.open(sys.argv[1], os.O_RDWR | os.O_CREAT)
if os.name == "nt":
    import msvcrt; msvcrt.locking(file, msvcrt.LK_LOCK, 1)
else:
    import fcntl; fcntl.flock(file, fcntl.LOCK_EX)
print("held", file=sys.stderr, flush=True); time.sleep(60)
'''
words = [sys.executable, "-S", "-c", hold, sys.argv[1]]
child = subprocess.Popen(words, stderr=subprocess.PIPE, start_new_session=sys.platform == "linux")
print(child.stderr.readline().decode().strip(), flush=True)
time.sleep(float(sys.argv[2]))
"""


def finish(command, timeout=20, data=b""):
    with Child(Program(command, timeout), data) as child:
        output = b"".join(iter(child.read, b""))
    return output, child.ending


@pytest.fixture
def parent(tmp_path):
    (tmp_path / "parent 父.py").write_text(PARENT)
    return lambda seconds: script(tmp_path / "parent 父.py", tmp_path / "lock", seconds)


def child_is_gone(tmp_path, wait=0):
    with FileLock(tmp_path / "lock", timeout=wait) as lock:
        return lock.is_locked


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\Python311\python.exe  .\new\solver.py", [r"C:\Python311\python.exe", r".\new\solver.py"]),
        (
            r'"C:\Program Files\java.exe" -cp "D:\my dir\\" Main',
            [r"C:\Program Files\java.exe", "-cp", "D:\\my dir\\", "Main"],
        ),
        (r"py C:\O'Neil\a.py 'two words' --x=" + '"a b"', ["py", r"C:\O'Neil\a.py", "two words", "--x=a b"]),
        (r"\\server\share\a.exe | b", [r"\\server\share\a.exe", "|", "b"]),
    ],
)
def test_windows_commands_keep_their_backslashes(command, words):
    assert split(command, windows=True) == words


@given(st.lists(st.text('a \\"', min_size=1), min_size=1))
def test_windows_quoting_is_undone(words):
    assert split(subprocess.list2cmdline(words), windows=True) == words


@pytest.mark.parametrize("windows", [True, False])
@pytest.mark.parametrize(("command", "cause"), [("  ", "empty"), ('""', "empty"), ('a "b', "not closed")])
def test_a_bad_command_is_refused(command, cause, windows):
    with pytest.raises(UserError, match=cause):
        split(command, windows)


def test_no_shell_sees_the_command():
    words = ["$HOME", "%PATH%", "a;b", ">", "*", "老 鼠", 'say "so"']
    output, _ending = finish(join([sys.executable, "-c", "import sys; print(ascii(sys.argv[1:]))", *words]))
    assert output.decode().strip() == ascii(words)


def test_what_cannot_be_run_says_why(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "my solver.py", "solver.c", "junk.exe":
        (tmp_path / name).write_text("junk")
    (tmp_path / "junk.exe").chmod(0o755)
    for command, cause in ("nothing-here", "not found"), ("my solver.py", "as: py"), ("solver.c", "compile"):
        with pytest.raises(UserError, match=cause):
            resolve(command)
    with pytest.raises(UserError, match="cannot be started"):
        finish(f".{os.sep}junk.exe")


def test_a_title_has_no_folders():
    assert title("/usr/bin/python3 'my work/solver.py' 2") == "solver.py"
    assert title("/usr/bin/java Main") == "java Main"


def test_input_that_is_never_read_blocks_nothing():
    output, ending = finish(python("print('x' * 500_000)"), data=b"1 " * 500_000)
    assert (len(output.strip()), ending.trouble) == (500_000, "")


def test_the_end_of_standard_error_is_plain_text():
    source = r"import sys; sys.stderr.write('\u8001\n' * 300_000 + '\x1b[2Jlast\x07\n'); sys.exit(3)"
    _output, ending = finish(python(source))
    assert ending.last_errors == ["老", "?[2Jlast?"]
    assert ending.trouble == "the program ended with exit status 3"


@pytest.mark.parametrize(
    ("errors", "cause"),
    [
        (
            "log\njava.lang.StackOverflowError\n" + "\tat a:1\n\tat a:2\n" * 500,
            "java.lang.StackOverflowError",
        ),
        ("RangeError: too deep\n    at a\n\nNode.js v20\n", "RangeError: too deep"),
        ("log\n" * 20 + "out of range\n  at 3\n", "out of range"),
    ],
    ids=["java", "node", "other"],
)
def test_the_cause_of_a_crash_is_found_in_its_trace(errors, cause):
    ending = ProgramEnding(Exit(1), None, 1, 1, errors.encode())
    assert with_cause("it crashed", ending.last_errors) == f"it crashed; it last said: {cause}"


def test_a_flood_of_standard_error_is_stopped(monkeypatch):
    monkeypatch.setattr(child_module, "MAX_ERRORS", 1 << 20)
    _output, ending = finish(python("import os\nwhile True: os.write(2, b'x' * 999)"))
    assert "standard error" in ending.trouble


@pytest.mark.skipif(sys.platform != "linux", reason="it sets the limit that the keeper is given")
def test_a_program_that_eats_memory_is_stopped(monkeypatch):
    monkeypatch.setattr("game.teaching.programs.process.posix.MAX_MEMORY", 30 << 20)
    _output, ending = finish(python("import time; hoard = b'x' * (40 << 20); time.sleep(30)"))
    assert "memory" in ending.trouble


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells which pages are shared")
def test_memory_that_forks_share_is_counted_once(monkeypatch):
    monkeypatch.setattr("game.teaching.programs.process.posix.MAX_MEMORY", 100 << 20)
    source = "import os, time; hoard = b'x' * (40 << 20); os.fork(); os.fork(); time.sleep(1)"
    assert finish(python(source))[1].trouble == ""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
def test_a_program_that_changes_its_group_still_runs_out_of_time():
    source = "import os, time; os.setpgid(0, os.getppid()); time.sleep(20); print('outlasted')"
    output, ending = finish(python(source), timeout=1)
    assert (output, "still running" in ending.trouble) == (b"", True)


def test_children_that_a_program_leaves_are_ended(parent, tmp_path):
    output, ending = finish(parent(0))
    assert (output.strip(), ending.trouble) == (b"held", "")
    assert "left other processes" in ending.notes[0]
    assert child_is_gone(tmp_path)


def test_a_program_that_closes_its_output_still_runs_out_of_time():
    _output, ending = finish(python("import os, time; os.close(1); time.sleep(60)"), timeout=0.2)
    assert ending.trouble == "the program was still running after 0.2 s"


def test_the_user_can_have_had_enough(parent, tmp_path):
    enough = threading.Event()
    with Child(Program(parent(60), 30, enough), b"") as child:
        assert child.read().startswith(b"held")
        enough.set()
    assert "stopped before its end" in child.ending.trouble
    assert child_is_gone(tmp_path)


def test_a_cancelled_job_ends_the_whole_tree(parent, tmp_path):
    heard = []

    def progress(share):
        if heard:
            raise LookupError

    with pytest.raises(LookupError), Child(Program(parent(60), 30), b"", progress) as child:
        heard.append(child.read())
    assert child_is_gone(tmp_path)


def test_the_tree_goes_when_the_game_is_killed(parent, tmp_path):
    source = (
        "import sys, time; from game.teaching.programs.process.child import Child, Program\n"
        "with Child(Program(sys.argv[1], 60), b'') as child:\n"
        "    print(child.read().decode().strip(), flush=True); time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", source, parent(60)], stdout=subprocess.PIPE) as game:
        assert game.stdout.readline().strip() == b"held"
        with pytest.raises(TimeoutError):
            child_is_gone(tmp_path)
        game.kill()
    assert child_is_gone(tmp_path, wait=10)
