"""A micromouse host that replies without looking at any maze: `bare_host.py REPLIES PROGRAM...`.

REPLIES is a file of what a real host answered, so the program does exactly the same work.
"""

import subprocess
import sys
from pathlib import Path

replies = iter(Path(sys.argv[1]).read_bytes().splitlines(keepends=True))
with subprocess.Popen(sys.argv[2:], stdin=-1, stdout=-1, stderr=subprocess.DEVNULL) as program:
    for line in program.stdout:
        if not line.startswith((b"set", b"clear")):
            program.stdin.write(next(replies))
            program.stdin.flush()
