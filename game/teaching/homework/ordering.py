"""Puts marked blocks in the order of a path. Where a path runs beside itself, that takes a search."""

from collections.abc import Iterator, Set

from game.directions import Moves
from game.i18n import _
from game.maze import WALL, Maze, Position
from game.neighbours import Neighbours
from game.teaching.homework.answer import Unreadable
from game.teaching.homework.steps import moved, spread

_SPARE_PUSHES = 100_000


def threads(
    maze: Maze, moves: Moves, marked: Set[Position], exits: Set[Position]
) -> Iterator[list[Position]]:
    """The legal paths that use every mark once, in the stack's order: so the stack's own comes first."""
    left, goals = {row * maze.stride + col for row, col in marked}, set(map(maze.block, exits))
    if any(maze.tiles[block] == WALL for block in left) or not _may_thread(maze, moves, marked, exits):
        return
    around = Neighbours(maze.tiles, maze.stride, moves).of
    links = {block: [each for each in around(block) if each in left or each in goals] for block in left}
    links[maze.start] = [each for each in around(maze.start) if each in left or each in goals]

    def strands(block: int, head: int) -> bool:
        """A block that is passed by still needs a way in and a way out."""
        return (
            block in left and sum(each in left or each in goals or each == head for each in links[block]) < 2
        )

    stack, untried = [maze.start], [iter(links[maze.start])]
    for _push in range(_SPARE_PUSHES + 4 * len(left)):
        block = next(untried[-1], None)
        if block is None:
            untried.pop()
            left.add(stack.pop())
            if not stack:
                return
        elif block in goals and not left:
            yield [*map(maze.position, stack), maze.position(block)]
        elif block in left:
            left.remove(block)
            hopeless = any(strands(passed, block) for passed in links[stack[-1]])
            stack.append(block)
            untried.append(iter(() if hopeless else links[block]))
    raise Unreadable(_("its marks lie too close together to tell their order"))


def _may_thread(maze: Maze, moves: Moves, marked: Set[Position], exits: Set[Position]) -> bool:
    """Quick refusals: marks that are cut off or lead nowhere, or too many of one colour of a chessboard."""
    start = maze.position(maze.start)
    ground = {start, *marked, *exits}
    reached = spread(start, ground, moves)
    if not reached.keys() >= marked or reached.keys().isdisjoint(exits):
        return False
    if any(sum(moved(at, way) in ground for way in moves.order) < 2 for at in marked):
        return False
    odd = sum((sum(at) - sum(start)) % 2 for at in marked)
    return moves.diagonals or (
        odd == (len(marked) + 1) // 2 and any((sum(at) - sum(start) - len(marked)) % 2 for at in exits)
    )


def nearest_attempt(
    start: Position, marked: Set[Position], exits: Set[Position], moves: Moves
) -> list[Position]:
    """For marks that make no path: the way along them to an exit, or to their end and over the gap."""
    came_from = spread(start, marked | exits, moves)
    last = next((at for at in came_from if at in exits), None)
    path = []
    if last is None:
        last = far = next(reversed(came_from))
        if beyond := marked - came_from.keys():
            path.append(min(beyond, key=lambda at: (abs(at[0] - far[0]) + abs(at[1] - far[1]), at)))
    while last != start:
        path.append(last)
        last = came_from[last]
    return [start, *reversed(path)]
