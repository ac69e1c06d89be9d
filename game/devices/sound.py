"""Effects and music. With no sound card, silence."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.resources import ASSETS


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes its complaints straight to the error stream's descriptor."""
    if sys.__stderr__ is None:  # There is no console, and so no such descriptor.
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


class Sound:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._effects_volume = self._music_volume = 0.0

    def start(self) -> None:
        with suppress(pygame.error, OSError, NotImplementedError), _hushed():
            pygame.mixer.init(buffer=512)
            for path in (ASSETS / "sounds").glob("*.wav"):
                if path.stem == "music":
                    pygame.mixer.music.load(path)
                else:
                    self._effects[path.stem] = pygame.mixer.Sound(path)
            pygame.mixer.music.set_volume(self._music_volume)
            pygame.mixer.music.play(loops=-1, fade_ms=1500)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music
        if self._effects:
            pygame.mixer.music.set_volume(music)

    def play(self, name: str) -> None:
        if self._effects and self._effects_volume:
            self._effects[name].set_volume(self._effects_volume)
            self._effects[name].play()
