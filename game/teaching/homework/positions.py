"""Tells which lists of positions are paths, what they count from, and which end comes first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from game import numbering
from game.directions import Moves
from game.i18n import _
from game.maze import Maze, Position
from game.teaching.homework import words
from game.teaching.homework.answer import Answer, ClaimedPath, Flaw, Unreadable
from game.teaching.homework.expect import Form, Style
from game.teaching.homework.listings import SPOILT, Entry, Listing
from game.teaching.homework.steps import beside, ends_of, is_floor, spread, steps_of, unbroken
from game.teaching.homework.triples import check_named_directions, may_be_direction, route_of_triples


class PositionReader:
    def __init__(self, listings: Sequence[Listing], maze: Maze, moves: Moves, style: Style) -> None:
        self.maze, self.moves, self.style = maze, moves, style
        self.start, self.exits = ends_of(maze)
        self.ends = {self.start, *self.exits}
        # What a banner or a prompt would name: the ends and the size, however they are counted.
        self.landmarks = {(row - less, col - less) for row, col in self.ends for less in (0, 1)}
        self.landmarks |= {(maze.rows + fence, maze.cols + fence) for fence in (0, 2)}
        found = [self._tidied(each) for each in listings if not _is_log(each)]
        self._listings = [each for each in found if self._is_list(each)]

    def listed(self, denies: bool) -> Answer | None:
        """The paths that are given as lists. If it denies a path, a list may show how far it got."""
        base, paths = self._paths([each for each in self._listings if not _is_told(each)])
        paths = [each for each in paths if _is_headed(each) or self._touches_an_end(each)]
        paths = [each for each in paths if each is paths[-1] or not self._is_snapshot(each)]
        if denies:
            paths = [each for each in paths if not self._may_be_the_search(each) or self._is_whole(each)]
        elif len(paths) > 1 and any(map(self._is_whole, paths)):
            paths = self._without_the_search(paths)
        else:
            self._check_remarks_add_no_end(paths, base)
        return self._answer(paths, base)

    def _without_the_search(self, paths: Sequence[Listing]) -> list[Listing]:
        """A list that leaps about the floor is a log, where another is called the path."""
        doubtful = [each for each in paths if not self._is_whole(each) and self._may_be_the_search(each)]
        if doubtful and (
            not any(map(_is_headed, paths)) or any(self._unbroken(e.positions) for e in doubtful)
        ):
            raise Unreadable(_("one of its lists may be a path or a log of the search"))
        return [each for each in paths if self._is_whole(each) or not self._may_be_the_search(each)]

    def _check_remarks_add_no_end(self, paths: Sequence[Listing], base: int) -> None:
        """As "Reached (5,5)" might, after "(5,4)"."""
        told = (each for each in self._listings if each.told and words.ARRIVAL.search(each.heading))
        for end in {
            (row + 1 - base, col + 1 - base) for each in told for row, col in each.positions
        } & self.ends:
            if any(
                self._unbroken([end, *each.positions]) or self._unbroken([*each.positions, end])
                for each in paths
            ):
                raise Unreadable(_("its path lacks an end that only a remark names"))

    def told(self) -> Answer | None:
        """Sentences such as "Now at (1,2)" may be a log. They are a path only if they make a whole one."""
        told = [each for each in self._listings if _is_told(each)]
        wandering = any(not self.landmarks.issuperset(each.positions) for each in told)
        base, paths = self._paths(told if wandering else [])
        paths = [self._from_entrance(each) for each in paths if len(each.entries) > 1]
        return self._answer(paths, base) if all(map(self._is_whole, paths)) else None

    def _from_entrance(self, path: Listing) -> Listing:
        """Sentences such as "Move to (1,2)" have no reason to name the entrance."""
        if self.start in path.positions or not words.GOING_TO.search(path.heading):
            return path
        return replace(path, entries=[Entry(self.start, "", 0), *path.entries])

    def _tidied(self, listing: Listing) -> Listing:
        entries = listing.entries
        if len(marked := [at for at, entry in enumerate(entries) if not entry.bare]) > 1:
            entries = entries[marked[0] : marked[-1] + 1]  # Numbers before and after are something else.
        if not self.moves.diagonals and _are_numbered_pairs(entries):
            entries = [
                each._replace(position=(each.position[1], int(each.third)), third="") for each in entries
            ]
        if self.style.columns_first:
            entries = [each._replace(position=(each.position[1], each.position[0])) for each in entries]
        echoed = self._echoed(entries)
        is_repeat = echoed == 1 and entries[0].position == entries[1].position
        if not is_repeat or entries[0].bare or words.PROMPT.search(listing.heading):
            entries = entries[echoed:]
        return replace(listing, entries=entries)

    def _echoed(self, entries: Sequence[Entry]) -> int:
        """How many are the size and the ends, from a program that echoes its input."""
        for count in range(min(3, len(entries) - 1), 0, -1):
            lead = [each.position for each in entries[: count + 1]]
            if entries[count].opens_line and self.landmarks.issuperset(lead) and not self._unbroken(lead):
                return count
        return 0

    def _is_list(self, listing: Listing) -> bool:
        """It is not the ends named, a table of moves, or numbers that are no positions."""
        positions, first = listing.positions, listing.entries[0]
        allowed = {way.delta for way in self.moves.order}
        if not positions or set(positions) == allowed:
            return False
        if listing.told:
            return not self.landmarks.issuperset(positions) or bool(words.ARRIVAL.search(listing.heading))
        steps = [step for step in steps_of(positions) if step != (0, 0)]
        moves = sum(map(allowed.__contains__, steps))
        if len(positions) == 1 and (self.start in self.exits or (first.third and not first.bare)):
            return True
        if first.bare:
            is_matrix = len(set(positions)) < len(positions) and {*map(max, positions)} <= {0, 1}
            return 2 * moves >= max(len(steps), 1) and not is_matrix
        if self.landmarks.issuperset(positions) and not moves and len(steps) < 2:
            return _is_headed(listing) and not words.ENDS.search(listing.heading)
        return True

    def _paths(self, listings: Sequence[Listing]) -> tuple[int, list[Listing]]:
        """The base, and the lists counted from 1 and parted where one path ends and another begins."""
        base = max(numbering.BASES, key=lambda base: self._fit(listings, base))
        paths: list[Listing] = []
        for listing in listings:
            entries = listing.entries if base else list(map(_from_nought, listing.entries))
            for part in self._parted(entries):
                if paths and self._goes_on(paths[-1].entries, part[0].position):
                    paths[-1].entries += part
                else:
                    paths.append(replace(listing, entries=part))
        paths = [replace(each, entries=_without_shared_blocks(each.entries)) for each in paths]
        return base, [each for each in paths if each.positions]

    def _fit(self, listings: Sequence[Listing], base: int) -> tuple[int, ...]:
        """The base is the one that puts a list's two ends on the maze's. No wall is looked at."""
        fits = [(0, False, False)]
        for positions in (each.positions for each in listings):
            head, tail = ((row + 1 - base, col + 1 - base) for row, col in (positions[0], positions[-1]))
            fits.append((len({head, tail} & self.ends), head == self.start, tail == self.start))
        has_nought = any(0 in position for each in listings for position in each.positions)
        return *max(fits), has_nought and not base, base == numbering.base()

    def _parted(self, entries: Sequence[Entry]) -> Iterator[list[Entry]]:
        part = [entries[0]]
        for before, entry in pairwise(entries):
            first, leaps = part[0].position, not beside(before.position, entry.position)
            over = before.position in self.ends and before.position != first
            again = entry.position == first and before.position != first
            sets_out = leaps and beside(self.start, entry.position)  # The entrance may be left out.
            anew = entry.opens_line and (entry.position in self.ends or sets_out)
            if (over and (again or anew)) or (again and leaps and (entry.opens_line or entry.third)):
                yield part
                part = []
            part.append(entry)
        yield part

    def _goes_on(self, entries: Sequence[Entry], position: Position) -> bool:
        """A remark in the middle does not end a path."""
        first, last = entries[0].position, entries[-1].position
        over = last in self.ends and last != first
        return not over and position != first and beside(last, position)

    def _touches_an_end(self, path: Listing) -> bool:
        """Also as x and y, so that the marker can suggest that reading."""
        tips = (path.positions[0], path.positions[-1])
        return any(tip in self.ends or tip[::-1] in self.ends for tip in tips)

    def _is_whole(self, path: Listing) -> bool:
        positions = path.positions
        one, other = sorted((positions[0], positions[-1]), key=self.start.__ne__)
        arrives = other in self.exits or (
            path.entries[0].third and any(beside(other, at) for at in self.exits)
        )
        return one == self.start and bool(arrives) and self._unbroken(positions)

    def _unbroken(self, positions: Sequence[Position]) -> bool:
        return unbroken(positions, self.moves.diagonals)

    def _is_snapshot(self, path: Listing) -> bool:
        """A program may show its stack after every step."""
        return bool(words.SNAPSHOT.search(path.heading)) and not self._is_whole(path)

    def _may_be_the_search(self, path: Listing) -> bool:
        """It is not called the path, and its blocks are floor that hangs together from the entrance."""
        blocks = set(path.positions)
        floor = {at for at in blocks if is_floor(self.maze, at)}
        hangs_together = len(blocks) == 1 or spread(self.start, floor, self.moves).keys() >= blocks
        return hangs_together and not _is_headed(path)

    def _answer(self, paths: Sequence[Listing], base: int) -> Answer | None:
        thirds = [
            may_be_direction(entry.third)
            for path in paths
            for entry in path.entries
            if entry.position != SPOILT
        ]
        triples = 2 * sum(thirds) >= len(thirds) and self.style.form is not Form.POSITIONS
        if not paths or (self.style.form is Form.TRIPLES and not triples):
            return None
        turned = [self._is_exit_first(path.positions) for path in paths]
        routes = [self._route(path, back, triples) for path, back in zip(paths, turned, strict=True)]
        reading = _("triples from {base}", base=base) if triples else _("positions from {base}", base=base)
        if any(turned):
            reading = _("{reading}, exit first", reading=reading)
        return Answer(routes, reading, base=base, backwards=all(turned))

    def _is_exit_first(self, positions: Sequence[Position]) -> bool:
        return positions[0] != self.start and (positions[-1] == self.start or positions[0] in self.exits)

    def _route(self, path: Listing, backwards: bool, triples: bool) -> ClaimedPath:
        entries = path.entries[::-1] if backwards else path.entries
        sound = [entry for entry in entries if entry.position != SPOILT]
        positions, flaw = [entry.position for entry in sound], None
        if len(sound) < len(entries):
            at = [entry.position for entry in entries].index(SPOILT)
            step, text = max(at, 1), entries[at].third
            reason = _("move {step} is given as {text}, which does not fit the list", step=step, text=text)
            positions, flaw = positions[:step], Flaw(step, reason)
        elif triples:
            positions, flaw = route_of_triples(
                positions, [each.third for each in sound], self.exits, self.moves
            )
        elif not self.style.form:
            check_named_directions(positions, [entry.direction for entry in sound])
        return ClaimedPath(positions, flaw, path.called_shortest)


def _is_headed(listing: Listing) -> bool:
    """Its heading says that it is the path."""
    heading = listing.heading
    if not words.PATH.search(heading) or not heading.endswith((":", "如下")):
        return False
    return not any(kind.search(heading) for kind in (words.PROMPT, words.SEARCH, words.VISITS))


def _is_log(listing: Listing) -> bool:
    heading = listing.heading
    if listing.told:
        return bool(words.LOG.search(heading))
    return heading.endswith(":") and bool(words.VISITS.search(heading)) and not words.PATH.search(heading)


def _is_told(listing: Listing) -> bool:
    """In sentences, or under a heading such as "Queue:", which may name the method or what it holds."""
    heading = listing.heading
    return listing.told or (
        heading.endswith(":") and bool(words.LOG.search(heading)) and not words.PATH.search(heading)
    )


def _from_nought(entry: Entry) -> Entry:
    row, col = entry.position
    return entry if entry.position == SPOILT else Entry((row + 1, col + 1), *entry[1:])


def _are_numbered_pairs(entries: Sequence[Entry]) -> bool:
    """`step row col` is no triple: a path whose row grows at every move keeps to one column."""
    if not all(each.third.isdecimal() for each in entries):
        return False
    firsts, seconds = zip(*(each.position for each in entries), strict=True)
    return firsts[0] in (0, 1) and firsts == tuple(range(firsts[0], firsts[-1] + 1)) and len(set(seconds)) > 2


def _without_shared_blocks(entries: list[Entry]) -> list[Entry]:
    """Moves written as "(1,1)->(1,2)" and "(1,2)->(2,2)" name each block twice."""
    origins, goals = ([each.position for each in entries[first::2]] for first in (0, 1))
    if len(origins) == len(goals) > 1 and origins[1:] == goals[:-1]:
        return [*entries[::2], entries[-1]]
    if len(origins) == len(goals) > 1 and origins[:-1] == goals[1:]:  # The last move comes first.
        return [entries[1], *entries[::2]]
    return entries
