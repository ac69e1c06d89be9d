import random

import pytest

from game.pieces import cut, filled, frozen, thawed


@pytest.mark.parametrize("length", [0, 1, 2**18 - 1, 2**18, 2**19 + 5])
def test_pieces_make_the_whole(length):
    data = random.Random(length).randbytes(length)
    assert filled(length, 7) == bytearray([7]) * length
    assert (frozen(bytearray(data)), thawed(data)) == (data, data)
    assert (type(frozen(data)), type(thawed(data)), type(filled(length))) == (bytes, bytearray, bytearray)


@pytest.mark.parametrize("at", [0, 2**18 - 1, 2**18, 2**20])
def test_a_cut_of_mostly_blank_data_is_a_true_copy(at):
    data = bytearray(2**20 + 1)
    data[at] = 1
    pieces, expected = cut(data), bytes(data)
    data[:] = b"\7" * len(data)
    assert b"".join(pieces) == expected
