"""Builds the download for the system that this runs on. See docs/download.md."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

_ICON_SIZES = (256, 128, 64, 48, 32, 24, 16)
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def draw_icons(folder: Path) -> None:
    """Each size is drawn from the logo's shapes, so that the small ones are sharp too."""
    import pygame
    from PIL import Image

    from game.ui.kit.sprites import sprite

    def logo(size: int) -> Image.Image:
        return Image.frombytes("RGBA", (size, size), pygame.image.tobytes(sprite("logo", size), "RGBA"))

    largest, *others = map(logo, _ICON_SIZES)
    largest.save(folder / "icon.ico", append_images=others)
    logo(1024).save(folder / "icon.icns")
    largest.save(folder / "icon.png")


def assemble(work: Path) -> Path:
    """The folder that a player gets, from what PyInstaller left in `work`."""
    folder = work / "dist" / "Maze Rat"
    if sys.platform == "darwin":
        shutil.rmtree(folder)  # The application has it all.
        folder.mkdir()
        (work / "dist" / "Maze Rat.app").rename(folder / "Maze Rat.app")
        (folder / "maze-rat").symlink_to("Maze Rat.app/Contents/MacOS/maze-rat")
    elif sys.platform != "win32":
        shutil.copy(work / "icon.png", folder)  # A program cannot hold its icon here.
    (work / "licences").rename(folder / "licences")
    shutil.copy(HERE / "read-me.txt", folder / "Read me.txt")
    return folder


def try_out(folder: Path, work: Path) -> None:
    """PyInstaller misses parts of a library that is newer than itself, and does not say so."""
    for command in (
        "generate --size 9x9 -o maze.txt",
        "export maze.txt -o maze.png",
        "export maze.txt -o maze.pdf",
        "solve maze.png",
    ):
        done = subprocess.run([folder / "maze-rat", *command.split()], cwd=work, capture_output=True)
        if done.returncode:
            errors = done.stderr.decode(errors="replace")
            sys.exit(f"{errors}\nThe download fails at `{command}`. A newer PyInstaller may mend that.")


def build(into: Path) -> Path:
    from game import __version__

    name = f"maze-rat-{__version__}-{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=into) as temporary:
        work = Path(temporary)
        draw_icons(work)
        options = ["--log-level=WARN", f"--distpath={work / 'dist'}", f"--workpath={work / 'build'}"]
        PyInstaller.__main__.run([*options, str(HERE / "download.spec")])
        made, folder = assemble(work), into / "Maze Rat"
        try_out(made, work)
        if folder.exists():
            shutil.rmtree(folder)
        made.rename(folder)
    # A zip would lose the links between libraries, and the right to run.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(into / name), kind, into, folder.name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=HERE.parent / "dist", help="default: dist")
    archive = build(parser.parse_args().into.absolute())
    print(f"{archive} ({archive.stat().st_size / 1e6:.0f} MB)")
