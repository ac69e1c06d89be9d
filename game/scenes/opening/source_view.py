"""A file as it was saved, to compare with its reading: a picture, or text with its columns lined up."""

import unicodedata
import zlib
from functools import lru_cache

import pygame

from game.devices.fonts import Face, is_cjk
from game.formats.reading import Source, Thumbnail
from game.ui.kit import text
from game.ui.kit.sprites import Colour

_SOLID, _HOLLOW = "█▓▒▇▉▊■◼◾▪⬛●", "□⬜◻◽▫░○"
_ARMS = {"UP": [(0, -1)], "DOWN": [(0, 1)], "LEFT": [(-1, 0)], "RIGHT": [(1, 0)]}
_ARMS |= {"VERTICAL": [(0, -1), (0, 1)], "HORIZONTAL": [(-1, 0), (1, 0)]}
_LEAST_LINE = 7  # Pixels. Of a longer file only the top left is shown.


@lru_cache(maxsize=2)
def render(source: Source, room: tuple[int, int], tallest_line: int, ink: Colour) -> pygame.Surface:
    room = max(1, room[0]), max(1, room[1])
    if isinstance(source, Thumbnail):
        image = pygame.image.frombytes(source.rgb, source.size, "RGB")
        size = image.get_rect().fit(pygame.Rect((0, 0), room)).size
        # Smoothing would blur a picture of one pixel to a block.
        return (pygame.transform.scale if size[0] > 2 * image.width else pygame.transform.smoothscale)(
            image, size
        )
    lines = [_columns(line) for line in source]
    widest = max(map(len, lines), default=0) or 1
    wide = any(
        unicodedata.east_asian_width(symbol) in "WF" for line in lines[len(lines) // 2 :] for symbol in line
    )
    aspect = 1 if wide else 0.62
    height = int(max(_LEAST_LINE, min(tallest_line, room[1] / max(len(lines), 1), room[0] / widest / aspect)))
    width = int(aspect * height)
    image = pygame.Surface((min(widest * width, room[0]), min(len(lines) * height, room[1])), pygame.SRCALPHA)
    for row, line in enumerate(lines[: 1 + room[1] // height]):
        for col, symbol in enumerate(line[: 1 + room[0] // width]):
            if not symbol.isspace():
                cell = pygame.Rect(col * width, row * height, width, height)
                _draw_symbol(image, symbol, cell, ink)
    return image


def _columns(line: str) -> str:
    return "".join(s for s in line.expandtabs(2).rstrip() if unicodedata.category(s) not in ("Cf", "Mn"))


def _draw_symbol(image: pygame.Surface, symbol: str, cell: pygame.Rect, ink: Colour) -> None:
    """The fonts have no blocks, box lines or emoji, so shapes stand in for them."""
    if symbol in _SOLID + _HOLLOW:
        pygame.draw.rect(image, ink, cell.inflate(-1, -1), symbol in _HOLLOW)
    elif "─" <= symbol <= "╿":
        for across, down in (arm for word in unicodedata.name(symbol).split() for arm in _ARMS.get(word, ())):
            end = cell.move(across * cell.w / 2, down * cell.h / 2).center
            pygame.draw.line(image, ink, cell.center, end, 1 + cell.h // 16)
    elif symbol > "←" and not is_cjk(symbol):
        colour = pygame.Color.from_hsva(zlib.crc32(symbol.encode(errors="replace")) % 360, 55, 90, 100)
        pygame.draw.rect(image, colour, cell.inflate(-2, -2), border_radius=cell.h // 4)
    else:
        glyph = text.render(symbol, Face.TEXT, cell.w if is_cjk(symbol) else round(0.85 * cell.h), ink)
        image.blit(glyph, glyph.get_rect(center=cell.center))
