import gzip
import json
import time
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.cli.commands import watch as watch_command
from game.errors import UserError
from game.maze import Maze
from game.scenes.core import launch, saving
from game.scenes.programs import starting
from game.scenes.programs.mouse_board import MouseBoard
from game.scenes.programs.output import OutputPanel
from game.storage import files
from game.teaching.programs import suite
from game.teaching.programs.layout import Layout
from game.teaching.programs.process import child
from game.teaching.programs.process.child import Program
from game.teaching.programs.record import ProgramKind, ProgramRecord
from game.teaching.programs.starters import starter
from game.teaching.programs.watched import Task
from game.ui.kit.style import Style
from tests.devices.test_gamepad import plug  # noqa: F401
from tests.harness import level_of
from tests.teaching.programs.helpers import CELLS, CLIENTS, printing, python, script

LEVEL = level_of("S.# ..# #.E")
CARELESS = "push 2 1\nhello\npush 2 2\npush 2 3\npop\npush 3 2\npush 3 3"
FIXTURES = Path(__file__).parents[1] / "fixtures" / "v2" / "programs"


@pytest.fixture
def starts(monkeypatch):
    """The commands that have been started."""
    started, tree = [], child.Tree
    monkeypatch.setattr(child, "Tree", lambda words, *rest: started.append(words) or tree(words, *rest))
    return started


def watch(game, command, level=LEVEL, kind=ProgramKind.SOLVER):
    starting.watch(game.shell, Task(Program(command, 30), kind), launch.given(level), paused=True)
    game.frame()


def watch_mouse(game):
    watch(game, script(CLIENTS / "flood_mouse.py"), level_of(CELLS), ProgramKind.MOUSE)


def open_page(game):
    game.choose("More…", "Learn", "Your program")


def test_a_program_is_chosen_by_typing_its_command(game, tmp_path, starts):
    (tmp_path / "a.py").write_text(starter("python", solved=True))
    open_page(game)
    game.choose("Type the command that runs it…")
    game.type("no-such-thing")
    game.tap("return")
    assert any("not found" in text for text in game.texts)
    game.top.value = ""
    game.type(script(tmp_path / "a.py"))
    game.tap("return")
    assert not starts
    game.choose("Run it and watch")
    game.tap("end")
    assert (game.screen, game.run.record.verdict, len(starts)) == ("ProgramBoards", "right", 1)


def test_a_program_is_given_the_maze_in_the_layout_that_was_chosen(game):
    game.shell.profile.change(program=python("print('got', input(), input()[0])"))
    open_page(game)
    game.choose("Its input…", Layout.template)
    for template in "{size}", r"{rows}!\n{grid}":
        game.top.value = ""
        game.type(template)
        game.tap("return")
    game.choose("Wall, floor, entrance, exit")
    game.type("#.AB")
    game.tap("return escape")
    game.choose("Run it and watch")
    assert f">got {game.run.level.maze.rows}! A\n" in game.run.record.script
    assert game.run.level.maze.rows == game.run.level.maze.cols


def test_a_starter_never_overwrites(game, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "exports_folder", lambda: tmp_path)
    open_page(game)
    game.choose("Begin from a starter", "Python", "OK")
    assert (tmp_path / "solver.py").read_text() == starter("python")
    (tmp_path / "solver.py").write_text("mine")
    game.choose("Begin from a starter", "Python", "OK")
    assert (tmp_path / "solver.py").read_text() == "mine"


def test_breaking_it_shows_the_smallest_maze(game, monkeypatch):
    monkeypatch.setattr(suite, "mazes", lambda *_: [("one", LEVEL.maze)])
    game.shell.profile.change(program=printing("No path"))
    open_page(game)
    game.choose("Try to break it")
    assert (game.run.level.maze, game.run.record.verdict) == (Maze.drawn("SE"), "wrong")


def test_jumping_to_the_mistake_the_difference_and_a_line_of_output(game, starts):
    watch(game, printing(CARELESS))
    game.tap("j")
    assert game.run.step == 3
    assert "Illegal: (2,3) is a wall" in game.texts
    rect = game.panel(OutputPanel).rect
    game.click_at(
        next(
            at
            for y in range(rect.top, rect.bottom)
            if game.panel(OutputPanel).step_at(at := (rect.centerx, y))
        )
    )
    assert game.run.step == 1
    game.tap("end c")
    assert ([track.name for track in game.run.tracks], game.run.step) == (["", "stack"], 1)
    game.tap("c")
    game.tap("escape")
    game.choose("Compare with…", "Breadth-first")
    assert (game.run.others, len(starts)) == (("bfs",), 1)


def test_one_key_runs_it_again_after_an_edit(game, tmp_path):
    (tmp_path / "a.py").write_text("1 / 0")
    watch(game, script(tmp_path / "a.py"))
    assert "ZeroDivisionError" in game.control("Crashed").reason
    game.choose("Crashed")
    assert any("ZeroDivisionError" in text for text in game.texts)
    (tmp_path / "a.py").write_text(starter("python", solved=True))
    game.tap("escape")
    game.tap("r")
    assert game.run.record.verdict == "right"


def test_a_program_that_hangs_can_be_stopped_and_watched(game, tmp_path):
    game.settles, sign = False, tmp_path / "begun"
    watch(game, python(f"import time; print('push 1 2'); open({str(sign)!a}, 'w'); time.sleep(60)"))
    while not sign.exists():
        assert game.screen == "RunningDialog"
        time.sleep(0.01)
        game.frame(50)
    game.wait(300)
    game.choose("Stop it and watch")
    game.settle()
    assert (game.run.record.verdict, game.run.length) == ("timeout", 1)


