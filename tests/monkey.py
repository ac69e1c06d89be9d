"""Sends seeded random input through every scene. `python -m tests.monkey [EVENTS] [SEED]`

It fails on an exception, a rat in a wall, a stack or memory that grows, or a file that will not open again.
"""

import ctypes
import functools
import gc
import itertools
import os
import pkgutil
import platform
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, chdir, contextmanager
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock, patch

import pygame

from game import formats
from game.devices.actions import Action
from game.errors import UserError
from game.generators import codes
from game.maze import WALL
from game.puzzles.making import from_stock
from game.resources import LEVELS
from game.rules.clockwork_run import ClockworkRun
from game.rules.par import best_route
from game.rules.play import PlayRun
from game.rules.state import TooManyStates
from game.scenes import router
from game.scenes.campaign.mode import play_stage
from game.scenes.campaign.story import EndingPage
from game.scenes.core import launch, saving
from game.scenes.core.requests import Goto
from game.scenes.core.scene import Scene
from game.scenes.editor import details, editing
from game.scenes.programs import starting
from game.scenes.puzzles import supply
from game.scenes.run.replay_scene import Panel, ReplayScene
from game.scenes.watch import building
from game.scenes.watch.worksheets import ClassSetDialog
from game.storage import campaign, files, library, settings
from game.storage.records import open_records
from game.teaching.programs.process import child
from game.teaching.programs.process.child import Program
from game.teaching.programs.process.command import join
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import Task
from tests.harness import ARROW, Game, key_event

LONGEST_SIDE = 75
DEEPEST_STACK = 40
# Allowed over the second half of a run, by when the caches of art have filled.
MOST_NEW_OBJECTS = 20_000
MOST_NEW_MB = 50

_LRU_CACHE = type(functools.cache(print))
_SCANCODES = sorted({code for name, code in vars(pygame.constants).items() if name.startswith("KSCAN_")})
_SIZES = [(800, 600)] * 6 + [(1280, 720), (1, 1), (2, 900), (1400, 3), (90, 70), (400, 300)]
_SAMPLES = Path(__file__).parent / "fixtures" / "v3"
_VERSION_3 = [formats.read_file(path).level for path in sorted(_SAMPLES.glob("*.txt"))]
_TILTS = (0, 0, -32768, 17000, 32767)
_TEXTS = [
    "7",
    "0",
    "12",
    "maze",
    "迷宫",
    " ",
    "..",
    "/",
    "~",
    "a/b",
    "\t",
    "🐀",
    "é" * 300,
    "17H4-000G",
    "{0}",
]
_PROGRAMS = [
    "print('push 1 1', 'hello', 'push 1 2', 'pop', 'visit 2 1', 'push 9 9', sep=chr(10))",
    "print('turnRight', 'setText 0 0 hi', 'setColor 0 0 R', 'moveForward', sep=chr(10))",
    "1 / 0",
]
_MAZES = [
    "S.#*.\na.A.E",
    "0 1 0\n0 1 0\n0 0 0",
    "S#E",
    "S=@>~E",
    "+-+-+\n|   |\n+-+-+",
    "SE",
    "0",
    "#",
    "[[1,",
    "(1,1) (1,2) (2,2)",
    "1 0 1\n0 1 0\n1 0 1\n\n0 0\n1 0",
]


