"""Fonts: two from packages, and for Chinese one from the system."""

import os
import re
import sys
import warnings
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from mmap import ACCESS_COPY, mmap
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast

import font_fredoka_one
import font_source_sans_pro
import pygame

_CJK_RANGES = (("\u2e80", "\u9fff"), ("\uac00", "\ud7af"), ("\uf900", "\ufaff"), ("\uff00", "\uffef"))
_CJK_FAMILIES = (
    "notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn", "microsoftyahei", "microsoftyaheiui",
    "pingfangsc", "hiraginosansgb", "heitisc", "stheiti", "wenquanyimicrohei", "wenquanyizenhei",
    "notosanscjkjp", "notoserifcjksc", "dengxian", "simhei", "simsun", "arialunicodems",
)  # fmt: skip
_REGULAR, _BOLD, _THINNEST_LEGIBLE = 400, 700, 300  # OpenType's weights.
_WEIGHT_IN_NAME = "(l|b|bd|-[a-z]+)?"  # As in msyhl.ttc, Dengb.ttf and NotoSansCJK-Thin.ttc.
_USES_FONTCONFIG = sys.platform not in ("win32", "darwin")
_FONTCONFIG_PATIENCE_S = 10  # It is slow the first time after fonts are installed.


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
    with suppress(OSError, ValueError, pygame.error):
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
        files = _fontconfig_files().get(family, []) if _USES_FONTCONFIG else _pygame_files(family, bold)
        faces = filter(None, map(_chinese_face, files))
        if best := min(faces, key=lambda face: abs(face.weight - wanted), default=None):
            if best.weight >= _THINNEST_LEGIBLE:
                return best
            thin = thin or best
    return thin


def is_cjk(letter: str) -> bool:
    return any(first <= letter <= last for first, last in _CJK_RANGES)


@cache
def _fontconfig_files() -> dict[str, list[Path]]:
    """By family. pygame asks fontconfig too, but drops every letter of a path that is not ASCII."""
    import subprocess  # A start in English does not need it.

    command = ["fc-list", "--format", "%{family[0]}\t%{file}\n"]
    try:
        listed = subprocess.run(command, capture_output=True, timeout=_FONTCONFIG_PATIENCE_S).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    files: dict[str, list[Path]] = {}
    for line in sorted(listed.splitlines()):
        family, _tab, file = os.fsdecode(line).partition("\t")
        files.setdefault(family.lower().replace(" ", ""), []).append(Path(file))
    return files


def _pygame_files(family: str, bold: bool) -> list[Path]:
    """pygame takes Light for Regular and keeps only one of them, so the files beside its choice count too."""
    with suppress(OSError), warnings.catch_warnings(action="ignore"):
        if name := pygame.font.match_font(family, bold=bold):
            chosen = Path(name)
            stem = re.sub(f"{_WEIGHT_IN_NAME}$", "", chosen.stem.lower())
            same_family = re.compile(re.escape(stem) + _WEIGHT_IN_NAME, re.IGNORECASE)
            return [
                chosen,
                *sorted(path for path in chosen.parent.iterdir() if same_family.fullmatch(path.stem)),
            ]
    return []


@cache
def _chinese_face(path: Path) -> _SystemFont | None:
    """Of a collection, the face for simplified Chinese: the first of Noto's has the Japanese forms."""
    from fontTools.ttLib import TTFont  # Only Chinese needs it.

    with suppress(Exception), path.open("rb") as file:  # For a damaged font, its parser may raise anything.
        count = getattr(TTFont(file, fontNumber=0, lazy=True).reader, "numFonts", 1)
        # pygame gives the names, since fontTools takes 25 ms to load its code for them.
        index = next((index for index in range(count) if _open_face(path, index, 12).name.endswith("SC")), 0)
        return _SystemFont(path, index, TTFont(file, fontNumber=index, lazy=True)["OS/2"].usWeightClass)
    return None


def _open_face(path: Path, face: int, size: int) -> pygame.Font:
    """pygame opens only the first face of a collection, so a private map of the file lists ours first."""
    with path.open("rb") as file:
        data = mmap(file.fileno(), 0, access=ACCESS_COPY)
    if face:
        data[12:16] = data[12 + 4 * face : 16 + 4 * face]
    opened = pygame.Font(cast(BinaryIO, data), size)
    opened.size("x")  # pygame opens anything. For a damaged font this raises, where other calls would crash.
    return opened
