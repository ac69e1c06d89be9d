import runpy
import wave

import numpy as np
import pytest

from game.resources import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 22_050
REPEATING = ["step", "push", "pop"]
EFFECTS = [
    *REPEATING, "bump", "cheese", "key", "door", "mud", "slide", "cat", "caught", "win", "lose", "star",
    "click", "undo", "save", "tie", "taut", "plate", "gate", "gate-shut", "shove", "pull", "snip", "swap",
    "hole",
]  # fmt: skip
NAMES = [*EFFECTS, "music"]


def read(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32_767


def test_the_files_are_what_the_script_makes():
    made = runpy.run_path(str(FOLDER / "synthesise.py"))["sounds"]()
    assert set(made) == set(NAMES) == {path.stem for path in FOLDER.glob("*.wav")}
    for name, signal in made.items():
        np.testing.assert_allclose(read(name), signal, rtol=0, atol=1 / 32_767, err_msg=name)


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_and_leaves_room_for_others(name):
    signal = read(name)
    assert 0.05 <= np.abs(signal).max() <= 0.51
    assert abs(signal.mean()) < 0.005


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(name):
    level = np.abs(read(name))
    assert level[0] == level[-1] == 0
    assert max(level[:11].max(), level[-11:].max()) < 0.05 * level.max()


@pytest.mark.parametrize("name", REPEATING)
def test_a_repeating_sound_is_short_and_faint(name):
    signal = read(name)
    assert len(signal) <= 0.06 * RATE
    assert np.abs(signal).max() < 0.1


def test_the_music_loops_without_a_seam():
    music = read("music")
    assert 30 <= len(music) / RATE <= 45
    before, after = music[-200:], music[:200]
    bends = np.abs(np.diff(np.concatenate([before, after]), 2))
    assert bends[198:200].max() <= 1.5 * bends[:198].max()
    assert np.abs(before).max() > 0.005  # The last notes ring on across it.
