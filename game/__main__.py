"""`python -m game` is `maze-rat`."""

import sys

from game.cli import main

sys.exit(main())
