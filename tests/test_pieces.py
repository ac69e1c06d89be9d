import random

import pytest

from game.pieces import filled, frozen, thawed


@pytest.mark.parametrize("length", [0, 1, 2**18 - 1, 2**18, 2**19 + 5])
def test_pieces_make_the_whole(length):
    data = random.Random(length).randbytes(length)
    assert filled(length, 7) == bytearray([7]) * length
    assert (frozen(bytearray(data)), thawed(data)) == (data, data)
    assert (type(frozen(data)), type(thawed(data)), type(filled(length))) == (bytes, bytearray, bytearray)
