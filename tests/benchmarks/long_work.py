"""The longest wait from one frame to the next at 4096x4096, up to a second after the work ends."""

import threading
import time
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from itertools import chain, pairwise

import pygame

from game.directions import Moves
from game.generators import GENERATORS, Recipe
from game.maze import FLOOR, KEYS, MAX_SIDE
from game.rules.sketch import painted
from game.rules.watch import FLAT_OUT
from game.scenes import building, editing, editor_menu, exporting, launch, opening, race
from game.scenes.settings import SettingsScene
from game.solvers import SOLVERS
from game.storage import files
from tests.benchmarks.live import LiveGame
from tests.benchmarks.processes import run
from tests.benchmarks.report import Row, at_most, skipped
from tests.harness import ARROW

_TARGET_MS = 50
_AFTERMATH_S = 1  # The new scene's first frames count as part of the work.
_CANCEL_AFTER_S = 0.5
_SEEKING_WHOLE = ("stack", "bfs", "greedy")  # All ten to their ends would take a quarter of an hour.
_SAMPLE_S = 10


def _gaps(times):
    return [after - before for before, after in pairwise(times)]


def longest_frame(game, work, begin, busy=None):
    busy = busy or (lambda: game.busy)
    stamps, worked, shares = [time.perf_counter()], [time.process_time()], set()

    def aftermath():
        yield from game.frames_for(_AFTERMATH_S)

    begin()
    for _ in chain(game.frames_while(busy), aftermath()):
        stamps.append(time.perf_counter())
        worked.append(time.process_time())
        if job := getattr(game.shell.top, "job", None):
            shares.add(round(job.share * 100))
    longest, processor = max(zip(_gaps(stamps), _gaps(worked), strict=True))
    detail = (
        f"{processor * 1000:.0f} ms of it on a processor; takes {stamps[-1] - stamps[0] - _AFTERMATH_S:.1f} s"
    )
    if len(shares) > 1:
        detail += f", {len(shares)} readings of the bar"
    return at_most(work, longest * 1000, _TARGET_MS, " ms", detail)


def cancelled(game, work, begin):
    """How long the job's thread outlives a press of Esc."""
    before = set(threading.enumerate())
    begin()
    game.wait(_CANCEL_AFTER_S)
    threads = set(threading.enumerate()) - before
    if not threads:
        return Row(f"cancel {work}", "", "", None, "it was over too soon")
    return longest_frame(
        game,
        f"cancel {work}",
        partial(game.tap, "escape"),
        lambda: any(thread.is_alive() for thread in threads),
    )


def _for_a_while():
    end = time.monotonic() + _SAMPLE_S
    return lambda: time.monotonic() < end


def _recipe(generator, side=MAX_SIDE):
    return Recipe(side, side, generator, seed=1)


def _generating(game):
    for name in GENERATORS:
        watch = partial(launch.watch, game.shell, launch.generated(_recipe(name)), ["stack"], paused=True)
        yield longest_frame(game, f"generate {name}", watch)
    yield cancelled(game, "generating", partial(launch.play, game.shell, launch.generated(_recipe("wilson"))))


def _watching(game, level):
    for solver in SOLVERS:
        watch = partial(launch.watch, game.shell, launch.given(level), [solver], paused=True)
        yield longest_frame(game, f"open in watch, {solver}", watch)
        end = partial(game.tap, "end")
        if solver in _SEEKING_WHOLE:
            yield longest_frame(game, f"seek to the end and trace, {solver}", end)
        else:
            yield longest_frame(game, f"seek for {_SAMPLE_S} s, {solver}", end, _for_a_while())
        if solver == "stack":
            yield longest_frame(game, "save a watched run", partial(game.tap, "f5"))
            yield cancelled(game, "loading", partial(game.tap, "f9"))
            yield longest_frame(game, "load a watched run", partial(game.tap, "f9"))
            yield longest_frame(game, "seek back to the start", partial(game.tap, "home"))


def _comparing(game, level):
    solvers = ["astar", "dead-end-fill", "flood-fill", "tremaux"]
    compare = partial(launch.watch, game.shell, launch.given(level), solvers, interval_ms=FLAT_OUT)
    yield longest_frame(game, "compare four solvers flat out", compare, _for_a_while())


