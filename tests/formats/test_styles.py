import random

import pytest

from tests.formats import styles
from tests.formats.samples import drawn, read


@pytest.mark.parametrize("style", styles.STYLES, ids=lambda style: style.__name__)
def test_a_random_maze_in_a_random_style_reads_back(style):
    for seed in range(8 if "picture" in style.__name__ else 20 if style is styles.workbook else 60):
        content, grid = style(random.Random(seed))
        assert drawn(read(content)) == " ".join(map("".join, grid)), f"seed {seed}"


@pytest.mark.parametrize(
    ("style", "seed"), [(styles.first_of_several, 814), (styles.numbers, 1218), (styles.line_picture, 62)]
)
def test_what_longer_runs_found(style, seed):
    content, grid = style(random.Random(seed))
    assert drawn(read(content)) == " ".join(map("".join, grid))
