"""All that decides a generated maze: one recipe, one maze."""

from dataclasses import dataclass

from game.directions import Moves
from game.errors import UserError
from game.generators.table import GENERATORS
from game.i18n import _
from game.maze import MAX_SIDE, Position

MIN_SIDE = 2
MAX_SEED_DIGITS = 40


@dataclass(frozen=True)
class Recipe:
    rows: int = 21
    cols: int = 21
    generator: str = "growing-tree"
    seed: int = 0
    walls: int = 37  # Percent of the blocks, for `blocks` and `caves`.
    loops: int = 0  # Percent of the dead ends to knock through.
    mud: int = 0  # Percent of the floor.
    unchecked: bool = False  # Keep a maze even if it has no path.
    rule: str = "4"  # The moves with which there must be a path.
    start: Position | None = None
    exit: Position | None = None

    def __post_init__(self) -> None:
        if self.generator not in GENERATORS:
            names = ", ".join(GENERATORS)
            raise UserError(
                _("there is no generator {name!r}; choose from {names}", name=self.generator, names=names)
            )
        Moves.parse(self.rule)
        self._check_numbers()
        self._check_ends()

    @property
    def ends(self) -> tuple[Position, Position]:
        """The entrance and the exit, placed or not."""
        return self.start or (1, 1), self.exit or (self.rows, self.cols)

    def _check_numbers(self) -> None:
        if not (MIN_SIDE <= self.rows <= MAX_SIDE and MIN_SIDE <= self.cols <= MAX_SIDE):
            raise UserError(
                _(
                    "cannot generate a {rows}x{cols} maze; a side can be {least} to {most}",
                    rows=self.rows,
                    cols=self.cols,
                    least=MIN_SIDE,
                    most=MAX_SIDE,
                )
            )
        if abs(self.seed) >= 10**MAX_SEED_DIGITS:
            raise UserError(_("a seed can have at most {most} digits", most=MAX_SEED_DIGITS))
        if self.walls not in range(101):
            raise UserError(_("walls must be a whole percentage, 0 to 100, not {value}", value=self.walls))
        if self.loops not in range(101):
            raise UserError(_("loops must be a whole percentage, 0 to 100, not {value}", value=self.loops))
        if self.mud not in range(101):
            raise UserError(_("mud must be a whole percentage, 0 to 100, not {value}", value=self.mud))

    def _check_ends(self) -> None:
        start, exit = self.ends
        size = f"{self.rows}x{self.cols}"
        if not self._contains(start):
            raise UserError(_("the entrance {at} is outside the {size} maze", at=_label(start), size=size))
        if not self._contains(exit):
            raise UserError(_("the exit {at} is outside the {size} maze", at=_label(exit), size=size))
        if start == exit:
            raise UserError(_("the entrance and the exit are both at {at}", at=_label(start)))

    def _contains(self, position: Position) -> bool:
        return 1 <= position[0] <= self.rows and 1 <= position[1] <= self.cols


def _label(position: Position) -> str:
    return "{},{}".format(*position)
