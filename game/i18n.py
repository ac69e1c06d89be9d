"""Marks and translates the text that users read. Loading a catalogue is `storage.languages`' job."""

from collections.abc import Callable

LANGUAGES = {"en": "English", "zh": "简体中文"}

_translate: Callable[[str], str] = str


def use(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def _(message: str, **values: object) -> str:
    """`message` in the present language, with its `{name}` fields filled in."""
    text = _translate(message) if message else ""
    return text.format(**values) if values else text


def N_(message: str) -> str:
    """Marks text in a table for the catalogue; it goes through `_` when it is shown."""
    return message
