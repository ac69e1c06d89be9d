"""What the fuzzer found, cut down."""

import zlib

import pytest

from game.formats import lineart
from game.formats.text import Text
from tests.formats.samples import FIXTURES, refusal


def test_underscores_above_a_box_character_are_no_drawing():
    assert lineart.read(Text.decode(" ___\n│   o--  ".encode())) is None


@pytest.mark.parametrize(("at", "value"), [(19, 9), (23, 7), (24, 3), (28, 9), (44, 0xF8)])
def test_a_png_with_good_checksums_but_bad_contents_never_reaches_the_decoder(at, value, capfd):
    """The decoder leaked memory on each, and printed to standard error."""
    data = bytearray((FIXTURES / "blocks-picture.png").read_bytes())
    data[at] = value
    for first, end in ((12, 29), (37, len(data) - 16)):
        data[end : end + 4] = zlib.crc32(data[first:end]).to_bytes(4)
    assert "damaged" in refusal(bytes(data))
    assert capfd.readouterr().err == ""


def test_a_png_with_two_headers_never_reaches_the_decoder(capfd):
    data = (FIXTURES / "blocks-picture.png").read_bytes()
    assert "damaged" in refusal(data[:33] + data[8:])
    assert capfd.readouterr().err == ""
