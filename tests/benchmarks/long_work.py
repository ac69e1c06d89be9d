"""The longest wait from one frame to the next at 4096x4096, up to a second after the work ends."""

import threading
import time
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from itertools import chain, pairwise

import pygame

from game.generators import GENERATORS, Recipe
from game.maze import MAX_SIDE
from game.scenes import building, editing, exporting, launch, opening
from game.scenes.settings import SettingsScene
from game.storage import files
from tests.benchmarks.live import LiveGame
from tests.benchmarks.processes import run
from tests.benchmarks.report import Row, at_most, skipped

_TARGET_MS = 50
_AFTERMATH_S = 1  # The new scene's first frames count as part of the work.
_CANCEL_AFTER_S = 0.5


def longest_frame(game, work, begin, busy=None):
    busy = busy or (lambda: game.busy)
    stamps, shares = [time.perf_counter()], set()

    def aftermath():
        yield from game.frames_for(_AFTERMATH_S)

    begin()
    for _ in chain(game.frames_while(busy), aftermath()):
        stamps.append(time.perf_counter())
        if job := getattr(game.shell.top, "job", None):
            shares.add(round(job.share * 100))
    longest = max(after - before for before, after in pairwise(stamps))
    detail = f"takes {stamps[-1] - stamps[0] - _AFTERMATH_S:.1f} s"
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


def _recipe(generator, side=MAX_SIDE):
    return Recipe(side, side, generator, seed=1)


def _generating(game):
    for name in GENERATORS:
        watch = partial(launch.watch, game.shell, launch.generated(_recipe(name)), ["stack"], paused=True)
        yield longest_frame(game, f"generate {name}", watch)
    yield cancelled(game, "generating", partial(launch.play, game.shell, launch.generated(_recipe("wilson"))))


def _watching(game, level):
    for solver in "greedy", "bfs", "stack":
        watch = partial(launch.watch, game.shell, launch.given(level), [solver], paused=True)
        yield longest_frame(game, f"open in watch, {solver}", watch)
        yield longest_frame(game, f"seek to the end and trace, {solver}", partial(game.tap, "end"))
        if solver == "stack":
            yield longest_frame(game, "save a watched run", partial(game.tap, "f5"))
            yield cancelled(game, "loading", partial(game.tap, "f9"))
            yield longest_frame(game, "load a watched run", partial(game.tap, "f9"))
            yield longest_frame(game, "seek back to the start", partial(game.tap, "home"))


def _playing(game, level):
    foggy = launch.given(replace(level, fog=5))
    yield longest_frame(game, "open in play, with fog", partial(launch.play, game.shell, foggy))
    yield cancelled(game, "a hint", partial(game.tap, "h"))
    yield longest_frame(game, "search for a hint", partial(game.tap, "h"))
    yield longest_frame(game, "save a played run", partial(game.tap, "f5"))
    yield longest_frame(game, "load a played run", partial(game.tap, "f9"))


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
    for stage in _watching, _playing, _files, _editing:
        yield from stage(game, level)
    yield from _previewing(game)
