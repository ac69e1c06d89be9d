"""A command as the user types it, and as words. No shell ever sees it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from game.errors import UserError
from game.i18n import _

WINDOWS = sys.platform == "win32"

# A backslash is part of a path except before a quote, and so is an apostrophe in a word: C:\Users\O'Neil.
_WINDOWS_WORD = re.compile(r"""'([^']*)'(?!\S)|((?:"(?:\\[\\"]|[^"])*+"|\\[\\"]|[^\s"])+)|(")""")
_WINDOWS_QUOTE = re.compile(r'(\\*)"')
_INTERPRETERS = {
    # On Windows `python` may be only a stub that opens the Store.
    ".py": ("py", "python") if WINDOWS else ("python3", "python"),
    ".java": ("java",),
    ".js": ("node",),
}
_COMPILED = (".c", ".cc", ".cpp")


def split(command: str, windows: bool = WINDOWS) -> list[str]:
    try:
        words = (
            [_windows_word(found) for found in _WINDOWS_WORD.finditer(command)]
            if windows
            else shlex.split(command)
        )
    except ValueError:
        raise UserError(_("a quote in the command is not closed")) from None
    if not words or not words[0] or "\0" in command:
        raise UserError(_("the command is empty"))
    return words


def _windows_word(found: re.Match[str]) -> str:
    if found[3]:
        raise ValueError
    if found[1] is not None:
        return found[1]
    return _WINDOWS_QUOTE.sub(lambda run: "\\" * (len(run[1]) // 2) + '"' * (len(run[1]) % 2), found[2])


def join(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if WINDOWS else shlex.join(words)


def command_for(file: Path) -> str:
    """The usual way to run a file."""
    names = _INTERPRETERS.get(file.suffix.lower())
    if names is None:
        return join([str(file.absolute())])
    return join([next(filter(shutil.which, names), names[0]), str(file)])


def title(command: str) -> str:
    """A short name for the program: its script, or else the command without its folders."""
    names = [re.split(r"[/\\]", word)[-1] for word in _words(command)]
    return next((name for name in names if name.lower().endswith(tuple(_INTERPRETERS))), " ".join(names))[:60]


def resolve(command: str) -> list[str]:
    """The words to start, the first as a path."""
    name, *arguments = _words(command)
    file = Path(name)
    if os.path.isfile(name):  # noqa: PTH113  `Path.is_file` raises for a name that is too long.
        if file.suffix.lower() in _COMPILED:
            raise UserError(_("{name} is source code: compile it, and name the program made", name=name))
        if file.suffix.lower() in _INTERPRETERS and (WINDOWS or not shutil.which(name)):
            raise _needs(name, command_for(file))
        if not shutil.which(name) and shutil.which(file.absolute()):
            raise _needs(name, f".{os.sep}{name}")
    elif WINDOWS and not file.suffix and shutil.which(f"{name}.exe"):
        name += ".exe"  # Python 3.11 adds it only to a name with no folder.
    if not (found := shutil.which(name)):
        if os.path.exists(name):  # noqa: PTH110
            raise UserError(_("{name} is not a program that can be run", name=name))
        raise UserError(_("the program {name} was not found", name=name))
    return [found, *arguments]


def cannot_start(name: str, cause: str) -> UserError:
    return UserError(_("{name} cannot be started: {cause}", name=name, cause=cause))


def _words(command: str) -> list[str]:
    """PowerShell takes the quotes off a path with spaces, so a command that names a file is one word."""
    return [command] if os.path.isfile(command) else split(command)  # noqa: PTH113


def _needs(name: str, command: str) -> UserError:
    return UserError(_("to run {name}, give the command as: {command}", name=name, command=command))
