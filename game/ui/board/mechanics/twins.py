"""The waiting twin sleeps on the far end of the yarn."""

from math import dist

from game.rules.mechanics.twins import Twins
from game.rules.play import PlayRun
from game.ui.board.camera import Pixel, Point
from game.ui.board.figures import figure_size, in_view
from game.ui.board.palettes import CREAM, INK
from game.ui.board.state import Frame, MechanicView
from game.ui.kit.sprites import blit_centred, dyed
from game.ui.kit.text import haloed

_SNORE_SECONDS = 2.4
_STEPS = 4  # Few sizes, so that the pictures are met again in the cache.


class TwinsView(MechanicView):
    def __init__(self, twins: Twins, run: PlayRun) -> None:
        self._run, self._position = run, twins.maze.position

    def figures(self) -> list[Point]:
        return [self._position(self._run.player.state.yarn[0])]

    def draw_lit(self, frame: Frame) -> None:
        (at,), rat = self.figures(), frame.board.rats[0]
        if not (pixel := in_view(frame.camera, at)):
            return
        # Where both share a block, the sleeper makes room: it shrinks into a corner.
        crowded, block = max(0, 1 - dist(at, rat.at)), figure_size(frame.camera)
        size = block * (0.95 - 0.3 * round(crowded * _STEPS) / _STEPS)
        centre = pixel[0] - 0.34 * block * crowded, pixel[1] - 0.44 * block * crowded
        blit_centred(frame.surface, dyed("twin-asleep", round(size), frame.palette.fur), centre)
        _draw_snores(frame, centre, size, rat.phase)


def _draw_snores(frame: Frame, sleeper: Pixel, size: float, seconds: float) -> None:
    for start in 0.25, 0.75:
        risen = (start + seconds / _SNORE_SECONDS) % 1
        letter = haloed("z", max(8, round(size * (0.18 + 0.2 * round(risen * _STEPS) / _STEPS))), CREAM, INK)
        spot = sleeper[0] + size * (0.24 + 0.2 * risen), sleeper[1] - size * (0.14 + 0.34 * risen)
        blit_centred(frame.surface, letter, spot)
