"""Marks and translates the text that users read. Loading a catalogue is `storage.languages`' job."""

from gettext import NullTranslations

LANGUAGES = {"en": "English", "zh": "简体中文"}
ENGLISH = NullTranslations()

_catalogue = ENGLISH


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, **values: object) -> str:
    """`message` in the present language, with its `{name}` fields filled in."""
    text = _catalogue.gettext(message) if message else ""
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, count: int, **values: object) -> str:
    """As `_`, in the form that suits `count`, which also fills the field `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def N_(message: str) -> str:
    """Marks text in a table for the catalogue; it goes through `_` when it is shown."""
    return message
