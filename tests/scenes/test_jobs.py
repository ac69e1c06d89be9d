import gc
import threading
import time
import weakref
from unittest.mock import Mock

import pygame

from game import jobs
from game.jobs import Job, standing_aside
from game.scenes.menus.menu import MenuScene


def test_a_job_waits_at_its_report_while_a_frame_is_drawn(monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_WAIT_S", None)
    with standing_aside():
        job = Job(lambda progress: progress(0.5))
        time.sleep(0.02)
        assert not job.done
    assert job.wait()


def test_a_frame_that_waits_for_a_job_lets_it_work(monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_WAIT_S", None)
    with standing_aside():
        assert Job(lambda progress: progress(0.5)).wait(5)
        later = Job(lambda progress: progress(0.5))
        time.sleep(0.02)
        assert not later.done


def test_the_bar_moves_over_a_frozen_scene_that_thaws_on_a_resize(game, monkeypatch):
    drawn, finish = [], threading.Event()
    draw = MenuScene.draw
    monkeypatch.setattr(MenuScene, "draw", lambda scene, surface: drawn.append(draw(scene, surface)))
    game.shell.patience_s = 0
    game.shell.work("Working", lambda progress: finish.wait(), lambda result: None)
    job = game.top.job
    try:
        game.wait(500)
        drawn.clear()
        before = pygame.image.tobytes(game.surface, "RGB")
        job.share = 0.7
        game.frame(16)
        assert pygame.image.tobytes(game.surface, "RGB") != before
        assert not drawn
        game.resize((900, 700))
        assert drawn
    finally:
        finish.set()
    job.wait()
    game.frame(16)
    assert game.screen == "MenuScene"


def test_a_frozen_scene_shows_no_trace_of_earlier_bars_or_messages(game):
    finish = threading.Event()
    game.shell.patience_s = 0
    game.shell.change(reduced_motion=True)
    game.shell.work("Working", lambda progress: finish.wait(), lambda result: None)
    job = game.top.job
    try:
        game.wait(500)
        before = pygame.image.tobytes(game.surface, "RGB")
        game.shell.warn("the disk is full")
        for job.share in 0.9, 0.2, 0.5, 0:
            game.wait(3000, frame_ms=250)
            assert (pygame.image.tobytes(game.surface, "RGB") == before) == (job.share == 0)
    finally:
        finish.set()
    job.wait()


def test_a_bar_that_was_shown_does_not_hold_on_to_what_its_job_made(game):
    finish, made = threading.Event(), weakref.WeakSet()
    game.shell.patience_s = 0
    gc.disable()
    try:
        game.shell.work("Working", lambda progress: finish.wait(5) and threading.Event(), made.add)
        game.wait(500)
        finish.set()
        game.top.job.wait()
        game.wait(100)
        assert (game.screen, len(made)) == ("MenuScene", 0)
    finally:
        gc.enable()


def test_the_editors_starts_wait_for_a_draft_without_holding_the_window(game):
    finish = threading.Event()
    game.shell.patience_s = 0
    game.shell.chore(lambda progress: finish.wait(5))
    game.click("Editor")
    job = game.top.job
    finish.set()
    job.wait()
    game.frame()
    assert "A blank maze" in game.texts


def test_a_job_works_while_the_flip_waits_for_the_display(game, monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_WAIT_S", None)
    window, finished = game.app.window, []

    def flip():
        job = Job(lambda progress: progress(0.5))
        job._thread.join(5)  # Not `wait`, which would let it work.
        finished.append(job.done)

    monkeypatch.setattr(window, "native", Mock(wraps=window.native, size=window.native.size, flip=flip))
    game.shell.invalidate()
    game.frame()
    assert finished == [True]