@contextmanager
def enclosure(folder, dice):
    """Keeps the game inside `folder`, its mazes small, and its seeds the monkey's."""

    def confined(function, *allowed):
        def guarded(path, *arguments, **options):
            if not any(map(Path(os.path.realpath(path)).is_relative_to, allowed)):
                raise UserError("that is outside the enclosure")
            return function(path, *arguments, **options)

        return guarded

    def small_only(code, decode=codes.decode):
        if max((recipe := decode(code)).rows, recipe.cols) > LONGEST_SIDE:
            raise UserError("that is too large for the enclosure")
        return recipe

    def own_program(command, resolve=child.resolve):
        """Random text could name a real program, so any command runs one of ours."""
        return resolve(join([sys.executable, "-S", "-c", _PROGRAMS[len(command) % len(_PROGRAMS)]]))

    folder = Path(folder).resolve()
    places = {"HOME": str(folder), "USERPROFILE": str(folder), "MAZE_RAT_HOME": str(folder / "game")}
    with ExitStack() as stack:
        for change in (
            chdir(folder),
            patch.dict(os.environ, places, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
            patch.object(files, "listing", confined(files.listing, folder)),
            patch.object(files, "write_whole", confined(files.write_whole, folder)),
            patch.object(formats, "read_file", confined(formats.read_file, folder, LEVELS.resolve())),
            patch.dict(settings.RANGES, rows=(2, LONGEST_SIDE), cols=(2, LONGEST_SIDE)),
            patch.object(details, "MAX_SIDE", LONGEST_SIDE),
            patch.object(supply, "make_puzzle", lambda kind, level, *rest: from_stock(kind, level)),
            patch.object(child, "resolve", own_program),
            patch.object(codes, "decode", small_only),
            patch.object(launch, "new_seed", lambda: dice.randint(1, 999_999)),
        ):
            stack.enter_context(change)
        yield folder


def all_scenes():
    """The router imports a part only when it is asked for."""
    for module in pkgutil.walk_packages(import_module("game.scenes").__path__, "game.scenes."):
        import_module(module.name)
    return scene_classes() | scene_classes(Panel)


def scene_classes(kind=Scene):
    below = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return {kind}.union(*map(scene_classes, below))


class Monkey:
    def __init__(self, game, folder, dice):
        self.game, self.dice, self.folder = game, dice, folder
        self.sent, self.frames, self.deepest = 0, 0, 0
        self.frames_in = Counter()
        self._replay_parts = set()
        self._tried = Counter()
        self._held = []
        self._deeds = {
            self._tap_a_key_in_use: 40, self._tap_any_key: 4, self._hold_or_let_go: 6, self._type: 3,
            self._click_a_control: 14, self._click_anywhere: 4, self._drag: 4, self._turn_the_wheel: 4,
            self._use_a_pad: 6, self._change_focus: 1, self._resize: 0.3, self._paste: 0.1, self._drop: 0.1,
            self._head_out: 0.5,
        }  # fmt: skip
        for number, text in enumerate(_MAZES):
            (folder / f"maze {number}.txt").write_text(text)
        game.app.window.native.minimum_size = (1, 1)
        self._pad = Mock(get_axis=lambda axis: dice.choice(_TILTS))
        self._pad.name = "Monkey pad"
        game.settles, game.shell.jobs.finished = False, self._finished
        self._due_ms = {}

    @property
    def missed(self):
        reached = {kind for shown in (*self.frames_in, *self._replay_parts) for kind in shown.__mro__}
        return sorted(kind.__name__ for kind in all_scenes() - reached)

    def play_until(self, events):
        dice, game = self.dice, self.game
        while self.sent < events:
            # The more of the time a screen has had, the sooner it is left.
            if dice.random() < 0.12 * self.frames_in[game.top.kind] / (1 + self.frames):
                self.go_home()
                self._drop_in()
            # Half the frames only explore, or few of the deeper screens would ever be seen.
            deeds = dice.choices(list(self._deeds), self._deeds.values(), k=dice.randint(1, 8))
            for deed in [self._click_a_control] if dice.random() < 0.5 else deeds:
                for event in deed():
                    pygame.event.post(event)
                    self.sent += 1
            for job in game.shell.jobs.pending:
                job.wait()
            game.frame(dice.choice((0, 16, 16, 50, 250, 250)))
            game.shell.quitting = False
            self._check()

    def _drop_in(self):
        """Half the time, somewhere that chance alone would seldom reach."""
        dice, shell = self.dice, self.game.shell
        stage, mouse = dice.choice(campaign.stages()), Task(Program("mice", 5), ProgramKind.MOUSE)
        ways = [
            *(functools.partial(router.carry_out, shell, page) for page in Goto),
            lambda: editing.edit(shell, stage.level),
            lambda: play_stage(shell, stage),
            lambda: launch.play(shell, launch.given(dice.choice(_VERSION_3))),
            lambda: building.choose(shell),
            lambda: shell.stack.push(ClassSetDialog(shell)),
            lambda: launch.watch(shell, launch.given(stage.level), ["all-paths"]),
            lambda: shell.stack.push(EndingPage(shell)),
            lambda: starting.watch(shell, mouse, starting.new_maze(shell, mouse)),
        ]
        if dice.random() < 0.5:
            dice.choice(ways)()

    def go_home(self):
        if scenes := self.game.shell.stack.scenes[1:]:
            self.game.shell.stack.pop(scenes[0])

    def _check(self):
        scenes = self.game.shell.stack.scenes
        self.frames += 1
        self.frames_in[scenes[-1].kind] += 1
        if isinstance(scenes[-1], ReplayScene):
            self._replay_parts |= {type(scenes[-1]), *map(type, scenes[-1].panels)}
        self.deepest = max(self.deepest, len(scenes))
        assert len(scenes) <= DEEPEST_STACK, [type(scene).__name__ for scene in scenes]
        if self.game.scene:
            run = self.game.run
            if isinstance(run, ClockworkRun):
                rats = [run.attempt.solver.position]
                assert rats[0] not in run.laid, "the rat is inside a block"
            elif isinstance(run, PlayRun):
                rats = [player.state.rat for player in run.players] + ([run.rival.block] if run.rival else [])
            else:
                rats = [track.solver.position for track in run.tracks]
            assert all(run.level.maze.tiles[rat] != WALL for rat in rats), "a rat is inside a wall"

    def _finished(self):
        """Some jobs seem slow, by the game's clock, so that a seed always plays out in the same way."""
        now, pending = self.game.clock.ms, self.game.shell.jobs.pending
        for job in pending.copy():
            if now >= self._due_ms.setdefault(job, now + self.dice.choice((0,) * 6 + (100, 900))):
                job.wait()
                del self._due_ms[job]
                pending.remove(job)
                yield job

    def _point(self):
        width, height = self.game.surface.size
        return self.dice.randint(-5, width + 5), self.dice.randint(-5, height + 5)

    def _tap_a_key_in_use(self):
        bindings, context = self.game.shell.controls.bindings, self.game.top.context
        keys = []
        while not keys:
            keys = bindings.keys(context, self.dice.choice(list(Action)))
            keys = [key for key in keys if hasattr(pygame, f"KSCAN_{key.split('+')[-1].upper()}")]
        return _tap(self.dice.choice(keys))

    def _any_key(self):
        modifier = self.dice.choice((0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT))
        return {"scancode": self.dice.choice(_SCANCODES), "key": self.dice.randrange(128), "mod": modifier}

    def _tap_any_key(self):
        key = self._any_key()
        return [pygame.Event(pygame.KEYDOWN, key), pygame.Event(pygame.KEYUP, key)]

    def _hold_or_let_go(self):
        if self.dice.random() < len(self._held) / 3:
            return [pygame.Event(pygame.KEYUP, self._held.pop(0))]
        self._held.append(dict(self._tap_a_key_in_use()[0].dict))
        return [pygame.Event(pygame.KEYDOWN, self._held[-1])]

    def _click_a_control(self):
        """One of those tried least. If it is scrolled out of sight, the wheel brings it nearer."""
        top = self.game.top
        names = [
            (type(top), getattr(control, "text", "")[:20].rstrip("0123456789")) for control in top.controls
        ]
        if not names:
            return self._click_anywhere()
        index = min(range(len(names)), key=lambda each: self._tried[names[each]] + 2 * self.dice.random())
        rect = top.controls[index].rect
        at = rect.left + round(rect.width * self.dice.uniform(0.05, 0.95)), rect.centery
        if top.control_at(at) is None and self.dice.random() < 0.9:
            return [pygame.Event(pygame.MOUSEWHEEL, y=5 if at[1] < self.game.surface.height / 2 else -5)]
        self._tried[names[index]] += 1
        return _stroke([at], pygame.BUTTON_LEFT)

    def _click_anywhere(self):
        return _stroke([self._point()], self.dice.choice((1, 1, 1, 1, 2, 3, 4)))

    def _drag(self):
        events = _stroke([self._point() for _ in range(4)], self.dice.choice((1, 1, 1, 3)))
        return events[:-1] if self.dice.random() < 0.2 else events

    def _turn_the_wheel(self):
        return [pygame.Event(pygame.MOUSEWHEEL, y=self.dice.choice((-40, -3, -1, 0, 1, 3, 40)))]

    def _type(self):
        return [pygame.Event(pygame.TEXTINPUT, text=self.dice.choice(_TEXTS))]

    def _use_a_pad(self):
        dice = self.dice
        self.game.shell.controls.gamepads._open[0] = self._pad  # A change of focus may have unplugged it.
        if dice.random() < 0.3:
            tilt = {"axis": dice.randrange(6), "value": dice.choice(_TILTS)}
            return [pygame.Event(pygame.CONTROLLERAXISMOTION, tilt, instance_id=0)]
        kinds, button = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP), dice.randrange(16)
        return [pygame.Event(kind, instance_id=0, button=button) for kind in kinds]

    def _change_focus(self):
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.CONTROLLERDEVICEREMOVED)
        return [pygame.Event(self.dice.choice(kinds), instance_id=0)]

    def _paste(self):
        if self.dice.random() < 0.7:  # Or else what the game has copied.
            pygame.scrap.put_text(self.dice.choice(_TEXTS + _MAZES))
        return _tap("ctrl+v")

    def _drop(self):
        names = [f"maze {number}.txt" for number in range(len(_MAZES) + 1)] + ["game", "game/saves/auto.save"]
        return [pygame.Event(pygame.DROPFILE, file=str(self.folder / self.dice.choice(names)))]

    def _resize(self):
        width, height = self.game.app.window.native.size = self.dice.choice(_SIZES)
        return [pygame.Event(pygame.WINDOWRESIZED, x=width, y=height)]

    def _head_out(self):
        """Chance alone would hardly ever escape, and so never set a record or leave a ghost."""
        if self.game.screen == "ClockworkBoard" and self.game.run.level.maze.area <= 30:
            if route := best_route(self.game.run.level.maze, self.game.run.moves):
                self.game.run.lay_out(route.laid)
            return [*_tap("tab"), *_tap("space")]
        if self.game.screen != "PlayScene" or (run := self.game.run).level.maze.area > 500:
            return []
        try:
            route = best_route(run.level.maze, run.moves, run.player.state)
        except TooManyStates:
            return []
        return [event for way in (route.moves if route else ()) for event in _tap(ARROW.get(way, "x"))]


