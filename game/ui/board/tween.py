"""Moves a figure smoothly after the rules have already moved it. Animation only catches up."""

from collections import deque
from collections.abc import Iterable
from math import atan2, degrees, dist, pi, sin

from game.directions import Direction
from game.ui.board.camera import Point
from game.ui.board.state import Coat, Pose, RatFigure

_TURN_DEGREES_PER_MS = 1.6
_BUMP_MS = 170
_GOING_HOME_MS = 600
_ACT_MS = 650
_SETTLE_MS = 4500  # Left alone for so long, a rat keeps still between sniffs, and no frames need be drawn.
_SNIFF_AFTER_MS, _SNIFF_EVERY_MS, _SNIFF_MS = 2500, 9000, 1200


def heading_to(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], start[0] - end[0])) % 360


class Tween:
    def __init__(self, at: Point, coat: Coat = Coat.PLAYER, heading: float = 90) -> None:
        self.at = at
        self.coat = coat
        self.heading = self._facing = heading
        self._ahead: deque[tuple[Point, float]] = deque()  # Where to go, and in how many milliseconds.
        self._bump_ms = self._idle_ms = self._age_ms = self._act_ms = 0.0
        self._act = Pose.STAND

    @property
    def moving(self) -> bool:
        return bool(self._ahead or self._bump_ms) or self.heading != self._facing

    @property
    def lively(self) -> bool:
        """Whether it stirs at all, if only its nose or its tail."""
        return self._idle_ms < _SETTLE_MS or self._sniffing

    @property
    def _sniffing(self) -> bool:
        return (self._idle_ms - _SNIFF_AFTER_MS) % _SNIFF_EVERY_MS < _SNIFF_MS

    @property
    def blocks_to_go(self) -> int:
        return len(self._ahead)

    def walk(self, points: Iterable[Point], ms: float) -> None:
        """Pass through `points` in `ms`. Whatever is still to be walked is hurried through first."""
        route = list(points)
        if self._act is Pose.STRAIN:
            self._act_ms = 0
        self._ahead = deque((point, min(left, 25 / len(self._ahead))) for point, left in self._ahead)
        self._ahead.extend((point, ms / len(route)) for point in route)

    def jump(self, at: Point) -> None:
        self._ahead.clear()
        self.at = at
        self._idle_ms = self._act_ms = 0

    def face(self, direction: Direction) -> None:
        self._facing = direction * 45.0
        self._idle_ms = 0

    def bump(self, direction: Direction) -> None:
        self.face(direction)
        self._bump_ms = _BUMP_MS

    def act(self, pose: Pose) -> None:
        """Hold a pose for a moment."""
        self._act, self._act_ms = pose, _ACT_MS

    def update(self, ms: float, instant: bool = False) -> None:
        self._age_ms += ms if self.lively else 0
        self._idle_ms = 0 if self._ahead else self._idle_ms + ms
        if instant:
            self._idle_ms = min(self._idle_ms, _SETTLE_MS)  # So it never comes to another sniff.
        self._act_ms = 0 if instant else max(0, self._act_ms - ms)
        self._bump_ms = 0 if instant else max(0, self._bump_ms - ms)
        budget = float("inf") if instant else ms
        while self._ahead and budget > 0:
            goal, left = self._ahead.popleft()
            if dist(self.at, goal) > 0.01:
                self._facing = heading_to(self.at, goal)
            if left > budget:
                share = budget / left
                self._ahead.appendleft((goal, left - budget))
                goal = (
                    self.at[0] + (goal[0] - self.at[0]) * share,
                    self.at[1] + (goal[1] - self.at[1]) * share,
                )
            self.at = goal
            budget -= left
        turn, most = (self._facing - self.heading + 180) % 360 - 180, ms * _TURN_DEGREES_PER_MS
        self.heading = (
            self._facing if instant or abs(turn) <= most else self.heading + (most if turn > 0 else -most)
        )

    def figure(self, pose: Pose | None = None, still: bool = False) -> RatFigure:
        """`pose` applies once the rat has arrived. `still` leaves out the idle movements."""
        if self._act_ms and not pose:
            pose = self._act
        elif self._ahead or (self._idle_ms < 40 < self._age_ms and not pose and not still):
            pose = Pose.WALK
        elif pose is None:
            pose = Pose.SNIFF if self._sniffing and not still else Pose.STAND
        squash = sin(pi * self._bump_ms / _BUMP_MS)
        home = 1 if still else min(1, self._idle_ms / _GOING_HOME_MS)
        phase = 0 if still else self._age_ms / 1000
        heading = 270 if pose is Pose.DIZZY else self.heading % 360  # So its face shows from under a cat.
        return RatFigure(self.at, heading, pose, phase, squash, self.coat, home, self.blocks_to_go)
