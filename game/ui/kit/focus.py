"""Which control an arrow leads to."""

from collections.abc import Sequence

import pygame

from game.directions import Direction
from game.ui.kit.widgets import Widget


def neighbour(controls: Sequence[Widget], index: int, direction: Direction, viewport: pygame.Rect) -> int:
    """The nearest that way. A scrolling list is walked to its end first, and up and down wrap round."""
    here = controls[index]
    down, right = direction.delta

    def offsets(other: Widget) -> tuple[int, int]:
        """How far ahead `other` is, and how far off to the side."""
        a, b = here.rect, other.rect
        if down:
            ahead = b.top - a.bottom if down > 0 else a.top - b.bottom
            return ahead, max(0, b.left - a.right + 1, a.left - b.right + 1) * 4 + abs(b.left - a.left) // 50
        ahead = b.left - a.right if right > 0 else a.left - b.right
        return ahead, max(0, b.top - a.bottom + 1, a.top - b.bottom + 1) * 4 + abs(b.top - a.top) // 50

    others = {number: offsets(other) for number, other in enumerate(controls) if number != index}
    onward = [
        number
        for number, (ahead, _) in others.items()
        if ahead >= 0
        and (here.scrolls or not controls[number].scrolls or controls[number].rect.colliderect(viewport))
    ]
    in_list = [number for number in onward if here.scrolls and controls[number].scrolls]
    candidates = in_list or onward or (list(others) if down else [])
    return min(candidates, key=lambda number: sum(others[number]), default=index)
