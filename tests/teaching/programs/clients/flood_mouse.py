"""A micromouse that floods the maze from its goal, redraws everything at each move, and makes RUNS runs."""

import sys
from collections import deque

SIDES = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}


def ask(command):
    print(command, flush=True)
    return sys.stdin.readline().strip()


def beyond(cell, side):
    return cell[0] + SIDES[side][0], cell[1] + SIDES[side][1]


def ways(cell):
    nearby = {side: beyond(cell, side) for side in SIDES}
    return {side: to for side, to in nearby.items() if to in cells and frozenset((cell, to)) not in walls}


def flood(goals):
    distances, queue = dict.fromkeys(goals, 0), deque(goals)
    while queue:
        cell = queue.popleft()
        for to in ways(cell).values():
            if to not in distances:
                distances[to] = distances[cell] + 1
                queue.append(to)
    return distances


def go(cell, heading, goals):
    while cell not in goals:
        if ask("wasReset") == "true":
            ask("ackReset")
            print("Back to the start", file=sys.stderr, flush=True)
            cell, heading = (0, 0), 0
            continue
        for sensor, turn in ("wallLeft", -1), ("wallFront", 0), ("wallRight", 1):
            if ask(sensor) == "true":
                side = "nesw"[(heading + turn) % 4]
                walls.add(frozenset((cell, beyond(cell, side))))
                print("setWall", *cell, side)
        distances = flood(goals)
        print("\n".join(f"setText {x} {y} {distance}" for (x, y), distance in distances.items()))
        print("setColor", *cell, "G" if goals == centre else "b")
        side, cell = min(ways(cell).items(), key=lambda way: distances[way[1]])
        while heading != "nesw".index(side):
            turn = -1 if (heading - 1) % 4 == "nesw".index(side) else 1
            ask("turnLeft" if turn < 0 else "turnRight")
            heading = (heading + turn) % 4
        ask("moveForward")
    print(f"Reached {cell}, score {ask('getStat score')}", file=sys.stderr, flush=True)
    return cell, heading


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
cells = {(x, y) for x in range(width) for y in range(height)}
centre = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
walls = set()
place = go((0, 0), 0, centre)
for _run in range(int(sys.argv[1]) - 1 if sys.argv[1:] else 0):
    place = go(*go(*place, {(0, 0)}), centre)
