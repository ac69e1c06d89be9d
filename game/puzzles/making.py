"""From a kind, a difficulty and a seed to a level: the same one on every machine."""

from game.generators.dice import Dice
from game.level import Level
from game.maze import DOORS, Maze
from game.progress import Progress, quietly
from game.puzzles.climb import Climb
from game.puzzles.draft import pick
from game.puzzles.idle import par_of
from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.puzzles.stock import STOCK


def make_puzzle(kind: str, difficulty: int, seed: int, progress: Progress = quietly) -> Level:
    dice = Dice((seed * len(KINDS) + list(KINDS).index(kind)) * len(DIFFICULTIES) + difficulty)
    place = pick(dice, KINDS[kind].places)
    maze = Climb(pick(dice, KINDS[kind].blends), difficulty, dice, progress).run()
    return _level(maze, kind, place) if maze else from_stock(kind, difficulty, seed)


def from_stock(kind: str, difficulty: int, seed: int = 0) -> Level:
    """Made beforehand: for a first puzzle with no wait, and for the rare seed whose work runs out."""
    yarn, picture = STOCK[kind][difficulty - 1]
    if picture.count("@") < 2:  # Cats move in reading order, which a mirror would change.
        down, across = (-1 if seed & bit else 1 for bit in (1, 2))
        picture = " ".join(row[::across] for row in picture.split()[::down])
    maze = Maze.drawn(picture, yarn, pouch=any(door in picture.encode() for door in DOORS))
    return _level(maze, kind, KINDS[kind].places[0])


def _level(maze: Maze, kind: str, place: str) -> Level:
    return Level(maze, name=KINDS[kind].title, place=place, par=par_of(maze))
