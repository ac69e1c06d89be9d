"""Binds pages into one PDF, with the letters that it uses embedded."""

import io
import logging
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

import font_source_sans_pro

from game.errors import UserError
from game.i18n import _
from game.progress import Progress, paced, portion
from game.teaching.sheets.page import HEIGHT, WIDTH, Lettering, Sheet

# Finds the system's Chinese font: a file, and which of its faces.
FontFinder = Callable[[], tuple[Path, int] | None]

_A4_HEIGHT, _POINTS = 297, 72 / 25.4
_FONTS = {"text": font_source_sans_pro.SourceSansPro, "bold": font_source_sans_pro.SourceSansProSemibold}
_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}


def bind(pages: Sequence[Sheet], find_font: FontFinder, progress: Progress) -> tuple[bytes, tuple[str, ...]]:
    """The file, and notes."""
    from fpdf import FPDF  # It is slow to load.
    from fpdf.fonts import TTFFont

    for library in ("fpdf", "fontTools"):
        logging.getLogger(library).setLevel(logging.ERROR)
    pdf = FPDF(unit="mm", format="A4")
    pdf.set_title(pages[0].title)
    pdf.set_auto_page_break(False)
    for family, file in _FONTS.items():
        pdf.add_font(family, fname=Path(file).with_suffix(".ttf"))  # Some readers balk at the OpenType twin.

    def lacking(words: str, family: str) -> set[str]:
        font = pdf.fonts[family]
        assert isinstance(font, TTFFont)
        return {each for each in words if ord(each) not in font.cmap}

    foreign = "".join(text.words for page in pages for text in page.texts if lacking(text.words, "text"))
    missing = lacking(foreign, "text")
    if foreign and (found := find_font()):
        try:
            pdf.add_font("system", fname=found[0], collection_font_number=found[1])
        except Exception as error:  # A font's parser may raise anything.
            raise UserError(_("cannot use the font {path}: {cause}", path=found[0], cause=error)) from error
        missing &= lacking(foreign, "system")
    elif any("\u4e00" <= each <= "\u9fff" for each in missing):
        raise UserError(_("a PDF in Chinese needs a Chinese font on this system, such as Noto Sans CJK"))

    def runs(text: Lettering) -> list[tuple[str, str]]:
        """Each stretch of letters with a font that has them, since a name may mix scripts."""
        own = "bold" if text.bold else "text"
        borrowed = lacking(text.words, own) if "system" in pdf.fonts else set()
        stretches = groupby(text.words, lambda letter: "system" if letter in borrowed else own)
        return [(family, "".join(letters)) for family, letters in stretches]

    def width(family: str, words: str, size: float) -> float:
        pdf.set_font(family, size=size * _POINTS)
        return pdf.get_string_width(words)

    top = (_A4_HEIGHT - HEIGHT) / 2
    for page in paced(pages, portion(progress, 0, 0.95)):
        pdf.add_page()
        pdf.image(io.BytesIO(page.svg(with_text=False)), 0, top, WIDTH, HEIGHT)
        for text in page.texts:
            pdf.set_text_color(text.colour)
            parts = [(family, words, width(family, words, text.size)) for family, words in runs(text)]
            x = text.x - _SHIFTS[text.anchor] * sum(room for _family, _words, room in parts)
            for family, words, room in parts:
                pdf.set_font(family, size=text.size * _POINTS)
                pdf.text(x, top + text.y, words)
                x += room
    note = _(
        "no font here has these characters, so they are left out: {letters}",
        letters="".join(sorted(missing)[:20]),
    )
    return bytes(pdf.output()), (note,) if missing else ()
