"""Runs `maze-rat` with the arguments after the first, and prints the one figure that the first names.

It watches only the window, so it runs against the release too.
"""

import os
import sys
import threading
import time
import traceback

import pygame

from game.cli import main

_SETTLING_S, _MEASURED_S = 2, 4
_flips = 0


class Window(pygame.Window):
    def flip(self):
        global _flips
        super().flip()
        _flips += 1
        if sys.argv[1] == "first-frame":
            os._exit(0)


def _wait_until_drawn(frames):
    while _flips < frames:
        time.sleep(0.1)


def _idle(scancode):
    """Percent of a core, all threads counted, once the game has run for a while and that key is tapped."""
    _wait_until_drawn(90)
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0))
    time.sleep(_SETTLING_S)
    began = time.process_time()
    time.sleep(_MEASURED_S)
    return (time.process_time() - began) / _MEASURED_S * 100


def _peak_megabytes():
    """When the game has come to rest: it may well draw nothing for a while as it builds the maze."""
    import resource

    _wait_until_drawn(90)
    while True:
        frames, began = _flips, time.process_time()
        time.sleep(_MEASURED_S)
        if _flips == frames and time.process_time() - began < _MEASURED_S / 10:
            unit = 1 if sys.platform == "darwin" else 1024
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


_FIGURES = {
    "first-frame": threading.Event().wait,
    "paused": lambda: _idle(pygame.KSCAN_SPACE),
    "in the pause menu": lambda: _idle(pygame.KSCAN_ESCAPE),
    "memory": _peak_megabytes,
}


def _report():
    try:
        print(_FIGURES[sys.argv[1]](), flush=True)
        os._exit(0)
    finally:
        traceback.print_exc()
        os._exit(1)


pygame.Window = Window
threading.Thread(target=_report, daemon=True).start()
main(sys.argv[2:])
