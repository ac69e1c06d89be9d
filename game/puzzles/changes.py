"""The small changes that are tried on a draft. Each gives None where it finds nothing to do."""

from collections.abc import Callable
from dataclasses import replace

from game.generators.dice import Dice
from game.maze import CAT, CHEESE, DOORS, FLOOR, GATES, ICE, KEYS, PEG, PLATES, WALL
from game.puzzles.draft import Draft, pick
from game.puzzles.kinds import CATS, PLATED, POUCH, SLIDES, YARN, Ingredient
from game.puzzles.study import Study, walking

Change = Callable[[Dice, Draft, Study], Draft | None]

YARN_LENGTHS = range(3, 12)
_PLATE_WITHIN = 4  # Steps of its gate. The yarn seldom reaches both if they are further apart.


def _aside(dice: Dice, draft: Draft, study: Study, near: int = 0, within: int = 0) -> int | None:
    """A free block that the rat can reach and the best route misses."""
    blocks = [block for block in draft.free if block in study.reached and block not in study.route]
    if near:
        steps = walking(draft.maze, [near])
        blocks = [block for block in blocks if steps.get(block, within) < within]
    return pick(dice, blocks) if blocks else None


def _doorway(dice: Dice, draft: Draft, study: Study) -> tuple[Draft, int | None]:
    """One that the best route passes, or else one that is the only way to a goal, put there if need be."""
    passed = [block for block in draft.free if block in study.route and draft.is_doorway(block)]
    closets = [closet for closet in draft.closets if closet[0] in study.reached]
    if not closets or (passed and not dice.below(3)):
        return draft, pick(dice, passed) if passed else None
    doorway, behind = pick(dice, closets)
    goals = draft.blocks_of(b"*E")
    if not any(goal in behind for goal in goals) and (room := [at for at in behind if at in draft.free]):
        goal = pick(dice, goals)
        draft = draft.without(goal).adding({pick(dice, room): draft.pieces[goal]})
    return draft, doorway


def move_piece(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    block = pick(dice, list(draft.pieces))
    symbol, targets = draft.pieces[block], draft.free
    if symbol in DOORS + GATES:
        targets = list(filter(draft.is_doorway, targets))
    elif dice.below(2):
        targets = [at for at in targets if abs(at - block) in (1, draft.cols + 2)]
    return draft.without(block).adding({pick(dice, targets): symbol}) if targets else None


def hide_goal(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    """Move a cheese or the exit to where the rules make the way much longer than it looks."""
    goals = draft.blocks_of(b"*E")
    goal = pick(dice, [block for block in goals if block not in study.reached] or goals)
    steps = walking(draft.maze, [draft.maze.start])
    blocks = [block for block in draft.free if block in study.reached]
    blocks.sort(key=lambda block: steps.get(block, 0) - 2 * study.reached[block])
    return draft.without(goal).adding({pick(dice, blocks[:6]): draft.pieces[goal]}) if blocks else None


def swap_pieces(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    (one, first), (other, second) = (pick(dice, list(draft.pieces.items())) for _ in range(2))
    return draft.adding({one: second, other: first})


def drop_piece(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    block = pick(dice, list(draft.pieces))
    return None if draft.pieces[block] in b"SE" else draft.without(block)


def change_wall(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    orbit = pick(dice, draft.orbits)
    if draft.ground[orbit[0]] != WALL:
        return draft.paved(orbit, WALL)
    return draft.paved(orbit, ICE if draft.ground.count(ICE) > draft.ground.count(FLOOR) else FLOOR)


def change_ice(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    orbit = pick(dice, draft.orbits)
    return draft.paved(orbit, FLOOR if draft.ground[orbit[0]] == ICE else ICE)


def change_length(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    length = draft.yarn + pick(dice, (-1, 1))
    return replace(draft, yarn=length) if length in YARN_LENGTHS else None


def add_cheese(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    block = _aside(dice, draft, study)
    return draft.adding({block: CHEESE}) if block else None


def add_peg(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    """Within reach, and with a goal moved to where only it may lead."""
    if not (blocks := [block for block in draft.free if block in study.reached]):
        return None
    draft = draft.adding({(peg := pick(dice, blocks)): PEG})
    steps = walking(draft.maze, [peg])
    beyond = [
        block for block in draft.free if block not in study.reached and steps.get(block, 99) <= draft.yarn
    ]
    if not beyond:
        return draft
    goal = pick(dice, draft.blocks_of(b"*E"))
    return draft.without(goal).adding({pick(dice, beyond): draft.pieces[goal]})


def add_gate(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    symbol = GATES[bool(draft.blocks_of(GATES[:1]))]
    draft, gate = _doorway(dice, draft, study)
    return _with_plate(dice, draft.adding({gate: symbol}), study, gate) if gate else None


def add_plate(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    gates = draft.blocks_of(GATES)
    return _with_plate(dice, draft, study, pick(dice, gates)) if gates else None


def _with_plate(dice: Dice, draft: Draft, study: Study, gate: int) -> Draft | None:
    plate = _aside(dice, draft, study, gate, _PLATE_WITHIN)
    return draft.adding({plate: PLATES[GATES.index(draft.pieces[gate])]}) if plate else None


def add_door(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    letter = dice.below(len(KEYS))
    draft, door = _doorway(dice, draft, study)
    key = _aside(dice, draft, study)
    return draft.adding({key: KEYS[letter], door: DOORS[letter]}) if door and key else None


def add_key(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    """In the way to a door, where it buries the key that is needed."""
    if not (doors := [step for step, block in enumerate(study.route) if draft.maze.tiles[block] in DOORS]):
        return None
    blocks = [block for block in study.route[: pick(dice, doors)][-8:] if block in draft.free]
    return draft.adding({pick(dice, blocks): pick(dice, KEYS)}) if blocks else None


def add_cat(dice: Dice, draft: Draft, study: Study) -> Draft | None:
    return draft.adding({pick(dice, draft.free): CAT})


USUAL: tuple[Change, ...] = (
    *[move_piece] * 5,
    *[change_wall] * 3,
    *[hide_goal, add_cheese] * 2,
    swap_pieces,
    drop_piece,
)
# The first of each brings the pieces that the ingredient needs.
FOR_INGREDIENT: dict[Ingredient, tuple[Change, ...]] = {
    YARN: (add_peg, change_length),
    PLATED: (add_gate, add_plate, hide_goal, add_cheese, add_peg),
    POUCH: (add_door, add_door, add_key, swap_pieces),
    CATS: (add_cat,),
    SLIDES: (change_ice, change_ice),
}
