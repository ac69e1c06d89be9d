"""What the commands that write a PDF share."""

from pathlib import Path


def chinese_font() -> tuple[Path, int] | None:
    from game.devices.fonts import cjk_file  # It loads pygame, which a page in English does without.

    return cjk_file()
