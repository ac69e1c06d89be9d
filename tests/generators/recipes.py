"""A Hypothesis strategy for valid recipes."""

from hypothesis import strategies as st

from game.generators import GENERATORS, Recipe

PERCENT = st.integers(0, 100)


@st.composite
def recipes(draw, names=tuple(GENERATORS), longest=24, **fixed):
    rows, cols = draw(st.integers(2, longest)), draw(st.integers(2, longest))
    positions = st.none() | st.tuples(st.integers(1, rows), st.integers(1, cols))
    ends = st.tuples(positions, positions).filter(
        lambda ends: (ends[0] or (1, 1)) != (ends[1] or (rows, cols))
    )
    start, exit = draw(ends)
    fields = {
        "generator": draw(st.sampled_from(names)),
        "seed": draw(st.integers(1 - 10**40, 10**40 - 1)),
        "walls": draw(PERCENT),
        "loops": draw(st.just(0) | PERCENT),
        "mud": draw(st.just(0) | PERCENT),
        "unchecked": draw(st.booleans()),
        "rule": draw(st.sampled_from(["4", "8", "8-strict"])),
    }
    return Recipe(rows, cols, start=start, exit=exit, **fields | fixed)