def _tap(chord):
    return [key_event(pygame.KEYDOWN, chord), key_event(pygame.KEYUP, chord)]


def _stroke(points, button):
    """A click at the one point, or a drag through them all."""
    held = tuple(button == each for each in (1, 2, 3))
    return [
        pygame.Event(pygame.MOUSEMOTION, pos=points[0], rel=(0, 0), buttons=(0, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button),
        *(
            pygame.Event(pygame.MOUSEMOTION, pos=(x, y), rel=(x - last_x, y - last_y), buttons=held)
            for (last_x, last_y), (x, y) in itertools.pairwise(points)
        ),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=points[-1], button=button),
    ]


def memory():
    """Python's live objects, and the megabytes in use if the system tells. Bounded caches do not count."""
    gc.unfreeze()  # An earlier game in this process may have frozen the caches out of sight.
    for each in gc.get_objects():
        if type(each) is _LRU_CACHE and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()
    return len(gc.get_objects()), _megabytes_in_use()


class _MallocInfo(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_size_t)
        for name in "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost".split()  # noqa: SIM905
    )


def _megabytes_in_use():
    """Resident memory would also count what has been freed and not yet given back, which is no leak."""
    mallinfo = platform.libc_ver()[0] == "glibc" and getattr(ctypes.CDLL(None), "mallinfo2", None)
    if not mallinfo:
        return 0
    mallinfo.restype = _MallocInfo
    info = mallinfo()
    return (info.uordblks + info.hblkhd) >> 20  # In the heaps, and in blocks that are mapped on their own.


