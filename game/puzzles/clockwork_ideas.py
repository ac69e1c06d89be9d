"""What a clockwork rat can be made to do. A level's idea is something that it does in every win."""

from collections.abc import Iterator
from itertools import pairwise

from game.maze import CHEESE, TRAP, Maze
from game.rules.laying import Blocks, Fate, Prover, can_lay, walk


def ideas_in(maze: Maze, laid: Blocks) -> set[str]:
    """Those of one winning run."""
    found = set(_in_the_walk(maze, laid) if maze.solver == "stack" else _in_the_queue(maze, laid))
    beside = {near for block in laid for near in _round(maze, block)}
    if not any(maze.tiles[block] == TRAP or block in maze.exits for block in beside):
        found.add("is turned from afar")
    return found


def yields_to_patching(maze: Maze) -> bool:
    """Whether it is won without thought, by laying each block just before the place where the rat failed."""
    prover, laid = Prover(maze), list[int]()
    while (trial := prover.trial(laid)).fate is not Fate.WON:
        floor = [block for block in trial.entered if can_lay(maze, block)]
        if len(laid) == maze.lay or not floor:
            return False
        laid.append(floor[-1])
    return True


def _round(maze: Maze, block: int) -> list[int]:
    """Its neighbours, in the rat's order."""
    return [block + maze.offset(direction) for direction in maze.order.order]


def _in_the_walk(maze: Maze, laid: Blocks) -> Iterator[str]:
    stack, came_from = [maze.start], {maze.start: 0}
    for here, there in pairwise(walk(maze, laid)):
        neighbours = _round(maze, here)
        if there in came_from:
            stack.pop()
            yield "backs up"
            if there == maze.start:
                yield "backs up to the start"
            if maze.tiles[here] == CHEESE and not set(neighbours).isdisjoint(laid):
                yield "is shut in with a cheese"
            continue
        taken = neighbours.index(there)
        for block in neighbours[:taken]:
            if block in came_from and block != came_from[here] and came_from[block] != here:
                yield "meets its yarn" if block in stack else "meets a cross"
        for block in neighbours[taken + 1 :]:
            if maze.tiles[block] == TRAP:
                yield "passes a trap"
            elif block in maze.exits:
                yield "passes the exit"
            elif maze.tiles[block] == CHEESE and block not in came_from:
                yield "passes a cheese"
        stack.append(there)
        came_from[there] = here


def _in_the_queue(maze: Maze, laid: Blocks) -> Iterator[str]:
    *before, _exit = Prover(maze).trial(laid).entered
    if any(maze.tiles[near] == TRAP for block in before for near in _round(maze, block)):
        yield "leaves a trap in the queue"