def _playing(game, level):
    foggy = launch.given(replace(level, fog=5))
    yield longest_frame(game, "open in play, with fog", partial(launch.play, game.shell, foggy))
    yield cancelled(game, "a hint", partial(game.tap, "h"))
    yield longest_frame(game, "search for a hint", partial(game.tap, "h"))
    yield longest_frame(game, "save a played run", partial(game.tap, "f5"))
    yield longest_frame(game, "load a played run", partial(game.tap, "f9"))
    yield longest_frame(game, "retry", partial(game.tap, "r"))
    yield longest_frame(game, "choose a rival", partial(race.choose, game.shell, level))


def _taking_items(game, level):
    maze = level.maze
    way = next(way for way in Moves().order if maze.tiles[maze.start + maze.offset(way)] == FLOOR)
    keyed = replace(level, maze=painted(maze, [maze.start + maze.offset(way)], KEYS[0]))
    yield longest_frame(
        game, "open in play, with a key", partial(launch.play, game.shell, launch.given(keyed))
    )
    yield longest_frame(game, "take a key", partial(game.tap, ARROW[way]))
    assert game.run.player.state.keys
    yield longest_frame(game, "undo taking it", game.shell.top.undo)


def _files(game, level):
    shell = game.shell
    for name in "maze.txt", "maze.csv", "maze.png":
        path = files.home() / name
        yield longest_frame(game, f"export {name}", partial(exporting.write_out, shell, level, path, False))
        assert path.exists()
        shell.pop()
        yield longest_frame(game, f"read {name}", partial(opening.open_file, shell, path))
        assert shell.top.level.maze.area == level.maze.area
    for name in "solution.svg", "solver.gif":
        if name.endswith(".gif") and not find_spec("PIL"):
            yield skipped(f"export {name}", "Pillow is not installed: pip install -e '.[bench]'")
            continue
        path = files.home() / name
        yield longest_frame(game, f"export {name}", partial(exporting.write_out, shell, level, path, True))
        assert path.exists()
        shell.pop()


def _editing(game, level):
    yield longest_frame(game, "open in the editor", partial(editing.edit, game.shell, level))
    editor = game.shell.top
    x, y = editor.panes[0].rect.center
    stroke = [pygame.Event(pygame.MOUSEBUTTONUP, pos=(x + 600, y), button=1)]
    stroke += [
        pygame.Event(pygame.MOUSEMOTION, pos=(x + across, y), rel=(5, 0), buttons=(1, 0, 0))
        for across in range(600, 0, -5)
    ]

    def painting():
        if stroke:
            pygame.event.post(stroke.pop())
        return stroke or editor.verdict.winnable is None

    press = partial(pygame.event.post, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
    yield longest_frame(game, "paint, and wait for the verdict", press, painting)
    assert editor.unsaved
    editor_menu.show_details(editor)
    game.wait(_AFTERMATH_S)
    rows = next(control for control in game.shell.top.controls if control.text == "Rows")
    yield longest_frame(game, "resize in the editor", partial(rows.step, -1))
    assert editor.sketch.level.maze.rows == level.maze.rows - 1
    game.shell.pop(editor)


def _previewing(game):
    shell = game.shell
    shell.push(settings := SettingsScene(shell))
    enlarge = partial(shell.change, rows=MAX_SIDE, cols=MAX_SIDE)
    yield longest_frame(game, "preview in the settings", enlarge, lambda: settings._job)
    shell.pop(settings)
    recipe = _recipe("backtracker", GENERATORS["backtracker"].longest_recorded_side)
    record = partial(building.start, shell, recipe)
    yield longest_frame(game, f"record a build, {recipe.rows}x{recipe.cols}", record)


def measure():
    if find_spec("PIL"):
        # The bytecode folder starts empty, whereas pip would have compiled Pillow.
        run("-c", "import game.formats.animation, PIL.Image; PIL.Image.preinit()")
    game = LiveGame()
    yield from _generating(game)
    level = launch.generated(_recipe("backtracker"))(lambda share: None)
    for stage in _watching, _comparing, _playing, _taking_items, _files, _editing:
        yield from stage(game, level)
    yield from _previewing(game)
