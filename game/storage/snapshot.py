"""A run as plain data, and back. A run is rebuilt by replaying it, so only a legal one can load."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from game.directions import Moves
from game.errors import UserError
from game.i18n import _
from game.level import MAX_FOG, MAX_INTERVAL_MS, MAX_TIME_LIMIT, Level
from game.maze import MAX_SIDE, MAX_YARN, TILES, WALL, Maze
from game.pieces import cut
from game.progress import Progress
from game.rules.play import COUNTDOWN_MS, PlayRun
from game.rules.player_rat import Move
from game.rules.quiz import Quiz
from game.rules.rivals import SOLVER_PACES_MS, Opponent, Race
from game.rules.run import Run
from game.rules.watch import INTERVALS_MS, MAX_SOLVERS, WatchRun
from game.solvers import SOLVERS
from game.storage.fields import Fields, bad_field
from game.storage.move_letters import LETTERS, WAYS

# Replaying takes memory for each move, and for each block that the rat slides over or a cat stands on.
MAX_MOVES = 500_000
MAX_FOOTSTEPS = 2_000_000
MAX_CLOCK_MS = 10 * 365 * 24 * 3_600_000

_STAGE = re.compile(r"[\w.-]{0,100}")  # It becomes part of a ghost's file name.
_RIVAL_STEPS = 20_000  # Between two reports of progress.


class Snapshot(NamedTuple):
    """Shares nothing that the run will change, so another thread can write it."""

    values: dict[str, Any]
    tiles: bytes
    seen: list[bytes]  # In pieces.

    @property
    def version(self) -> int:
        """Of the save's format: the lowest that holds it, so that no release replays it by other rules."""
        return 2 if "yarn" in self.values["level"] or "record" in self.values.get("watch", ()) else 1


def capture(run: Run) -> Snapshot:
    values = {
        "level": _level_values(run.level, run.moves),
        "paused": run.paused,
        "elapsed_ms": run.elapsed_ms,
    }
    if isinstance(run, WatchRun):
        return Snapshot(values | {"watch": _watch_values(run)}, run.level.maze.tiles, [])
    return Snapshot(values | {"play": _play_values(run)}, run.level.maze.tiles, cut(run.seen or b""))


def restore(snapshot: Snapshot, progress: Progress) -> Run:
    fields = Fields(snapshot.values)
    level = _level(fields.child("level"), snapshot.tiles)
    elapsed_ms = fields.whole("elapsed_ms", 0, MAX_CLOCK_MS)
    run: Run
    if fields.has("watch"):
        run = _watch_run(fields.child("watch"), level, progress)
        run.elapsed_ms = elapsed_ms
    else:
        run = _manual_run(fields.child("play"), level, snapshot.seen, progress)
        _wind_clock(run, elapsed_ms, progress)
    run.paused = fields.get("paused", bool)
    return run


def length_of(run: Run) -> tuple[int, int]:
    """Its moves and footsteps."""
    players = run.players if isinstance(run, PlayRun) else []
    return sum(len(player.moves) for player in players), sum(player.footsteps for player in players)


def check_length(moves: int, footsteps: int = 0) -> None:
    if moves > MAX_MOVES or footsteps > MAX_FOOTSTEPS:
        raise UserError(
            _(
                "the run is too long for a save, which holds {moves} moves and {steps} steps of rat and cats",
                moves=MAX_MOVES,
                steps=MAX_FOOTSTEPS,
            )
        )


def _level_values(level: Level, moves: Moves) -> dict[str, Any]:
    maze = level.maze
    return {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "exits": list(maze.exits),
        "thin": maze.thin,
        **({"yarn": maze.yarn, "pouch": maze.pouch} if maze.has_stack_rules else {}),
        "name": level.name,
        "text": level.text,
        "place": level.place,
        "fog": level.fog,
        "time_limit": level.time_limit,
        "moves": moves.rule,
        "order": moves.order_text,
        "solvers": list(level.solvers),
        "code": level.code,
        "extra": [{"name": name, "value": value} for name, value in level.extra],
    }


def _maze(fields: Fields, tiles: bytes) -> Maze:
    rows, cols = fields.whole("rows", 1, MAX_SIDE), fields.whole("cols", 1, MAX_SIDE)
    stride = cols + 2
    fence = tiles[:stride] + tiles[-stride:] + tiles[::stride] + tiles[stride - 1 :: stride]
    strays = any(tiles[at : at + stride].translate(None, TILES) for at in range(0, len(tiles), stride))
    if len(tiles) != (rows + 2) * stride or set(fence) != {WALL} or strays:
        raise bad_field("tiles")
    exits = fields.list_of("exits", int)
    if not all(0 <= block < len(tiles) for block in exits):
        raise bad_field("exits")
    yarn = fields.whole("yarn", 0, MAX_YARN) if fields.has("yarn") else 0
    pouch = fields.has("pouch") and fields.get("pouch", bool)
    start = fields.whole("start", 0, len(tiles) - 1)
    return Maze(rows, cols, tiles, start, tuple(exits), fields.get("thin", bool), yarn, pouch)


def _level(fields: Fields, tiles: bytes) -> Level:
    return Level(
        _maze(fields, tiles),
        name=fields.get("name", str),
        text=fields.get("text", str),
        place=fields.get("place", str),
        fog=fields.whole("fog", 0, MAX_FOG),
        time_limit=fields.whole("time_limit", 0, MAX_TIME_LIMIT),
        moves=Moves.parse(fields.get("moves", str), fields.get("order", str)),
        solvers=_solvers(fields, least=0),
        code=fields.get("code", str),
        extra=tuple((line.get("name", str), line.get("value", str)) for line in fields.children("extra")),
    )


