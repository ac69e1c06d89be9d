import base64
import textwrap
import zlib
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import formats
from game.cli import main
from game.directions import Direction, Moves
from game.errors import UserError
from game.generators import Recipe, generate
from game.level import Level
from game.maze import Maze
from game.puzzles.kinds import DIFFICULTIES, KINDS
from game.puzzles.making import from_stock
from game.scenes.puzzles.endless import title
from game.storage import campaign, languages, sharing

LEVEL = Level(Maze.drawn("*.S.o ####p ..EP.", yarn=4), name="毛线 one", place="workshop")
# As it was first written. It must open in every later release.
CODE = "RAT2-QXF5LOGDKTZWZ7PM4657NAZCBRTBPXFNCA5U3EC5NBTGMBAEEYTGMZS4LRNHVQL27FOCAUYLXD2PIXAD6S4AA"
WAY_OUT = tuple(Direction[way] for way in "WWEEEESSWW")


def forged(text):
    packer = zlib.compressobj(9, wbits=-15)
    return (
        "RAT2-"
        + base64.b32encode(zlib.crc32(text).to_bytes(4) + packer.compress(text) + packer.flush()).decode()
    )


def test_a_code_that_was_sent_still_opens():
    level = sharing.decode(CODE)
    assert (sharing.without_challenge(level), sharing.challenge_in(level)) == (LEVEL, (WAY_OUT, 0))


def test_every_shipped_level_and_a_bare_maze_travel_whole():
    for level in [stage.level for stage in campaign.stages()] + [Level(generate(Recipe(101, 101)))]:
        assert sharing.decode(sharing.encode(level)) == level


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_puzzle_fits_in_200_characters(language):
    languages.speak(language)
    for kind, difficulty in product(KINDS, DIFFICULTIES):
        named = {"name": title(kind, difficulty), "text": KINDS[kind].rule, "moves": Moves()}
        assert len(sharing.encode(replace(from_stock(kind, difficulty), **named))) <= 200


@pytest.mark.parametrize(
    "sent",
    [
        "[12:01] Ann: a rat-race! try {} and tell me",
        "试试这个：{}。",
        "`{}`",
        "{}\r\nSent from my phone 42",
        str.lower,
        lambda code: "> " + "\n> ".join(textwrap.wrap(code, 30, break_on_hyphens=False)),
        lambda code: "\u200b".join(code),
        lambda code: "".join(chr(ord(symbol) + 0xFEE0) for symbol in code),
    ],
)
def test_a_code_is_found_as_chat_and_mail_deliver_it(sent):
    code = sharing.encode(LEVEL)
    message = sent(code) if callable(sent) else sent.format(code)
    assert (sharing.holds_code(message), sharing.decode(message)) == (True, LEVEL)


def test_no_cut_or_wrong_symbol_gives_another_level():
    code = sharing.encode(LEVEL)
    for at in range(5, len(code) - 3):  # The last symbols hold a few bits that mean nothing.
        for spoilt in code[:at], code[:at] + ("B" if code[at] == "A" else "A") + code[at + 1 :]:
            with pytest.raises(UserError, match="has a mistake in it"):
                sharing.decode(spoilt)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("RAT3-AAAA", "newer version"),
        (forged(b"#" * (1 << 24)), "larger than a code may be"),
        (forged(b"maze-rat: 4\n\nSE\n"), "newer Maze Rat"),
        (forged(b"maze-rat: 1\nchallenge: 2\n\nS.E\n"), "do not escape"),
        (forged(b"maze-rat: 1\nchallenge: 22\n\nS#E\n"), "do not escape"),
        (forged(b"maze-rat: 1\nchallenge: 2262\n\nS.E\n"), "do not escape"),
        (forged(b"maze-rat: 1\nchallenge: 3\n\nS.\n.E\n"), "do not escape"),
        (forged(b"maze-rat: 1\nchallenge: 22\n\nS@E\n"), "do not escape"),
    ],
    ids=range(8),
)
def test_a_code_that_cannot_be_right_names_the_cause(code, cause):
    with pytest.raises(UserError, match=cause):
        sharing.decode(code)


@given(st.text("#.SE*@oPp=\n:maze-rt12yn ", max_size=60))
def test_any_content_with_a_good_checksum_is_a_level_or_a_message(text):
    try:
        level = sharing.decode(forged(text.encode()))
    except UserError as error:
        assert "cannot be used" in str(error)
    else:
        assert sharing.decode(sharing.encode(level)) == level


def test_a_maze_too_large_for_a_code_is_refused():
    with pytest.raises(UserError, match="too large for a code"):
        sharing.encode(Level(Maze.from_rows([b"." * 400] * 400)))


def test_share_and_generate_give_the_level_back(tmp_path, capsysbinary):
    (path := tmp_path / "level.txt").write_text("maze-rat: 2\nyarn: 4\n\n*.S.o\n####p\n..EP.\n")
    assert main(["share", str(path)]) == 0
    (code,) = capsysbinary.readouterr().out.decode().splitlines()
    assert main(["generate", "--code", code]) == 0
    assert capsysbinary.readouterr().out == path.read_text().encode()
    assert main(["generate", "--code", CODE]) == 0
    out, err = capsysbinary.readouterr()
    assert (formats.read(out).level, b"10 moves" in err) == (LEVEL, True)
    assert main(["generate", "--code", code[:-9]]) == 2
