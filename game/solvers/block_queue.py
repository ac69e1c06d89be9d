"""A queue that keeps what has been taken from it, and so serves as its own journal."""

from array import array
from collections.abc import Iterable, Sequence

from game.solvers.search import LOOK_DEPTH


class BlockQueue:
    def __init__(self, blocks: Iterable[int] = ()) -> None:
        self.blocks = array("I", blocks)
        self.taken = 0

    @property
    def size(self) -> int:
        return len(self.blocks) - self.taken

    @property
    def last_taken(self) -> int:
        """Or the first to be taken, before any has been."""
        return self.blocks[max(self.taken - 1, 0)]

    def peek(self, first: int, count: int) -> list[int]:
        return self.blocks[self.taken + first : self.taken + first + count].tolist()


def peek_across(queues: Sequence[BlockQueue], first: int, count: int) -> list[int]:
    """A slice of the blocks that wait, with the queues laid end to end."""
    blocks: list[int] = []
    for queue in queues:
        blocks += queue.peek(first, count - len(blocks))
        first = max(first - queue.size, 0)
    return blocks


def index_across(queues: Sequence[BlockQueue], block: int) -> int | None:
    front = peek_across(queues, 0, LOOK_DEPTH)
    return front.index(block) if block in front else None
