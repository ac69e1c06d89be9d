"""A level as one line of text, and a challenge, which adds the moves of an escape.

A code is `RAT`, a version, a dash, and in base 32 a checksum and the level's deflated maze text. Letters
and digits alone survive chat programs, and a deflated stream knows its own end, so any words may follow.
"""

import base64
import re
import unicodedata
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game import formats
from game.directions import Direction, Moves
from game.errors import UserError
from game.formats.mazetext import VERSION_NAME, write_text
from game.generators import codes
from game.i18n import _, ngettext
from game.level import Level
from game.rules.engine import Rules
from game.storage.move_letters import LETTERS, WAYS

VERSION = 2  # The short codes of generated mazes are version 1.
MAX_SYMBOLS = 30_000  # A command line on Windows holds little more.
MAX_TEXT_BYTES = 128 << 10
MAX_CHALLENGE_MOVES = 5_000

_START = re.compile(r"(?<![A-Z])RAT([0-9]{1,4})[-‐‑–—]", re.IGNORECASE)
_SYMBOLS = re.compile(r"[A-Z2-7]*")
_LOOKALIKES = str.maketrans("01", "OI")
_CHALLENGE = "challenge"

# What deflating may refer to without spelling it out. Codes depend on every byte, so it must never change.
_COMMON = (
    b"text: The yarn is short and cannot be crossed. A peg ties it afresh.\n"
    b"text: A gate is open while the yarn lies on all its plates.\n"
    b"text: Only the top key works, and it opens one door.\n"
    b"text: A cat takes two steps to your one. Its paw prints show where.\n"
    b"text: On ice you slide until something stops you.\n"
    b"text: Two rules at once, and you need them both.\n"
    b"Yarn Gates Pouch Cats Ice Mixed Gentle Easy Tricky Hard Fiendish puzzle Daily puzzle 2026-2027-"
    b"cellar\npantry\nsewer\nattic\nlaboratory\nworkroom\nworkshop\ngreenhouse\ngarden\n"
    b"challenge: maze-rat: 1\nname: \nplace: \nyarn: \nkeys: stack\npar: \nmoves: 4\n\n"
    b"maze-rat: 2\nname: ======.......#####"
)


class Challenge(NamedTuple):
    """An escape that has been replayed, so its score is proved."""

    moves: tuple[Direction | None, ...]
    cheese_missed: int


def encode(level: Level, escape: Sequence[Direction | None] = ()) -> str:
    """With the moves of an `escape`, the code is a challenge."""
    too_large = UserError(_("this level is too large for a code; export it as maze text instead"))
    if level.maze.area > MAX_TEXT_BYTES:
        raise too_large
    if len(escape) > MAX_CHALLENGE_MOVES:
        raise UserError(_("a challenge holds at most {most} moves", most=MAX_CHALLENGE_MOVES))
    level = without_challenge(level)
    if escape:
        level = replace(level, extra=(*level.extra, (_CHALLENGE, "".join(map(LETTERS.__getitem__, escape)))))
    text = write_text(level)
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=_COMMON)
    symbols = base64.b32encode(zlib.crc32(text).to_bytes(4) + packer.compress(text) + packer.flush()).rstrip(
        b"="
    )
    if len(text) >= MAX_TEXT_BYTES or len(symbols) > MAX_SYMBOLS:
        raise too_large
    return f"RAT{VERSION}-{symbols.decode()}"


def holds_code(message: str) -> bool:
    with suppress(UserError):
        codes.decode(message)
        return False  # A short code, even if a group of it spells RAT2.
    return _START.search(_cleaned(message)) is not None


def decode(message: str) -> Level:
    """The level of the first code in `message`. A challenge stays with it, for `challenge_in`."""
    message = _cleaned(message)
    if not (start := _START.search(message)):
        raise UserError(_("there is no level code in this text"))
    if int(start[1]) > VERSION:
        raise UserError(_("the code needs a newer version of Maze Rat"))
    text = _unpacked(message[start.end() :])
    if not text.startswith(VERSION_NAME.encode()):
        text = f"{VERSION_NAME}: 1\n\n".encode() + text
    try:
        level = formats.read(text, hints=formats.Hints(encoding="utf-8")).level
        challenge_in(level)
    except UserError as error:
        raise UserError(_("the code's level cannot be used: {cause}", cause=error)) from error
    return level


def challenge_in(level: Level) -> Challenge | None:
    """Replays the moves that came with `level`, and refuses them unless they escape."""
    if (letters := dict(level.extra).get(_CHALLENGE)) is None:
        return None
    false = UserError(_("the challenge's moves do not escape from its level"))
    if level.maze.lay or len(letters) > MAX_CHALLENGE_MOVES or not set(letters) <= WAYS.keys():
        raise false
    rules, moves = Rules(level.maze, level.moves or Moves()), tuple(WAYS[letter] for letter in letters)
    state = rules.start
    for way in moves:
        turn = None if state.rat in level.maze.exits else rules.move(state, way)
        if not turn or turn.state.rat in turn.state.cats:
            raise false
        state = turn.state
    if state.rat not in level.maze.exits:
        raise false
    return Challenge(moves, len(rules.cheeses) - state.cheese.bit_count())


def has_challenge(level: Level) -> bool:
    """A file can say anything. If its moves do not escape, it is played as it is."""
    try:
        return challenge_in(level) is not None
    except UserError:
        return False


def describe(challenge: Challenge) -> str:
    count, missed = len(challenge.moves), challenge.cheese_missed
    said = ngettext(
        "A challenge: your friend got out in {count} move.",
        "A challenge: your friend got out in {count} moves.",
        count,
    )
    return f"{said} {_('Cheese left behind: {count}.', count=missed)}" if missed else said


def without_challenge(level: Level) -> Level:
    return replace(level, extra=tuple(line for line in level.extra if line[0] != _CHALLENGE))


def _cleaned(message: str) -> str:
    """Without full-width forms and the invisible characters that come along with a paste."""
    normal = unicodedata.normalize("NFKC", message[: 4 * MAX_SYMBOLS])
    return "".join(symbol for symbol in normal if unicodedata.category(symbol) != "Cf")


def _unpacked(rest: str) -> bytes:
    """Mail breaks long lines, and quotes them with `>`."""
    found = _SYMBOLS.match(re.sub(r"[\s>]", "", rest).upper().translate(_LOOKALIKES))
    symbols = found[0] if found else ""
    packed = base64.b32decode(symbols[:MAX_SYMBOLS] + "A" * (-len(symbols[:MAX_SYMBOLS]) % 8))
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS, _COMMON)
    damaged = UserError(_("the code has a mistake in it, or a part is missing"))
    try:
        text = unpacker.decompress(packed[4:], MAX_TEXT_BYTES)
    except zlib.error as error:
        raise damaged from error
    if len(text) == MAX_TEXT_BYTES or (len(symbols) > MAX_SYMBOLS and not unpacker.eof):
        raise UserError(_("the code is larger than a code may be"))
    if not unpacker.eof or zlib.crc32(text).to_bytes(4) != packed[:4]:
        raise damaged
    return text
