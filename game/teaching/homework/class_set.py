"""A different maze for each student, all of them as much work to trace."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from game.directions import Moves
from game.errors import UserError
from game.generators import Recipe, generate
from game.i18n import ngettext
from game.maze import Maze
from game.progress import Progress
from game.solvers import SOLVERS, run_to

MAX_STUDENTS = 500
USUAL_RECIPE = Recipe(8, 8, "blocks")

_PILOT, _TRIES_EACH, _MOST_BLOCKS = 300, 200, 6_000_000
_SEEDS = 1_000_003  # Apart, so that the sets of neighbouring seeds share no maze.


class _Trial(NamedTuple):
    maze: Maze
    steps: int
    pops: int
    path: tuple[int, ...]

    def matches(self, least: "_Trial") -> bool:
        """Each figure is at most a tenth over `least`'s, so any two matches are within a tenth."""
        return all(
            low <= mine and 10 * mine <= 11 * low for mine, low in zip(self[1:3], least[1:3], strict=True)
        )


def equal_mazes(
    recipe: Recipe, moves: Moves, solver: str, count: int, most_steps: int, progress: Progress
) -> list[Maze]:
    """With different answers too, as far as can be, and within `most_steps` if such mazes are common."""
    tries = min(_PILOT + _TRIES_EACH * count, _MOST_BLOCKS // (recipe.rows * recipe.cols))
    by_path: dict[tuple[int, ...], Maze] = {}
    mazes: dict[Maze, None] = {}
    trials = _trials(recipe, moves, solver, tries)
    pilot = []
    for trial in islice(trials, _PILOT):
        progress(0)
        pilot.append(trial)
    least = _typical(pilot, most_steps)
    for tried, trial in enumerate(chain(pilot, trials)):
        progress(max(tried / tries, len(by_path) / count))
        if trial.matches(least):
            by_path.setdefault(trial.path, trial.maze)
            mazes[trial.maze] = None
            if len(by_path) == count:
                break
    if len(mazes) < count:
        raise UserError(
            ngettext(
                "found only {count} maze of equal work, not {wanted}; try another size or generator",
                "found only {count} mazes of equal work, not {wanted}; try another size or generator",
                len(mazes),
                wanted=count,
            )
        )
    return list(dict.fromkeys(chain(by_path.values(), mazes)))[:count]


def _trials(recipe: Recipe, moves: Moves, name: str, tries: int) -> Iterator[_Trial]:
    first = recipe.seed % 10**30 * _SEEDS
    for seed in range(first, first + tries):
        solver = SOLVERS[name](generate(replace(recipe, seed=seed)), moves)
        run_to(solver)
        yield _Trial(solver.maze, solver.step, solver.counters().pops, tuple(solver.path()))


def _typical(pilot: Sequence[_Trial], most_steps: int) -> _Trial:
    """The commonest amount of work, among mazes that call for more backtracking than most."""
    short = [trial for trial in pilot if trial.steps * 11 // 10 <= most_steps]
    pool = short if 5 * len(short) >= len(pilot) else pilot
    pops = max(sorted(trial.pops for trial in pool)[len(pool) * 7 // 10], 1)
    worthy = [trial for trial in pool if trial.pops >= pops] or pool
    return max(worthy, key=lambda least: len({trial.maze for trial in worthy if trial.matches(least)}))
