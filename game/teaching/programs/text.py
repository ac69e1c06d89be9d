"""What a program prints is only ever text: no control character of it reaches a terminal or the window."""

from game.formats.decoding import decode
from game.i18n import ngettext

LINE_LENGTH = 300
_SHOWN_LINES = 12


def decoded(data: bytes) -> str:
    return decode(data) if data else ""


def excerpt(data: bytes) -> list[str]:
    """Its lines, or the first of so many that they would scroll all else out of sight."""
    lines = data.splitlines()
    shown = [
        plain_line(line[: 4 * LINE_LENGTH].decode(errors="replace")) for line in lines[: 2 * _SHOWN_LINES]
    ]
    if len(lines) > len(shown):
        rest = len(lines) - _SHOWN_LINES
        shown[_SHOWN_LINES:] = [ngettext("… and {count} more line", "… and {count} more lines", rest)]
    return shown


def plain_line(line: str) -> str:
    line = line[:LINE_LENGTH].expandtabs(4)
    if line.isprintable():
        return line
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in line)
