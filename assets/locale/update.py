"""Brings every catalogue beside this file up to date, compiles it, and lists what is left to translate.

Run it after a change to any text or translation, and commit the .po and .mo files.
It starts an empty catalogue for a language that is new in `game.i18n`.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game import formats
from game.i18n import LANGUAGES
from game.resources import ASSETS, LEVELS

ROOT = ASSETS.parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]

_FORMS = "\0"  # As in a .mo file.
_HEADER = r"""# Maze Rat in {name}. The translation is model-written.
# After a change, run assets/locale/update.py.
msgid ""
msgstr ""
"Project-Id-Version: maze-rat\n"
"Language: {language}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


class _UndatedCatalog(Catalog):
    """Babel would stamp each .mo with the time, so that no two were alike."""

    @property  # type: ignore[misc]  # Nothing here sets the headers.
    def mime_headers(self) -> list[tuple[str, str]]:
        return [("Content-Type", "text/plain; charset=utf-8"), ("Plural-Forms", self.plural_forms)]


def marked(code: str) -> Iterator[tuple[str, str]]:
    """Each marked literal, with its plural or "". Babel's own extractor can miss those in f-strings."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(func=ast.Name(id="_" | "N_"), args=[ast.Constant(value=str(english))]):
                yield english, ""
            case ast.Call(
                func=ast.Name(id="ngettext"),
                args=[ast.Constant(value=str(singular)), ast.Constant(value=str(plural)), _],
            ):
                yield singular, plural


def extract() -> dict[str, str]:
    """Every English text, with its plural or "". Sorted, so that moving code does not change a catalogue."""
    found = {pair for path in (ROOT / "game").rglob("*.py") for pair in marked(path.read_text("utf-8"))}
    for path in LEVELS.rglob("*.txt"):
        level = formats.read_file(path).level
        found |= {
            (english, "") for english in (level.name, level.answer, level.hint, *level.text.splitlines())
        }
    return {english: plural for english, plural in sorted(found) if english}


def po_path(language: str) -> Path:
    return ASSETS / "locale" / language / "LC_MESSAGES" / "maze-rat.po"


def translations(language: str) -> dict[str, str]:
    """By English text, which is the singular of a pair. Several forms of one text are joined by `_FORMS`."""
    if not po_path(language).exists():
        return {}
    known = {}
    for entry in read_po(io.BytesIO(po_path(language).read_bytes()), abort_invalid=True):
        if entry.pluralizable:
            known[entry.id[0]] = _FORMS.join(entry.string) if all(entry.string) else ""
        elif entry.id:
            known[entry.id] = entry.string
    return known


def update(language: str, sources: dict[str, str]) -> list[str]:
    """Rewrite the language's .po and .mo. Returns the texts that have no translation."""
    known, catalogue = translations(language), _UndatedCatalog(locale=language, fuzzy=False)
    for english, plural in sources.items():
        translated = known.get(english, "")
        if plural:
            entry = catalogue.add((english, plural), tuple(translated.split(_FORMS)))
        else:
            entry = catalogue.add(english, translated)
        entry.flags.clear()  # Babel takes the % of "{percent}%)" for a field.
    entries, compiled = io.BytesIO(), io.BytesIO()
    write_po(entries, catalogue, width=0, omit_header=True)
    write_mo(compiled, catalogue)
    header = _HEADER.format(name=LANGUAGES[language], language=language, plurals=catalogue.plural_forms)
    path = po_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + entries.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled.getvalue())
    return [english for english in sources if not known.get(english)]


def main() -> int:
    sources = extract()
    missing = [(language, english) for language in TRANSLATED for english in update(language, sources)]
    for language, english in missing:
        print(f"{language}: {english!a}")
    print(f"{len(sources)} strings, {len(missing)} left to translate")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
