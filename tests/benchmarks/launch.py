"""From starting the process to its first flip, against a bare pygame window."""

from tests.benchmarks.processes import race
from tests.benchmarks.report import at_most

_RUNS = 9
_END_AT_FIRST_FLIP = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
_BARE = """
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("brown")
window.flip()
"""
_GAME = "import game.__main__"


def measure():
    for command in (), ("play",), ("watch",):
        game = "-c", _END_AT_FIRST_FLIP + _GAME, *command, "--window", "1280x720"
        ours, bare = race(game, ("-c", _END_AT_FIRST_FLIP + _BARE), _RUNS)[:2]
        detail = f"{ours * 1000:.0f} ms against {bare * 1000:.0f} ms"
        yield at_most(" ".join(("maze-rat", *command)), ours / bare, 4, "x", detail)
