"""What PyInstaller bundles. `build.py` runs this, having drawn the icons in WORK."""

import sys
from pathlib import Path

import licences
import macos
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game import __version__
from game.devices.fonts import Face

ROOT, WORK = Path(SPECPATH).parent, Path(DISTPATH).parent

# Libraries import these if they are there. The game needs none, and a developer's Python may have any.
UNUSED_MODULES = """
    _decimal _pytest _uuid _zstd IPython cffi charset_normalizer curses hypothesis lxml
    matplotlib numpy.f2py numpy.testing pandas PIL._avif PIL._imagingtk PIL.ImageQt pkg_resources
    pygame.midi pygame.pypm pytest readline setuptools sqlite3 threadpoolctl tkinter yaml
""".split()
# Windows 10 has its own C runtime, and a Linux desktop's graphics drivers need its own C++ runtime.
UNUSED_LIBRARIES = ("api-ms-win-", "ucrtbase", "libstdc++.", "libgcc_s.", "portmidi")

data = [
    (path, Path("game") / path.parent.relative_to(ROOT))
    for folder in ("assets", "levels")
    for path in (ROOT / folder).rglob("*.*")
    if path.is_file() and path.suffix not in (".py", ".pyc", ".po")
]
for font in (Path(face.value) for face in Face):  # A PDF takes the TrueType twin of the screen's font.
    data += [(twin, Path(*font.parts[-3:-1])) for twin in font.parent.glob(f"{font.stem}.*")]
# Commands are found by listing their package, so no import names them. Nor does any name a font's tables.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "game").rglob("*.py")
    if not path.name.startswith("__")
]
found = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    pathex=[str(ROOT)],
    datas=data + collect_data_files("fpdf"),
    hiddenimports=modules + collect_submodules("fontTools.ttLib.tables"),
    excludes=UNUSED_MODULES,
    module_collection_mode={"fpdf": "pyc", "pygame": "pyc"},  # The LGPL asks that they can be replaced.
)
binaries = {
    # SDL loads some of its libraries by name, and only pygame's own folder is searched for them.
    (str(Path("pygame", Path(name).name)) if Path(source).parent.name == "pygame" else name, source, kind)
    for name, source, kind in found.binaries
    if not Path(name).name.lower().startswith(UNUSED_LIBRARIES)
}
# pygame's own font is under the GPL, and the game never uses it.
data_files = [entry for entry in found.datas if Path(entry[0]).name != "freesansbold.ttf"]
licences.write(WORK / "licences", [*found.scripts, *found.pure, *binaries, *data_files])

code = PYZ(found.pure)
icon = str(WORK / "icon.ico") if sys.platform == "win32" else None
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("Maze Rat", False), ("maze-rat", True))
]
folder = COLLECT(*programs, sorted(binaries), data_files, name="Maze Rat")
if sys.platform == "darwin":
    icon = str(WORK / "icon.icns")
    BUNDLE(folder, name="Maze Rat.app", icon=icon, version=__version__, info_plist=macos.INFO)
