"""`maze-rat saves`."""

import json
from argparse import ArgumentParser, Namespace

from game import numbering
from game.cli.options import add_json
from game.errors import UserError
from game.i18n import N_, _, ngettext
from game.storage.saves import summaries
from game.storage.summary import Summary

_JSON_FIELDS = ("mode", "rows", "cols", "rat", "steps", "elapsed_ms", "name", "saved_at")
SUMMARY = N_("list the save slots")


def declare(parser: ArgumentParser) -> None:
    add_json(parser)


def run(options: Namespace) -> int:
    slots = summaries()
    if options.json:
        print(json.dumps([{"slot": slot, **_fields(found)} for slot, found in slots.items()]))
    else:
        print("\n".join(f"{slot}  {_line(found)}" for slot, found in slots.items()) or _("No saves yet."))
    return 0


def _fields(found: Summary | UserError) -> dict[str, object]:
    if isinstance(found, UserError):
        return {"error": str(found)}
    return {name: getattr(found, name) for name in _JSON_FIELDS} | {"rat": _rat(found)}


def _rat(found: Summary) -> tuple[int, int]:
    return numbering.shown((found.rat[0], found.rat[1]))


def _line(found: Summary | UserError) -> str:
    if isinstance(found, UserError):
        return str(found)
    size, rat = f"{found.rows}x{found.cols}", ",".join(map(str, _rat(found)))
    played = found.mode == "play"
    count = (
        ngettext("{count} move", "{count} moves", found.steps)
        if played
        else ngettext("{count} step", "{count} steps", found.steps)
    )
    name = "".join(filter(str.isprintable, found.name))
    progress = _(
        "rat at {rat:9}  {count}, {seconds:.1f} s", rat=rat, count=count, seconds=found.elapsed_ms / 1000
    )
    return f"{found.date}  {_('play') if played else _('watch'):5}  {size:9}  {progress}  {name}".rstrip()
