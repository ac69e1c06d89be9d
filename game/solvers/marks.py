"""What a solver has written on each block: one byte, a kind plus a link.

The high four bits are the kind, in rising order of prominence, so that the largest byte of a group
of blocks is the one to show when they share a pixel. The low four are 0, or 1 plus the `Direction`
that leads back to the block which this one was reached from.
"""

from game.directions import Direction

KIND = 0xF0
LINK = 0x0F

FREE = 0x00
SOLID = 0x01  # A wall; the one byte whose low bits are not a link.
DEAD = 0x10  # A dead end that the rat backed out of: a chalk cross.
FILLED = 0x20  # Plugged by dead-end filling.
VISITED = 0x30
VISITED_BACK = 0x40  # Visited by a search that runs from the exit.
FRONTIER = 0x50
FRONTIER_BACK = 0x60
THREAD = 0x70  # On the stack, or on the way that a walker has come: yarn along the link.
PATH = 0x80  # On the path found. Solvers never write this; `rules.watch` paints it over a copy.

# Changes of kind that keep the link.
CROSSED_OUT = THREAD ^ DEAD  # Exclusive-or turns either into the other.
TAKEN = FRONTIER - VISITED  # Subtracting it turns either frontier into its visited kind.


def link(mark: int) -> Direction | None:
    return Direction((mark & LINK) - 1) if mark & KIND and mark & LINK else None
