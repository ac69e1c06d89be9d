"""`maze-rat saves`."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.options import add_json
from game.errors import UserError
from game.storage.saves import summaries
from game.storage.summary import Summary

_JSON_FIELDS = ("mode", "rows", "cols", "rat", "steps", "elapsed_ms", "name", "saved_at")
SUMMARY = "list the save slots"


def declare(parser: ArgumentParser) -> None:
    add_json(parser)


def run(options: Namespace) -> int:
    slots = summaries()
    if options.json:
        print(json.dumps([{"slot": slot, **_fields(found)} for slot, found in slots.items()]))
    else:
        print("\n".join(f"{slot}  {_line(found)}" for slot, found in slots.items()) or "No saves yet.")
    return 0


def _fields(found: Summary | UserError) -> dict[str, object]:
    if isinstance(found, UserError):
        return {"error": str(found)}
    return {name: getattr(found, name) for name in _JSON_FIELDS}


def _line(found: Summary | UserError) -> str:
    if isinstance(found, UserError):
        return str(found)
    size, rat = f"{found.rows}x{found.cols}", ",".join(map(str, found.rat))
    count = f"{found.steps} {'moves' if found.mode == 'play' else 'steps'}"
    name = "".join(filter(str.isprintable, found.name))
    progress = f"rat at {rat:9}  {count}, {found.elapsed_ms / 1000:.1f} s"
    return f"{found.date}  {found.mode:5}  {size:9}  {progress}  {name}".rstrip()
