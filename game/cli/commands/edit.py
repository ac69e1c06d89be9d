"""`maze-rat edit`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from game.cli.windows import MazeRequest, add_maze, open_window
from game.i18n import N_, _
from game.rules.sketch import blank
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.editor import editing
from game.storage import library

SUMMARY = N_("draw a maze")


def declare(parser: ArgumentParser) -> None:
    add_maze(parser)


def run(options: Namespace) -> int:
    request = MazeRequest(options)

    def begin(shell: Shell) -> None:
        source = request.source(shell)
        if request.level:
            editing.edit(shell, request.level, request.path)
        elif not request.bare:
            work(shell, _("Building the maze"), source, partial(editing.edit, shell))
        elif library.drafts():
            editing.choose_start(shell)
        else:
            editing.edit(shell, blank(*editing.BLANK_SIZE))

    return open_window(options, request.confirmed(begin))
