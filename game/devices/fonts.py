"""Fonts: two from packages, and for Chinese one from the system."""

import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from mmap import ACCESS_COPY, mmap
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast

import font_fredoka_one
import font_source_sans_pro
import pygame

CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]")

_CJK_FAMILIES = (
    "notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn", "microsoftyahei", "microsoftyaheiui",
    "pingfangsc", "hiraginosansgb", "heitisc", "stheiti", "wenquanyimicrohei", "wenquanyizenhei",
    "notosanscjkjp", "notoserifcjksc", "dengxian", "simhei", "simsun", "arialunicodems",
)  # fmt: skip
_REGULAR, _BOLD, _THINNEST_LEGIBLE = 400, 700, 300  # OpenType's weights.
_WEIGHT_IN_NAME = "(l|b|bd|-[a-z]+)?"  # As in msyhl.ttc, Dengb.ttf and NotoSansCJK-Thin.ttc.
_UNREADABLE = (OSError, ValueError, struct.error, pygame.error)


class _SystemFont(NamedTuple):
    path: Path
    face: int  # Its place in a collection.
    weight: int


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
    with suppress(*_UNREADABLE):
        if found := _cjk_face(bold):
            opened = _open_face(found.path, found.face, size)
            opened.bold = found.weight < _THINNEST_LEGIBLE  # There was no better, so it is thickened.
            return opened
    return None


def has_cjk() -> bool:
    return _cjk_face(False) is not None


def cjk_file() -> tuple[Path, int] | None:
    """The regular weight's file and face, for a document to embed. It needs no window."""
    pygame.font.init()
    return found[:2] if (found := _cjk_face(False)) else None


@cache
def _cjk_face(bold: bool) -> _SystemFont | None:
    """The first family that has a legible weight. A variable font opens at its default, often Thin."""
    wanted, thin = _BOLD if bold else _REGULAR, None
    for family in _CJK_FAMILIES:
        if best := min(_weights_of(family, bold), key=lambda each: abs(each.weight - wanted), default=None):
            if best.weight >= _THINNEST_LEGIBLE:
                return best
            thin = thin or best
    return thin


def _weights_of(family: str, bold: bool) -> Iterator[_SystemFont]:
    """pygame takes Light for Regular and keeps only one of them, so the files beside its choice count too.

    Asks by name: `SysFont` would fall back silently, and a font cannot say which glyphs it lacks.
    """
    paths = []
    with suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
        if name := pygame.font.match_font(family, bold=bold):
            paths.append(named := Path(name))
            root = re.sub(f"{_WEIGHT_IN_NAME}$", "", named.stem.lower())
            kin = re.compile(re.escape(root) + _WEIGHT_IN_NAME)
            paths += sorted(path for path in named.parent.iterdir() if kin.fullmatch(path.stem.lower()))
    for path in dict.fromkeys(paths):
        with suppress(*_UNREADABLE):
            yield _inspect(path)


def _inspect(path: Path) -> _SystemFont:
    """Takes the face for simplified Chinese: the first of Noto's has the Japanese forms."""
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_COPY) as data:
        tag, faces = struct.unpack_from(">4s4xI", data)
        starts = struct.unpack_from(f">{min(8, faces)}I", data, 12) if tag == b"ttcf" else (0,)
        face = next((at for at in range(len(starts)) if _open_face(path, at, 12).name.endswith("SC")), 0)
        for table in range(*struct.unpack_from(">H", data, starts[face] + 4)):
            tag, offset = struct.unpack_from(">4s4xI", data, starts[face] + 12 + 16 * table)
            if tag == b"OS/2":
                return _SystemFont(path, face, *struct.unpack_from(">H", data, offset + 4))
    return _SystemFont(path, face, _REGULAR)


def _open_face(path: Path, face: int, size: int) -> pygame.Font:
    """pygame opens only the first face of a collection, so a private map of the file lists ours first."""
    with path.open("rb") as file:
        data = mmap(file.fileno(), 0, access=ACCESS_COPY)
    if face:
        data[12:16] = data[12 + 4 * face : 16 + 4 * face]
    opened = pygame.Font(cast(BinaryIO, data), size)
    opened.size("x")  # pygame opens anything. For a damaged font this raises, where other calls would crash.
    return opened
