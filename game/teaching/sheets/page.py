"""A page in millimetres, black on white, small enough for both A4 and Letter.

Its shapes are SVG. Its text is kept apart, since a PDF sets that in fonts of its own.
"""

import io
import textwrap
import unicodedata
from collections.abc import Iterable
from html import escape
from typing import Literal, NamedTuple

from game.teaching.sheets import glyphs

WIDTH, HEIGHT, MARGIN = 210, 279, 16
ROOM = WIDTH - 2 * MARGIN
BODY = 3.6
GREY, BLUE = "#666666", "#1f5fbf"

Anchor = Literal["start", "middle", "end"]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Lettering(NamedTuple):
    words: str
    x: float
    y: float  # Of the baseline.
    size: float = BODY
    anchor: Anchor = "middle"
    bold: bool = False
    colour: str = "#000000"


class Sheet:
    def __init__(self, title: str) -> None:
        self.title = printable(title)
        self.texts: list[Lettering] = []
        self._shapes = io.BytesIO()  # A list of the largest maze's lines would take long to free.
        self._glyphs: set[int] = set()

    def draw(self, shapes: Iterable[str]) -> None:
        for shape in shapes:
            self._shapes.write(f"{shape}\n".encode())

    def rule(self, path: str, width: float = 0.2, colour: str = GREY) -> None:
        self.draw([f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.3g}"/>'])

    def glyph(self, tile: int, x: float, y: float, size: float) -> None:
        self._glyphs.add(tile)
        place = f"translate({x:.3f} {y:.3f}) scale({size / glyphs.SIZE:.4g})"
        self.draw([f'<use xlink:href="#t{tile}" transform="{place}"/>'])

    def write(self, text: Lettering, room: float = ROOM) -> None:
        """Smaller, if it would not fit the room."""
        if words := printable(text.words):
            self.texts.append(text._replace(words=words, size=min(text.size, room / ems(words))))

    def paragraph(self, text: Lettering, room: float = ROOM, most_lines: int = 6) -> float:
        """Returns the baseline of the line that would come next."""
        words, y = printable(text.words), text.y
        width = int(room / text.size * len(words) / ems(words)) if words else 1
        for line in textwrap.wrap(words, width, max_lines=most_lines, placeholder="…"):
            self.write(text._replace(words=line, y=y), room)
            y += 1.45 * text.size
        return y

    def svg(self, with_text: bool = True) -> bytes:
        pen = 'stroke-linecap="round" stroke-linejoin="round"'
        head = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
            f' width="{WIDTH}mm" height="{HEIGHT}mm" viewBox="0 0 {WIDTH} {HEIGHT}"'
            ' font-family="Source Sans Pro, Segoe UI, Helvetica, Arial, sans-serif">',
            f"<title>{escape(self.title)}</title>",
            "<defs>",
            *(
                f'<g id="t{tile}" fill="#fff" stroke="#000" stroke-width="1.2" {pen}>'
                f"{glyphs.GLYPHS[tile].shape}</g>"
                for tile in sorted(self._glyphs)
            ),
            "</defs>",
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
            f"<g {pen}>\n",
        ]
        tail = ["</g>", *map(_as_svg, self.texts if with_text else ()), "</svg>\n"]
        return b"".join(["\n".join(head).encode(), self._shapes.getbuffer(), "\n".join(tail).encode()])


def _as_svg(text: Lettering) -> str:
    style = f'font-size="{text.size:.3g}" text-anchor="{text.anchor}" fill="{text.colour}"'
    weight = ' font-weight="bold"' * text.bold
    return f'<text x="{text.x:g}" y="{text.y:g}" {style}{weight}>{escape(text.words)}</text>'


def printable(text: str) -> str:
    """On one line, and without the characters that XML forbids."""
    allowed = (
        each for each in " ".join(text[:2000].split()) if unicodedata.category(each) not in ("Cc", "Cs")
    )
    return "".join(each for each in allowed if each not in "\ufffe\uffff")


def ems(text: str) -> float:
    """About how wide the text is; we cannot know an SVG's font."""
    return sum(1 if unicodedata.east_asian_width(each) in "WF" or each in "←↑→↓" else 0.52 for each in text)
