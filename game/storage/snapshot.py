"""A run as plain data, and back. A run is rebuilt by replaying it, so only a legal one can load."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple, Protocol, runtime_checkable

from game.directions import Moves
from game.errors import UserError
from game.i18n import _
from game.level import Level
from game.maze import TILES, VERSION_3_TILES, WALL, Maze
from game.progress import Progress
from game.rules.clockwork_run import ClockworkRun
from game.rules.laying import can_lay
from game.rules.mechanics.clockwork import CLOCKWORK_SOLVERS, clockwork_fault
from game.rules.play import PlayRun
from game.rules.player_rat import Move
from game.rules.playhead import INTERVALS_MS
from game.rules.purpose import ModeName, Purpose
from game.rules.rivals import Opponent, Race
from game.rules.run import Run
from game.rules.watch import WatchRun
from game.solvers import SOLVERS
from game.storage import old_saves, sharing
from game.storage.fields import bad_field
from game.storage.header import (
    VERSION,
    ExtraLine,
    Header,
    SavedClockwork,
    SavedLevel,
    SavedMoves,
    SavedPlay,
    SavedRace,
    SavedWatch,
)
from game.storage.move_letters import LETTERS, WAYS
from game.storage.summary import Summary

# Replaying takes memory for each move, and for each block that the rat slides over or a cat stands on.
MAX_MOVES = 500_000
MAX_FOOTSTEPS = 2_000_000

_RIVAL_STEPS = 20_000  # Between two reports of progress.

# Builds the run that plays back a program's record. It is handed in, since storage knows no programs.
PlayBack = Callable[[Level, SavedWatch, Progress], WatchRun]


@runtime_checkable
class Recorded(Protocol):
    """A watched run that plays back a program's record."""

    def saved_record(self) -> dict[str, Any]: ...


class Snapshot(NamedTuple):
    """Shares nothing that the run will change, so another thread can write it."""

    header: Header
    tiles: bytes
    seen: bytes


def capture(run: Run) -> Snapshot:
    tiles, seen = run.level.maze.tiles, b""
    watch = play = None
    if isinstance(run, WatchRun):
        watch = _saved_watch(run)
    else:
        play, seen = _saved_play(run), bytes(run.seen or b"")
    header = Header(
        version=VERSION,
        summary=Summary.of(run),
        level=_saved_level(run.level, run.moves),
        paused=run.paused,
        elapsed_ms=run.elapsed_ms,
        tiles_bytes=len(tiles),
        seen_bytes=len(seen),
        purpose=run.purpose,
        watch=watch,
        play=play,
    )
    return Snapshot(header, tiles, seen)


def restore(snapshot: Snapshot, progress: Progress, play_back: PlayBack | None = None) -> Run:
    header = snapshot.header
    level = _level(header.level, snapshot.tiles)
    purpose = header.purpose or old_saves.purpose_of(level, header.play)
    if not _is_possible(purpose, level, watched=header.watch is not None):
        raise bad_field("purpose")
    run: Run
    if header.watch:
        run = _watch_run(header.watch, level, progress, play_back)
        run.elapsed_ms = header.elapsed_ms
    elif header.play:
        run = _play_run(header.play, level, snapshot.seen, progress)
        _wind_clock(run, header.elapsed_ms, progress)
    else:
        raise bad_field("play")
    run.purpose, run.paused = purpose, header.paused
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


def _is_possible(purpose: Purpose, level: Level, watched: bool) -> bool:
    if not re.fullmatch(r"[\w.-]{0,100}", purpose.subject):  # It becomes part of a file's name.
        return False
    if watched:
        return purpose.mode in (ModeName.FREE, ModeName.LESSON)
    if purpose.mode in (ModeName.DAILY_PUZZLE, ModeName.DAILY_MAZE):
        try:
            return date.fromisoformat(purpose.subject).isoformat() == purpose.subject
        except ValueError:
            return False
    if purpose.mode is ModeName.ENDLESS:
        from game.puzzles.kinds import KINDS  # Slow to import, and not needed to start.

        return purpose.subject in KINDS
    if purpose.mode is ModeName.CHALLENGE:
        return sharing.has_challenge(level)
    return purpose.mode not in (ModeName.LESSON, ModeName.TRY_OUT)


