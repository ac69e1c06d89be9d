"""What a generator shows of its work: a list of changes to blocks, grouped into steps.

A change gives a block a new *look*, which is a tile, or else a mark that lies on floor. At five bytes
a change, the making of the largest maze fits in memory.
"""

from array import array

from game.directions import Direction
from game.maze import FLOOR
from game.progress import Progress

# The same bytes as the solvers' marks, so that one view draws both.
FRONTIER = 0x50
THREAD = 0x70

ENDS_STEP = 0x80  # Added to the look of a step's last change.

_BAND = 1 << 18


class BuildLog:
    def __init__(self, opening: memoryview, stride: int) -> None:
        self.opening = bytearray(opening)
        self.blocks = array("I")
        self.looks = bytearray()
        self.steps = 0
        self.fleeting: list[int] = []  # Blocks whose marks the next `dim` takes away.
        back = {1: Direction.W, stride: Direction.N, -1: Direction.E, -stride: Direction.S}
        self.yarn = {way: THREAD + 1 + direction for way, direction in back.items()}

    def show(self, block: int, look: int) -> None:
        """A change that is part of the coming step."""
        self.blocks.append(block)
        self.looks.append(look)

    def step(self, block: int, look: int) -> None:
        """The change that ends a step, at the block being worked on."""
        self.blocks.append(block)
        self.looks.append(look | ENDS_STEP)
        self.steps += 1

    def enter(self, cell: int, way: int, look: int) -> None:
        """A step into `cell` along `way`, which gives the passage behind it the same look."""
        self.show(cell - way, look)
        self.step(cell, look)

    def light(self, block: int) -> None:
        """Show a mark until the next `dim`."""
        self.fleeting.append(block)
        self.show(block, FRONTIER)

    def dim(self) -> None:
        for block in self.fleeting:
            self.show(block, FLOOR)
        self.fleeting.clear()

    def focus(self, block: int) -> None:
        """End a step at `block`, which gets a mark until the next `dim`."""
        self.fleeting.append(block)
        self.step(block, FRONTIER)

    def finish(self, block: int) -> None:
        """A step that takes the last marks away."""
        self.dim()
        self.step(block, FLOOR)

    def sweep(self, before: bytes | bytearray, after: memoryview, progress: Progress) -> None:
        """A step for each block that differs between two sets of tiles, in reading order."""
        import numpy as np

        old, new = np.frombuffer(before, np.uint8), np.frombuffer(after, np.uint8)
        for first in range(0, len(old), _BAND):
            progress(first / len(old))
            changed = np.flatnonzero(old[first : first + _BAND] != new[first : first + _BAND]) + first
            self.blocks.frombytes(changed.astype(np.uint32).tobytes())
            self.looks += (new[changed] | ENDS_STEP).tobytes()
            self.steps += len(changed)
