"""Bytes to lines of text, however they were saved."""

import codecs
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TypeVar

from game.errors import UserError
from game.formats.limits import MAX_LINE_LENGTH, MAX_WIDE_TEXT, check_line_count
from game.i18n import _
from game.progress import Progress, portion, quietly

Item = TypeVar("Item")

BLANKS = ' \t,;"'

_CHUNK = 1 << 17
_SAMPLE_LINES, _SAMPLE_WIDTH = 300, 1000
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_ENDS = ("\r\n", "\r", "\f", "\v", "\x85", "\u2028", "\u2029")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_PLAIN_FORMS: dict[int, str | None] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # Full-width ASCII.
    **{ord(odd): plain for odd, plain in zip("、。【】“”‘’−–—", ",.[]\"\"''---", strict=True)},
    **dict.fromkeys(map(ord, "\u3000\xa0\u2002\u2003\u2007\u2009\u202f"), " "),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f")),
}
_ODD_FORM = re.compile("[" + "".join(map(chr, _PLAIN_FORMS)) + "]")


@dataclass(frozen=True)
class Text:
    """What each reader of a text format is given."""

    typed: list[str]  # The lines as they are in the file.
    lines: list[str]  # The same in plain forms, without full-width or invisible characters.
    wall: int | None = None
    progress: Progress = quietly

    @classmethod
    def decode(cls, data: bytes, wall: int | None = None, progress: Progress = quietly) -> "Text":
        typed = _decode(data, portion(progress, 0, 0.1))
        lines = [_plain(line) for line in paced(typed, portion(progress, 0.1, 0.2))]
        return cls(typed, lines, wall, portion(progress, 0.2, 1))

    @cached_property
    def sample(self) -> list[str]:
        """The start of the file without blank lines: enough to tell its format."""
        filled = (line[:_SAMPLE_WIDTH] for line in self.lines if not is_blank(line))
        return list(islice(filled, _SAMPLE_LINES))

    def numbered(self, start: float = 0, end: float = 1) -> Iterator[tuple[int, str]]:
        """Each line with its number, reporting progress from `start` to `end`."""
        return enumerate(paced(self.lines, portion(self.progress, start, end)), 1)


def paced(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    """The items, with progress reported often enough even if each is a row of the widest maze."""
    stride = 1 + len(items) // 1000
    for first in range(0, len(items), stride):
        progress(first / len(items))
        yield from items[first : first + stride]


def is_blank(line: str) -> bool:
    """A spreadsheet saves an empty row as separators."""
    return not line.strip(BLANKS)


def _plain(line: str) -> str:
    return line if line.isascii() or not _ODD_FORM.search(line) else line.translate(_PLAIN_FORMS)


def _decode(data: bytes, progress: Progress) -> list[str]:
    for encoding in _likely_encodings(data):
        try:
            return _split_lines(data, encoding, progress)
        except UnicodeError:
            continue
    raise UserError(_("this is not a maze: it is neither text nor a PNG image"))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    head = data[:4096]
    if 0 in head:  # UTF-16 without its mark: line ends and zeros show which byte is the low one.
        even, odd = head[::2], head[1::2]
        little = (even.count(b"\n"), odd.count(0)) > (odd.count(b"\n"), even.count(0))
        return ("utf-16-le" if little else "utf-16-be",)
    if b"\xdb\xdb\xdb" in head:  # A wall of DOS block characters, which would pass for GBK.
        return ("utf-8-sig", "cp437")
    return ("utf-8-sig", "gb18030", "cp1252", "latin-1")


def _split_lines(data: bytes, encoding: str, progress: Progress) -> list[str]:
    decoder = codecs.getincrementaldecoder(encoding)()
    lines: list[str] = []
    rest, wide = "", 0
    for first in range(0, len(data), _CHUNK):
        progress(first / len(data))
        last = first + _CHUNK >= len(data)
        chunk = rest + decoder.decode(data[first : first + _CHUNK], last).replace("\x1a", "")
        if _CONTROL.search(chunk):
            raise UnicodeError
        # A CR at the end of a chunk may be half of a CRLF.
        held = "\r" if chunk.endswith("\r") and not last else ""
        chunk = chunk.removesuffix(held)
        for line_end in _LINE_ENDS:
            chunk = chunk.replace(line_end, "\n")
        *whole, rest = chunk.split("\n")
        for line in whole:
            lines.append(line if len(line) <= MAX_LINE_LENGTH else _fold(line, lines))
        rest = _fold(rest, lines) + held
        check_line_count(len(lines))
        wide += 0 if chunk.isascii() else len(chunk) - len(rest)
        if wide > MAX_WIDE_TEXT:
            raise UserError(_("the file has more text than the largest maze needs"))
    return [*lines, rest] if rest else lines


def _fold(line: str, lines: list[str]) -> str:
    """Moves the front of an overlong line to `lines`, cut at commas: JSON may be all on one line."""
    while len(line) > MAX_LINE_LENGTH:
        cut = line.rfind(",", MAX_LINE_LENGTH // 2, MAX_LINE_LENGTH) + 1
        if not cut:
            raise UserError(
                _("line {line} is over {most} characters long", line=len(lines) + 1, most=MAX_LINE_LENGTH)
            )
        lines.append(line[:cut])
        line = line[cut:]
    return line
