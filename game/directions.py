"""The eight directions, and which of them a run allows."""

import re
from dataclasses import dataclass
from enum import IntEnum

from game.errors import UserError
from game.i18n import N_, _

_DELTAS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
_WORDS = (
    N_("north"), N_("north-east"), N_("east"), N_("south-east"),
    N_("south"), N_("south-west"), N_("west"), N_("north-west"),
)  # fmt: skip
_LETTERS = (N_("N"), N_("NE"), N_("E"), N_("SE"), N_("S"), N_("SW"), N_("W"), N_("NW"))
_TO_COMPASS = str.maketrans("URDL北东南西上右下左", "NESW" * 3)


class Direction(IntEnum):
    """Clockwise from north, so a value times 45 is a heading in degrees. Note that N is falsy."""

    N = 0
    NE = 1
    E = 2
    SE = 3
    S = 4
    SW = 5
    W = 6
    NW = 7

    @classmethod
    def of(cls, down: int, right: int) -> "Direction":
        return cls(_DELTAS.index((down, right)))

    @property
    def delta(self) -> tuple[int, int]:
        """Rows down and columns right."""
        return _DELTAS[self]

    @property
    def diagonal(self) -> bool:
        return self % 2 == 1

    @property
    def opposite(self) -> "Direction":
        return self.turned(4)

    @property
    def word(self) -> str:
        return _(_WORDS[self])

    @property
    def letter(self) -> str:
        """The short name for people; `name` is the one for files and scripts."""
        return _(_LETTERS[self])

    @property
    def arrow(self) -> str:
        return "↑↗→↘↓↙←↖"[self]

    def turned(self, eighths: int) -> "Direction":
        return Direction((self + eighths) % 8)


_EIGHT = "SE,S,E,N,NE,SW,W,NW"
DEFAULT_ORDERS = {"4": "E,S,W,N", "8": _EIGHT, "8-strict": _EIGHT}


@dataclass(frozen=True)
class Moves:
    """A rule ("4", "8" or "8-strict") and the order in which its directions are tried."""

    rule: str = "4"
    order: tuple[Direction, ...] = (Direction.E, Direction.S, Direction.W, Direction.N)

    @classmethod
    def parse(cls, rule: str = "4", order: str = "") -> "Moves":
        if rule not in DEFAULT_ORDERS:
            raise UserError(_("moves must be 4, 8 or 8-strict, not {rule!r}", rule=rule))
        usual = DEFAULT_ORDERS[rule]
        names = re.findall(r"[^\s,，、]+", (order or usual).upper().translate(_TO_COMPASS))
        if rule == "4" and len(names) == 1:
            names = list(names[0])
        names = [name if name in Direction.__members__ else name[::-1] for name in names]  # 东南 is ES.
        if sorted(names) != sorted(usual.split(",")):
            raise UserError(
                _(
                    "with moves {rule}, the order must name each of {usual} once, not {order!r}",
                    rule=rule,
                    usual=usual,
                    order=order,
                )
            )
        return cls(rule, tuple(Direction[name] for name in names))

    @property
    def diagonals(self) -> bool:
        return self.rule != "4"

    @property
    def strict(self) -> bool:
        """A diagonal needs both blocks beside it to be floor."""
        return self.rule == "8-strict"

    @property
    def order_text(self) -> str:
        return ",".join(direction.name for direction in self.order)

    @property
    def order_letters(self) -> str:
        """`order_text` for people."""
        return ",".join(direction.letter for direction in self.order)

    @property
    def order_arrows(self) -> str:
        return " ".join(direction.arrow for direction in self.order)
