"""What a program prints is only ever text: no control character of it reaches a terminal or the window."""

from game.formats.decoding import decode

LINE_LENGTH = 300


def decoded(data: bytes) -> str:
    return decode(data) if data else ""


def plain_line(line: str) -> str:
    line = line[:LINE_LENGTH].expandtabs(4)
    if line.isprintable():
        return line
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in line)
