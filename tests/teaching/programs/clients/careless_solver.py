"""A stack solver that tries south first, chatters, and takes the first dead end's wall for floor."""

import sys

numbers = [int(word) for word in sys.stdin.read().split()]
cols, goal, stack = numbers[1], tuple(numbers[-2:]), [tuple(numbers[-4:-2])]
floor = {(index // cols + 1, index % cols + 1) for index, wall in enumerate(numbers[2:-4]) if not wall}
floor.remove(stack[0])
careless = True
print("Searching for", goal)
while stack and stack[-1] != goal:
    row, col = stack[-1]
    free = [
        block for block in ((row + 1, col), (row, col + 1), (row, col - 1), (row - 1, col)) if block in floor
    ]
    if len(free) > 1:
        print("a fork:", len(free), "ways")
    if not free and careless:
        print("stuck, trying east anyway")
        free, careless = [(row, col + 1)], False
    if free:
        floor.discard(free[0])
        stack.append(free[0])
        print("push", *free[0])
    else:
        stack.pop()
        print("pop")
print("done", file=sys.stderr)
