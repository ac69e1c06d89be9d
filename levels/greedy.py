"""A player with no plan, to measure whether the campaign needs one: `python levels/greedy.py`.

It walks by the shortest way to the nearest cheese or key, again and again, and then to the exit. It
knows every tile and sees through fog, but takes no notice of cats.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.directions import Direction, Moves
from game.formats import read_file
from game.maze import Maze
from game.resources import LEVELS
from game.rules.par import search
from game.rules.puzzle import Event, Puzzle, State


class Result(NamedTuple):
    ending: str  # "won", "caught", or "stuck" where some cheese or the exit is out of reach.
    moves: int


def play(maze: Maze, moves: Moves) -> Result:
    puzzle = Puzzle(maze, moves)
    state, count = puzzle.start, 0
    while state.rat not in maze.exits:
        way = _next_way(puzzle, state)
        if way is None:
            return Result("stuck", count)
        for direction in way:
            turn = puzzle.move(state, direction)
            assert turn is not None
            state, count = turn.state, count + 1
            if Event.CAUGHT in turn.events:
                return Result("caught", count)
    return Result("won", count)


def _next_way(puzzle: Puzzle, now: State) -> list[Direction] | None:
    """To the nearest item while cheese is left; then to the exit, or to a key if that is shut off."""

    def is_exit(state: State) -> bool:
        return state.rat in puzzle.maze.exits

    def has_more(state: State) -> bool:
        return (state.cheese, state.keys) != (now.cheese, now.keys)

    way_out = _shortest_way(puzzle, now, is_exit) if now.cheese == puzzle.all_cheese else None
    return way_out or _shortest_way(puzzle, now, has_more)


def _shortest_way(puzzle: Puzzle, now: State, is_goal: Callable[[State], bool]) -> list[Direction] | None:
    first = now._replace(cats=())
    ways: dict[State, list[Direction]] = {first: []}
    queue = deque([first])
    while queue:
        state = queue.popleft()
        if is_goal(state):
            return ways[state]
        if state.rat in puzzle.maze.exits:
            continue
        for direction in puzzle.moves.order:
            turn = puzzle.move(state, direction)
            if turn and turn.state not in ways:
                ways[turn.state] = [*ways[state], direction]
                queue.append(turn.state)
    return None


def _par_and_states(maze: Maze, rule: str) -> tuple[int, int]:
    puzzle = Puzzle(maze, Moves.parse(rule))
    route, states = search(puzzle, puzzle.start, puzzle.all_cheese)
    assert route is not None
    return len(route.moves), states


def main() -> None:
    print("| Place | Level | Par | Greedy | States | Par, 8 | States, 8 |")
    print("|---|---|--:|--:|--:|--:|--:|")
    for path in sorted(LEVELS.glob("campaign/*/*.txt")):
        level = read_file(path).level
        par, states = _par_and_states(level.maze, "4")
        result = play(level.maze, Moves())
        greedy = result.moves if result.ending == "won" else result.ending
        cells = (level.place, level.name, par, greedy, states, *_par_and_states(level.maze, "8"))
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
