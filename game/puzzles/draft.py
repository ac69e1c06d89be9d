"""A board that is being made, and the small changes that are tried on it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from game.generators.dice import Dice
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, FLOOR, ICE, WALL, Maze, fenced, floored
from game.puzzles.insights import apart

T = TypeVar("T")

YARN_LENGTHS = range(3, 8)

_COUNTLESS = 99
_NEAREST = 6  # A key or a plate goes on one of so many blocks nearest to its door.
_GROUND = bytes([WALL, FLOOR, ICE])


class Recipe(NamedTuple):
    """What the boards of a kind are made of."""

    pieces: bytes  # The most that it may have, as symbols. Those of one word are put down together.
    insights: tuple[int, ...]  # The fewest at each difficulty.
    needs: tuple[str, ...] = ()  # The restrictions under which none of its boards can be won.
    counts: tuple[str, ...] = ()  # Further restrictions that count towards the insights.
    matter: bytes = b""  # Par must change without the symbols of each word.
    ground: bytes = b"####....."  # Each block starts as one of these.
    yarn: bool = False
    pouch: bool = False
    twins: bool = False

    @property
    def restrictions(self) -> tuple[str, ...]:
        return self.needs + self.counts

    def insights_at(self, difficulty: int) -> range:
        """Up to those of the next difficulty."""
        limits = (*self.insights, _COUNTLESS)
        return range(limits[difficulty - 1], limits[difficulty])


def pick(dice: Dice, options: Sequence[T]) -> T:
    return options[dice.below(len(options))]


@dataclass(frozen=True)
class Draft:
    recipe: Recipe
    stride: int
    symbols: bytes  # Laid out like a maze's tiles, but with the entrance and the exit.
    yarn: int

    @cached_property
    def maze(self) -> Maze:
        symbols, recipe = self.symbols, self.recipe
        return Maze(
            rows=len(symbols) // self.stride - 2,
            cols=self.stride - 2,
            tiles=floored(symbols, b"SE"),
            start=symbols.index(ENTRANCE_SYMBOL),
            exits=(symbols.index(EXIT_SYMBOL),),
            yarn=self.yarn,
            pouch=recipe.pouch,
            shut_hole=True,
            twins=recipe.twins,
        )

    @cached_property
    def blocks(self) -> list[int]:
        """All inside the fence."""
        inner_rows = range(self.stride, len(self.symbols) - self.stride)
        return [block for block in inner_rows if 0 < block % self.stride < self.stride - 1]

    @cached_property
    def pieces(self) -> list[int]:
        """With the entrance and the exit."""
        return [block for block, symbol in enumerate(self.symbols) if symbol not in _GROUND]

    def beside(self, block: int) -> tuple[int, ...]:
        return block + 1, block + self.stride, block - 1, block - self.stride

    def putting(self, changes: dict[int, int]) -> "Draft":
        symbols = bytearray(self.symbols)
        for block, symbol in changes.items():
            symbols[block] = symbol
        return replace(self, symbols=bytes(symbols))

    def paved(self, blocks: Iterable[int], tile: int) -> "Draft":
        return self.putting(dict.fromkeys(blocks, tile))

    def removable(self) -> Iterator[list[int]]:
        """Each piece but the entrance and the exit, and each whole sheet of ice."""
        yield from ([block] for block in self.pieces if self.symbols[block] not in b"SE")
        ice = [block for block in self.blocks if self.symbols[block] == ICE]
        while ice:
            sheet = [ice.pop()]
            for block in sheet:
                sheet += [other for other in self.beside(block) if other in ice]
                ice = [other for other in ice if other not in sheet]
            yield sheet

    def cropped(self) -> "Draft":
        """Without the rows and columns at its edges that are all wall."""
        floor = [block for block in self.blocks if self.symbols[block] != WALL]
        cols = [block % self.stride for block in floor]
        starts = range(floor[0] - cols[0], floor[-1], self.stride)
        rows = [self.symbols[start + min(cols) : start + max(cols) + 1] for start in starts]
        return replace(self, stride=len(rows[0]) + 2, symbols=fenced(rows))


def first_draft(dice: Dice, recipe: Recipe, rows: int, cols: int) -> Draft:
    ground = [bytes(pick(dice, recipe.ground) for _col in range(cols)) for _row in range(rows)]
    draft = Draft(recipe, cols + 2, fenced(ground), pick(dice, YARN_LENGTHS) if recipe.yarn else 0)
    start = pick(dice, draft.blocks)
    hole = pick(dice, [block for block in draft.blocks if block != start])
    return draft.putting({start: ENTRANCE_SYMBOL, hole: EXIT_SYMBOL})


class Places(NamedTuple):
    """The blocks without a piece that the rat can reach, and those next to them."""

    route: list[int]  # Those on the best route.
    aside: list[int]  # The rest.


def changed(dice: Dice, draft: Draft, places: Places) -> Draft:
    """One change by chance. Where it finds nothing to do, the draft stays as it is."""
    return pick(dice, _CHANGES)(dice, draft, places) if all(places) else draft


def _add_pieces(dice: Dice, draft: Draft, places: Places) -> Draft:
    pieces = draft.recipe.pieces
    word = pick(dice, pieces.split())
    if any(draft.symbols.count(symbol) >= pieces.count(symbol) for symbol in word):
        return draft
    if len(word) == 1:
        return draft.putting({pick(dice, places.aside + places.route): word[0]})
    return _add_door(dice, draft, places, *word)


def _add_door(dice: Dice, draft: Draft, places: Places, key: int, door: int) -> Draft:
    """Or a gate, with its plate. It seldom bars anything unless it is the only way to a goal."""
    goal = pick(dice, [block for block in draft.pieces if draft.symbols[block] in b"*E"])
    doorways = [block for block in places.route if block in draft.beside(goal)]
    if doorways and dice.below(3):
        draft = draft.paved(set(draft.beside(goal)) - set(draft.pieces), WALL)
    else:
        doorways = places.route
    doorway = pick(dice, doorways)
    aside = [block for block in places.aside if block not in draft.beside(goal)] or places.aside
    aside = sorted(aside, key=lambda block: apart(draft.stride, block, doorway))
    return draft.putting({pick(dice, aside[:_NEAREST]): key, doorway: door})


def _move_piece(dice: Dice, draft: Draft, places: Places) -> Draft:
    piece, block = pick(dice, draft.pieces), pick(dice, places.aside + places.route)
    return draft.putting({piece: FLOOR, block: draft.symbols[piece]})


def _nudge_piece(dice: Dice, draft: Draft, places: Places) -> Draft:
    """By one block. It changes places with what is there, or digs its way into a wall."""
    piece = pick(dice, draft.pieces)
    block = pick(dice, [block for block in draft.beside(piece) if block in draft.blocks])
    displaced = FLOOR if draft.symbols[block] == WALL else draft.symbols[block]
    return draft.putting({piece: displaced, block: draft.symbols[piece]})


def _swap_pieces(dice: Dice, draft: Draft, places: Places) -> Draft:
    one, other = pick(dice, draft.pieces), pick(dice, draft.pieces)
    return draft.putting({one: draft.symbols[other], other: draft.symbols[one]})


def _bar_the_route(dice: Dice, draft: Draft, places: Places) -> Draft:
    return draft.putting({pick(dice, places.route): WALL})


def _change_ground(dice: Dice, draft: Draft, places: Places) -> Draft:
    block = pick(dice, places.aside + places.route)
    others = [tile for tile in draft.recipe.ground if tile != draft.symbols[block]]
    return draft.putting({block: pick(dice, others)})


def _change_yarn(dice: Dice, draft: Draft, places: Places) -> Draft:
    length = draft.yarn + pick(dice, (-1, 1))
    return replace(draft, yarn=length) if length in YARN_LENGTHS else draft


_CHANGES = (
    *[_add_pieces] * 5,
    *[_nudge_piece] * 5,
    *[_change_ground] * 2,
    _move_piece,
    _bar_the_route,
    _swap_pieces,
    _change_yarn,
)
