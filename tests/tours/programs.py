from game.generators import Recipe
from game.scenes.core import launch
from game.scenes.programs import starting
from game.teaching.programs.process.child import Program
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import Task
from tests.teaching.programs.helpers import CLIENTS, script


def tour(game):
    game.choose("More…", "Learn", "Your program")
    yield game.pose("programs")
    game.choose("Begin from a starter")
    yield game.pose("starters")
    game.tap("escape")
    game.choose("Its input…")
    yield game.pose("program-layout")
    game.choose("Wall, floor, entrance, exit")
    yield game.pose("program-symbols")
    game.tap("escape")
    game.tap("escape")
    game.shell.profile.change(mouse_program="python Main.py")
    game.choose("A micromouse")
    yield game.pose("programs-mouse")
    game.shell.stack.push(dialog := starting.RunningDialog(game.shell))
    dialog.job = game.shell.jobs.start(lambda progress: progress(0.3), lambda nothing: None)
    yield game.pose("program-running")
    game.go_home()
    solver = Task(Program(script(CLIENTS / "careless_solver.py"), 30), ProgramKind.SOLVER)
    starting.watch(game.shell, solver, launch.generated(Recipe(rows=9, cols=13, loops=10, seed=3)))
    game.frame()
    game.tap("j")
    yield game.pose("program-watched", 800)
    game.tap("escape")
    yield game.pose("program-paused")
    game.tap("escape")
    game.tap("c")
    yield game.pose("program-compared", 800)
    game.tap("end")
    yield game.pose("program-compared-end", 800)
    mouse = Task(Program(script(CLIENTS / "flood_mouse.py"), 30), ProgramKind.MOUSE)
    maze = launch.generated(Recipe(rows=31, cols=31, loops=30, seed=2))
    starting.watch(game.shell, mouse, maze, paused=True, step=25)
    game.frame()
    yield game.pose("mouse", 800)
    game.tap("end")
    yield game.pose("mouse-end", 800)
