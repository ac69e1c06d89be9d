"""The house: its rooms and their levels. What is open and what comes next follow from the records alone."""

from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import formats
from game.directions import DEFAULT_ORDERS, Moves
from game.i18n import N_
from game.level import Level
from game.resources import LEVELS
from game.storage.records import Record, Records, record_key

PLACES = {
    "workroom": N_("Sewing room"),
    "workshop": N_("Workshop"),
    "greenhouse": N_("Greenhouse"),
    "garden": N_("Garden"),
    "cellar": N_("Cellar"),
    "pantry": N_("Pantry"),
    "sewer": N_("Sewer"),
    "attic": N_("Attic"),
    "laboratory": N_("Laboratory"),
}

_EVERY_RULE = [Moves.parse(rule) for rule in DEFAULT_ORDERS]
_REACH = 2  # How many levels a passed one opens. With two, no single level bars the way.


class Door(NamedTuple):
    """It opens when the level of this number in that room is passed, or any later one there."""

    room: str
    number: int


class Room(NamedTuple):
    """One with neither doors nor a price in stars is open from the start."""

    id: str
    name: str
    story: str
    doors: tuple[Door, ...] = ()
    price: int = 0


ROOMS = (
    Room(
        "workroom",
        PLACES["workroom"],
        N_(
            "You dozed off in the knitting basket, and woke with yarn tied to your tail. "
            "Going on unwinds it, and going back winds it up. Somewhere out there is a garden."
        ),
    ),
    Room(
        "workshop",
        PLACES["workshop"],
        N_(
            "Someone has been building gates down here. A gate is up while its plates are down, "
            "and whatever your yarn lies on stays pressed."
        ),
        (Door("workroom", 6),),
    ),
    Room(
        "greenhouse",
        PLACES["greenhouse"],
        N_(
            "Only glass is left between you and the garden. You find a seed pouch so narrow that "
            "only the top key comes out. And the cats come here to sleep in the sun."
        ),
        (Door("workshop", 5),),
    ),
    Room(
        "garden",
        PLACES["garden"],
        N_("Grass at last! Home is under the old apple tree. It will take every trick that you know."),
        (Door("greenhouse", 6),),
    ),
    Room(
        "cellar",
        PLACES["cellar"],
        N_("Your yarn is never too short down here. There is cheese in every corner: plan your round."),
    ),
    Room(
        "pantry",
        PLACES["pantry"],
        N_("The cook keeps the best cheese locked up, and leaves the keys lying about."),
        (Door("cellar", 3),),
    ),
    Room(
        "sewer",
        PLACES["sewer"],
        N_("Under the house the mud is slow, and the drains run one way. Look before you leap."),
        (Door("pantry", 3),),
    ),
    Room(
        "attic",
        PLACES["attic"],
        N_("The attic cats are not afraid of yarn. They are twice as quick as you, and half as clever."),
        (Door("workroom", 4), Door("sewer", 6)),
    ),
    Room(
        "laboratory",
        PLACES["laboratory"],
        N_("The professor has just mopped the floor. Once you start to slide, you cannot steer."),
        (Door("attic", 2),),
    ),
    Room(
        "cupboard",
        N_("Linen cupboard"),
        N_("Behind the towels lie the tangles that nobody could undo."),
        price=20,
    ),
    Room(
        "tower",
        N_("Clock tower"),
        N_("The clockmaker kept the finest gates for the very top of the house."),
        price=50,
    ),
    Room(
        "treehouse",
        N_("Tree house"),
        N_("Few rats have climbed this high. The hardest knots of all are tied up here."),
        price=90,
    ),
)
ROOM_BY_ID = {room.id: room for room in ROOMS}


class Stage(NamedTuple):
    """A campaign level. Records go by its id, which leaves out the numbers so that the order can change."""

    id: str
    level: Level
    room: Room
    number: int  # In its room, from 1.


