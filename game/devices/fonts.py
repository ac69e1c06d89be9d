"""Fonts: two from packages, and for Chinese one from the system."""

import re
import warnings
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from mmap import ACCESS_COPY, mmap
from pathlib import Path
from typing import BinaryIO, cast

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
    found = _cjk_face(bold)
    with suppress(OSError, ValueError, pygame.error):
        return _open_face(*found, size) if found else None
    return None


def has_cjk() -> bool:
    return _cjk_face(False) is not None


@cache
def _cjk_face(bold: bool) -> tuple[Path, int] | None:
    """A file, and which of its faces. The first of Noto's has the Japanese forms.

    Asks by name: `SysFont` would fall back silently, and a font cannot say which glyphs it lacks.
    """
    with suppress(OSError, ValueError, pygame.error), warnings.catch_warnings(action="ignore"):
        if name := pygame.font.match_font(_CJK_FAMILIES, bold=bold):
            with (path := Path(name)).open("rb") as file:
                header = file.read(12)
            faces = range(min(8, int.from_bytes(header[8:])) if header.startswith(b"ttcf") else 1)
            return path, next((face for face in faces if _open_face(path, face, 12).name.endswith("SC")), 0)
    return None


def _open_face(path: Path, face: int, size: int) -> pygame.Font:
    """pygame opens only the first face of a collection, so a private map of the file lists ours first."""
    with path.open("rb") as file:
        data = mmap(file.fileno(), 0, access=ACCESS_COPY)
    if face:
        data[12:16] = data[12 + 4 * face : 16 + 4 * face]
    return pygame.Font(cast(BinaryIO, data), size)
