"""A micromouse that keeps its right hand on the wall for MOVES moves, and does nothing else."""

import os
import sys


def ask(command):
    os.write(1, command)
    return os.read(0, 20)


for _move in range(int(sys.argv[1])):
    if ask(b"wallRight\n") == b"false\n":
        ask(b"turnRight\n")
    while ask(b"wallFront\n") == b"true\n":
        ask(b"turnLeft\n")
    ask(b"moveForward\n")
