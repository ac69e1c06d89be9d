"""Reads and writes our JSON. msgspec checks the values; `json` reads the bytes, since it knows UTF-16."""

import json
import re
from typing import Annotated, Any

import msgspec

from game.errors import UserError
from game.i18n import _
from game.storage.files import too_large

MAX_JSON_BYTES = 16 << 20
MAX_BRACKETS = 500_000  # Two bytes of JSON can make a list of a hundred.

Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]

_FORMATS = ("maze-rat save", "maze-rat settings", "maze-rat records")
_LAST_FIELD = re.compile(r"missing required field `(\w+)`|\.(\w+)[^.]*`$")  # In a message of msgspec.


class NewerVersion(UserError):
    """Written by a later release. It is not damaged, so it must be left as it is."""


def bad_field(name: str) -> UserError:
    return UserError(_("its field {name!r} is missing or wrong", name=name[:40]))


def checked(value: object, kind: Any, name: str) -> Any:
    """`value` as a `kind`. The error names the wrong field inside it, or else `name`."""
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        found = _LAST_FIELD.search(str(error))
        raise bad_field(found[1] or found[2] if found else name) from error


class Fields:
    """A JSON object that is read a value at a time, so that a wrong value costs no other."""

    def __init__(self, values: dict[str, Any], faults: list[UserError] | None = None) -> None:
        self.values = values
        self.faults = [] if faults is None else faults  # Why some values were passed over.

    def get(self, name: str, kind: Any, default: Any = None) -> Any:
        """The default stands in for a value that is missing or wrong."""
        try:
            if (value := self.values.get(name)) is not None:
                return checked(value, kind, name)
        except UserError as fault:
            self.faults.append(fault)
        return default

    def child(self, name: str) -> "Fields":
        return Fields(self.get(name, dict, {}), self.faults)

    def entries(self, name: str, kind: Any) -> dict[str, Any]:
        """An object, without its wrong values."""
        child = self.child(name)
        return {key: value for key in child.values if (value := child.get(key, kind)) is not None}

    def texts(self, name: str) -> list[str]:
        """A list of strings, without its other items."""
        items = self.get(name, list, [])
        texts = [item for item in items if isinstance(item, str)]
        if texts != items:
            self.faults.append(bad_field(name))
        return texts


def dump(kind: str, version: int, values: dict[str, Any], indent: int | None = None) -> bytes:
    heading = {"format": f"maze-rat {kind}", "version": version}
    data = json.dumps(heading | values | heading, indent=indent).encode() + b"\n"
    _check_size(data)  # What could not be read back must not replace what can.
    return data


def parse(data: bytes, kind: str, version: int) -> Fields:
    """Refuses what is no JSON object, or says that it is another kind of file or a newer one."""
    _check_size(data)
    try:
        values = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UserError(_("it is not valid JSON")) from error
    if not isinstance(values, dict):
        raise UserError(_("it does not hold the expected fields"))
    if values.get("format") in _FORMATS and values["format"] != f"maze-rat {kind}":
        raise bad_field("format")
    fields = Fields(values)
    if (found := fields.get("version", Count, version)) > version:
        raise NewerVersion(_("it comes from a newer Maze Rat (format {version})", version=found))
    return fields


def _check_size(data: bytes) -> None:
    if len(data) > MAX_JSON_BYTES:
        raise too_large(MAX_JSON_BYTES)
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise UserError(_("it has more than {limit} brackets", limit=MAX_BRACKETS))
