"""Lists every path that repeats no block, for when nobody watches the search."""

from collections.abc import Callable, Iterator

from game.directions import Moves
from game.maze import Maze
from game.neighbours import Neighbours

_PULSE = 16_384
_OPEN, _STACKED, _SHUT = range(3)


def every_path(
    maze: Maze, moves: Moves, pulse: Callable[[int], None] = lambda pushes: None
) -> Iterator[list[int]]:
    """In the order in which backtracking finds them. Each is the stack itself, so copy what you keep.

    Plain backtracking can spend for ever in a room that it has cut off from the exit. So, as in Johnson's
    search for cycles, a block that led nowhere stays shut until a block that was in its way is opened.
    `pulse` is told of the pushes so far, now and then, and may raise to end the search.
    """
    stack, exits = [maze.start], frozenset(maze.exits)
    neighbours = Neighbours(maze.tiles, maze.stride, moves).of
    if maze.start in exits:
        yield stack
        return
    states = bytearray(len(maze.tiles))
    states[maze.start] = _STACKED
    untried = [iter(neighbours(maze.start))]
    fruitful = pushes = 0  # The lowest `fruitful` blocks of the stack have led to an exit.
    while stack:
        for block in untried[-1]:
            if block in exits:
                fruitful = len(stack)
                stack.append(block)
                yield stack
                stack.pop()
            elif states[block] == _OPEN:
                states[block] = _STACKED
                stack.append(block)
                untried.append(iter(neighbours(block)))
                pushes += 1
                if not pushes % _PULSE:
                    pulse(pushes)
                break
        else:
            block = stack.pop()
            untried.pop()
            states[block] = _SHUT
            if fruitful > len(stack):
                fruitful = len(stack)
                _open(block, states, neighbours)


def _open(block: int, states: bytearray, neighbours: Callable[[int], list[int]]) -> None:
    """The block, and all that was shut behind it."""
    states[block], opening = _OPEN, [block]
    while opening:
        for neighbour in neighbours(opening.pop()):
            if states[neighbour] == _SHUT:
                states[neighbour] = _OPEN
                opening.append(neighbour)
