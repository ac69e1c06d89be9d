"""Moves plates, gates and a pouch's doors after the rules have."""

from game.maze import DOORS
from game.rules.engine import Rules, State
from game.ui.board.state import Fitting

_MOVE_MS = 200
_MOST_WIRES = 8  # More would be a tangle, and the emblems still tell what belongs together.


class FittingMover:
    def __init__(self, rules: Rules, state: State) -> None:
        self._rules, self._tiles, layout = rules, rules.maze.tiles, rules.layout
        self._plates_of = {gate: layout.plates_of[self._tiles[gate]] for gate in layout.gates}
        self._wires: dict[int, list[int]] = {}
        if sum(map(len, self._plates_of.values())) <= _MOST_WIRES:
            for gate, plates in self._plates_of.items():
                for plate in plates:
                    self._wires.setdefault(plate, []).append(gate)
        self._shares = dict.fromkeys((*layout.plates, *layout.gates), 0.0)
        self.aim(state)
        self.update(0, instant=True)

    @property
    def moving(self) -> bool:
        return any(share != (block in self._moved) for block, share in self._shares.items())

    def aim(self, state: State) -> None:
        rules = self._rules
        doors = rules.opened_doors(state)
        self._moved = rules.pressed_plates(state) | rules.open_gates(state) | doors
        # A shut door is part of the ground.
        kept = {
            at: share for at, share in self._shares.items() if at in doors or self._tiles[at] not in DOORS
        }
        self._shares = dict.fromkeys(doors, 0.0) | kept

    def update(self, ms: float, instant: bool) -> None:
        step = 1 if instant else ms / _MOVE_MS
        for block, share in self._shares.items():
            self._shares[block] = min(1, share + step) if block in self._moved else max(0, share - step)

    def missing_plates(self, gate: int) -> frozenset[int]:
        return self._plates_of[gate] - self._moved

    def fittings(self) -> list[Fitting]:
        return [
            Fitting(at, share, self._label(at), self._wires.get(at, ())) for at, share in self._shares.items()
        ]

    def _label(self, block: int) -> str:
        """A shut gate with several plates counts them."""
        plates = self._plates_of.get(block, frozenset())
        return (
            f"{len(plates & self._moved)}/{len(plates)}"
            if len(plates) > 1 and block not in self._moved
            else ""
        )