def reopen_all():
    """How many files the game has written for itself. Each must open again."""
    assert not list(files.home().rglob("*.damaged-*"))
    assert not settings.open_settings().notices + open_records().notices
    runs = [saving.read_run(path) for path in files.home().rglob("*.save")]
    return len(runs) + len([formats.read_file(path) for path in library.my_mazes() + library.drafts()])


def let_loose(folder, events, seed):
    """The monkey when it is done, the memory after each quarter of its events, and the count of files."""
    dice, samples = random.Random(seed), []
    for name in "fpdf", "openpyxl":  # The game loads them when first needed, which would look like a leak.
        import_module(name)
    with enclosure(folder, dice) as inside, Game(language="en") as game:
        monkey = Monkey(game, inside, dice)
        for quarter in range(1, 5):
            monkey.play_until(events * quarter // 4)
            monkey.go_home()
            game.shell.writer.wait()
            reopened = reopen_all()
            samples.append(memory())
    (objects, megabytes), (last_objects, last_megabytes) = samples[1], samples[3]
    assert last_objects - objects <= MOST_NEW_OBJECTS, f"memory has grown: {samples}"
    assert last_megabytes - megabytes <= MOST_NEW_MB, f"memory has grown: {samples}"
    return monkey, samples, reopened


def main(events="200000", seed="1"):
    with tempfile.TemporaryDirectory() as folder:
        monkey, samples, reopened = let_loose(folder, int(events), int(seed))
    print(f"{monkey.sent} events in {monkey.frames} frames, {time.process_time():.0f} s of processor time")
    print("Frames:", ", ".join(f"{kind.__name__} {count}" for kind, count in monkey.frames_in.most_common()))
    print(f"Deepest stack: {monkey.deepest}. Files that opened again: {reopened}")
    print("Memory by quarters:", ", ".join("{} objects and {} MB".format(*sample) for sample in samples))
    if monkey.missed:
        sys.exit(f"Never reached: {', '.join(monkey.missed)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
