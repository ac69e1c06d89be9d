"""The `maze-rat` command. Each command's module loads only when it runs, to keep start-up short."""

import io
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.cli.terminal import say
from game.errors import UserError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(sys.argv[1:] if argv is None else argv)
        status: int = options.run(options)
        sys.stdout.flush()
    except UserError as error:
        say(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Standard output is gone or full. Python would try it once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        say(error.strerror or str(error))
        return BAD_INPUT
    return status