@pytest.mark.parametrize("begin", [lambda game: watch(game, printing(CARELESS)), watch_mouse])
def test_a_save_replays_the_record_and_starts_nothing(game, starts, begin):
    begin(game)
    game.tap("right right f5")
    record, position = game.run.record, game.run.playback.position
    game.tap("end f9")
    assert (game.run.record, game.run.step, game.run.playback.position) == (record, 2, position)
    game.tap("n")
    game.tap("r")
    assert (game.screen, len(starts)) == ("ProgramsPage", 1)


@pytest.mark.parametrize(("name", "step", "rat"), [("solver", 3, (2, 2)), ("mouse", 4, (2, 4))])
def test_stored_records_still_open(name, step, rat):
    run = saving.read_run(FIXTURES / f"{name}.save")
    assert (run.record.kind, run.step, run.level.maze.position(run.playback.position)) == (name, step, rat)


@pytest.mark.parametrize("name", ["solver", "mouse"])
@pytest.mark.parametrize(
    "change",
    [
        {"script": "!"},
        {"script": ProgramRecord("", ProgramKind.SOLVER, "rm -rf\n", "", "").packed_script},
        {"kind": "shell"},
    ],
)
def test_a_damaged_record_is_refused(tmp_path, name, change):
    header, tiles = gzip.decompress((FIXTURES / f"{name}.save").read_bytes()).split(b"\n", 1)
    values = json.loads(header)
    values["watch"]["record"] |= change
    (tmp_path / "a.save").write_bytes(gzip.compress(json.dumps(values).encode() + b"\n" + tiles))
    with pytest.raises(UserError, match=r"damaged|wrong"):
        saving.read_run(tmp_path / "a.save")


def test_a_wall_lights_up_when_the_mouse_learns_of_it_and_not_after_a_rewind(game):
    def colour():
        game.wait(500)
        return game.surface.get_at(game.pixel_of((1, 2)))[:3]

    watch_mouse(game)
    unknown = colour()
    game.tap("end")
    assert colour() == game.top.style.colours.accent != unknown
    game.tap("home")
    assert colour() == unknown


def test_patching_the_mouses_board_gives_the_picture_that_painting_it_all_does(game):
    def picture(board):
        scene, surface = game.scene, pygame.Surface(game.surface.size)
        rat = scene.source.animators[0].figure(True)
        board.draw(surface, scene.style, scene.panes[0].camera, rat, game.shell.appearance.palette())
        return pygame.image.tobytes(surface, "RGB")

    commands = (
        "wallLeft;setColor 4 4 r;moveForwardHalf;turnRight45;setWall 3 1 n;moveForwardHalf 3;"
        "setText 0 4 1234567;turnLeft45;clearAllColor;moveForwardHalf;turnLeft;clearWall 3 1 n;"
        "moveForward 9;ackReset;moveForward"
    )
    posts = level_of(" ".join(["." * 9, ".#" * 4 + "."] * 4 + ["." * 9]))
    watch(game, printing(commands.replace(";", "\n")), posts, ProgramKind.MOUSE)
    mouse, kept = game.run.playback, MouseBoard(game.run.playback)
    for move in [mouse.advance] * mouse.length + [mouse.rewind] * mouse.length:
        move(1)
        same = picture(kept) == picture(MouseBoard(mouse))
        assert same, mouse.step


def test_the_table_gives_the_programs_own_verdict(game, monkeypatch):
    written, write = [], Style.write
    watch(game, printing("(1,1) (1,2) (1,3)"))
    game.tap("c")
    game.tap("end")
    monkeypatch.setattr(Style, "write", lambda *args, **more: written.append(args[2]) or write(*args, **more))
    game.pose("table", 100)
    assert "Path length" in written and "Wrong" in written and "Gave up" not in written


def test_a_gamepad_runs_it_and_finds_the_mistake(game, plug):  # noqa: F811
    game.shell.profile.change(program=printing("push 1 1\npush 3 3\npop"))
    open_page(game)
    pad = plug()
    pad.tap("DPAD_DOWN DPAD_DOWN DPAD_DOWN DPAD_DOWN DPAD_LEFT DPAD_LEFT A")
    pad.tap("START DPAD_DOWN DPAD_DOWN A")
    assert (game.screen, game.run.step) == ("ProgramBoards", 1)


def test_reset_is_pressed_at_the_present_move(game):
    watch_mouse(game)
    game.tap("right x")
    game.tap("right")
    assert (game.run.step, game.run.playback.now.command) == (2, "ackReset")


def test_the_watch_command(game, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(watch_command, "open_window", lambda options, begin: begin(game.shell) or 0)
    (tmp_path / "m.txt").write_text("S.\n#E\n")
    assert main(["watch", str(tmp_path / "m.txt"), "--mouse", python("")]) == 2
    assert main(["watch", "--size", "11x10", "--mouse", python("")]) == 2
    assert main(["watch", "--expect", "all", "--mouse", python("")]) == 2
    assert main(["watch", "--program", "no-such-thing"]) == 2
    assert "not found" in capsys.readouterr().err
    main(["watch", str(tmp_path / "m.txt"), "--program", printing("ES"), "--solver", "bfs"])
    game.frame()
    assert (game.run.record.verdict, game.run.others) == ("right", ("bfs",))
    main(["watch", "--mouse", python("")])
    game.frame()
    assert (game.screen, game.run.level.maze.rows) == ("MouseBoards", 33)
    game.tap("j")
    assert "never hit a wall" in game.messages
