"""An error that nobody expected saves the run, writes a log and tells the player where."""

import signal
import tempfile

import pygame
import pytest

from game import formats
from game.app import CRASHED, App
from game.scenes.core import launch
from game.scenes.core.working import work
from game.scenes.editor import editing
from game.storage import library, saves
from game.ui.kit.toasts import Toasts
from tests.harness import FakeClock, key_event, level_of

LEVEL = level_of("S...E")


class Script(FakeClock):
    """Does one thing between each two frames, then notes what is on the screen and closes the window."""

    def __init__(self, begin, *deeds):
        super().__init__()
        self._deeds, self.shown = [*deeds, wait, wait], ""
        self.app = App((800, 600), clock=self)
        pygame.event.clear()
        self.status = self.app.run(begin)

    def rest(self):
        super().rest()
        shell = self.app.shell
        if shell.jobs.pending:
            shell.jobs.pending[0].wait()
        elif self._deeds:
            self._deeds.pop(0)(shell)
        else:
            self.shown = self.shown or getattr(shell.stack.top, "message", "")
            pygame.event.post(pygame.Event(pygame.QUIT))


def wait(shell):
    pass


def fail(*arguments):
    raise ZeroDivisionError("the cheese rolled away")


def tap(key):
    return lambda shell: [pygame.event.post(key_event(kind, key)) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def play(shell):
    launch.play(shell, launch.given(LEVEL))


def logs(home):
    return sorted((home / "logs").glob("*.log"))


def autosaved_moves():
    return len(saves.load(saves.autosave_path()).player.moves)


@pytest.mark.parametrize(
    "mishap",
    [
        pytest.param(lambda shell: setattr(shell.stack.top, "tick", fail), id="in a tick"),
        pytest.param(lambda shell: setattr(shell.stack.top, "draw", fail), id="in drawing"),
        pytest.param(lambda shell: work(shell, "Working", fail, wait), id="in a job"),
        pytest.param(lambda shell: shell.writer.write_later("chore", fail), id="in a chore"),
    ],
)
def test_the_run_is_saved_and_the_log_is_named(mishap, home, capsys):
    script = Script(play, tap("right"), mishap)
    (log,) = logs(home)
    assert "ZeroDivisionError: the cheese rolled away" in log.read_text()
    assert "in fail" in log.read_text()
    assert str(log) in capsys.readouterr().err
    assert str(log) in script.shown
    assert "Your work is saved" in script.shown
    assert (script.status, autosaved_moves()) == (0, 1)


def test_continue_brings_the_run_back():
    script = Script(play, tap("right"), fail, tap("return"), tap("return"))
    assert len(script.app.shell.stack.top.run.player.moves) == 1


def test_an_error_in_every_frame_ends_the_game_with_the_run_saved(home, monkeypatch, capsys):
    script = Script(play, tap("right"), lambda shell: monkeypatch.setattr(Toasts, "draw", fail))
    assert (script.status, autosaved_moves(), len(logs(home))) == (CRASHED, 1, 3)
    said = capsys.readouterr().err
    assert all(str(log) in said for log in logs(home))
    assert said.count("Your work is saved") == 1


def test_an_error_before_the_first_frame_leads_to_the_menu(home):
    script = Script(fail)
    assert script.shown == f"The details are in {logs(home)[0]}"


def test_the_editors_work_is_kept_from_under_a_try_out():
    Script(lambda shell: editing.edit(shell, LEVEL), tap("right"), tap("space"), tap("p"), fail)
    assert formats.read_file(*library.drafts()).level.maze.to_rows() == [b"S#..E"]


def test_ctrl_c_in_the_terminal_saves_the_run():
    def interrupt(shell):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Script(play, tap("right"), interrupt)
    assert autosaved_moves() == 1


def test_with_no_home_the_log_goes_to_the_temporary_folder(home, tmp_path, monkeypatch):
    home.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    script = Script(play, tap("right"), fail)
    (log,) = tmp_path.glob("*.log")
    assert script.shown == f"Your work could not be saved.\nThe details are in {log}"


def test_with_nowhere_to_write_the_error_itself_is_shown(home, monkeypatch):
    def no_folder():
        raise FileNotFoundError

    home.touch()
    monkeypatch.setattr(tempfile, "gettempdir", no_folder)
    assert Script(fail).shown == "ZeroDivisionError: the cheese rolled away"


def test_recovery_stops_the_jobs_and_claims_no_save_that_was_not_made(home):
    def endless(progress):
        while True:
            progress(0)

    def start_and_fail(shell):
        started.append(shell.jobs.start(endless, wait))
        fail()

    started = []
    script = Script(play, start_and_fail)
    assert started[0].done
    assert script.shown == f"The details are in {logs(home)[0]}"


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no hang-up")
def test_a_hang_up_ends_the_game_with_the_run_saved():
    script = Script(play, tap("right"), lambda shell: signal.raise_signal(signal.SIGHUP), wait, fail)
    assert (script.status, script.shown, autosaved_moves()) == (0, "", 1)
