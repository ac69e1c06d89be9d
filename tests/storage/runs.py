"""Runs of every kind, ways to carry them on, and all that can be seen of one."""

import gzip
import json
from dataclasses import replace

from game.directions import Direction, Moves
from game.level import Level
from game.maze import Maze
from game.rules.play import COUNTDOWN_MS, PlayRun
from game.rules.player_rat import Move
from game.rules.quiz import Quiz
from game.rules.rivals import Opponent, Race
from game.rules.watch import WatchRun
from game.storage import saves

LOOPS = Level(
    Maze.drawn("""
        S..#.....
        .#.#.###.
        .#...~~#.
        .###.#...
        ...#.#.#.
        .#...#.#E
    """),
    name="迷宫 one",
    text="Two lines\nof text",
    extra=(("author", "nobody"),),
)
ITEMS = Level(
    Maze.drawn("""
        S.*.===.a.
        .#.###v##.
        .~..A..*#.
        .#.#.####.
        *..#..E#.@
    """),
    place="sewer",
    fog=2,
    time_limit=60,
)
WAY_OUT = "E E S S E E N N E E E E S S S S S"
GHOST = tuple(Move(Direction[way], 300 * turn) for turn, way in enumerate(WAY_OUT.split(), 1))


def watching(*solvers, level=LOOPS, rule="4", interval_ms=150, quiz=False):
    run = WatchRun(replace(level, moves=Moves.parse(rule)), solvers, interval_ms)
    run.scout()
    run.quiz = Quiz() if quiz else None
    return run


def playing(level=LOOPS, rule="4", **options):
    run = PlayRun(replace(level, moves=Moves.parse(rule)), **options)
    run.find_par()
    return run


def racing(opponent):
    return playing(race=Race(opponent, ghost=GHOST if opponent is Opponent.GHOST else ()))


def walked(run, ways, player=0):
    """`run` after moves such as `E S SE wait`, a quarter of a second apart."""
    if run.countdown_ms:
        run.tick(COUNTDOWN_MS)
    for way in ways.split():
        if not (run.race or run.elapsed_ms):
            run.set_clock(250)  # As in version 1, whose clock did not wait for the first move.
        else:
            run.tick(250)
        assert run.move(None if way == "wait" else Direction[way], player)
    return run


def carry_on(run, script):
    """Do what a list of numbers says. Any number is something that a player can do to any run."""
    for number in script:
        (_steer if isinstance(run, PlayRun) else _watch)(run, number % 32, number // 32)
    return run


def _steer(run, deed, amount):
    if deed < 22:
        run.move([*run.moves.order, None][amount % (len(run.moves.order) + 1)], deed % len(run.players))
    elif deed < 27:
        run.tick(amount * 10)
    elif deed < 29:
        run.undo()
    elif deed == 29:
        run.paused = not amount % 4
    elif deed == 30:
        run.hinted = True
    elif not amount % 4 and not run.ending:
        run.gave_up = True


def _watch(run, deed, amount):
    if run.quiz and not run.ended:
        run.quiz.answer(run.tracks[0].solver, [*run.moves.order, None][amount % (len(run.moves.order) + 1)])
        run.seek(run.step + 1)
    elif deed < 16:
        run.tick(amount * 10)
    elif deed < 20:
        run.seek(amount)
    elif deed < 26:
        run.play(reverse=deed < 23)
    elif deed < 29:
        run.change_speed(faster=deed < 28)
    elif deed < 31:
        run.seek_until(lambda: run.tracks[0].solver.backtracking)
    else:
        run.stop()
    run.finish_work()


def seen_of(run):
    """Taken from the run itself, and not from what a save makes of it."""
    common = run.level, run.purpose, run.moves, run.paused, run.elapsed_ms
    if isinstance(run, WatchRun):
        tracks = [_seen_of_track(track) for track in run.tracks]
        return common, tracks, run.step, run.interval_ms, run.owed_ms, run.reverse, run.quiz, run.length
    players = [(player.state, player.moves, player.yarn.marks) for player in run.players]
    race = run.race, run.countdown_ms, run.rival and run.rival.block
    return common, players, race, run.seen, run.stage, run.ending, run.hinted, run.par, run.winnable


def _seen_of_track(track):
    solver = track.solver
    insides = solver.position, solver.outcome, solver.counters(), solver.entries(0, solver.size)
    return track.name, insides, solver.last_step(), track.marks, track.path, round(track.cost, 6)


def saved(run, slot=1):
    saves.Save(run).write(saves.slot_path(slot))
    return saves.slot_path(slot)


def opened(packed):
    """A save's JSON and its grids."""
    line, grids = gzip.decompress(packed).split(b"\n", 1)
    return json.loads(line), grids


def tampered(run, changes, slot=1):
    """A save with a good checksum, but other values at places such as `play/runners/0/moves`."""
    path = saved(run, slot)
    header, grids = opened(path.read_bytes())
    for place, value in changes.items():
        *parents, last = (int(name) if name.isdigit() else name for name in place.split("/"))
        holder = header
        for name in parents:
            holder = holder[name]
        holder[last] = value
    path.write_bytes(gzip.compress(json.dumps(header).encode() + b"\n" + grids, 1))
    return path
