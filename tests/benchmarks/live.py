"""The game as a player has it: the real clock, real threads, and a rest after each frame."""

import time

import pygame

from game.app import App
from game.scenes.play import PlayScene
from tests.harness import key_event

FULL_HD = (1920, 1080)

_PATIENCE_S = 300


class LiveGame:
    def __init__(self):
        self.app = App(FULL_HD)
        self.shell = self.app.shell
        self.app.warm_up()
        self.frame()

    @property
    def run(self):
        return self.shell.find(PlayScene).run

    @property
    def busy(self):
        """A job, a seek or a trace is under way."""
        top = self.shell.top
        return hasattr(top, "job") or getattr(getattr(top, "run", None), "busy", False)

    def frame(self):
        self.app.loop.frame()
        self.app.loop.clock.rest()

    def tap(self, chord):
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(key_event(kind, chord))

    def frames_while(self, condition):
        """One frame at least. Yields after each."""
        deadline = time.monotonic() + _PATIENCE_S
        while True:
            yield self.frame()
            if not condition():
                return
            if time.monotonic() > deadline:
                raise TimeoutError(f"still at work in {type(self.shell.top).__name__}")

    def frames_for(self, seconds):
        end = time.monotonic() + seconds
        return self.frames_while(lambda: time.monotonic() < end)

    def wait(self, seconds):
        list(self.frames_for(seconds))

    def finish_work(self):
        list(self.frames_while(lambda: self.busy))
