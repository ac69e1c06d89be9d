"""Finds a puzzle by changing a draft, and keeping each change that leaves it no worse."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.generators.dice import Dice
from game.level import Level
from game.maze import CAT, DOORS, FLOOR, GATES, ICE, WALL, Maze, floored
from game.progress import Progress
from game.puzzles.draft import Draft, Places, Recipe, changed, first_draft, pick
from game.puzzles.insights import MOST_TIMES, Search, TooLarge

MOST_WORK = 600_000  # Counted in states and not in seconds, so that every machine stops at the same point.
NEAR = 2  # No floor is more steps than this from the best route.

_WORK_PER_SEARCH = 12
_MOST_STATES = 500  # A board with more is no longer small.
_PATIENCE = 80  # Changes in a row that may bring no gain.
_AN_INSIGHT, _AN_IDEA = 3, 6  # In a shortfall, lacking one weighs as much as so many moves of par.


class _Asked(NamedTuple):
    par: range
    sizes: tuple[tuple[int, int], ...]


_ASKED = {
    1: _Asked(range(5, 13), ((3, 5), (4, 4), (4, 5))),
    2: _Asked(range(8, 19), ((4, 5), (4, 6))),
    3: _Asked(range(11, 25), ((5, 5), (4, 6), (5, 6))),
    4: _Asked(range(15, 33), ((5, 6), (5, 7))),
    5: _Asked(range(19, 41), ((5, 6), (5, 7), (6, 6))),
}


class Candidate(NamedTuple):
    draft: Draft
    search: Search
    shortfall: int

    @property
    def looseness(self) -> float:
        """Of two that fall as short, the one with fewer states for its par is tighter, and quicker to try."""
        return len(self.search.states) / len(self.search.best) ** 2


def generate(recipes: Sequence[Recipe], difficulty: int, dice: Dice, progress: Progress) -> Level | None:
    """A board that follows one of the recipes; None if the work runs out."""
    return _Generator(recipes, difficulty, dice, progress).run()


class _Generator:
    def __init__(self, recipes: Sequence[Recipe], difficulty: int, dice: Dice, progress: Progress) -> None:
        self._recipes, self._difficulty, self._dice, self._progress = recipes, difficulty, dice, progress
        self._work = 0
        # A state with cats takes half as long again.
        self._most_work = MOST_WORK * 2 // 3 if any(CAT in each.pieces for each in recipes) else MOST_WORK

    def run(self) -> Level | None:
        dice, sizes = self._dice, _ASKED[self._difficulty].sizes
        while self._work < self._most_work:
            draft = first_draft(dice, pick(dice, self._recipes), *pick(dice, sizes))
            if (first := self._judged(draft)) and not (best := self._climbed(first)).shortfall:
                return Level(best.draft.cropped().maze, par=best.search.par)
        return None

    def _climbed(self, best: Candidate) -> Candidate:
        """Until nothing falls short, or changes have stopped helping."""
        tried, places = {best.draft}, _places(best)
        least, patience = best.shortfall, _PATIENCE
        best = best if best.shortfall else self._tidied(best)
        while best.shortfall and patience and self._work < self._most_work:
            patience -= 1
            if (draft := changed(self._dice, best.draft, places)) in tried:
                continue
            tried.add(draft)
            if not (rival := self._judged(draft, best.shortfall)):
                continue
            if rival.shortfall == best.shortfall and rival.looseness > best.looseness:
                continue
            if rival.shortfall < least:
                least, patience = rival.shortfall, _PATIENCE
            best = rival if rival.shortfall else self._tidied(rival)
            places = _places(best)
        return best

    def _judged(self, draft: Draft, most_shortfall: int = 999) -> Candidate | None:
        """None if it cannot be won, is too large, or falls further short than is allowed."""
        try:
            search = self._searched(draft.maze, _MOST_STATES)
            shortfall = self._shortfall(draft, search, most_shortfall) if search.best else None
        except TooLarge:
            self._work += _MOST_STATES
            return None
        return (
            None if shortfall is None or shortfall > most_shortfall else Candidate(draft, search, shortfall)
        )

    def _shortfall(self, draft: Draft, search: Search, most: int) -> int:
        """How far it is from what is asked, in moves. It stops as soon as that must exceed `most`."""
        recipe = draft.recipe
        insights = recipe.insights_at(self._difficulty)
        off_par = _outside(len(search.best) - 1, _ASKED[self._difficulty].par)
        # The best route gives a bound for each, which spares most drafts the searches.
        times = {name: min(MOST_TIMES, search.times_on_best(name)) for name in recipe.restrictions}

        def with_missing(count: int) -> int:
            return off_par + count * _AN_INSIGHT + sum(not times[name] for name in recipe.needs) * _AN_IDEA

        for name in filter(times.get, recipe.restrictions):
            if (at_least := with_missing(max(0, insights.start - sum(times.values())))) > most:
                return at_least
            known = len(search.states)
            times[name] = search.times_needed(name)
            self._work += len(search.states) - known + known // 4  # Known states are quick to pass again.
        shortfall = with_missing(_outside(sum(times.values()), insights))
        for plainer in _plainer(draft):
            if shortfall <= most and (plainer == draft.maze or not self._par_differs(plainer, search)):
                shortfall += _AN_IDEA
        return shortfall

    def _tidied(self, best: Candidate) -> Candidate:
        """Without what takes no part, which may leave it short again."""
        while not best.shortfall:
            draft = _without_idle_floor(best)
            if draft == best.draft:
                draft = self._without_idle_pieces(best)
            if draft == best.draft:
                break
            best = self._judged(draft) or best._replace(shortfall=1)
        return best

    def _without_idle_pieces(self, best: Candidate) -> Draft:
        """A piece is idle if par stays the same with floor in its place."""
        draft = best.draft
        for piece in best.draft.removable():
            if not self._par_differs((without := draft.paved(piece, FLOOR)).maze, best.search):
                draft = without
        return draft

    def _par_differs(self, maze: Maze, search: Search) -> bool:
        """Only if that can be shown."""
        try:
            return self._searched(maze, 3 * _MOST_STATES).par != search.par
        except TooLarge:
            self._work += 3 * _MOST_STATES
            return False

    def _searched(self, maze: Maze, most_states: int) -> Search:
        self._progress(min(1, self._work / self._most_work))
        search = Search(maze, most_states)
        self._work += _WORK_PER_SEARCH + len(search.states)
        return search


def _without_idle_floor(best: Candidate) -> Draft:
    """With wall where nothing can go, and far from all that moves on the best route."""
    draft, search = best.draft, best.search
    in_reach = search.entered | {crate for state in search.states for crate in state.crates}
    near = {block for state in search.best[:-1] for block in (state.rat, *state.crates, *state.cats)}
    near |= {block for block in search.entered if draft.symbols[block] == ICE}
    if search.best[0].cats:  # They roam where the rat dare not.
        in_reach = {block for block in draft.blocks if draft.symbols[block] not in b"#E"}
    for _step in range(NEAR):
        near |= {other for block in near for other in draft.beside(block) if other in in_reach}
    pieces = {block for block in draft.pieces if not _is_furniture(block, best)}
    return draft.paved(set(draft.blocks) - (near - set(draft.pieces)) - pieces, WALL)


def _is_furniture(block: int, best: Candidate) -> bool:
    """A door or gate that the best route never passes, or a crate or cat that it never moves, is a wall."""
    symbol, states = best.draft.symbols[block], best.search.best
    if symbol in DOORS + GATES:
        return all(state.rat != block for state in states)
    return all(block in state.crates + state.cats for state in states)


def _plainer(draft: Draft) -> Iterator[Maze]:
    """Without each rule that must change par: that it is met on the way is not enough."""
    maze = draft.maze
    for symbols in draft.recipe.matter.split():
        yield replace(maze, tiles=floored(maze.tiles, symbols))
    if maze.pouch:
        yield replace(maze, pouch=False)


def _places(best: Candidate) -> Places:
    draft, route = best.draft, {state.rat for state in best.search.best}
    around = {other for block in best.search.entered for other in draft.beside(block)}
    free = [block for block in draft.blocks if block in around and block not in draft.pieces]
    return Places(
        [block for block in free if block in route], [block for block in free if block not in route]
    )


def _outside(value: int, span: range) -> int:
    return max(0, span.start - value, value - span[-1])
