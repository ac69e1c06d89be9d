"""The `maze-rat` command. Each command's module loads only when it runs, to keep start-up short."""

import errno
import gc
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.cli.terminal import abandon, prepare_streams, say
from game.errors import UserError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

# Loading the game makes many objects and no garbage. At Python's usual 700, looking for it slows the start.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    prepare_streams()
    try:
        try:
            options = parse(sys.argv[1:] if argv is None else argv)
            status: int = options.run(options)
        finally:
            sys.stdout.flush()  # After `--help` too, which leaves by SystemExit.
    except UserError as error:
        say(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        abandon(sys.stdout)
        # Windows calls a write to a closed pipe an invalid argument.
        if isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and error.filename is None):
            return PIPE_CLOSED
        say(error.strerror or str(error))
        return BAD_INPUT
    return status
