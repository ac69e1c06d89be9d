import wave

import numpy as np
import pygame
import pytest

from assets.music.scores import SCORES
from assets.sounds.instruments import RATE, pitch
from assets.sounds.synthesise import SCALE, sounds
from game.directions import Direction
from game.level import PLACES, Level
from game.maze import Maze
from game.resources import ASSETS
from tests.harness import level_of

FOLDER = ASSETS / "sounds"
EFFECTS = sorted(path.stem for path in FOLDER.glob("*.wav"))


def read(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32_767


def test_the_files_are_what_the_script_makes():
    made = sounds()
    assert sorted(made) == EFFECTS
    for name, signal in made.items():
        np.testing.assert_allclose(read(name), signal, rtol=0, atol=1 / 32_767, err_msg=name)


@pytest.mark.parametrize("name", EFFECTS)
def test_a_sound_is_audible_and_leaves_room_for_others(name):
    signal = read(name)
    assert 0.05 <= np.abs(signal).max() <= 0.51
    assert abs(signal.mean()) < 0.005


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(name):
    level = np.abs(read(name))
    assert level[0] == level[-1] == 0
    assert max(level[:11].max(), level[-11:].max()) < 0.05 * level.max()


@pytest.mark.parametrize("name", [name for name in EFFECTS if name.startswith(("step", "push", "pop"))])
def test_a_sound_for_every_move_is_short_and_faint(name):
    signal = read(name)
    assert len(signal) <= 0.25 * RATE
    assert np.abs(signal).max() < 0.1


@pytest.mark.parametrize("kind", ["push", "pop"])
def test_the_yarns_takes_are_the_notes_of_its_scale(kind):
    for place, note in enumerate(SCALE.split()):
        loudest = np.abs(np.fft.rfft(read(f"{kind}.{place}"), RATE)).argmax()
        octaves = np.log2(loudest / pitch(note))
        assert abs(octaves - round(octaves)) < 0.01


@pytest.fixture
def mixer():
    pygame.mixer.quit()
    yield pygame.mixer
    pygame.mixer.quit()


def test_each_place_has_a_stereo_tune_that_loops_without_a_seam(mixer):
    assert {"house", *PLACES} <= set(SCORES) == {path.stem for path in (ASSETS / "music").glob("*.ogg")}
    mixer.init(RATE, allowedchanges=0)
    seconds = 0
    for name, score in SCORES.items():
        tune = pygame.sndarray.array(mixer.Sound(ASSETS / "music" / f"{name}.ogg")) / 32_767
        bars, beats = score.bars.strip().splitlines(), len(score.accompaniment.split()) / 2
        assert {sum(float(note.split(":")[1]) for note in bar.split()[1:]) for bar in bars} == {beats}, name
        assert len(tune) == pytest.approx(len(bars) * beats * score.beat * RATE, abs=1), name
        assert 0.1 < np.abs(tune).max() < 0.3, name
        assert np.std(tune[:, 0] - tune[:, 1]) > 0.1 * np.std(tune), name
        assert np.abs(tune[0] - tune[-1]).max() < 0.01, name
        seconds += len(tune) / RATE
    assert seconds >= 360


def test_a_new_place_fades_its_tune_in_over_the_last(mixer, game):
    game.shell.sound.start()
    game.frame()
    game.play(level_of("S..E", place="cellar"))
    tunes = [mixer.Channel(number).get_sound() for number in (0, 1)]
    assert sorted(round(tune.get_length()) for tune in tunes) == [36, 46]
    game.play(level_of("S.E", place="cellar"))
    assert mixer.Channel(0).get_sound() is tunes[0]


@pytest.fixture
def played(mixer, game, monkeypatch):
    """The files of the effects, as they are played."""
    names = []

    class Spy(mixer.Sound):
        def __init__(self, path):
            super().__init__(path)
            self.name = path.stem

        def play(self):
            names.append(self.name)

    monkeypatch.setattr(mixer, "Sound", Spy)
    game.shell.sound.start()
    return names


@pytest.mark.parametrize("yarn", [0, 9])
def test_a_push_is_a_note_higher_and_a_pop_a_note_lower(game, played, yarn):
    game.play(Level(Maze.drawn("S....E", yarn=yarn)))
    game.walk([Direction.E] * 3 + [Direction.W] * 2 + [Direction.E])
    notes = [name for name in played if not name.startswith("step")]
    assert notes == ["push.1", "push.2", "push.3", "pop.2", "pop.1", "push.2"]


def test_a_solvers_backtrack_is_heard(game, played):
    game.watch(level_of("S.. .## ..E"), ["stack"], interval_ms=300)
    game.wait(1600)
    assert played == ["push.1", "push.2", "pop.1", "pop.0", "push.1"]


def test_a_repeated_effect_varies(game, played):
    for _time in range(3):
        game.shell.sound.play("bump")
    assert len({read(name).tobytes() for name in played}) == 3
