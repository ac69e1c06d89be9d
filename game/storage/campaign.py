"""The house: its rooms and their levels. What is open and what comes next follow from the records alone."""

from enum import Enum, auto
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from game import formats
from game.i18n import N_
from game.level import Level
from game.resources import LEVELS
from game.storage import old_house
from game.storage.old_house import name_of, number_of
from game.storage.records import Records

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
    "cupboard": N_("Linen cupboard"),
    "tower": N_("Clock tower"),
    "treehouse": N_("Tree house"),
}

_REACH = 2  # How many levels a passed one opens. With two, no single level bars the way.


class Door(NamedTuple):
    """It opens when the level of this number in that room is passed, or any later one there."""

    room: str
    number: int


class Room(NamedTuple):
    id: str
    name: str
    story: str
    door: Door | None = None  # The first room has none.


MAIN_LINE = (
    Room(
        "workroom",
        PLACES["workroom"],
        N_("You dozed off in the knitting basket, and woke with yarn on your tail. Home is in the garden."),
    ),
    Room(
        "workshop",
        PLACES["workshop"],
        N_("Someone has been building gates down here, and has left the plates that work them lying about."),
        Door("workroom", 4),
    ),
    Room(
        "cellar",
        PLACES["cellar"],
        N_("The stairs lead down among the crates. They look just light enough for a rat to shift."),
        Door("workshop", 2),
    ),
    Room(
        "pantry",
        PLACES["pantry"],
        N_("The best cheese is kept here, and so are the cook's scissors. Mind your yarn."),
        Door("cellar", 6),
    ),
    Room(
        "greenhouse",
        PLACES["greenhouse"],
        N_(
            "Only glass is left between you and the garden. Among the pots lie keys, and a narrow seed pouch."
        ),
        Door("pantry", 6),
    ),
    Room(
        "attic",
        PLACES["attic"],
        N_("No key fits the garden door, so up you climb, to try the roof. This is where the cats sleep."),
        Door("greenhouse", 4),
    ),
    Room(
        "sewer",
        PLACES["sewer"],
        N_("Down the drainpipe, splash! Your twin has come to find you, and takes the yarn's other end."),
        Door("attic", 3),
    ),
    Room(
        "garden",
        PLACES["garden"],
        N_("Grass at last! Home is under the old apple tree, and there is just one more thing to learn."),
        Door("sewer", 7),
    ),
)
# No door leads on from these, so they bar nobody's way.
SIDE_ROOMS = (
    Room(
        "laboratory",
        PLACES["laboratory"],
        N_("The professor has built a clockwork rat. Nobody can steer it, but it always follows its rule."),
        Door("workroom", 4),
    ),
    Room(
        "cupboard",
        PLACES["cupboard"],
        N_("Behind the towels lie the tangles that nobody could undo. They are hard, and can wait."),
        Door("cellar", 7),
    ),
    Room(
        "tower",
        PLACES["tower"],
        N_("The clockmaker kept the hardest loose ends for the very top of the house."),
        Door("pantry", 7),
    ),
    Room(
        "treehouse",
        PLACES["treehouse"],
        N_("Few rats have climbed this high. The hardest knots of all are tied up here."),
        Door("sewer", 7),
    ),
)
ROOMS = MAIN_LINE + SIDE_ROOMS
ROOM_BY_ID = {room.id: room for room in ROOMS}


class Stage(NamedTuple):
    """A level of the house. Records go by its id, which has no number, so that the order can change."""

    id: str
    level: Level
    room: Room
    number: int  # In its room, from 1.

    @property
    def label(self) -> str:
        """The main line is numbered from end to end, and a side room has letters."""
        if self.room in SIDE_ROOMS:
            return ascii_uppercase[self.number - 1]
        earlier = MAIN_LINE[: MAIN_LINE.index(self.room)]
        return str(sum(len(stages_in(room)) for room in earlier) + self.number)


class Introduction(NamedTuple):
    """A room's story, which leads to this level."""

    stage: Stage


class Sight(Enum):
    MAP = auto()
    ENDING = auto()