def _solvers(fields: Fields, least: int) -> tuple[str, ...]:
    names = fields.list_of("solvers", str)
    if not least <= len(names) <= MAX_SOLVERS or not all(name in SOLVERS for name in names):
        raise bad_field("solvers")
    return tuple(names)


def _record_values(run: WatchRun) -> dict[str, Any]:
    from game.storage import program_record  # Slow to import, and seldom needed.

    return program_record.values_of(run)


def _watch_values(run: WatchRun) -> dict[str, Any]:
    return {
        **({"record": _record_values(run)} if run.recorded else {}),
        "solvers": [track.name for track in run.tracks if track.name],
        "step": run.step,
        "interval_ms": run.interval_ms,
        "owed_ms": run.owed_ms,
        "reverse": run.reverse,
        "quiz": run.quiz and vars(replace(run.quiz)),
    }


def _watch_run(fields: Fields, level: Level, progress: Progress) -> WatchRun:
    interval_ms = fields.number("interval_ms", MAX_INTERVAL_MS)
    run: WatchRun
    if fields.has("record"):
        from game.storage import program_record

        run = program_record.run_in(fields, level, _solvers(fields, least=0), interval_ms, progress)
    else:
        run = WatchRun(level, _solvers(fields, least=1), interval_ms)
        run.scout()
    if 0 < run.interval_ms < min(filter(None, INTERVALS_MS)):
        raise bad_field("interval_ms")
    run.seek(fields.whole("step"))
    run.finish_work(progress)
    if run.step != fields.whole("step"):
        raise bad_field("step")
    run.owed_ms = fields.number("owed_ms", MAX_INTERVAL_MS)
    run.reverse = fields.get("reverse", bool)
    if fields.has("quiz"):
        quiz = fields.child("quiz")
        run.quiz = Quiz(
            quiz.whole("asked"), quiz.whole("right"), quiz.whole("streak"), quiz.get("mistake", str)
        )
        if [track.name for track in run.tracks] != ["stack"]:
            raise bad_field("quiz")
    return run


def _moves_values(moves: list[Move] | tuple[Move, ...]) -> dict[str, Any]:
    return {
        "moves": "".join(LETTERS[move.direction] for move in moves),
        "at_ms": [move.at_ms for move in moves],
    }


def _moves(fields: Fields) -> tuple[Move, ...]:
    letters = fields.get("moves", str)
    check_length(len(letters))
    times = fields.list_of("at_ms", int)
    if not all(0 <= at_ms <= MAX_CLOCK_MS for at_ms in times):
        raise bad_field("at_ms")
    if len(letters) != len(times) or not set(letters) <= WAYS.keys():
        raise bad_field("moves")
    return tuple(Move(WAYS[letter], at_ms) for letter, at_ms in zip(letters, times, strict=True))


def _play_values(run: PlayRun) -> dict[str, Any]:
    race = run.race
    return {
        "stage": run.stage,
        "runners": [_moves_values(player.moves) for player in run.players],
        "race": race
        and {"opponent": race.opponent.value, "pace_ms": race.pace_ms, "ghost": _moves_values(race.ghost)},
        "countdown_ms": run.countdown_ms,
        "hinted": run.hinted,
        "gave_up": run.gave_up,
        "par": run.par,
        "winnable": run.winnable,
    }


def _race(fields: Fields) -> Race:
    opponent = Opponent(fields.one_of("opponent", [each.value for each in Opponent]))
    pace_ms = fields.whole("pace_ms", min(SOLVER_PACES_MS), max(SOLVER_PACES_MS))
    return Race(opponent, pace_ms, _moves(fields.child("ghost")))


def _replay(run: PlayRun, histories: list[Fields], progress: Progress) -> None:
    if len(histories) != len(run.players):
        raise bad_field("runners")
    for player, moves in zip(run.players, map(_moves, histories), strict=True):
        for count, move in enumerate(moves):
            progress(count / len(moves))
            if player.move(move) is None:
                raise bad_field("moves")
            check_length(*length_of(run))


def _wind_clock(run: PlayRun, elapsed_ms: int, progress: Progress) -> None:
    """By stages, since a solver rat in a large maze has millions of steps to catch up."""
    if run.race and run.race.opponent is Opponent.SOLVER:
        for at_ms in range(0, elapsed_ms, run.race.pace_ms * _RIVAL_STEPS):
            progress(at_ms / elapsed_ms)
            run.set_clock(at_ms)
    run.set_clock(elapsed_ms)


def _manual_run(fields: Fields, level: Level, seen: list[bytes], progress: Progress) -> PlayRun:
    race = _race(fields.child("race")) if fields.has("race") else None
    if not _STAGE.fullmatch(stage := fields.get("stage", str)):
        raise bad_field("stage")
    run = PlayRun(level, stage=stage, race=race)
    _replay(run, fields.children("runners"), progress)
    if sum(map(len, seen)) != len(run.seen or b"") or any(piece.translate(None, b"\0\1") for piece in seen):
        raise bad_field("seen")
    run.seen = bytearray().join(seen) or None
    run.countdown_ms = fields.whole("countdown_ms", 0, COUNTDOWN_MS)
    run.hinted, run.gave_up = fields.get("hinted", bool), fields.get("gave_up", bool)
    run.par = fields.whole("par") if fields.has("par") else None
    run.winnable = fields.get("winnable", bool) if fields.has("winnable") else None
    return run
