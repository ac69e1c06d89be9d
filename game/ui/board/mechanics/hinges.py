"""For tiles that move on the spot: plates that sink, gates that rise, and doors that swing open."""

from collections.abc import Iterable

from game.rules.play import PlayRun
from game.rules.state import Turn
from game.ui.board import fog
from game.ui.board.camera import Pixel
from game.ui.board.state import Frame, MechanicView
from game.ui.board.tiles import TILE_ART
from game.ui.kit.sprites import blit_centred, posed

POSES = 8  # Few, so that the pictures are met again in the cache.


class HingedView(MechanicView):
    move_ms = 200

    def __init__(self, run: PlayRun, at_rest: Iterable[int] = ()) -> None:
        self._run = run
        self.shares = dict.fromkeys(at_rest, 0.0)  # How far each is seen to have moved, from 0 to 1.
        self.moved: frozenset[int] = frozenset()  # By the rules. A subclass sets it in `jump`.
        self.jump(run.player.state)
        self.update(0, instant=True, blocks_to_go=[])

    @property
    def moving(self) -> bool:
        return any(share != (block in self.moved) for block, share in self.shares.items())

    def follow(self, player: int, turn: Turn) -> None:
        self.jump(self._run.player.state)

    def update(self, ms: float, instant: bool, blocks_to_go: list[int]) -> None:
        step = 1 if instant else ms / self.move_ms
        for block, share in self.shares.items():
            self.shares[block] = min(1, share + step) if block in self.moved else max(0, share - step)

    def draw_tiles(self, frame: Frame, blocks: Iterable[int]) -> dict[int, Pixel]:
        """Returns those that were in sight, with their centres."""
        surface, camera, board, _palette, close_up = frame
        view, drawn = camera.visible().inflate(2, 2), {}
        for block in blocks if close_up else ():
            tile, (row, col) = TILE_ART[board.maze.tiles[block]], board.maze.position(block)
            if view.collidepoint(col, row) and fog.is_known(board, block):
                drawn[block] = centre = camera.to_screen((row, col))
                share = round(self.shares[block] * POSES) / POSES
                blit_centred(surface, posed(tile.sprite, round(camera.zoom * tile.scale), share), centre)
        return drawn
