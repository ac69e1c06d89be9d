"""Reads our versioned JSON without trusting it: every value is checked as it is taken."""

import json
from collections.abc import Collection
from typing import Any, TypeVar

from game.errors import UserError
from game.i18n import _

T = TypeVar("T")

MAX_JSON_BYTES = 16 << 20
MAX_WHOLE = 2**53


class NewerVersion(UserError):
    """Written by a later release. It is not damaged, so it must be left as it is."""


class Fields:
    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise UserError(_("it does not hold the expected fields"))
        self.values: dict[str, Any] = values

    def get(self, name: str, kind: type[T]) -> T:
        value = self.values.get(name)
        if type(value) is not kind:
            raise bad_field(name)
        return value

    def has(self, name: str) -> bool:
        return self.values.get(name) is not None

    def whole(self, name: str, low: int = 0, high: int = MAX_WHOLE) -> int:
        if not low <= (value := self.get(name, int)) <= high:
            raise bad_field(name)
        return value

    def number(self, name: str, high: float) -> float:
        value = self.values.get(name)
        if not isinstance(value, int | float) or not 0 <= value <= high:
            raise bad_field(name)
        return value

    def one_of(self, name: str, choices: Collection[str]) -> str:
        if (value := self.get(name, str)) not in choices:
            raise bad_field(name)
        return value

    def list_of(self, name: str, kind: type[T]) -> list[T]:
        items = self.get(name, list)
        if any(type(item) is not kind for item in items):
            raise bad_field(name)
        return items

    def child(self, name: str) -> "Fields":
        return Fields(self.get(name, dict))

    def children(self, name: str) -> list["Fields"]:
        return [Fields(item) for item in self.list_of(name, dict)]


def bad_field(name: str) -> UserError:
    return UserError(_("its field {name!r} is missing or wrong", name=name[:40]))


def dump(kind: str, version: int, values: dict[str, Any], indent: int | None = None) -> bytes:
    text = json.dumps({"format": f"maze-rat {kind}", "version": version, **values}, indent=indent)
    if len(text) >= MAX_JSON_BYTES:
        raise UserError(_("it is larger than {limit} MB", limit=MAX_JSON_BYTES >> 20))
    return text.encode() + b"\n"


def parse(data: bytes, kind: str, version: int) -> Fields:
    if len(data) > MAX_JSON_BYTES:
        raise UserError(_("it is larger than {limit} MB", limit=MAX_JSON_BYTES >> 20))
    try:
        fields = Fields(json.loads(data))
    except (ValueError, RecursionError) as error:
        raise UserError(_("it is not valid JSON")) from error
    fields.one_of("format", [f"maze-rat {kind}"])
    if (found := fields.whole("version", 1)) > version:
        raise NewerVersion(_("it comes from a newer Maze Rat (format {version})", version=found))
    return fields
