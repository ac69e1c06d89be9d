import gc
import threading
import time
import weakref
from unittest.mock import Mock

import pygame
import pytest

from game import jobs
from game.errors import UserError
from game.scenes.core.working import work


def ignore(value):
    pass


@pytest.fixture
def finish(game):
    """Jobs that wait for this event stay unfinished over frames."""
    game.settles, event = False, threading.Event()
    yield event
    event.set()


def test_a_job_waits_at_its_report_while_a_frame_is_drawn(monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_WAIT_S", None)
    runner = jobs.Jobs(ignore)
    with runner.paused():
        job = runner.start(lambda progress: progress(0.5), ignore)
        time.sleep(0.02)
        assert not job.done
    job.wait(5)
    assert job.done


def test_a_result_comes_on_the_windows_thread_at_the_start_of_the_next_frame(game, monkeypatch):
    happened = []
    monkeypatch.setattr(game.top, "tick", lambda ms: happened.append("tick"))
    game.shell.jobs.start(
        lambda progress: 7, lambda value: happened.append((value, threading.current_thread()))
    ).wait()
    assert not happened
    game.frame(10)
    assert happened == [(7, threading.main_thread()), "tick"]


def test_a_cancelled_job_is_not_delivered_though_it_had_finished(game):
    delivered = []
    job = game.shell.jobs.start(lambda progress: 7, delivered.append)
    job.wait()
    job.cancel()
    game.frame()
    assert (delivered, game.shell.jobs.pending) == ([], [])


def test_writes_keep_their_order_past_a_slow_one_and_a_refused_one(game, finish):
    def refuse(progress):
        raise UserError("the disk is full")

    written, writer = [], game.shell.writer
    for step in (
        lambda progress: finish.wait() and written.append(1),
        refuse,
        lambda progress: written.append(2),
    ):
        writer.write_later(step, step)
    game.wait(100)
    assert not written
    finish.set()
    game.settle()
    assert (written, game.messages) == ([1, 2], "The disk is full")


def test_the_bar_follows_its_job_and_leaves_no_trace_of_earlier_bars_or_messages(game, finish):
    game.shell.profile.change(reduced_motion=True)
    work(game.shell, "Working", lambda progress: finish.wait(), ignore)
    job = game.top.job
    game.wait(500)
    before = pygame.image.tobytes(game.surface, "RGB")
    game.shell.warn("the disk is full")
    for job.share in 0.9, 0.2, 0.5, 0:
        game.wait(3000, frame_ms=250)
        assert (pygame.image.tobytes(game.surface, "RGB") == before) == (job.share == 0)
    finish.set()
    game.settle()
    assert game.screen == "MenuScene"


def test_a_bar_that_was_shown_does_not_hold_on_to_what_its_job_made(game, finish):
    made = weakref.WeakSet()
    gc.disable()
    try:
        work(game.shell, "Working", lambda progress: finish.wait(5) and threading.Event(), made.add)
        game.wait(500)
        finish.set()
        game.settle()
        assert (game.screen, len(made)) == ("MenuScene", 0)
    finally:
        gc.enable()


def test_the_editors_starts_wait_for_a_draft_without_holding_the_window(game, finish):
    game.shell.writer.write_later("slow", lambda progress: finish.wait(5))
    game.click("More…", "Editor")
    assert game.screen == "WorkingDialog"
    finish.set()
    game.settle()
    assert "A blank maze" in game.texts


def test_a_job_works_while_the_flip_waits_for_the_display(game, monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_WAIT_S", None)
    window, finished = game.app.window, []

    def flip():
        job = game.shell.jobs.start(lambda progress: progress(0.5), ignore)
        job.wait(5)
        finished.append(job.done)

    monkeypatch.setattr(window, "native", Mock(wraps=window.native, size=window.native.size, flip=flip))
    game.shell.invalidate()
    game.app.loop.frame()
    assert finished == [True]
