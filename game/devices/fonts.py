"""Fonts: two from packages, and for Chinese one from the system."""

import io
import re
import warnings
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import font_fredoka_one
import font_source_sans_pro
import pygame

CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]")

_CJK_FAMILIES = (
    "notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn", "microsoftyahei", "microsoftyaheiui",
    "pingfangsc", "hiraginosansgb", "heitisc", "stheiti", "wenquanyimicrohei", "wenquanyizenhei",
    "notosanscjkjp", "notoserifcjksc", "dengxian", "simhei", "simsun", "arialunicodems",
)  # fmt: skip


class Face(Enum):
    TEXT = font_source_sans_pro.SourceSansPro
    BOLD = font_source_sans_pro.SourceSansProSemibold
    TITLE = font_fredoka_one.FredokaOne

    __hash__ = object.__hash__  # Enum's own is slow, and a face is in the key of every cached text.


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> pygame.Font:
    return pygame.Font(face.value, size)


@lru_cache(maxsize=32)
def cjk_font(size: int, bold: bool) -> pygame.Font | None:
    data = _cjk_file(bold)
    return pygame.Font(io.BytesIO(data), size) if data else None


def has_cjk() -> bool:
    return _cjk_file(False) is not None


@cache
def _cjk_file(bold: bool) -> bytes | None:
    """Asks by name: `SysFont` would fall back silently, and a font cannot say which glyphs it lacks."""
    with suppress(OSError, pygame.error), warnings.catch_warnings(action="ignore"):
        if path := pygame.font.match_font(_CJK_FAMILIES, bold=bold):
            return _simplified_first(Path(path).read_bytes())
    return None


def _simplified_first(data: bytes) -> bytes:
    """pygame opens only the first face of a collection, which in Noto's has the Japanese forms."""
    if data.startswith(b"ttcf"):
        for index in range(min(8, int.from_bytes(data[8:12]))):
            reordered = b"".join((data[:12], data[12 + 4 * index : 16 + 4 * index], memoryview(data)[16:]))
            if pygame.Font(io.BytesIO(reordered), 12).name.endswith("SC"):
                return reordered
    return data
