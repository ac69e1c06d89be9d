"""The fixed-timestep loop: the game advances in equal ticks, whatever the frame rate."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.devices import desktop
from game.devices.actions import Context, FocusLost
from game.devices.window import Window
from game.errors import UserError
from game.i18n import _
from game.scenes import router, shortcuts
from game.scenes.core.shell import Shell

TICK_MS = 10
LONGEST_FRAME_MS = 250  # After a stall the game loses time instead of lurching ahead.

_ASLEEP_MS = 120_000  # No stall is so long: the computer slept, and the player was away.
_FRAME_RATE = 60
_SPARE_MS = 9  # What a frame may spend on seeking or on running flat out.


class Clock:
    def __init__(self) -> None:
        self._pacer = pygame.Clock()

    def now_ms(self) -> int:
        return time.perf_counter_ns() // 1_000_000

    def rest(self) -> None:
        self._pacer.tick(_FRAME_RATE)


class Loop:
    def __init__(self, shell: Shell, window: Window, clock: Clock) -> None:
        self.shell, self.window, self.clock = shell, window, clock
        self._last_ms = clock.now_ms()
        self._owed_ms = 0
        self._events: deque[pygame.Event] = deque()
        self._drawn_epoch = -1
        self._screensaver = desktop.Screensaver()

    def run(self) -> None:
        while not self.shell.quitting:
            self.frame()
            self.clock.rest()

    def frame(self) -> None:
        with self.shell.jobs.paused():
            self.advance()
            changed = self.shell.epoch != self._drawn_epoch
            if changed:
                self._draw()
        if changed:
            self.window.native.flip()  # It may wait for the display, and jobs can use that time.

    def advance(self) -> None:
        """A frame without its drawing."""
        shell, stack = self.shell, self.shell.stack
        self._events.extend(desktop.events())  # On Windows this waits while the title bar is held.
        ms = self._time_passed()
        self._screensaver.age(ms)
        shell.resize(self.window.surface.size, self.window.pixel_ratio)

        self._carry_out_requests()
        for job in shell.jobs.finished():
            with self._step():
                job.deliver()
            shell.invalidate()
        # Time that has passed comes first: it belongs to the state before this frame's input.
        ticks, self._owed_ms = divmod(self._owed_ms + ms, TICK_MS)
        with self._step():
            for _tick in range(ticks):
                stack.top.tick(TICK_MS)
        self._take_input(ms)
        deadline = self.clock.now_ms() + _SPARE_MS
        with self._step():
            for scene in stack.moving:
                scene.work_until(lambda: self.clock.now_ms() < deadline)
                scene.animate(ms)
        shell.follow_place()
        shell.writer.tick(ms)
        for notice in shell.profile.notices():
            shell.warn(notice)
        if shell.toasts.age(ms):
            shell.invalidate()

    def _time_passed(self) -> int:
        """Since the last frame. Of a stall, only a run against the clock gets the whole."""
        now = self.clock.now_ms()
        passed, self._last_ms = now - self._last_ms, now
        if passed > _ASLEEP_MS:
            shortcuts.hand_over(self.shell, FocusLost())
        elif passed > LONGEST_FRAME_MS:
            self.shell.stack.top.on_stall(passed - LONGEST_FRAME_MS)
        return min(passed, LONGEST_FRAME_MS)

    def _take_input(self, ms: int) -> None:
        shell, stack = self.shell, self.shell.stack
        while self._events and not stack.top.holds_input and not shell.quitting:
            event = self._events.popleft()
            shell.quitting |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
            if event.type == pygame.WINDOWFOCUSGAINED:
                self.window.tell_input_method()
            for item in shell.controls.translate(event, stack.top.context, stack.top.diagonal_stick):
                if shell.controls.using_pad:
                    self._screensaver.postpone()
                with self._step():
                    shortcuts.hand_over(shell, item)
            shell.invalidate()
        if not stack.top.holds_input:
            for press in shell.controls.repeats(ms):
                with self._step():
                    shortcuts.hand_over(shell, press)
                shell.invalidate()

    def _draw(self) -> None:
        shell, window = self.shell, self.window
        window.set_fullscreen(shell.settings.fullscreen)
        window.set_title(_("Maze Rat"))
        surface = window.surface
        shell.resize(surface.size, window.pixel_ratio)
        self._drawn_epoch = shell.epoch
        for scene in shell.stack.shown:
            scene.draw(surface)
        shell.toasts.draw(surface, shell.appearance.style, max(scene.foot for scene in shell.stack.shown))
        window.set_text_field(shell.stack.top.text_field)
        if shell.stack.top.context is Context.WATCH:  # A class may watch for long, and touch nothing.
            self._screensaver.postpone()

    @contextmanager
    def _step(self) -> Iterator[None]:
        """What is refused becomes a message, and play goes on. Then the scenes get what they asked for."""
        try:
            yield
        except UserError as error:
            self.shell.warn(error)
        self._carry_out_requests()

    def _carry_out_requests(self) -> None:
        if self.shell.requests:
            with self._step():
                router.carry_out(self.shell, self.shell.requests.popleft())
