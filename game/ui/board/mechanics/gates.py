"""Plates sink and gates rise, and a dotted wire shows which belong together."""

import math

from pygame import Vector2

from game.devices.fonts import Face
from game.rules.mechanics.gates import SHUT_GATE, Gates
from game.rules.play import PlayRun
from game.rules.state import Bump, State
from game.ui.board import fog
from game.ui.board.camera import Point
from game.ui.board.mechanics.hinges import HingedView
from game.ui.board.palettes import CREAM, INK
from game.ui.board.state import BlockCue, Cue, Frame
from game.ui.board.tiles import TILE_ART
from game.ui.kit import shapes
from game.ui.kit.sprites import blit_centred
from game.ui.kit.text import render

_MOST_WIRES = 8  # More would be a tangle, and the emblems still tell what belongs together.
_LIT = (255, 243, 168)
# In blocks.
_DOT_SPACING = 0.2
_BOW = 0.4  # How far the middle of a wire lies from the straight line.
_EMBLEM = 0.3  # No dot comes nearer to the middle of its plate or gate.


class GatesView(HingedView):
    def __init__(self, gates: Gates, run: PlayRun) -> None:
        self._gates = gates
        super().__init__(run, (*gates.plates, *gates.plates_of))
        self._player = run.player
        self._wires = []
        if sum(map(len, gates.plates_of.values())) <= _MOST_WIRES:
            self._wires = sorted(
                (plate, gate) for gate, plates in gates.plates_of.items() for plate in plates
            )

    def jump(self, state: State) -> None:
        self.moved = self._gates.pressed(state) | self._gates.opened(state)

    def bumped(self, player: int, bump: Bump | None, ahead: int) -> list[BlockCue]:
        missing = self._gates.plates_of[ahead] - self.moved if bump == SHUT_GATE else ()
        return [BlockCue(plate, Cue.WANTED) for plate in missing]

    def figures(self) -> list[Point]:
        """Whatever presses a plate also hides it."""
        return [self._gates.maze.position(plate) for plate in self._gates.plates if plate in self.moved]

    def label(self, gate: int) -> str:
        """A shut gate with several plates counts them."""
        plates, moved = self._gates.plates_of[gate], self.moved
        return f"{len(plates & moved)}/{len(plates)}" if len(plates) > 1 and gate not in moved else ""

    def shown_wires(self) -> list[tuple[int, int]]:
        """More than two could tangle, unless they share an end. So only the end nearest the rat has any."""
        wires, at = self._wires, self._gates.maze.position
        if len(wires) <= 2 or set.intersection(*map(set, wires)):
            return wires
        rat = at(self._player.state.rat)
        nearest = min((end for wire in wires for end in wire), key=lambda end: math.dist(at(end), rat))
        return [wire for wire in wires if nearest in wire]

    def draw_flat(self, frame: Frame) -> None:
        self.draw_tiles(frame, self._gates.plates)

    def draw_raised(self, frame: Frame) -> None:
        zoom = frame.camera.zoom
        for gate, (x, y) in self.draw_tiles(frame, self._gates.plates_of).items():
            if words := self.label(gate):
                label = render(words, Face.BOLD, max(9, round(zoom * 0.24)), INK)
                tag = label.get_rect(center=(x, y + zoom * 0.16)).inflate(label.height // 2, 0)
                for colour, edge in (INK, max(2, label.height // 6)), (CREAM, 0):
                    shapes.rounded(frame.surface, tag.inflate(edge, edge), colour, tag.height // 3)
                blit_centred(frame.surface, label, tag.center)

    def draw_lit(self, frame: Frame) -> None:
        """A wire that went under a crate or another gate would seem to end there."""
        for plate, gate in self.shown_wires() if frame.close_up else ():
            if fog.is_known(frame.board, plate) and fog.is_known(frame.board, gate):
                _draw_wire(frame, plate, gate, lit=bool(self.shares[plate]))


def _draw_wire(frame: Frame, plate: int, gate: int, lit: bool) -> None:
    maze, zoom = frame.board.maze, frame.camera.zoom
    start, end = (Vector2(frame.camera.to_screen(maze.position(block))) for block in (plate, gate))
    dots = math.ceil(math.hypot(start.distance_to(end) / zoom, 2 * _BOW) / _DOT_SPACING)
    bow = (end - start).normalize().rotate(-90) * zoom * _BOW
    colour = TILE_ART[maze.tiles[gate]].far or INK
    outer, inner = (colour, _LIT) if lit else (CREAM, colour)
    radius = max(1, round(zoom * 0.038))
    rim, core = shapes.disc(radius + 1 + radius // 4, outer), shapes.disc(radius, inner)
    for share in (dot / dots for dot in range(dots)):
        at = start.lerp(end, share) + bow * 4 * share * (1 - share)
        if min(at.distance_to(start), at.distance_to(end)) > zoom * _EMBLEM:
            blit_centred(frame.surface, rim, (at.x, at.y))
            blit_centred(frame.surface, core, (at.x, at.y))
