"""The shut hole, crates, scissors and twins."""

import pytest

from game import formats
from game.directions import Moves
from game.formats.mazetext import write_text
from game.rules.par import best_route


def level_of(picture, *header, version=3):
    return formats.read("\n".join([f"maze-rat: {version}", *header, "", *picture.split(), ""]).encode()).level


@pytest.mark.parametrize(
    ("picture", "header", "par"),
    [
        ("..&# .p## .SPE", ["yarn: 4"], 10),
        ("p.x. P##. .E#S", ["yarn: 3"], 8),
        (".S## .PEp ..p.", ["yarn: 4", "rats: 2", "hint: One holds the plate."], 9),
    ],
)
def test_the_three_examples(picture, header, par):
    level = level_of(picture, *header)
    assert len(best_route(level.maze, Moves()).moves) == par
    assert formats.read(write_text(level)).level == level
