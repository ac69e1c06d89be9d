"""What a mouse's program has drawn: walls that it believes in, and colours and text on cells."""

from typing import NamedTuple

CELL_COLOURS = {
    "k": (0, 0, 0), "b": (0, 0, 179), "a": (179, 179, 179), "c": (0, 102, 102), "g": (0, 179, 0),
    "o": (179, 102, 0), "r": (204, 0, 0), "w": (255, 255, 255), "y": (179, 179, 0),
    "B": (0, 0, 51), "C": (0, 51, 51), "A": (26, 26, 26), "G": (0, 77, 0), "R": (77, 0, 0),
    "Y": (51, 51, 0), "O": (51, 26, 0), "V": (51, 0, 51),
}  # fmt: skip

WALLS, COLOUR, TEXT, KNOWN = range(4)  # The last is not drawn, but learnt: sensed, crossed or hit.


class Change(NamedTuple):
    layer: int
    block: int
    old: str
    new: str


class Drawing:
    """Each layer has a value for some blocks. An empty value is none."""

    def __init__(self) -> None:
        self.layers: tuple[dict[int, str], ...] = ({}, {}, {})
        self._before: dict[tuple[int, int], str] = {}

    def put(self, layer: int, block: int, value: str) -> None:
        values = self.layers[layer]
        if (old := values.get(block, "")) != value:
            self._before.setdefault((layer, block), old)
            if value:
                values[block] = value
            else:
                del values[block]

    def clear(self, layer: int) -> None:
        for block in list(self.layers[layer]):
            self.put(layer, block, "")

    def take_changes(self) -> list[Change]:
        """Since the last call. What was rubbed out and drawn again is no change."""
        before, self._before = self._before, {}
        changes = (Change(*key, old, self.layers[key[0]].get(key[1], "")) for key, old in before.items())
        return [change for change in changes if change.old != change.new]
