"""The micromouse host, as a whole process: its time over that of a host that replies without looking."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from game import formats
from game.teaching.programs.mouse.arena import arena
from game.teaching.programs.mouse.session import Conditions, Session
from game.teaching.programs.process.command import join
from tests.benchmarks.processes import GAME, PEERS, race, run
from tests.benchmarks.report import at_most

_CLIENTS = Path(__file__).parents[1] / "teaching" / "programs" / "clients"
_NO_LIMIT = 10**8


def _replies(path, client):
    session, replies = Session(arena(formats.read_file(path).level.maze), Conditions(max_moves=_NO_LIMIT)), []
    with subprocess.Popen(client, stdin=-1, stdout=-1, stderr=subprocess.DEVNULL, bufsize=0) as program:
        while data := program.stdout.read(1 << 16):
            replies.append(session.feed(data))
            program.stdin.write(replies[-1])
    assert session.mouse.stats.solved
    return b"".join(replies), session.mouse.moves


def measure():
    home = Path(os.environ["MAZE_RAT_HOME"])
    maze, answers = home / "maze.txt", home / "replies.txt"
    run(*GAME, "generate", "--size", "31x31", "--generator", "backtracker", "--seed", 1, "-o", maze)
    for work, file, count in ("wall follower", "wall_mouse.py", 30_000), ("flood fill", "flood_mouse.py", 8):
        client = [sys.executable, str(_CLIENTS / file), str(count)]
        replies, moves = _replies(maze, client)
        answers.write_bytes(replies)
        ours = (*GAME, "mouse", maze, "--program", join(client), "--max-moves", _NO_LIMIT)
        (taken, bare), _ = race(
            5, partial(run, *ours), partial(run, PEERS / "bare_host.py", answers, *client)
        )
        yield at_most(f"{work}, {moves} moves", taken / bare, 2, "x", f"{taken:.2f} s against {bare:.2f} s")
