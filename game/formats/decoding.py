"""Bytes to text, for mazes and for what students' programs print."""

import io

from game.errors import UserError
from game.i18n import _

# Given a free choice, a detector takes a GBK grid for Western text.
_LIKELY = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030")


def as_text(data: bytes, encoding: str | None = None, newline: str | None = None) -> io.TextIOWrapper:
    """Without an `encoding`, Unicode or GBK. A byte that fits no character becomes U+FFFD."""
    if encoding is None:
        import chardet  # It takes as long to load as the rest of a command.

        found = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=_LIKELY, no_match_encoding="gb18030"
        )
        encoding = found["encoding"]
    try:
        stream = io.TextIOWrapper(io.BytesIO(data), encoding or "utf-8", "replace", newline)
        stream.read(1)  # UTF-16 without its mark fails here.
    except (LookupError, ValueError):
        raise UserError(_("the text cannot be read in the encoding {name!r}", name=encoding)) from None
    stream.seek(0)
    return stream


def decode(data: bytes, encoding: str | None = None) -> str:
    return as_text(data, encoding, newline="").read()
