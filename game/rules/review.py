"""What a finished or half-finished run can teach: where it left the best way, and where it was lost."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.directions import Direction, Moves
from game.maze import Maze
from game.progress import Progress, portion, quietly
from game.rules.engine import Rules
from game.rules.par import Route, best_route


class Review(NamedTuple):
    played: Route
    best: Route | None  # It keeps to the player's way up to the first wasted move. None if there is no win.
    first_wasted: int | None  # Counted from 1. None if par can still be made, or never could.
    last_winnable: int | None  # After so many moves the level could still be won. None if it never could.


def review(
    maze: Maze, moves: Moves, played: Sequence[Direction | None], progress: Progress = quietly
) -> Review:
    """`played` holds no bump. Like `best_route`, this may raise `TooManyStates`."""
    rules = Rules(maze, moves)
    states, blocks, lengths = [rules.start], [maze.start], [1]
    for direction in played:
        turn = rules.move(states[-1], direction)
        assert turn is not None
        states.append(turn.state)
        blocks += turn.route
        lengths.append(len(blocks))
    own = Route(tuple(played), blocks)
    most_searches = 2 * len(states).bit_length() + 1

    @cache
    def rest(made: int) -> Route | None:
        done: int = rest.cache_info().currsize
        share = portion(progress, done / most_searches, (done + 1) / most_searches)
        return best_route(maze, moves, states[made], progress=share)

    if (whole := rest(0)) is None:
        return Review(own, None, None, None)

    def over_par(made: int) -> bool:
        return (route := rest(made)) is None or made + len(route.moves) > len(whole.moves)

    # No later move mends a wasted or a losing one, so each can be found by halving.
    winnable = bisect_left(range(len(states)), True, key=lambda made: rest(made) is None) - 1
    sound = bisect_left(range(min(winnable, len(whole.moves)) + 1), True, key=over_par) - 1
    ending = rest(sound)
    assert ending is not None
    best = Route((*played[:sound], *ending.moves), (*blocks[: lengths[sound] - 1], *ending.blocks))
    return Review(own, best, sound + 1 if sound < len(played) else None, winnable)
