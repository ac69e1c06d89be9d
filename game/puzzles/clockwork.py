"""Finds a clockwork puzzle by changing a board, and keeping each change that leaves it no worse."""

from dataclasses import replace
from itertools import islice, permutations
from typing import NamedTuple

from game.directions import Moves
from game.generators.dice import Dice
from game.level import Level
from game.maze import CHEESE, FLOOR, TRAP, WALL, Maze
from game.progress import Progress
from game.puzzles.clockwork_ideas import ideas_in, yields_to_patching
from game.puzzles.draft import pick
from game.rules.laying import Blocks, Prover

MOST_WORK = 12_000_000  # In blocks that the rat enters, so that every machine stops at the same point.

_PATIENCE = 120  # Changes in a row that may bring no gain.
_A_BLOCK, _NO_WIN = 10, 100  # In a shortfall, so much for each block under par, and for no win at all.
_MOST_RIVALS = 3  # Further best sets are not counted.
_ORDERS = tuple(Moves("4", order) for order in permutations(Moves().order))


class Asked(NamedTuple):
    par: int
    ideas: int  # At least so many of `clockwork_ideas`.
    sizes: tuple[tuple[int, int], ...]
    pieces: tuple[bytes, ...]
    orders: tuple[Moves, ...] = (Moves(),)


ASKED = {
    1: Asked(1, 1, ((3, 4), (3, 5)), (b"*", b"*!")),
    2: Asked(2, 2, ((3, 5), (4, 4)), (b"*!", b"**")),
    3: Asked(2, 4, ((4, 5), (4, 6)), (b"*!", b"**", b"**!")),
    4: Asked(3, 4, ((4, 6), (5, 5)), (b"**!", b"***"), _ORDERS),
    5: Asked(4, 5, ((5, 5), (4, 6)), (b"**!!", b"***!"), _ORDERS),
}


def generate(difficulty: int, dice: Dice, progress: Progress) -> Level | None:
    """A board that just one set of blocks wins; None if the work runs out."""
    return _Generator(ASKED[difficulty], dice, progress).run()


def _is_all_used(maze: Maze) -> bool:
    """No row or column is all wall, and no floor is cut off."""
    rows = maze.to_rows()
    lines = (*rows, *zip(*rows, strict=True))
    return all(set(line) != {WALL} for line in lines) and Prover(maze).reaches_all_floor()


class _Generator:
    def __init__(self, asked: Asked, dice: Dice, progress: Progress) -> None:
        self._asked, self._dice, self._progress = asked, dice, progress
        self._work = 0

    def run(self) -> Level | None:
        while self._work < MOST_WORK:
            maze = self._first_board()
            shortfall, patience = self._shortfall(maze), _PATIENCE
            while shortfall and patience and self._work < MOST_WORK:
                rival = self._changed(maze)
                rivals_shortfall = self._shortfall(rival)
                patience = _PATIENCE if rivals_shortfall < shortfall else patience - 1
                if rivals_shortfall <= shortfall:
                    maze, shortfall = rival, rivals_shortfall
            if not shortfall:
                return Level(maze, par=self._asked.par)
        return None

    def _first_board(self) -> Maze:
        dice, asked = self._dice, self._asked
        rows, cols = pick(dice, asked.sizes)
        symbols = (b"SE" + pick(dice, asked.pieces) + b"#" * (rows * cols // 7)).ljust(rows * cols, b".")
        shuffled = bytes(sorted(symbols, key=lambda _symbol: dice.random()))
        return self._board(shuffled, cols, pick(dice, asked.orders))

    def _board(self, symbols: bytes, cols: int, order: Moves) -> Maze:
        maze = Maze.from_rows([symbols[first : first + cols] for first in range(0, len(symbols), cols)])
        return replace(maze, shut_hole=True, lay=self._asked.par, order=order)

    def _changed(self, maze: Maze) -> Maze:
        """Two unlike blocks change places, or one turns from wall to floor or back."""
        dice, symbols = self._dice, bytearray(b"".join(maze.to_rows()))
        one = dice.below(len(symbols))
        if symbols[one] in (WALL, FLOOR) and not dice.below(3):
            symbols[one] = WALL if symbols[one] == FLOOR else FLOOR
        else:
            other = pick(dice, [at for at, symbol in enumerate(symbols) if symbol != symbols[one]])
            symbols[one], symbols[other] = symbols[other], symbols[one]
        return self._board(bytes(symbols), maze.cols, maze.order)

    def _shortfall(self, maze: Maze) -> int:
        """0 for a finished puzzle. What is slow to find out is asked last."""
        if not (_is_all_used(maze) and (best := self._best_sets(maze))):
            return _NO_WIN
        if under_par := self._asked.par - len(best[0]):
            return _A_BLOCK * (1 + under_par)
        lacking = max(0, self._asked.ideas - len(ideas_in(maze, best[0])))
        if flaws := len(best) - 1 + lacking + yields_to_patching(maze):
            return 1 + flaws
        return int(self._has_idle_piece(maze, best))

    def _has_idle_piece(self, maze: Maze, best: list[Blocks]) -> bool:
        """A cheese or a trap without which the answer would be the same."""
        tiles = maze.tiles
        return any(
            self._best_sets(replace(maze, tiles=tiles[:block] + b"." + tiles[block + 1 :])) == best
            for block, tile in enumerate(tiles)
            if tile in (CHEESE, TRAP)
        )

    def _best_sets(self, maze: Maze) -> list[Blocks]:
        prover = Prover(maze)
        best = list(islice(prover.best_sets(), 1 + _MOST_RIVALS))
        self._work += prover.entries
        self._progress(min(1, self._work / MOST_WORK))
        return best
