"""A cellular automaton that smooths noise into caves."""

from game.generators.blocks import scatter
from game.generators.builder import Generator, MazeBuilder
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress, portion

_ROUNDS = 4
_BAND = 256  # Rows.


def build(builder: MazeBuilder, progress: Progress) -> None:
    stages = [portion(progress, n / (_ROUNDS + 1), (n + 1) / (_ROUNDS + 1)) for n in range(_ROUNDS + 1)]
    # Voting swells any majority, so noise near one half ends up with roughly the wall share asked for.
    scatter(builder, 38 + builder.walls // 4, stages[0])
    _clear_ends(builder)
    build_log = builder.begin()
    for stage in stages[1:]:
        before = bytes(builder.fenced)
        _vote(builder, before, portion(stage, 0, 0.5))
        _clear_ends(builder)
        if build_log:
            build_log.sweep(before, builder.fenced, portion(stage, 0.5, 1))


def _clear_ends(builder: MazeBuilder) -> None:
    """Corners silt up, so each end keeps a little chamber."""
    for block in builder.around(builder.start, 1) + builder.around(builder.exit, 1):
        builder.tiles[block] = FLOOR


def _vote(builder: MazeBuilder, before: bytes, progress: Progress) -> None:
    """Each block takes the side of the majority among itself and its eight neighbours."""
    import numpy as np

    old = np.frombuffer(before, np.uint8).reshape(-1, builder.stride)
    new = np.frombuffer(builder.tiles, np.uint8).reshape(-1, builder.stride)
    for top in range(1, builder.rows + 1, _BAND):
        progress((top - 1) / builder.rows)
        end = min(top + _BAND, builder.rows + 1)
        walls = (old[top - 1 : end + 1] == WALL).view(np.uint8)
        columns = walls[:-2] + walls[1:-1] + walls[2:]
        votes = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:]
        new[top:end, 1:-1] = np.where(votes >= 5, np.uint8(WALL), np.uint8(FLOOR))


GENERATOR = Generator(
    N_("Caves"),
    N_("Starts from noise. Four times over, each block becomes whatever most of the blocks around it are."),
    build,
    perfect=False,
)
