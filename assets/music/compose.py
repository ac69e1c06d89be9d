"""Writes the tunes beside this file, and prints their loudness: `python -m assets.music.compose`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyloudnorm
import soundfile

from assets.music.scores import CHORDS, SCORES, Score
from assets.sounds.instruments import RATE, Instrument, Signal, clarinet, flute, pitch

LOUDNESS = -24  # In LUFS. Every tune has the same, well under the effects.


class Note(NamedTuple):
    time: float
    sound: Signal
    side: float  # From -1 at the left to 1 at the right.


@cache
def sounded(instrument: Instrument, note: str, seconds: float) -> Signal:
    return instrument(pitch(note), seconds)


def notes_of_bar(score: Score, bar: str) -> Iterator[Note]:
    chord, *tune = bar.split()
    for half_beat, strings in enumerate(score.accompaniment.split()):
        for order, string in enumerate(map(int, strings.strip("-"))):
            level, ring, side = (0.2, 1.6, 0.3 * string - 0.9) if string else (0.55, 3, 0)
            sound = level * sounded(score.band, CHORDS[chord].split()[string], ring)
            yield Note(half_beat * score.beat / 2 + 0.025 * order, sound, side)
    time = 0.0
    for entry in tune:
        note, beats = entry.split(":")
        seconds = score.beat * float(beats)
        if note != "-":
            # A blown note ends with its beats, and a struck one rings on.
            ring = seconds + 0.08 if score.voice in (flute, clarinet) else 1.6 + 0.8 * seconds
            yield Note(time, (0.5 if time else 0.6) * sounded(score.voice, note, ring), 0.25)
        time += seconds


def play(score: Score) -> Signal:
    """What rings on past the end sounds under the beginning, as do the echoes, so the loop has no seam."""
    bars = score.bars.strip().splitlines()
    bar_seconds = len(score.accompaniment.split()) * score.beat / 2
    loop = np.zeros((round(len(bars) * bar_seconds * RATE), 2))
    for number, bar in enumerate(bars):
        for note in notes_of_bar(score, bar):
            first = round((number * bar_seconds + note.time) * RATE)
            angle = (note.side + 1) * np.pi / 4
            samples = np.arange(first, first + len(note.sound)) % len(loop)
            loop[samples] += np.outer(note.sound, [np.cos(angle), np.sin(angle)])
    for delay in 0.043, 0.101, score.beat / 2:
        # Each echo comes from the other side.
        loop += score.echo * np.roll(loop[:, ::-1], round(delay * RATE), axis=0)
    return loop


def write(path: Path, loop: Signal) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=0.4) as file:
        for second in np.array_split(loop, len(loop) // RATE):  # The encoder takes only so much at once.
            file.write(second)


if __name__ == "__main__":
    meter = pyloudnorm.Meter(RATE)
    for name, score in SCORES.items():
        loop, path = play(score), Path(__file__).with_name(f"{name}.ogg")
        write(path, pyloudnorm.normalize.loudness(loop, meter.integrated_loudness(loop), LOUDNESS))
        heard = soundfile.read(path)[0]
        steps = np.abs(np.diff(heard, axis=0, append=heard[:1])).max(axis=1)
        print(
            f"{name:<11} {len(heard) / RATE:4.0f} s {meter.integrated_loudness(heard):6.1f} LUFS, "
            f"peak {np.abs(heard).max():.2f}, step at the seam {steps[-1]:.4f}, largest {steps.max():.4f}"
        )
