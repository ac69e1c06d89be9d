"""What both programs of the download run."""

import ctypes
import os
import runpy
import sys
from pathlib import Path

import macos


def restore_library_search() -> None:
    """PyInstaller points the search for libraries at the bundle, and every child would inherit that.

    A user's program, or `fc-list`, would then load our copies in place of its own.
    """
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        os.add_dll_directory(sys._MEIPASS)  # This one holds for our process alone.
    elif sys.platform != "darwin":
        os.environ.pop("LD_LIBRARY_PATH", None)  # Our own loader has read it already.
        if "LD_LIBRARY_PATH_ORIG" in os.environ:
            os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["-P"]:  # The game starts a program's keeper as `sys.executable -P keeper.py`.
        sys.argv = arguments[1:]
        runpy.run_module("game.teaching.programs.process.keeper", run_name="__main__")
        return 0
    if Path(sys.executable).stem.lower() == "maze-rat":
        from game import cli

        return cli.main(arguments)
    from game.cli import windowed

    if sys.platform == "darwin":
        os.environ["PATH"] = macos.full_path(os.environ.get("PATH", os.defpath))
    dropped = len(arguments) == 1 and Path(arguments[0]).is_absolute()  # A file, on the icon.
    return windowed.main(["play", *arguments] if dropped else arguments)


if __name__ == "__main__":
    restore_library_search()
    sys.exit(main(sys.argv[1:]))
