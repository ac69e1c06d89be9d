"""`python -m game` is `maze-rat`."""

import sys

from game.cli import main

if sys.platform == "win32" and sys.stderr is None:  # Started by pythonw.
    from game.cli import windowed

    sys.exit(windowed.main(sys.argv[1:]))
sys.exit(main())