def _saved_level(level: Level, moves: Moves) -> SavedLevel:
    maze = level.maze
    return SavedLevel(
        rows=maze.rows,
        cols=maze.cols,
        start=maze.start,
        exits=maze.exits,
        thin=maze.thin,
        yarn=maze.yarn,
        pouch=maze.pouch,
        shut_hole=maze.shut_hole,
        twins=maze.twins,
        lay=maze.lay,
        rat_solver=maze.solver if maze.lay else "",
        rat_order=maze.order.order_text if maze.lay else "",
        hint=level.hint,
        hint_at=level.hint_at,
        name=level.name,
        text=level.text,
        place=level.place,
        fog=level.fog,
        time_limit=level.time_limit,
        moves=moves.rule,
        order=moves.order_text,
        solvers=level.solvers,
        code=level.code,
        extra=[ExtraLine(name, value) for name, value in level.extra],
    )


def _level(saved: SavedLevel, tiles: bytes) -> Level:
    stride = saved.cols + 2
    fence = tiles[:stride] + tiles[-stride:] + tiles[::stride] + tiles[stride - 1 :: stride]
    if len(tiles) != (saved.rows + 2) * stride or set(fence) != {WALL} or tiles.translate(None, TILES):
        raise bad_field("tiles")
    if saved.start >= len(tiles):
        raise bad_field("start")
    if any(block >= len(tiles) for block in saved.exits):
        raise bad_field("exits")
    if not set(saved.solvers) <= SOLVERS.keys():
        raise bad_field("solvers")
    maze = Maze(saved.rows, saved.cols, tiles, saved.start, saved.exits, saved.thin)
    maze = replace(maze, yarn=saved.yarn, pouch=saved.pouch, shut_hole=saved.shut_hole, twins=saved.twins)
    if (maze.twins or maze.has_any(VERSION_3_TILES)) and not (maze.yarn and maze.shut_hole):
        raise bad_field("tiles")
    if saved.hint_at and not maze.contains(maze.position(saved.hint_at)):
        raise bad_field("hint_at")
    if saved.lay:
        maze = replace(maze, lay=saved.lay, solver=saved.rat_solver, order=Moves.parse("4", saved.rat_order))
    if (
        clockwork_fault(Level(maze))
        or maze.solver not in CLOCKWORK_SOLVERS
        or (maze.lay and maze.version < 3)
    ):
        raise bad_field("lay")
    return Level(
        maze,
        hint=saved.hint,
        hint_at=saved.hint_at,
        name=saved.name,
        text=saved.text,
        place=saved.place,
        fog=saved.fog,
        time_limit=saved.time_limit,
        moves=Moves.parse(saved.moves, saved.order),
        solvers=saved.solvers,
        code=saved.code,
        extra=tuple((line.name, line.value) for line in saved.extra),
    )


def _saved_watch(run: WatchRun) -> SavedWatch:
    return SavedWatch(
        solvers=tuple(track.name for track in run.tracks if track.name),
        step=run.step,
        interval_ms=run.interval_ms,
        owed_ms=run.owed_ms,
        reverse=run.reverse,
        quiz=replace(run.quiz) if run.quiz else None,
        record=run.saved_record() if isinstance(run, Recorded) else None,
    )


