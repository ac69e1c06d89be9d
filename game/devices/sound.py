"""Effects and music. With no sound card, silence."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.resources import ASSETS

_RATE = 22_050  # That of the files. At a higher one, a tune would only take more memory.
_FADE_MS = 1500
_YARN_STEPS = {"push": 1, "pop": -1}  # Along the scale that their takes make.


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
        self._takes: dict[str, list[Path]] = {}  # Empty until there is a sound card.
        self._times_played: Counter[str] = Counter()
        self._yarn_note = 0
        self._channels: list[pygame.mixer.Channel] = []  # For the tune that plays, and the one that fades.
        self._place: str | None = None
        self._effects_volume = self._music_volume = 0.0

    def start(self) -> None:
        with suppress(pygame.error, OSError, NotImplementedError), _hushed():
            pygame.mixer.init(_RATE, buffer=256, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(2)
            self._channels = [pygame.mixer.Channel(0), pygame.mixer.Channel(1)]
            for path in sorted((ASSETS / "sounds").glob("*.wav")):
                self._takes.setdefault(path.name.partition(".")[0], []).append(path)

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music
        for channel in self._channels:
            if tune := channel.get_sound():
                tune.set_volume(music)

    def play(self, name: str) -> None:
        """A push is a note higher and a pop a note lower. Other effects go through their takes in turn."""
        if not self._takes or not self._effects_volume:
            return
        self._yarn_note += _YARN_STEPS.get(name, 0)
        self._times_played[name] += 1
        takes = self._takes[name]
        number = self._yarn_note if name in _YARN_STEPS else self._times_played[name]
        effect = pygame.mixer.Sound(takes[number % len(takes)])  # Too short to be worth keeping.
        effect.set_volume(self._effects_volume)
        effect.play()

    def play_tune(self, place: str) -> None:
        """Cross-fade to the tune of that place, unless it is playing already."""
        if not self._takes or place == self._place:
            return
        self._place = place
        tune = pygame.mixer.Sound(ASSETS / "music" / f"{place or 'house'}.ogg")
        tune.set_volume(self._music_volume)
        self._channels[0].fadeout(_FADE_MS)
        self._channels.reverse()
        self._channels[0].play(tune, loops=-1, fade_ms=_FADE_MS)
