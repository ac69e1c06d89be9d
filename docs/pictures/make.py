"""Plays the game to make the pictures beside this file: `python -m docs.pictures.make`."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.generators import Recipe, generate
from game.level import Level
from game.rules.par import best_route
from game.scenes.editor import editing
from game.storage import campaign, library
from tests.harness import Game

HERE = Path(__file__).parent
FRAME_MS = 60


def picture(game: Game) -> Image.Image:
    return Image.frombytes("RGB", game.surface.size, pygame.image.tobytes(game.surface, "RGB"))


def film(game: Game, ms: int) -> Iterator[Image.Image]:
    for _ in range(ms // FRAME_MS):
        game.wait(FRAME_MS, 20)
        yield picture(game)


def play_level(game: Game, stage_id: str, share: float = 1) -> Iterator[Image.Image]:
    stage = campaign.find(stage_id)
    game.play_stage(stage)
    game.wait(300)
    moves = best_route(stage.level.maze, game.run.moves).moves
    for direction in moves[: round(len(moves) * share)]:
        game.walk([direction])
        yield from film(game, 180)


def in_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """Colours that do not flicker between frames keep a GIF small."""
    samples = frames[:: len(frames) // 4] + frames[-1:]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * sample.height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def animation() -> None:
    with Game((1024, 600)) as game:
        parts = [
            [*play_level(game, stage_id), *film(game, 1800)]
            for stage_id in ("cellar.on-loan", "sewer.after-you")
        ]
        game.watch(Level(generate(Recipe(7, 13, seed=2))), interval_ms=150)
        game.wait(300)
        parts.append(list(film(game, game.run.length * 150 + 1200)))
    first, *rest = (frame for part in parts for frame in in_one_palette(part))
    first.save(HERE / "maze-rat.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def stills() -> None:
    def keep(name: str, ms: int) -> None:
        game.wait(ms)
        picture(game).save(HERE / f"{name}.png", optimize=True)

    with Game((1280, 720)) as game:
        for stage in campaign.stages()[:9]:
            list(play_level(game, stage.id))
        game.go_home()
        game.click("Campaign")
        keep("house", 500)
        game.watch(library.built_in("lessons")[0], paused=True)
        for _ in range(5):
            game.wait(1000)
            game.tap("right")
        keep("lesson", 1000)
        game.watch(
            Level(generate(Recipe(9, 21, seed=5, loops=30))), ["stack", "bfs", "astar", "bidirectional"]
        )
        keep("compare", 5000)
        list(play_level(game, campaign.finale().id, share=0.25))
        keep("garden", 300)
        list(play_level(game, "sewer.the-tow-path", share=0.5))
        keep("twins", 300)
        game.play_stage(stage := campaign.find("laboratory.chalk-marks"))
        game.run.lay_out(best_route(stage.level.maze, game.run.moves).laid)
        game.tap("space")
        keep("clockwork", 6550)
        editing.edit(game.shell, campaign.find("cellar.last-orders").level)
        keep("editor", 1500)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MAZE_RAT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
        stills()
        animation()
