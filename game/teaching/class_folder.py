"""A class set on the disk: its sheets, its keys, and a folder with each student's maze."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.formats.mazetext import write_text
from game.i18n import _
from game.level import Level
from game.storage import files, library
from game.teaching.homework.matching import Student

_HEADERS = ("student", "student-number")


class ClassSet(NamedTuple):
    sheets: bytes
    keys: bytes
    levels: dict[Student, Level]
    notes: tuple[str, ...]


def numbered(count: int) -> list[Student]:
    return [Student(number=f"{number:0{len(str(count))}}") for number in range(1, count + 1)]


def keys_file(pdf: Path) -> Path:
    return pdf.with_stem(f"{pdf.stem}-keys")


def mazes_folder(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}-mazes")


def file_name(student: Student) -> str:
    return f"{library.file_stem(student.label)}.txt"


def maze_files(folder: Path) -> list[str]:
    if mazes := sorted(map(str, folder.glob("[!.]*.txt"))):
        return mazes
    raise UserError(_("{folder} holds no maze files", folder=folder))


def student_of(level: Level) -> Student | None:
    student = Student(*(dict(level.extra).get(header, "") for header in _HEADERS))
    return student if student.label else None


def write_class_set(made: ClassSet, pdf: Path) -> None:
    """Mazes that were handed out are needed for marking, so another set never replaces them."""
    folder = mazes_folder(pdf)
    mazes = {folder / file_name(student): _text(student, level) for student, level in made.levels.items()}
    with files.writing(folder):
        old = {path: path.read_bytes() for path in folder.glob("*.txt")}
    if any(_grid(mazes.get(path, b"")) != _grid(maze) for path, maze in old.items()):
        raise UserError(_("{folder} holds the mazes of another set; give this one a new name", folder=folder))
    files.write_whole(pdf, made.sheets, make_folder=False)
    files.write_whole(keys_file(pdf), made.keys)
    for path, maze in mazes.items():
        files.write_whole(path, maze)


def _text(student: Student, level: Level) -> bytes:
    """A number alone is all in the file's name, which the teacher may then change to the student's."""
    headers = zip(_HEADERS, student, strict=True) if student.name else ()
    return write_text(replace(level, extra=tuple((name, value) for name, value in headers if value)))


def _grid(maze_text: bytes) -> bytes:
    return maze_text.rpartition(b"\n\n")[2]