@cache
def stages_in(room: Room) -> tuple[Stage, ...]:
    """A level that the old house had keeps its id, and so its stars, in whatever room it is now."""
    old_ids = {name_of(path): stage_id for stage_id, path in old_house.paths().items()}
    paths = sorted((LEVELS / "campaign").glob(f"*-{room.id}/*.txt"), key=number_of)
    found = []
    for number, path in enumerate(paths, 1):
        stage_id = old_ids.get(name_of(path), f"{room.id}.{name_of(path)}")
        found.append(Stage(stage_id, formats.read_file(path).level, room, number))
    return tuple(found)


def stages() -> tuple[Stage, ...]:
    return tuple(stage for room in ROOMS for stage in stages_in(room))


def find(stage_id: str) -> Stage | None:
    """None for a level that is not in the house."""
    return next((stage for stage in stages() if stage.id == stage_id), None)


def finale() -> Stage:
    return stages_in(MAIN_LINE[-1])[-1]


@cache
def longer_mazes() -> dict[str, Level]:
    """The levels of the old house that are not in this one, by id."""
    kept = {stage.id for stage in stages()}
    left = {stage_id: path for stage_id, path in old_house.paths().items() if stage_id not in kept}
    return {stage_id: formats.read_file(path).level for stage_id, path in left.items()}


def most_stars() -> int:
    return 3 * len(stages())


def total_stars(records: Records) -> int:
    return sum(records.stars(stage.id) for stage in stages())


def is_begun(records: Records, room: Room) -> bool:
    return _any_passed(records, stages_in(room))


def is_unlocked(records: Records, room: Room) -> bool:
    if not stages_in(room):
        return False
    if room.door is None or room.id in records.opened or is_begun(records, room):
        return True
    return _any_passed(records, stages_opening(room.door))


def stages_opening(door: Door) -> tuple[Stage, ...]:
    """Passing any one of them is enough."""
    return stages_in(ROOM_BY_ID[door.room])[door.number - 1 :]


def has_seen_ending(records: Records) -> bool:
    return old_house.ENDING in records.opened or records.stars(finale().id) > 0


def is_open(records: Records, stage: Stage) -> bool:
    """A room's door opens its first levels, and a level that is passed opens the next ones."""
    if _any_passed(records, stages_in(stage.room)[max(0, stage.number - 1 - _REACH) :]):
        return True
    return stage.number <= _REACH and is_unlocked(records, stage.room)


def suggested(records: Records, near: Room | None = None) -> Stage:
    """Where to carry on: by choice a level not yet passed, in that room or another that is begun."""

    def remoteness(stage: Stage) -> tuple[bool, ...]:
        done = stage.id in records.passed, records.stars(stage.id) == 3
        return *done, stage.room != near, not is_begun(records, stage.room)

    return min((stage for stage in stages() if is_open(records, stage)), key=remoteness)


def way_into(records: Records, stage: Stage) -> Stage | Introduction:
    """A room is introduced until one of its levels is passed."""
    return stage if is_begun(records, stage.room) else Introduction(stage)


def after(records: Records, stage: Stage) -> Stage | Introduction | Sight:
    """What follows a level that `records` already has as escaped or skipped."""
    if stage == finale():
        return Sight.ENDING if records.stars(stage.id) else Sight.MAP
    workshop, cellar = ROOM_BY_ID["workshop"], ROOM_BY_ID["cellar"]
    # Crates are too good to keep waiting, so the way leads down for their two rules, and then back.
    if stage.room == workshop and is_unlocked(records, cellar) and not is_begun(records, cellar):
        return Introduction(stages_in(cellar)[0])
    if (stage.room, stage.number) == (cellar, 2) and (left := _first_unpassed(records, workshop)):
        return left
    if later := stages_in(stage.room)[stage.number :]:
        return later[0]
    if stage.room in SIDE_ROOMS:
        return Sight.MAP
    following = _first_unpassed(records, MAIN_LINE[MAIN_LINE.index(stage.room) + 1])
    return following or Sight.MAP


def _first_unpassed(records: Records, room: Room) -> Stage | Introduction | None:
    left = (stage for stage in stages_in(room) if stage.id not in records.passed and is_open(records, stage))
    return next((way_into(records, stage) for stage in left), None)


def _any_passed(records: Records, among: tuple[Stage, ...]) -> bool:
    return any(stage.id in records.passed for stage in among)
