"""From a kind, a difficulty and a seed to a level: the same one on every machine."""

from dataclasses import replace

from game.directions import Moves
from game.generators.dice import Dice
from game.level import Level
from game.progress import Progress, quietly
from game.puzzles.draft import pick
from game.puzzles.kinds import KINDS
from game.puzzles.stock import STOCK
from game.rules.par import best_route


def make_puzzle(kind: str, difficulty: int, seed: int, progress: Progress = quietly) -> Level:
    dice = Dice(seed * 1000 + KINDS[kind].id * 10 + difficulty)
    if not (level := KINDS[kind].make(difficulty, dice, progress)):
        return from_stock(kind, difficulty)
    return replace(level, name=KINDS[kind].title, place=pick(dice, KINDS[kind].places))


def from_stock(kind: str, difficulty: int) -> Level:
    """Made beforehand: for a first puzzle with no wait, and for the rare seed whose work runs out."""
    maze = STOCK[kind][difficulty - 1]
    route = best_route(maze, Moves())
    return Level(maze, name=KINDS[kind].title, place=KINDS[kind].places[0], par=route and route.par)
