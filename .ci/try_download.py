"""`try_download.py FOLDER`: each command and file format of a built download must do as the source does.

It runs on the system that the download is for. Windows are left to `.ci/windows`.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy
import openpyxl
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game import export  # noqa: E402

FOLDER = Path(sys.argv[1]).absolute()
COMMANDS = {path.stem for path in (ROOT / "game" / "cli" / "commands").glob("[a-z]*.py")}
MATRIX = [[1, 1, 1, 1, 1], [0, 0, 0, 1, 1], [1, 1, 0, 0, 0], [1, 1, 1, 1, 1]]
MOUSE = """
def ask(words):
    print(words, flush=True)
    return input()
for move in range(5):
    ask("turnRight" if ask("wallFront") == "true" else "moveForward")
"""
# A user's program that leaves a child behind, in a session of its own.
PARENT = """
import subprocess, sys
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], start_new_session=True)
"""
# A user's program, which notes how it would look for libraries.
SPY = """
import ctypes, json, os, sys
seen = dict(os.environ)
if sys.platform == "win32":
    folder = ctypes.create_unicode_buffer(999)
    ctypes.windll.kernel32.GetDllDirectoryW(999, folder)
    seen["DLL directory"] = folder.value
json.dump(seen, open("seen.json", "w"))
"""

tried, faults = set(), []


def run(program, arguments, **environment):
    """The status, both streams, and the file that `-o` names."""
    done = subprocess.run(
        [*program, *arguments], input=b"", capture_output=True, env=os.environ | environment
    )
    made = Path(arguments[arguments.index("-o") + 1]) if "-o" in arguments else None
    written = made.read_bytes() if made and made.exists() else None
    if written is not None:
        made.unlink()
        written = re.sub(rb"/CreationDate.*|/ID .*", b"", written)  # A PDF knows when it was made.
    return done.returncode, done.stdout, done.stderr, written


def run_download(arguments):
    """With none of Python's folders to lend it a library."""
    bare = os.path.expandvars(r"%SYSTEMROOT%\System32") if sys.platform == "win32" else os.defpath
    return run([FOLDER / "maze-rat"], arguments, PATH=bare)


def same(*arguments, status=0):
    tried.add(arguments[0])
    source = run([sys.executable, "-m", "game"], arguments, PYTHONPATH=str(ROOT))
    built = run_download(arguments)
    if built != source or built[0] != status:
        faults.append(f"{arguments}\n  source: {source[:3]!a:.900}\n  built:  {built[:3]!a:.900}")
    return built


def python(name, code):
    Path(name).write_bytes(code)
    return f'"{sys.executable}" {name}'


def try_reading():
    drawing = "迷宫\n■■■■■\n□□□■■\n■■□□□\n■■■■■\n"
    for encoding in "gbk", "utf-16":
        Path(f"迷宫 {encoding}.txt").write_text(drawing, encoding=encoding)
    numpy.save("迷宫.npy", numpy.array(MATRIX))
    book = openpyxl.Workbook()
    for row in MATRIX:
        book.active.append(row)
    book.save("迷宫.xlsx")
    picture = Image.fromarray(numpy.uint8(255 - 255 * numpy.kron(MATRIX, numpy.ones((16, 16)))))
    for suffix in "png", "jpg", "gif", "bmp", "webp":
        picture.save(f"迷宫.{suffix}")
    for path in [*Path().glob("迷宫*"), *(ROOT / "tests" / "fixtures" / "mazes").glob("*.*")]:
        same("solve", str(path), "--json")


def try_commands():
    same("--help")
    same("--version")
    Path("maze.txt").write_bytes(same("generate", "--size", "9x9", "--seed", "1")[1])
    Path("path.txt").write_bytes(same("solve", "maze.txt", "--print", "triples")[1])
    same("solve", "missing.txt", "--lang", "zh", status=2)
    Path("level.txt").write_bytes(same("puzzle", "--kind", "yarn", "--difficulty", "1", "--seed", "1")[1])
    same("check", "level.txt")
    same("generate", "--code", same("share", "level.txt")[1].decode().strip())
    same("grade", "maze.txt", "path.txt")
    same("saves")
    for suffix in export.WRITERS:
        same("export", "maze.txt", "--solution", "-o", f"out{suffix}")
    same("worksheets", "--students", "2", "--seed", "1", "--lang", "zh", "-o", "class.pdf")
    for command in "play", "watch", "edit":
        same(command, "missing.txt", status=2)
    same("resume", "9", status=2)


def try_programs():
    solver = python("solver.py", same("starter", "python", "--solved")[1])
    same("run", "maze.txt", "--program", solver)
    same("run", "maze.txt", "--program", python("loop.py", b"while True: pass"), "--timeout", "1", status=1)
    same("run", "maze.txt", "--program", python("parent.py", PARENT.encode()), status=1)
    contest = ROOT / "tests" / "fixtures" / "mazes" / "contest.maz"
    same("mouse", str(contest), "--program", python("mouse.py", MOUSE.encode()), status=1)
    run_download(["run", "maze.txt", "--program", python("spy.py", SPY.encode())])
    for name, value in json.loads(Path("seen.json").read_bytes()).items():
        if (str(FOLDER) in value or name.startswith("_PYI")) and value != os.environ.get(name):
            faults.append(f"a user's program inherits {name}={value}")


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ["MAZE_RAT_HOME"] = str(Path(scratch, "home"))
    try:
        try_reading()
        try_commands()
        try_programs()
    finally:
        os.chdir(ROOT)
faults += [f"{command} was not tried" for command in COMMANDS - tried]
print(*faults or ["The download does as the source does."], sep="\n")
sys.exit(bool(faults))
