"""Judges an answer against the maze, and names its first mistake."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, count, pairwise, product

from game import numbering
from game.directions import Moves
from game.i18n import N_, _, ngettext
from game.maze import WALL, Maze, Position
from game.neighbours import Neighbours
from game.solvers import SOLVERS, run_to
from game.solvers.every_path import every_path
from game.teaching.homework.answer import Answer, ClaimedPath, Unreadable
from game.teaching.homework.expect import Expect, Style
from game.teaching.homework.reading import read_answer
from game.teaching.homework.steps import steps_of
from game.teaching.homework.table import STEPS_ON_A_PAGE

MAX_ANSWER_BYTES = 4 << 20
_QUOTED = 12  # Positions of a missing path that a reason spells out.


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


def _praise(expect: Expect, moves: int) -> str:
    if expect in (Expect.SHORTEST, Expect.LENGTH):
        return ngettext("a shortest path, of {count} move", "a shortest path, of {count} moves", moves)
    if expect is Expect.STACK:
        return ngettext("the stack's path, of {count} move", "the stack's path, of {count} moves", moves)
    return ngettext("a legal path of {count} move", "a legal path of {count} moves", moves)


@dataclass(frozen=True)
class Grade:
    verdict: Verdict
    reason: str
    step: int | None = None  # The first wrong move, from 1.
    reading: str = ""
    walk: tuple[int, ...] = ()  # The blocks of the path, up to its mistake.
    stumble: Position | None = None  # Where the wrong move would go; it may be off the maze.
    in_doubt: bool = False  # It is right, unless the program ignored the ends that it was given.


class Marker:
    """Marks any number of answers to one question. What it works out about the maze, it keeps."""

    def __init__(
        self, maze: Maze, moves: Moves, expect: Expect = Expect.PATH, style: Style | None = None
    ) -> None:
        self.maze, self.moves, self.expect, self.style = maze, moves, expect, style or Style()
        self._offsets = {direction.delta: maze.offset(direction) for direction in moves.order}
        self._neighbours = Neighbours(maze.tiles, maze.stride, moves)
        self._paths: list[tuple[int, ...]] = []
        self._more_paths = every_path(maze, moves)

    def mark(self, text: str) -> Grade:
        """Marks what a program printed."""
        try:
            answer = self.read(text)
        except Unreadable as error:
            return Grade(Verdict.UNREADABLE, str(error))
        return self.judge(answer)

    def read(self, text: str) -> Answer:
        return read_answer(text, self.maze, self.moves, self.expect, self.style)

    def judge(self, answer: Answer) -> Grade:
        answer = self._with_entrance(answer)
        grade = self._judge_table(answer) or self._judge_claim(answer)
        if grade.verdict is Verdict.RIGHT and self._may_ignore_ends(answer):
            reason = _("as printed, it does not start at the entrance that it was given")
            grade = replace(grade, verdict=Verdict.UNREADABLE, reason=reason, in_doubt=True)
        return replace(grade, reading=answer.reading)

    def _with_entrance(self, answer: Answer) -> Answer:
        """Many programs list only the blocks that they move to."""
        routes = [self._completed(route) or route for route in answer.routes]
        if answer.base is None or routes == answer.routes or self._other_reading(answer):
            return answer
        reading = _("{reading}, without the entrance", reading=answer.reading)
        return replace(answer, routes=routes, reading=reading, lacks_entrance=True)

    def _completed(self, route: ClaimedPath) -> ClaimedPath | None:
        """The route with the entrance before it, if that is all that it lacks."""
        start = self.maze.position(self.maze.start)
        if start in route.positions:
            return None
        whole = replace(route, positions=[start, *route.positions])
        return whole if self._follow(whole, None).verdict is Verdict.RIGHT else None

    def _may_ignore_ends(self, answer: Answer) -> bool:
        """Such a program sets out from the top left, which may pass for the exit or for another base."""
        maze = self.maze
        as_given = not answer.backwards and answer.base in (None, numbering.base())
        at_top_left = set(maze.tiles[: maze.start]) == {WALL}
        if answer.lacks_entrance:
            as_given &= set(maze.tiles[: maze.block(answer.routes[0].positions[1])]) != {WALL}
        return self.style.given_ends and not (as_given or at_top_left or maze.start in maze.exits)

    def _judge_claim(self, answer: Answer) -> Grade:
        if answer.denies:
            if self._stack_path:
                return Grade(Verdict.WRONG, _("it says that there is no path, but there is one"))
            return Grade(Verdict.RIGHT, _("there is no path, as it says"))
        if self.expect is Expect.LENGTH and answer.lengths:
            grade = self._judge_length(answer.lengths[0])
            counts_blocks = any(len(route.positions) in answer.lengths for route in answer.routes)
            if not answer.routes or (grade.verdict is Verdict.WRONG and not counts_blocks):
                return grade
        grade = self._judge_routes(answer)
        # A length counts the moves or the blocks.
        walks = [*answer.routes, *filter(None, [answer.table])]
        true = {len(route.positions) - less for route in walks for less in (0, 1)}
        if grade.verdict is Verdict.RIGHT and (false := set(answer.lengths) - true):
            reason = _(
                "it states a length of {length}, which its path has not: --form marks the path alone",
                length=min(false),
            )
            return Grade(Verdict.UNREADABLE, reason)
        return grade

    def _judge_length(self, length: int) -> Grade:
        fewest = self._distances[self.maze.start]
        if fewest < 0:
            return Grade(Verdict.WRONG, _("it gives a length, but there is no path"))
        if length == fewest:
            return Grade(Verdict.RIGHT, _("the fewest moves are {fewest}, as it says", fewest=fewest))
        return Grade(
            Verdict.WRONG, _("the fewest moves are {fewest}, not {length}", fewest=fewest, length=length)
        )

    def _judge_table(self, answer: Answer) -> Grade | None:
        """The first wrong row of a worksheet's table."""
        if not answer.table:
            return None
        grade = self._follow(answer.table, answer.base)
        if self.expect is Expect.STACK:
            solver = SOLVERS["stack"](self.maze, self.moves)
            for step, block in enumerate(grade.walk[1:], 1):
                run_to(solver, step)
                if block != solver.position:
                    sentence = N_("step {step} goes to {at}, where the stack solver goes to {due}")
                    due = self.maze.label(solver.position)
                    return self._wrong_move(grade.walk, step, sentence, answer.base, due=due)
            run_to(solver, len(grade.walk))
            if answer.denies and solver.size and not grade.step:
                return Grade(Verdict.WRONG, _("it empties the stack too soon"), len(grade.walk))
        if grade.step:
            return grade
        if len(grade.walk) > STEPS_ON_A_PAGE and grade.walk[-1] not in self.maze.exits and not answer.denies:
            reason = _("its table is right so far, and stops where the sheet may have run out of rows")
            return Grade(Verdict.UNREADABLE, reason, walk=grade.walk)
        return None

    def _judge_routes(self, answer: Answer) -> Grade:
        routes = answer.routes
        grades = [self._follow(route, answer.base) for route in routes]
        if any(grade.verdict is Verdict.WRONG for grade in grades):
            doubt = self._other_reading(answer) or self._other_reading_without_entrance(answer)
            return Grade(Verdict.UNREADABLE, doubt) if doubt else _first_wrong(grades)
        asked = self._asked_for(routes)
        for index in asked:
            grades[index] = self._compare(grades[index].walk, answer.base) or grades[index]
        verdicts = {grades[index].verdict for index in asked}
        if len(verdicts) > 1 and self.expect is not Expect.ALL:
            return Grade(
                Verdict.UNREADABLE, _("it gives several paths, and does not say which is its answer")
            )
        if Verdict.WRONG in verdicts:
            return _first_wrong(grades)
        return self._judge_list(answer, grades) if self.expect is Expect.ALL else grades[asked[0]]

    def _asked_for(self, routes: Sequence[ClaimedPath]) -> Sequence[int]:
        """Many programs give the paths that they find, and then the shortest."""
        every = range(len(routes))
        if self.expect in (Expect.PATH, Expect.ALL):
            return every
        shortest = self.expect is not Expect.STACK
        return [index for index in every if routes[index].called_shortest == shortest] or every

    def _other_reading(self, answer: Answer) -> str:
        """A path that is illegal as read may have been meant in another way."""
        maze, listed = self.maze, answer.base is not None

        def legal(scale: int = 1, swapped: bool = False) -> bool:
            """Each path's steps, taken from the entrance, whichever end they are listed from."""
            for route in answer.routes:
                ways = (route.positions, route.positions[::-1])[: 1 + listed]
                steps = (
                    [
                        (right, down) if swapped else (down, right)
                        for down, right in steps_of(way)
                        for _each in range(scale)
                    ]
                    for way in ways
                )
                if route.flaw or not any(map(self._leads_out, steps)):
                    return False
            return True

        if listed and legal():
            return _("its positions would be a path if they were counted from another corner")
        if listed and not self.style.columns_first and legal(swapped=True):
            return _("it would be a path with rows and columns swapped: --columns-first reads it so")
        if maze.thin and legal(scale=2):
            return _("it may count the maze's cells, but answers count blocks, with the walls between")
        return ""

    def _other_reading_without_entrance(self, answer: Answer) -> str:
        """With one end left out, a list shows less surely how it counts."""
        if answer.base is None:
            return ""
        for shift, order in product((0, 1 if answer.base else -1), (1, -1)):
            lists = (
                [(at[::order][0] + shift, at[::order][1] + shift) for at in route.positions]
                for route in answer.routes
                if not route.flaw
            )
            if sum(bool(self._completed(ClaimedPath(each))) for each in lists) == len(answer.routes):
                return _("counted in another way, it would be a path that leaves out the entrance")
        return ""

    def _leads_out(self, steps: Sequence[Position]) -> bool:
        start = self.maze.position(self.maze.start)
        walk = accumulate(steps, lambda at, step: (at[0] + step[0], at[1] + step[1]), initial=start)
        return self._follow(ClaimedPath(list(walk)), None).verdict is Verdict.RIGHT

    def _follow(self, route: ClaimedPath, base: int | None) -> Grade:
        """Right if the route is a legal path from the entrance to an exit."""
        maze, first = self.maze, route.positions[0]
        if first != maze.position(maze.start):
            reason = _(
                "it starts at {at}, not at the entrance {entrance}",
                at=_named(first, base),
                entrance=maze.label(maze.start),
            )
            return Grade(Verdict.WRONG, reason, 1, walk=(maze.start,), stumble=first)
        walk, flaw = [maze.start], route.flaw
        for step, (here, there) in enumerate(pairwise(route.positions), 1):
            if sentence := self._illegal(walk[-1], there[0] - here[0], there[1] - here[1]):
                reason = _(sentence, step=step, origin=_named(here, base), at=_named(there, base))
                return Grade(Verdict.WRONG, reason, step, walk=tuple(walk), stumble=there)
            if flaw and flaw.step == step:
                return Grade(Verdict.WRONG, flaw.reason, step, walk=tuple(walk))
            walk.append(there[0] * maze.stride + there[1])
        if flaw and flaw.step == len(walk):
            return Grade(Verdict.WRONG, flaw.reason, flaw.step, walk=tuple(walk))
        if walk[-1] not in maze.exits:
            return self._unfinished(tuple(walk), base)
        if flaw:
            return Grade(Verdict.WRONG, flaw.reason, walk=tuple(walk))
        return Grade(Verdict.RIGHT, _praise(self.expect, len(walk) - 1), walk=tuple(walk))

    def _illegal(self, block: int, down: int, right: int) -> str:
        """The sentence for a move that the rules forbid."""
        maze, offset = self.maze, self._offsets.get((down, right))
        if offset is None:
            if not down and not right:
                return N_("move {step} stays at {at}")
            if abs(down) == abs(right) == 1:
                return N_("move {step} jumps diagonally from {origin} to {at}")
            return N_("move {step} jumps from {origin} to {at}")
        if maze.tiles[block + offset] == WALL:
            if maze.contains(maze.position(block + offset)):
                return N_("move {step} goes into the wall at {at}")
            return N_("move {step} goes into the outer wall at {at}, outside the maze")
        if self._neighbours.cuts_corner(block, offset):
            return N_("move {step} cuts the corner of a wall, from {origin} to {at}")
        return ""

    def _unfinished(self, walk: tuple[int, ...], base: int | None) -> Grade:
        maze = self.maze
        for step, block in enumerate(walk, 1):
            if block in maze.exits:
                return self._wrong_move(walk, step, N_("move {step} goes on past the exit, to {at}"), base)
        reason = _("it stops short of the exit, at {at}", at=_named(maze.position(walk[-1]), base))
        return Grade(Verdict.WRONG, reason, walk=walk)

    def _compare(self, walk: tuple[int, ...], base: int | None) -> Grade | None:
        """What keeps a legal path from being the one that was asked for."""
        if self.expect in (Expect.SHORTEST, Expect.LENGTH):
            left = self._distances
            for step, (here, there) in enumerate(pairwise(walk), 1):
                if left[there] >= left[here]:
                    sentence = N_(
                        "not the shortest: {moves} moves where {fewest} will do; "
                        "move {step}, to {at}, is the first that gets no nearer"
                    )
                    return self._wrong_move(
                        walk, step, sentence, base, moves=len(walk) - 1, fewest=left[walk[0]]
                    )
        elif self.expect is Expect.STACK:
            for step, (here, due) in enumerate(pairwise(self._stack_path), 1):
                if walk[step] != due:
                    sentence = N_(
                        "not the textbook's order ({order}): move {step} goes to {at}, "
                        "where the stack's path goes {direction}"
                    )
                    direction = self.maze.direction(here, due)
                    return self._wrong_move(
                        walk, step, sentence, base, order=self.moves.order_letters, direction=direction.word
                    )
        if self.expect is not Expect.PATH:
            seen = {walk[0]}
            for step, (here, there) in enumerate(pairwise(walk), 1):
                if here in self.maze.exits:
                    return self._wrong_move(
                        walk, step, N_("move {step} goes on past the exit, to {at}"), base
                    )
                if there in seen:
                    return self._wrong_move(walk, step, N_("move {step} comes back to {at}"), base)
                seen.add(there)
        return None

    def _wrong_move(
        self, walk: tuple[int, ...], step: int, sentence: str, base: int | None, **values: object
    ) -> Grade:
        there = self.maze.position(walk[step])
        reason = _(sentence, step=step, at=_named(there, base), **values)
        return Grade(Verdict.WRONG, reason, step, walk=walk[:step], stumble=there)

    def _judge_list(self, answer: Answer, grades: Sequence[Grade]) -> Grade:
        """Every route is a path that repeats no block. Is each there once, and none left out?"""
        numbers: dict[tuple[int, ...], int] = {}
        for number, (route, grade) in enumerate(zip(answer.routes, grades, strict=True), 1):
            earlier = numbers.setdefault(grade.walk, number)
            if earlier != number and not route.called_shortest:
                reason = _("path {number} repeats path {earlier}", number=number, earlier=earlier)
                return Grade(Verdict.WRONG, reason, walk=grade.walk)
        for path in self._every_path():
            if path not in numbers:
                spelt = " ".join(map(self.maze.label, path[:_QUOTED])) + " …" * (len(path) > _QUOTED)
                reason = _("a path is missing from the {count} given: {path}", count=len(numbers), path=spelt)
                return Grade(Verdict.WRONG, reason, walk=path)
        if answer.count not in (None, len(numbers)):
            reason = ngettext(
                "it lists the only path, but counts {said}",
                "it lists all {count} paths, but counts {said}",
                len(numbers),
                said=answer.count,
            )
            return Grade(Verdict.WRONG, reason, walk=grades[0].walk)
        return Grade(Verdict.RIGHT, _("every path, {count} in all", count=len(numbers)), walk=grades[0].walk)

    def _every_path(self) -> Iterator[tuple[int, ...]]:
        """Found only as far as an answer is right, since there may be more than could ever be listed."""
        for index in count():
            if index == len(self._paths):
                if (path := next(self._more_paths, None)) is None:
                    return
                self._paths.append(tuple(path))
            yield self._paths[index]

    @cached_property
    def _stack_path(self) -> list[int]:
        solver = SOLVERS["stack"](self.maze, self.moves)
        run_to(solver)
        return solver.path()

    @cached_property
    def _distances(self) -> Sequence[int]:
        """The fewest moves from each block to an exit."""
        left = array("i", [-1]) * len(self.maze.tiles)
        for block, distance in self._neighbours.flood(self.maze.exits):
            left[block] = distance
        return left


def _first_wrong(grades: Sequence[Grade]) -> Grade:
    number, grade = next(each for each in enumerate(grades, 1) if each[1].verdict is Verdict.WRONG)
    if len(grades) == 1:
        return grade
    return replace(grade, reason=_("path {number}: {reason}", number=number, reason=grade.reason))


def _named(position: Position, base: int | None) -> str:
    """As the user counts, and also as the answer does if that differs."""
    if base is None or base == numbering.base():
        return numbering.label(position)
    own = f"({position[0] - 1 + base},{position[1] - 1 + base})"
    return _("{at} [its {own}]", at=numbering.label(position), own=own)
