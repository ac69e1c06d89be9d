"""Puts a class set on the disk: its PDF, and beside that a folder of its mazes."""

from collections.abc import Sequence
from pathlib import Path

from game.errors import UserError
from game.i18n import _
from game.storage import files, library
from game.teaching.handouts import ClassSet


def numbered(count: int) -> list[str]:
    return [f"{number:0{len(str(count))}}" for number in range(1, count + 1)]


def mazes_folder(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}-mazes")


def write_class_set(made: ClassSet, names: Sequence[str], pdf: Path) -> None:
    """Mazes that were handed out are needed for marking, so another set never replaces them."""
    folder = mazes_folder(pdf)
    mazes = {
        folder / f"{library.file_stem(name)}.txt": maze for name, maze in zip(names, made.mazes, strict=True)
    }
    with files.writing(folder):
        old = {path: path.read_bytes() for path in folder.glob("*.txt")}
    if any(_grid(mazes.get(path, b"")) != _grid(maze) for path, maze in old.items()):
        raise UserError(_("{folder} holds the mazes of another set; give this one a new name", folder=folder))
    files.write_whole(pdf, made.pdf, make_folder=False)
    for path, maze in mazes.items():
        files.write_whole(path, maze)


def _grid(maze_text: bytes) -> bytes:
    return maze_text.rpartition(b"\n\n")[2]