class Introduction(NamedTuple):
    """A room's story, which leads to this level."""

    stage: Stage


class Sight(Enum):
    MAP = auto()
    ENDING = auto()


@cache
def stages_in(room: Room) -> tuple[Stage, ...]:
    def stage(number: int, path: Path) -> Stage:
        return Stage(f"{room.id}.{path.stem.partition('-')[2]}", formats.read_file(path).level, room, number)

    paths = sorted((LEVELS / "campaign").glob(f"*-{room.id}/*.txt"))
    return tuple(stage(number, path) for number, path in enumerate(paths, 1))


def stages() -> tuple[Stage, ...]:
    return tuple(stage for room in ROOMS for stage in stages_in(room))


def find(stage_id: str) -> Stage | None:
    """None for an id that only another version of the game knows."""
    room = ROOM_BY_ID.get(stage_id.partition(".")[0])
    return next((stage for stage in stages_in(room) if stage.id == stage_id), None) if room else None


def is_finale(stage: Stage) -> bool:
    return stage.room.id == "garden" and stage.number == len(stages_in(stage.room))


def moves_for(stage: Stage, rule: str) -> Moves:
    """The directions of a level, where the player has chosen `rule` for the campaign."""
    return stage.level.maze.allowed(Moves.parse(rule))


def best_record(records: Records, stage: Stage) -> Record | None:
    """The starriest under any rule of moves, so that changing the rule shuts no room."""
    earned = (records.bests.get(record_key(stage.id, moves)) for moves in _EVERY_RULE)
    return max(filter(None, earned), key=lambda record: (record.stars, not record.hinted), default=None)


def stars(records: Records, stage: Stage) -> int:
    record = best_record(records, stage)
    return record.stars if record else 0


def most_stars() -> int:
    return 3 * len(stages())


def total_stars(records: Records) -> int:
    return sum(stars(records, stage) for stage in stages())


def is_begun(records: Records, room: Room) -> bool:
    return _any_passed(records, stages_in(room))


def is_unlocked(records: Records, room: Room) -> bool:
    if is_begun(records, room):
        return True
    if room.doors:
        return any(
            _any_passed(records, stages_in(ROOM_BY_ID[door.room])[door.number - 1 :]) for door in room.doors
        )
    return not room.price or total_stars(records) >= room.price


def is_open(records: Records, stage: Stage) -> bool:
    """A room's door opens its first levels, and a level that is passed opens the next ones."""
    if _any_passed(records, stages_in(stage.room)[max(0, stage.number - 1 - _REACH) :]):
        return True
    return stage.number <= _REACH and is_unlocked(records, stage.room)


def suggested(records: Records, near: Room | None = None) -> Stage:
    """Where to carry on: by choice a level not yet passed, in that room or another that is begun."""

    def remoteness(stage: Stage) -> tuple[bool, ...]:
        done = stage.id in records.passed, stars(records, stage) == 3
        return *done, stage.room != near, not is_begun(records, stage.room)

    return min((stage for stage in stages() if is_open(records, stage)), key=remoteness)


def way_into(records: Records, stage: Stage) -> Stage | Introduction:
    """A room is introduced until one of its levels is passed."""
    return stage if is_begun(records, stage.room) else Introduction(stage)


def after(records: Records, stage_id: str) -> Stage | Introduction | Sight:
    """What follows a level that `records` already has as escaped or skipped."""
    stage = find(stage_id)
    if stage is None:
        return Sight.MAP
    if is_finale(stage):
        return Sight.ENDING if stars(records, stage) else Sight.MAP
    if later := stages_in(stage.room)[stage.number :]:
        return later[0]
    for room in ROOMS:
        if any(door.room == stage.room.id for door in room.doors) and not is_begun(records, room):
            return Introduction(stages_in(room)[0])
    return Sight.MAP


def _any_passed(records: Records, among: tuple[Stage, ...]) -> bool:
    return any(stage.id in records.passed for stage in among)
