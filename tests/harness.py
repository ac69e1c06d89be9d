"""Drives the real loop with posted events and a clock that moves only when told."""

import pygame

from game import formats
from game.app import App
from game.directions import Direction
from game.i18n import _
from game.level import Level
from game.maze import Maze
from game.scenes.campaign.mode import play_stage
from game.scenes.core import launch
from game.scenes.opening import longer_mazes
from game.storage import old_house

ARROW = {Direction.N: "up", Direction.E: "right", Direction.S: "down", Direction.W: "left", None: "x"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


class FakeClock:
    def __init__(self):
        self.ms = 0

    def now_ms(self):
        return self.ms

    def rest(self):
        self.ms += 16


def level_of(picture, **header):
    return Level(Maze.drawn(picture), **header)


def old_level(stage_id):
    """A released level, which will not change under a test."""
    return formats.read_file(old_house.paths()[stage_id]).level


def key_event(kind, chord):
    """`chord` is a key's place, as bindings name it: `w`, `kp_8`, `ctrl+s`."""
    *modifiers, name = chord.split("+")
    return pygame.Event(
        kind,
        scancode=getattr(pygame, f"KSCAN_{name.upper()}"),
        key=ord(name) if len(name) == 1 else 0,
        mod=sum(_MODIFIERS[modifier] for modifier in modifiers),
    )


class Game:
    def __init__(self, size=(800, 600), language=""):
        self.clock = FakeClock()
        self.app = App(size, language, self.clock)
        self.shell = self.app.shell
        self.settles = True  # Each frame is followed by those that deliver its jobs.
        pygame.event.clear()
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.app.close()

    @property
    def top(self):
        return self.shell.stack.top

    @property
    def screen(self):
        return self.top.kind.__name__

    @property
    def scene(self):
        return self.shell.stack.run_scene

    @property
    def run(self):
        return self.scene.open_run

    def panel(self, kind):
        return next(panel for panel in self.top.panels if isinstance(panel, kind))

    @property
    def rat(self):
        return self.run.level.maze.position(self.run.player.state.rat)

    @property
    def surface(self):
        return self.app.window.surface

    @property
    def messages(self):
        return " | ".join(toast.message for toast in self.shell.toasts.showing)

    @property
    def texts(self):
        return [widget.text for widget in self.top.widgets if getattr(widget, "text", "")]

    def frame(self, ms=0):
        self.clock.ms += ms
        self.app.loop.frame()
        if self.settles:
            self.settle()

    def settle(self):
        """Frames that take no time, until no job or request is left."""
        while self.shell.jobs.pending or self.shell.requests:
            for job in self.shell.jobs.pending:
                job.wait()
            self.app.loop.frame()

    def wait(self, ms, frame_ms=50):
        for _frame in range(ms // frame_ms):
            self.frame(frame_ms)

    def post(self, *events):
        for event in events:
            pygame.event.post(event)
        self.frame()

    def down(self, chord):
        self.post(key_event(pygame.KEYDOWN, chord))

    def up(self, chord):
        self.post(key_event(pygame.KEYUP, chord))

    def tap(self, chords):
        """Keys parted by spaces, all within one frame."""
        self.post(
            *(key_event(kind, chord) for chord in chords.split() for kind in (pygame.KEYDOWN, pygame.KEYUP))
        )

    def type(self, text):
        self.post(pygame.Event(pygame.TEXTINPUT, text=text))

    def move_mouse(self, at, held=False, rel=(0, 0)):
        self.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=rel, buttons=(held, 0, 0)))

    def mouse(self, kind, at, button=1):
        self.post(pygame.Event(kind, pos=at, button=button))

    def click_at(self, at):
        self.move_mouse(at)
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.mouse(pygame.MOUSEBUTTONUP, at)

    def control(self, text):
        found = [control for control in self.top.controls if getattr(control, "text", "") == text]
        assert found, f"no {text!r} among {self.texts}"
        return found[0]

    def click(self, *texts):
        """Click the controls with these labels, turning the wheel to reach them."""
        for text in texts:
            for notches in [-2] * 30 + [2] * 30:
                control = self.control(text)
                if self.top.control_at(control.rect.center) is control:
                    break
                self.post(pygame.Event(pygame.MOUSEWHEEL, y=notches))
            self.click_at(control.rect.center)

    def choose(self, *labels):
        """Click the controls with these English labels, in any language."""
        self.click(*map(_, labels))

    def pose(self, name, ms=400):
        """Let the screen settle for a picture."""
        self.shell.invalidate()
        self.wait(ms, 100)
        return name

    def pixel_of(self, position):
        x, y = self.top.panes[0].camera.to_screen(position)
        return round(x), round(y)

    def go_home(self):
        self.shell.stack.pop_to(self.shell.stack.scenes[0])
        self.shell.toasts.showing.clear()
        self.frame()

    def resize(self, size):
        self.app.window.native.size = size
        self.frame()

    def play(self, level, **options):
        launch.play(self.shell, launch.given(level), **options)
        self.frame()

    def play_stage(self, stage):
        play_stage(self.shell, stage)
        self.frame()

    def play_longer_maze(self, stage_id):
        longer_mazes.play(self.shell, stage_id)
        self.frame()

    def watch(self, level, solvers=(), **options):
        launch.watch(self.shell, launch.given(level), solvers, **options)
        self.frame()

    def walk(self, directions):
        """Tap each move, waiting out mud and ice."""
        for direction in directions:
            made = len(self.run.player.moves)
            self.tap(ARROW[direction])
            for _try in range(40):
                if len(self.run.player.moves) == made:
                    self.frame(100)
