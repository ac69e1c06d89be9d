import threading

import pygame

from game.scenes import jobs
from game.scenes.jobs import Job, standing_aside
from game.scenes.menu import MenuScene


def test_a_job_waits_at_its_report_while_a_frame_is_drawn(monkeypatch):
    monkeypatch.setattr(jobs, "_LONGEST_WAIT_S", None)
    with standing_aside():
        job = Job(lambda progress: progress(0.5))
        assert not job.wait(0.02)
    assert job.wait()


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