def _watch_run(saved: SavedWatch, level: Level, progress: Progress, play_back: PlayBack | None) -> WatchRun:
    if not set(saved.solvers) <= SOLVERS.keys() or not (saved.solvers or saved.record):
        raise bad_field("solvers")
    if 0 < saved.interval_ms < min(filter(None, INTERVALS_MS)):
        raise bad_field("interval_ms")
    if saved.quiz and (saved.record or saved.solvers != ("stack",)):
        raise bad_field("quiz")
    if saved.quiz and not 0 <= saved.quiz.streak <= saved.quiz.right <= saved.quiz.asked:
        raise bad_field("quiz")
    if saved.record is None:
        run = WatchRun(level, saved.solvers, saved.interval_ms)
        run.scout()
    elif play_back:
        run = play_back(level, saved, progress)
    else:
        raise bad_field("record")
    run.seek(saved.step)
    run.finish_work(progress)
    if run.step != saved.step:
        raise bad_field("step")
    run.owed_ms, run.reverse, run.quiz = saved.owed_ms, saved.reverse, saved.quiz
    return run


def _saved_moves(moves: Sequence[Move]) -> SavedMoves:
    return SavedMoves("".join(LETTERS[move.direction] for move in moves), [move.at_ms for move in moves])


def _moves(saved: SavedMoves) -> tuple[Move, ...]:
    check_length(len(saved.moves))
    if len(saved.moves) != len(saved.at_ms) or not set(saved.moves) <= WAYS.keys():
        raise bad_field("moves")
    return tuple(Move(WAYS[letter], at_ms) for letter, at_ms in zip(saved.moves, saved.at_ms, strict=True))


def _saved_play(run: PlayRun) -> SavedPlay:
    race = run.race
    return SavedPlay(
        runners=[_saved_moves(player.moves) for player in run.players],
        race=SavedRace(race.opponent, race.pace_ms, _saved_moves(race.ghost)) if race else None,
        countdown_ms=run.countdown_ms,
        hinted=run.hinted,
        gave_up=run.gave_up,
        par=run.par,
        winnable=run.winnable,
        clockwork=SavedClockwork(run.layouts, run.playhead.step) if isinstance(run, ClockworkRun) else None,
    )


def _play_run(saved: SavedPlay, level: Level, seen: bytes, progress: Progress) -> PlayRun:
    race = Race(saved.race.opponent, saved.race.pace_ms, _moves(saved.race.ghost)) if saved.race else None
    run = _clockwork_run(saved, level, progress) if level.maze.lay else PlayRun(level, race=race)
    if len(saved.runners) != len(run.players):
        raise bad_field("runners")
    if len(seen) != len(run.seen or b"") or seen.translate(None, b"\0\1"):
        raise bad_field("seen")
    for player, moves in zip(run.players, map(_moves, saved.runners), strict=True):
        for count, move in enumerate(moves):
            progress(count / len(moves))
            if player.move(move) is None:
                raise bad_field("moves")
            check_length(*length_of(run))
    run.seen = bytearray(seen) or None
    run.countdown_ms, run.hinted, run.gave_up = saved.countdown_ms, saved.hinted, saved.gave_up
    run.par, run.winnable = saved.par, saved.winnable
    return run


def _clockwork_run(saved: SavedPlay, level: Level, progress: Progress) -> ClockworkRun:
    run, maze = ClockworkRun(level), level.maze
    if not saved.clockwork or any(runner.moves for runner in saved.runners):
        raise bad_field("clockwork")
    for laid in saved.clockwork.layouts:
        legal = {block for block in laid if block < len(maze.tiles) and can_lay(maze, block)}
        if not len(legal) == len(laid) <= maze.lay:
            raise bad_field("layouts")
    run.take_layouts(saved.clockwork.layouts)
    run.playhead.seek(saved.clockwork.step)
    run.playhead.finish_work(progress)
    if run.playhead.step != saved.clockwork.step:
        raise bad_field("step")
    return run


def _wind_clock(run: PlayRun, elapsed_ms: int, progress: Progress) -> None:
    """By stages, since a solver rat in a large maze has millions of steps to catch up."""
    if run.race and run.race.opponent is Opponent.SOLVER:
        for at_ms in range(0, elapsed_ms, run.race.pace_ms * _RIVAL_STEPS):
            progress(at_ms / elapsed_ms)
            run.set_clock(at_ms)
    run.set_clock(elapsed_ms)
