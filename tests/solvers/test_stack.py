"""The stack solver against the textbook's program."""

from hypothesis import given, settings

from game.directions import Direction, Moves
from game.maze import Maze
from game.solvers import SOLVERS, marks, run_to
from game.solvers.base import Counters, Finding, Outcome
from tests.solvers.mazes import carved, cases, may_move, positions, solved


def textbook(maze, moves):
    """After each step: the action, the directions tried, and the stack of [block, next turn]."""
    stack, seen = [[maze.start, 0]], {maze.start}
    yield "start", [], stack
    while stack and stack[-1][0] not in maze.exits:
        top, tried = stack[-1], []
        for direction in moves.order[top[1] :]:
            top[1] += 1
            tried.append(direction)
            there = top[0] + maze.offset(direction)
            if may_move(maze, moves, top[0], direction) and there not in seen:
                seen.add(there)
                stack.append([there, 0])
                yield "push", tried, stack
                break
        else:
            stack.pop()
            yield "pop", tried, stack


@settings(max_examples=150)
@given(cases(side=8))
def test_every_step_is_the_textbooks(case):
    maze, moves = case
    solver = SOLVERS["stack"](maze, moves)
    for number, (action, tried, stack) in enumerate(textbook(maze, moves)):
        step = solver.last_step()
        assert (solver.step, step.action, solver.backtracking) == (number, action, action == "pop")
        assert [direction for direction, _ in step.tried] == tried
        assert [direction for direction, found in step.tried if found is Finding.FREE] == (
            tried[-1:] if action == "push" else []
        )
        ways = [(str(turn), moves.order[turn - 1].name) for _, turn in stack[:-1]]
        ways += [("0" if block in maze.exits else "-", "-") for block, _ in stack[-1:]]
        assert solver.entries(0, 999)[::-1] == [
            (block, (str(place + 1), maze.label(block), *ways[place]))
            for place, (block, _) in enumerate(stack)
        ]
        solver.advance(1)
    assert solver.step == number
    assert solver.path() == [block for block, _ in stack]


def test_with_no_path_the_last_pop_empties_the_stack():
    solver = solved("stack", "S.#E")
    assert (solver.outcome, solver.size, solver.position) == (Outcome.NO_PATH, 0, solver.maze.start)
    assert solver.counters() == Counters(steps=3, pushes=1, pops=2, visited=2, peak=2)
    assert [mark & marks.KIND for mark in solver.maze.unfenced(solver.marks)[0][:2]] == [marks.DEAD] * 2


def test_the_order_changes_the_path():
    assert positions(solved("stack", "S. .E")) == [(1, 1), (1, 2), (2, 2)]
    assert positions(solved("stack", "S. .E", order="S,E,N,W")) == [(1, 1), (2, 1), (2, 2)]


def test_sentences_group_the_findings():
    solver = SOLVERS["stack"](Maze.drawn("S# .# .E"), Moves())
    solver.advance(1)
    assert solver.last_step().sentence == "East is a wall, south is free: push (2,1)"
    solver = SOLVERS["stack"](Maze.drawn("S# #E"), Moves.parse("8-strict"))
    solver.advance(1)
    assert solver.last_step().tried[0] == (Direction.SE, Finding.CORNER)
    assert solver.last_step().sentence.startswith(
        "S/E/N/NE/SW/W/NW are walls, south-east cuts a corner: pop (1,1)"
    )


def test_any_entry_of_a_deep_stack_is_found():
    solver = SOLVERS["stack"](carved(301, seed=1), Moves())
    run_to(solver)
    assert solver.size > 5000
    for index in (0, 1, 77, solver.size // 2, solver.size - 1):
        assert solver.entry_index(solver.entries(index, 1)[0].block) == index
