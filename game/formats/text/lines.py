"""A file as lines of text, however it was saved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TextIO

from game.errors import UserError
from game.formats.decoding import as_text
from game.formats.limits import MAX_LINE_LENGTH, MAX_WIDE_TEXT, check_line_count
from game.i18n import _
from game.progress import Progress, paced, portion, quietly

Line = tuple[int, str]  # Its number and its text.

BLANKS = ' \t,;"'

_CHUNK = 1 << 17
_SAMPLE_LINES, _SAMPLE_WIDTH = 300, 1000
_SHOWN_LINES, _SHOWN_WIDTH = 100, 200
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]*+m")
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
    progress: Progress = quietly
    parted: bool = False  # The user asked for a case, so any gap between rows may part two.

    @classmethod
    def decode(cls, data: bytes, encoding: str | None = None, progress: Progress = quietly) -> "Text":
        typed = _split_lines(as_text(data, encoding), len(data), portion(progress, 0, 0.15))
        return cls.of(typed, portion(progress, 0.15, 1))

    @classmethod
    def of(cls, typed: list[str], progress: Progress) -> "Text":
        lines = [_plain(line) for line in paced(typed, portion(progress, 0, 0.05))]
        return cls(typed, lines, portion(progress, 0.05, 1))

    @cached_property
    def sample(self) -> list[str]:
        """The start of the file without blank lines: enough to tell its format."""
        filled = (line[:_SAMPLE_WIDTH] for line in self.lines if not is_blank(line))
        return list(islice(filled, _SAMPLE_LINES))

    def numbered(self, start: float = 0, end: float = 1) -> Iterator[tuple[int, str]]:
        """Each line with its number, reporting progress from `start` to `end`."""
        return enumerate(paced(self.lines, portion(self.progress, start, end)), 1)

    def excerpt(self, first: int, last: int) -> tuple[str, ...]:
        """These lines, and a few round them."""
        return tuple(line[:_SHOWN_WIDTH] for line in self.typed[max(first - 4, 0) : last + 2][:_SHOWN_LINES])


def is_blank(line: str) -> bool:
    """A spreadsheet saves an empty row as separators."""
    return not line.strip(BLANKS)


def _plain(line: str) -> str:
    return line if line.isascii() or not _ODD_FORM.search(line) else line.translate(_PLAIN_FORMS)


def _split_lines(stream: TextIO, size: int, progress: Progress) -> list[str]:
    lines: list[str] = []
    rest, done, wide = "", 0, 0
    while chunk := stream.read(_CHUNK):
        progress(done / size)
        done += len(chunk)
        chunk = rest + chunk.replace("\x1a", "")
        if _CONTROL.search(chunk):
            raise UserError(_("this is not a maze: it is not text, a picture, a workbook or an array"))
        *whole, rest = (_TERMINAL_CODE.sub("", chunk) + ".").splitlines()
        rest = rest[:-1]  # The dot keeps an unfinished line apart from a finished one.
        for line in whole:
            lines.append(line if len(line) <= MAX_LINE_LENGTH else _fold(line, lines))
        rest = _fold(rest, lines)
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
            message = _("line {line} is over {most} characters long")
            raise UserError(message.format(line=len(lines) + 1, most=MAX_LINE_LENGTH))
        lines.append(line[:cut])
        line = line[cut:]
    return line
