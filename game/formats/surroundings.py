from collections.abc import Sequence

from game.i18n import _


def skipped_note(lines: Sequence[int]) -> tuple[str, ...]:
    return (_("line {line} is not part of the maze and was skipped", line=lines[0]),) if lines else ()
