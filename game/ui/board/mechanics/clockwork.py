"""What clockwork adds to the board: laid blocks, the last route, a sprung trap, and the rat's order."""

import pygame
from pygame import Vector2

from game.rules.clockwork_run import ClockworkRun
from game.rules.laying import Fate
from game.ui.board.camera import Pixel
from game.ui.board.figures import in_view, zoomed_sprite
from game.ui.board.mechanics.hinges import POSES
from game.ui.board.palettes import CREAM, INK
from game.ui.board.state import Frame, MechanicView
from game.ui.kit.sprites import blit_centred, mix, posed
from game.ui.kit.text import haloed

_DROP_MS, _SNAP_MS = 140, 160
_TAB_OFF = 0.62  # Blocks from the rat's middle.
_TAB_SIZES = (0.56, 0.5, 0.46, 0.43)  # The sooner a direction is tried, the larger its tab.


class ClockworkView(MechanicView):
    def __init__(self, run: ClockworkRun) -> None:
        self._run = run
        self.ghost: int | None = None  # Where a block would go.
        self.snap = 0.0  # 0 to 1, how far the trap has shut.
        self._heights = dict.fromkeys(run.laid, 0.0)  # 1 to 0, as each block is put down.

    @property
    def moving(self) -> bool:
        return any(self._heights.values()) or 0 < self.snap < 1

    def update(self, ms: float, instant: bool, blocks_to_go: list[int]) -> None:
        ms = float("inf") if instant else ms
        self._heights = {
            block: max(0, self._heights.get(block, 1) - ms / _DROP_MS) for block in self._run.laid
        }
        sprung = self._run.attempt.fate is Fate.TRAPPED and not any(blocks_to_go)
        self.snap = min(1, self.snap + ms / _SNAP_MS) if sprung else 0

    def draw_flat(self, frame: Frame) -> None:
        """The last route, in pencil, for as long as the rat waits."""
        surface, camera, board, palette, close_up = frame
        if self._run.playhead.step or not close_up:
            return
        colour, zoom = mix(palette.floor, palette.thread, 0.45), camera.zoom
        for block, before in self._run.last_route.items():
            if pixel := in_view(camera, board.maze.position(block)):
                end, start = Vector2(pixel), Vector2(camera.to_screen(board.maze.position(before)))
                for share in 0, 0.17, 0.33, 0.67, 0.83, 1:
                    pygame.draw.aacircle(surface, colour, start.lerp(end, share), zoom * 0.03)
                tip, back = start.lerp(end, 0.56), (start - end) * 0.14
                pygame.draw.polygon(surface, colour, [tip, tip + back.rotate(32), tip + back.rotate(-32)])

    def draw_raised(self, frame: Frame) -> None:
        surface, camera, board, _palette, _close_up = frame
        at, zoom = board.maze.position, camera.zoom
        if self.snap:
            shut = posed("trap", round(zoom * 0.96), round(self.snap * POSES) / POSES)
            blit_centred(surface, shut, camera.to_screen(at(self._run.attempt.solver.position)))
        if self.ghost is not None:
            blit_centred(
                surface, zoomed_sprite(camera, "block-ghost", zoom), camera.to_screen(at(self.ghost))
            )
        for block in sorted(self._run.laid):
            (x, y), height = camera.to_screen(at(block)), self._heights.get(block, 1)
            blit_centred(surface, zoomed_sprite(camera, "block", zoom), (x, y - zoom * 0.3 * height**2))

    def draw_carried(self, frame: Frame, player: int, centre: Pixel, size: float) -> None:
        """A numbered tab for each direction. They keep to the compass, however the rat turns."""
        surface, camera, board, _palette, _close_up = frame
        for number, (way, share) in enumerate(zip(board.maze.order.order, _TAB_SIZES, strict=True), 1):
            x, y = Vector2(centre) + Vector2(way.delta[::-1]) * size * _TAB_OFF
            blit_centred(surface, zoomed_sprite(camera, "order-tab", size * share, 45 * way), (x, y))
            blit_centred(surface, haloed(str(number), max(8, round(size * share * 0.46)), INK, CREAM), (x, y))
