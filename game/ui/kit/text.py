"""Measures, wraps and renders text, picking the font that has its glyphs."""

import re
from functools import lru_cache
from itertools import product

import pygame

from game.devices.fonts import Face, cjk_font, font, is_cjk
from game.ui.kit.sprites import Colour

_LONGEST = 1200  # Characters. A file can hold a name or a text of any length.
_SHORT = 16
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
# A line may break after a space or a path's slash, and between Chinese characters but not before a stop.
_PIECES = re.compile(r"(?:[“（]?[\u2e80-\u9fff]|[^\s/\\\u2e80-\u9fff]+[/\\]?)[，。、：；！？）”…]*\s*|.")
# Sentences are joined with a space, which a full-width stop has built in.
_SPACE_AFTER_STOP = re.compile("(?<=[。！？]) ")


def _prepared(text: str, face: Face, size: int) -> tuple[pygame.Font, str]:
    text = text[:_LONGEST]
    if text.isascii() and text.isprintable():
        return font(face, size), text
    text = _UNPRINTABLE.sub(" ", text)
    if any(map(is_cjk, set(text))):
        if chinese := cjk_font(round(size * 0.94), face is not Face.TEXT):
            return chinese, _SPACE_AFTER_STOP.sub("", text)
        text = "".join("?" if is_cjk(letter) else letter for letter in text)
    return font(face, size), text


@lru_cache(maxsize=2048)
def width(text: str, face: Face, size: int) -> int:
    chosen, printable = _prepared(text, face, size)
    return chosen.size(printable)[0]


@lru_cache(maxsize=768)
def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    if not (text.isascii() and text.strip()) and not width(text, face, size):
        return pygame.Surface((0, size))
    chosen, printable = _prepared(text, face, size)
    image = chosen.render(printable, True, colour)
    if chosen is font(face, size):
        return image
    # Text is placed by its middle, so a Chinese font's headroom would sink it below the Latin baseline.
    headroom = max(0, _top_heaviness(chosen) - _top_heaviness(font(face, size)))
    return image.subsurface(0, headroom, image.width, image.height - headroom)


@lru_cache(maxsize=256)
def fitted(text: str, face: Face, size: int, colour: Colour, room: int) -> pygame.Surface:
    """If it is too long it shrinks a little, then is cut."""
    # Measuring takes as long as rendering, and what is short mostly fits.
    if len(text) < _SHORT and (image := render(text, face, size, colour)).width <= room:
        return image
    if (wanted := width(text, face, size)) > room:
        size = max(round(size * 0.72), size * room // max(1, wanted) - 1)
        text = shortened(text, face, size, room)
    return render(text, face, size, colour)


@lru_cache(maxsize=1536)
def haloed(text: str, size: int, colour: Colour, halo: Colour) -> pygame.Surface:
    """Bold Latin text with an edge, so that it can be read on anything."""
    bold = font(Face.BOLD, size)
    edge, behind = max(1, bold.get_height() // 14), bold.render(text, True, halo)
    image = pygame.Surface((behind.width + 2 * edge, behind.height + 2 * edge), pygame.SRCALPHA)
    image.fblits([(behind, place) for place in product((0, edge, 2 * edge), repeat=2)])
    image.blit(bold.render(text, True, colour), (edge, edge))
    return image


def _top_heaviness(of: pygame.Font) -> int:
    """How much more of a line lies above the baseline than below it."""
    return 2 * of.get_ascent() - of.get_height()


@lru_cache(maxsize=512)
def shortened(text: str, face: Face, size: int, room: int) -> str:
    if width(text, face, size) <= room:
        return text
    text = text[: max(0, room * 4 // size)]
    while text and width(f"{text}…", face, size) > room:
        text = text[:-1]
    return f"{text.rstrip()}…"


@lru_cache(maxsize=256)
def wrapped(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text[:_LONGEST].split("\n"):
        lines.append("")
        for piece in _PIECES.findall(paragraph):
            for part in piece if width(piece, face, size) > room else [piece]:
                if lines[-1] and width((lines[-1] + part).rstrip(), face, size) > room:
                    lines.append("")
                lines[-1] += part
    return tuple(line.strip() for line in lines)


def clock(ms: int, tenths: bool = False) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}" + (f".{ms // 100 % 10}" if tenths else "")


def capitalised(message: str) -> str:
    """Errors are written to follow `maze-rat: `, in lower case. One may also start with a file's name."""
    first = message.partition(" ")[0]
    return message[0].upper() + message[1:] if first.isalpha() else message
