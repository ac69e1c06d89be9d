"""Gathers the licence of everything that is bundled, and stops the build if one is missing."""

import os
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

NOTICES = Path(__file__).with_name("notices")

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|^ofl|^lgpl", re.IGNORECASE)
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
# These packages' own licence files cover the native libraries in their wheels. pygame's do not.
_SELF_CONTAINED = ("numpy", "pillow")
# Where the terms of a native library are, by how its name starts: in a package's files, or in NOTICES.
_LIBRARIES = {
    "python": ("python",),
    "pillow": (
        "brotli", "bz2", "freetype", "harfbuzz", "jpeg", "lzma", "png", "sharpyuv", "tiff", "webp",
        "z.", "zlib",
    ),
    "pygame-ce": ("asound", "fluidsynth", "mpg123", "sndfile"),  # All are under the same LGPL.
    "expat.txt": ("expat",),
    "libffi.txt": ("ffi",),
    "microsoft.txt": ("msvcp", "vcruntime"),
    "openssl.txt": ("crypto", "ssl"),
    "sdl.txt": ("sdl2",),
    "wavpack.txt": ("wavpack",),
    "xiph.txt": ("flac", "ogg", "opus", "vorbis"),
    "xmp.txt": ("xmp",),
}  # fmt: skip
_HEADING = """\
Maze Rat comes with the work of others. After each name is the folder or file here that has its terms.
Those under the LGPL are separate files, which you may replace.
Each package's source is published under its name and version.
This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


def write(folder: Path, bundled: Iterable[tuple[str, str | None, str]]) -> None:
    """`bundled` has PyInstaller's entries: a name, the file that it came from, and its kind."""
    owners = {
        _plain(package.locate_file(file)): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    packages, libraries = {}, {}
    for name, source, kind in bundled:
        package = owners.get(_plain(source or ""))
        owner = package.name.lower().replace("_", "-") if package else ""
        if package:
            packages[owner] = package
        if name.lower().endswith(_FONT_SUFFIXES) and not owner.startswith("font-"):
            sys.exit(f"{name} would be bundled, but a font has terms of its own, and these are not known")
        if kind == "BINARY":
            library = Path(name).name
            libraries[library] = owner if owner in _SELF_CONTAINED else terms_of(library)

    _copy([_python_licence()], folder / "python")
    for owner, package in packages.items():
        files = [
            file for file in package.files if _LICENCE_FILE.search(file.name) and ".py" not in file.suffix
        ]
        _copy([Path(package.locate_file(file)) for file in files], folder / owner)
    for terms in libraries.values():
        if terms.endswith(".txt"):
            shutil.copy(NOTICES / terms, folder)

    lines = [_HEADING, f"Python {platform.python_version()}: python"]
    lines += [f"{package.name} {package.version}: {owner}" for owner, package in sorted(packages.items())]
    lines += ["", *(f"{library}: {terms}" for library, terms in sorted(libraries.items()))]
    (folder / "Contents.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def terms_of(library: str) -> str:
    for terms, starts in _LIBRARIES.items():
        if library.lower().removeprefix("lib").startswith(starts):
            return terms
    sys.exit(f"{library} would be bundled, but packaging/licences.py does not know its licence")


def _plain(path: os.PathLike[str] | str) -> str:
    return os.path.normcase(os.path.normpath(path))


def _python_licence() -> Path:
    places = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    for place in places:
        for path in place.glob("LICENSE*.txt"):
            return path
    sys.exit(f"Python's licence is in neither {places[0]} nor {places[1]}")


def _copy(files: list[Path], folder: Path) -> None:
    """They keep their places, since a package may have many of one name."""
    if not files:
        sys.exit(f"{folder.name} would be bundled, but has no licence file")
    top = os.path.commonpath([file.parent for file in files])
    for file in files:
        target = folder / file.relative_to(top)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
