"""Reads our versioned JSON without trusting it: every value is checked as it is taken."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from game.errors import UserError
from game.i18n import _
from game.storage.files import too_large

T = TypeVar("T")

MAX_JSON_BYTES = 16 << 20
MAX_BRACKETS = 500_000  # Two bytes of JSON can make a list of a hundred.
MAX_WHOLE = 2**53


class NewerVersion(UserError):
    """Written by a later release. It is not damaged, so it must be left as it is."""


class Fields:
    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise UserError(_("it does not hold the expected fields"))
        self.values: dict[str, Any] = values
        self.passed_over: list[str] = []  # Why some values were not taken.

    @contextmanager
    def passing_over(self) -> Iterator[None]:
        """For a value that the rest can do without."""
        try:
            yield
        except UserError as error:
            self.passed_over.append(str(error))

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
    heading = {"format": f"maze-rat {kind}", "version": version}
    data = json.dumps(heading | values | heading, indent=indent).encode() + b"\n"
    _check_size(data)  # What could not be read back must not replace what can.
    return data


def parse(data: bytes, kind: str, version: int) -> Fields:
    _check_size(data)
    try:
        fields = Fields(json.loads(data))
    except (ValueError, RecursionError) as error:
        raise UserError(_("it is not valid JSON")) from error
    fields.one_of("format", [f"maze-rat {kind}"])
    if (found := fields.whole("version", 1)) > version:
        raise NewerVersion(_("it comes from a newer Maze Rat (format {version})", version=found))
    return fields


def _check_size(data: bytes) -> None:
    if len(data) > MAX_JSON_BYTES:
        raise too_large(MAX_JSON_BYTES)
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise UserError(_("it has more than {limit} brackets", limit=MAX_BRACKETS))
