"""Finds a puzzle by changing a draft, and keeping each change that brings it nearer to what is asked."""

from dataclasses import replace
from typing import NamedTuple

from game.generators.dice import Dice
from game.maze import FLOOR, Maze
from game.progress import Progress
from game.puzzles import changes, greedy
from game.puzzles.draft import Draft, floor_plan, pick
from game.puzzles.idle import is_idle, par_of, pieces_of
from game.puzzles.kinds import CATS, DIFFICULTIES, PLATED, POUCH, SLIDES, YARN, Ingredient
from game.puzzles.study import Study, study

MOST_WORK = 1_800_000  # In the units of `Study.work`, so that every machine stops at the same point.

_WORK_PER_DRAFT = 3_000  # A draft with more states is no longer small.
_WORK_PER_TRY = 60
_PATIENCE = 220  # Shared out over the shortfall: a draft that is nearly there gets more tries.
_LEAST_PATIENCE = 20
_SHORTFALL_PER_PIECE = 4
_UNWINNABLE = 1000


class Candidate(NamedTuple):
    draft: Draft
    study: Study
    shortfall: int

    @property
    def rank(self) -> tuple[int, int]:
        """Of two that are as good, the one with fewer states is the tighter puzzle, and quicker to try."""
        return self.shortfall, self.study.work


class Climb:
    def __init__(
        self, blend: tuple[Ingredient, ...], difficulty: int, dice: Dice, progress: Progress
    ) -> None:
        self._blend, self._asked, self._dice, self._progress = blend, DIFFICULTIES[difficulty], dice, progress
        if blend[0].closets:
            # Most changes spoil a door or a gate, so these aim lower, on boards that are quicker to try.
            sizes = DIFFICULTIES[min(difficulty, 4)].sizes
            self._asked = self._asked._replace(aim=self._asked.thought.start, sizes=sizes)
        self._pars = self._asked.par_on_ice if blend[0] is SLIDES else self._asked.par
        self._fewest = dict.fromkeys(blend, 1) | {blend[0]: blend[0].fewest[difficulty - 1]}
        self._changes = [*changes.USUAL, *(each for part in blend for each in changes.FOR_INGREDIENT[part])]
        # A state with cats or a slide takes half as long again.
        self._most_work = MOST_WORK * 2 // 3 if CATS in blend or SLIDES in blend else MOST_WORK
        self._work = 0

    def run(self) -> Maze | None:
        """None if the work runs out."""
        while self._work < self._most_work:
            rung = self._climbed(self._judged(self._first_draft(), self._asked.aim))
            # Short of the aim may still be hard enough.
            if rung.study.thought in self._asked.thought:
                rung = self._pruned(rung, self._asked.thought.start)
                if not rung.shortfall:
                    return rung.draft.maze
        return None

    def _first_draft(self) -> Draft:
        dice, blend = self._dice, self._blend
        while True:
            walls = blend[0].walls + dice.below(8)
            ice = 90 if blend[0] is SLIDES else 45 if SLIDES in blend else 0
            draft = floor_plan(dice, *pick(dice, self._asked.sizes), walls, ice)
            if len(draft.closets) >= blend[0].closets:
                break
        yarn = 5 + dice.below(3) if PLATED in blend else 4 + dice.below(self._asked.most_pieces)
        return replace(draft, yarn=yarn if YARN in blend else 0, pouch=POUCH in blend)

    def _climbed(self, rung: Candidate) -> Candidate:
        """Until nothing falls short, or changes have stopped helping."""
        seen: set[Maze] = set()
        tenths = 0  # Of a try without a gain. A change that comes to nothing takes one.
        while rung.shortfall and self._work < self._most_work:
            if tenths >= 10 * max(_LEAST_PATIENCE, _PATIENCE // (rung.shortfall + 2)):
                break
            self._progress(self._work / self._most_work)
            self._work += _WORK_PER_TRY
            if (draft := self._changed(rung)) is None or draft.maze in seen:
                tenths += 1
                continue
            seen.add(draft.maze)
            tried = self._judged(draft, self._asked.aim, rung)
            tenths = 0 if tried.shortfall < rung.shortfall else tenths + 10
            if tried.rank < rung.rank:
                rung = tried if tried.shortfall else self._pruned(tried, self._asked.aim)
        return rung

    def _changed(self, rung: Candidate) -> Draft | None:
        draft, dice = rung.draft, self._dice
        urgent = [
            changes.FOR_INGREDIENT[ingredient][0]
            for ingredient, fewest in self._fewest.items()
            if ingredient is not SLIDES and len(draft.blocks_of(ingredient.symbols)) < fewest
        ]
        if not rung.study.par:
            urgent = [changes.hide_goal]
        elif not urgent and len(draft.blocks_of(b"*")) < self._asked.most_cheeses - 1:
            urgent = [changes.add_cheese]
        change = pick(dice, urgent if urgent and dice.below(2) else self._changes)
        changed = change(dice, draft, rung.study) if len(draft.free) > 2 else None
        return (
            changed if changed and changed != draft and not self._crowded(changed) and changed.tidy else None
        )

    def _crowded(self, draft: Draft) -> bool:
        return len(draft.blocks_of(b"*")) > self._asked.most_cheeses or any(
            len(draft.blocks_of(ingredient.symbols)) > (2 if ingredient is CATS else self._asked.most_pieces)
            for ingredient in self._blend
        )

    def _judged(self, draft: Draft, least_thought: int, rival: Candidate | None = None) -> Candidate:
        """The dearer questions are asked only while the draft could still beat its rival."""
        maze = draft.maze
        found = study(maze, _WORK_PER_DRAFT, min(rival.study.par, self._pars.start) - 2 if rival else 0)
        self._work += found.work
        if not found.par:
            missed = sum(goal not in found.reached for goal in draft.blocks_of(b"*E"))
            return Candidate(draft, found, _UNWINNABLE + missed)
        shortfall = _outside(found.thought, range(least_thought, self._asked.thought.stop))
        shortfall += (_outside(found.par, self._pars) + 1) // 2
        for ingredient in self._blend:
            if rival is None or (shortfall, found.work) < rival.rank:
                shortfall += _SHORTFALL_PER_PIECE * self._lacking(maze, found, ingredient)
        if not shortfall:
            self._work += found.work
            shortfall += any(par_of(ingredient.without(maze)) == found.par for ingredient in self._blend) or (
                self._asked.beats_greed and greedy.could_make_par(maze, found.par)
            )
        return Candidate(draft, found, shortfall)

    def _lacking(self, maze: Maze, found: Study, ingredient: Ingredient) -> int:
        """How many more of the ingredient's pieces must matter."""
        lacking = self._fewest[ingredient]
        for piece in pieces_of(maze):
            used = ingredient in (CATS, SLIDES) or piece[0] in found.route
            if lacking and used and maze.tiles[piece[0]] in ingredient.symbols:
                self._work += found.work // 3
                lacking -= not is_idle(maze, piece, found.par)
        return lacking

    def _pruned(self, rung: Candidate, least_thought: int) -> Candidate:
        """Without idle pieces. Taking one away may leave another idle."""
        draft, before = rung.draft, None
        while draft != before:
            before = draft
            for piece in pieces_of(before.maze):
                self._progress(min(1, self._work / self._most_work))
                self._work += rung.study.work // 3
                if is_idle(draft.maze, piece, rung.study.par):
                    draft = draft.without(*piece).paved(piece, FLOOR)
        return self._judged(draft, least_thought)


def _outside(value: int, span: range) -> int:
    return max(0, span.start - value, value - span[-1])
