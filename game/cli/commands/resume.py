"""`maze-rat resume`."""

from argparse import ArgumentParser, Namespace

from game.cli.options import add_window, whole
from game.cli.terminal import progress_bar
from game.cli.windows import open_window
from game.i18n import N_, _
from game.scenes.core import saving
from game.scenes.core.requests import ShowRun
from game.scenes.core.shell import Shell
from game.storage import saves

SUMMARY = N_("open a saved run, paused")


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("slot", type=whole(1, 9), metavar="SLOT", help=_("1 to 9"))
    add_window(parser)


def run(options: Namespace) -> int:
    with progress_bar("Loading") as progress:
        run = saving.read_run(saves.filled_slot(options.slot), progress)
    run.paused = True

    def begin(shell: Shell) -> None:
        shell.slot = options.slot
        shell.go(ShowRun(run))

    return open_window(options, begin)
