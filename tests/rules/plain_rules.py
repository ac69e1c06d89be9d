"""The rules of version 3 as `docs/levels.md` words them, sharing no code with the game."""

from collections import deque
from typing import NamedTuple

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


class Position(NamedTuple):
    stack: tuple
    crates: frozenset
    lying: frozenset  # The cheese and keys that have not been taken.
    loose: bool = False
    pouch: str = ""
    opened: frozenset = frozenset()


class Board:
    def __init__(self, picture, yarn, twins=False):
        self.grid = {(r, c): s for r, row in enumerate(picture.split(), 1) for c, s in enumerate(row, 1)}
        self.yarn, self.twins = yarn, twins
        self.start = Position(tuple(self.find("S")), self.find("&"), self.find("*ab"))

    def find(self, symbols):
        return frozenset(block for block, symbol in self.grid.items() if symbol in symbols)

    def free(self, now, block):
        on_it = block in now.stack or block in now.crates or block in now.lying
        return self.grid.get(block, "#") in ".S&*abpq" and not on_it

    def after(self, now, move):
        """None for a bump."""
        if move == "swap":
            return now._replace(stack=now.stack[::-1]) if self.twins else None
        (row, col), (down, right) = now.stack[-1], STEPS[move]
        ahead = row + down, col + right
        if not now.loose and now.stack[-2:-1] == (ahead,):
            now, behind = now._replace(stack=now.stack[:-1]), (row - down, col - right)
            if behind in now.crates and self.free(now, (row, col)):
                return now._replace(crates=now.crates - {behind} | {(row, col)})
            return now
        return self.pushed(now, ahead, (row + 2 * down, col + 2 * right))

    def pushed(self, now, ahead, beyond):
        symbol = self.grid.get(ahead, "#")
        if symbol == "#" or ahead in now.stack or (len(now.stack) == self.yarn + 1 and not now.loose):
            return None
        if symbol == "E" and now.lying & self.find("*"):
            return None
        if symbol in "PQ" and not self.find(symbol.lower()) <= {*now.stack, *now.crates}:
            return None
        if symbol in "AB" and ahead not in now.opened:
            if not now.pouch.endswith(symbol.lower()):
                return None
            now = now._replace(pouch=now.pouch[:-1], opened=now.opened | {ahead})
        if ahead in now.crates:
            if not self.free(now, beyond):
                return None
            now = now._replace(crates=now.crates - {ahead} | {beyond})
        if symbol in "ab" and ahead in now.lying:
            now = now._replace(pouch=now.pouch + symbol)
        now = now._replace(lying=now.lying - {ahead})
        if symbol == "o":
            return now._replace(stack=(ahead,), loose=False)
        return now._replace(stack=(*now.stack, ahead)[-self.yarn - 1 :], loose=now.loose or symbol == "x")

    def search(self):
        """Breadth first: every position that is met, with its fewest moves."""
        depths, queue = {self.start: 0}, deque([self.start])
        while queue:
            yield (now := queue.popleft()), depths[now]
            for move in () if self.won(now) else (*STEPS, "swap"):
                if (then := self.after(now, move)) and then not in depths:
                    depths[then] = depths[now] + 1
                    queue.append(then)

    def won(self, now):
        return self.grid[now.stack[-1]] == "E"

    def par(self):
        return next((depth for now, depth in self.search() if self.won(now)), None)
