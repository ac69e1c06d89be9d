"""The kinds of puzzle, and what each is made of. A change here gives other boards for the same seeds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.generators.dice import Dice
from game.i18n import N_
from game.level import Level
from game.progress import Progress
from game.puzzles import clockwork
from game.puzzles.draft import Recipe
from game.puzzles.generator import generate

DIFFICULTIES = {1: N_("Gentle"), 2: N_("Easy"), 3: N_("Tricky"), 4: N_("Hard"), 5: N_("Fiendish")}
OFFERED = (1, 3, 5)  # In the window. Blind ratings tell these apart, but not each of five from the next.


class Kind(NamedTuple):
    id: int  # It goes into the dice with the seed.
    title: str
    rule: str
    sprite: str
    places: tuple[str, ...]  # Whose art suits it.
    make: Callable[[int, Dice, Progress], Level | None]  # At a difficulty, with its par. None if it gives up.


_WALKING = ("turns away", "leaves a cheese")
_TIED = (*_WALKING, "goes back")
_WITH_CATS = ("waits", "dares a cat")

_YARN = Recipe(b"o o o * * *", needs=("ties",), counts=_TIED, insights=(2, 3, 5, 6, 8), yarn=True)
_GATES = Recipe(
    b"pP qQ p o o * *",
    needs=("passes a gate",),
    counts=(*_TIED, "ties"),
    insights=(2, 3, 5, 6, 7),
    matter=b"PQ",
    ground=b"##....",
    yarn=True,
)
_POUCH = Recipe(
    b"aA bB cC a b * *",
    needs=("holds two keys",),
    counts=(*_WALKING, "uses a key", "leaves a key", "holds three keys"),
    insights=(2, 4, 5, 7, 8),
    pouch=True,
)
_CATS = Recipe(
    b"@ @ * * *", counts=(*_WALKING, *_WITH_CATS), insights=(1, 2, 3, 4, 5), matter=b"@", ground=b"#..."
)
_ICE = Recipe(
    b"* * *", needs=("slides",), counts=_WALKING, insights=(2, 3, 4, 5, 6), matter=b"=", ground=b"##.======="
)
_MIXED = (2, 4, 5, 6, 7)
_YARN_AND_CAT = _YARN._replace(
    pieces=b"@ o o * *", counts=(*_TIED, *_WITH_CATS), insights=_MIXED, matter=b"@"
)
_YARN_ON_ICE = _YARN._replace(counts=(*_TIED, "slides"), insights=_MIXED, matter=b"=", ground=b"####...===")
_CATS_ON_ICE = _ICE._replace(
    pieces=b"@ * * *", counts=_CATS.counts, insights=_MIXED, matter=b"@ =", ground=b"##...===="
)
_CRATES = Recipe(
    b"& & pP o o *",
    needs=("pulls",),
    counts=(*_TIED, "shoves", "weighs a plate", "ties"),
    insights=(2, 5, 7, 9, 10),
    yarn=True,
)
_SCISSORS = Recipe(
    b"x pP o o * * *",
    needs=("cuts",),
    counts=(*_TIED, "ties loose yarn", "passes a gate"),
    insights=(2, 3, 5, 7, 8),
    yarn=True,
)
_TWINS = Recipe(
    b"pP qQ p * *",
    needs=("swaps", "passes a gate"),
    counts=_TIED,
    insights=(3, 5, 7, 9, 10),
    matter=b"PQ",
    yarn=True,
    twins=True,
)

KINDS = {
    "yarn": Kind(
        1,
        N_("Yarn"),
        N_("The yarn is short and cannot be crossed. A peg ties it afresh."),
        "peg",
        ("workroom", "cellar", "attic"),
        partial(generate, [_YARN]),
    ),
    "gates": Kind(
        2,
        N_("Gates"),
        N_("A gate is open while the yarn lies on all its plates."),
        "gate-p",
        ("workshop", "sewer", "laboratory"),
        partial(generate, [_GATES]),
    ),
    "pouch": Kind(
        3,
        N_("Pouch"),
        N_("Only the top key works, and it opens one door."),
        "key-a",
        ("pantry", "greenhouse", "cellar"),
        partial(generate, [_POUCH]),
    ),
    "crates": Kind(
        7,
        N_("Crates"),
        N_("Going on shoves a crate, and going back pulls it."),
        "crate",
        ("cellar", "attic", "workshop"),
        partial(generate, [_CRATES]),
    ),
    "scissors": Kind(
        8,
        N_("Scissors"),
        N_("Cut yarn trails behind you, and there is no going back."),
        "scissors",
        ("workroom", "greenhouse", "garden"),
        partial(generate, [_SCISSORS]),
    ),
    "twins": Kind(
        9,
        N_("Twins"),
        N_("A twin holds each end of the yarn. Wait to swap."),
        "rat",
        ("laboratory", "pantry", "attic"),
        partial(generate, [_TWINS]),
    ),
    "cats": Kind(
        4,
        N_("Cats"),
        N_("A cat takes two steps to your one. Its paw prints show where."),
        "cat",
        ("attic", "garden", "pantry"),
        partial(generate, [_CATS]),
    ),
    "ice": Kind(
        5,
        N_("Ice"),
        N_("On ice you slide until something stops you."),
        "ice",
        ("laboratory", "sewer", "cellar"),
        partial(generate, [_ICE]),
    ),
    "mixed": Kind(
        6,
        N_("Mixed"),
        N_("Two rules at once, and you need them both."),
        "cheese",
        ("garden", "greenhouse", "workshop", "workroom"),
        partial(generate, [_YARN_AND_CAT, _YARN_ON_ICE, _CATS_ON_ICE]),
    ),
    "clockwork": Kind(
        10,
        N_("Clockwork"),
        N_("Lay blocks to turn the rat."),
        "block",
        ("laboratory", "workshop"),
        clockwork.generate,
    ),
}
