"""Instruments and noises, from which the effects and the music are made."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Instrument = Callable[[float, float], Signal]  # From a frequency and a length in seconds.

RATE = 22_050


def pitch(note: str) -> float:
    """The frequency of a note such as A4 or Bb2."""
    semitone = "C.D.EF.G.A.B".index(note[0]) - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(points: Sequence[float], seconds: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def shaped(signal: Signal, attack: float, decay: float) -> Signal:
    """Eased in, dying away, and eased out to exactly nothing, so that neither end clicks."""
    time = clock(len(signal) / RATE)
    ease_in = np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2
    ease_out = np.sin(np.pi / 2 * np.minimum(time[::-1] / (0.3 * time[-1]), 1)) ** 2
    return np.asarray(signal * ease_in * np.exp(-time / decay) * ease_out)


def glide(frequencies: Sequence[float], seconds: float) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(curve(frequencies, seconds)) / RATE)


def rustle(centre: float, seconds: float) -> Signal:
    """Noise in a band about an octave wide."""
    random = Random(round(centre)).random  # Unlike numpy's, this stream is promised never to change.
    white = np.array([random() - 0.5 for _ in clock(seconds)])
    octaves = np.log2((np.fft.rfftfreq(len(white), 1 / RATE) + 1) / centre)
    return scaled(np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * octaves**2), len(white)), 1)


def scaled(signal: Signal, peak: float) -> Signal:
    return np.asarray(signal * peak / np.abs(signal).max())


def struck(frequency: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """A sum of partials, each a multiple of the frequency, a level, and a decay as a share of the length."""
    sound = np.zeros_like(clock(seconds))
    for multiple, level, decay in partials:
        if frequency * multiple < 0.4 * RATE:
            sound += level * shaped(glide([frequency * multiple], seconds), 0.005, decay * seconds)
    return sound


def tine(frequency: float, seconds: float) -> Signal:
    """A tooth of a music box."""
    return struck(frequency, seconds, [(1, 1, 0.28), (2, 0.16, 0.14), (3, 0.05, 0.08), (5.4, 0.04, 0.02)])


def pluck(frequency: float, seconds: float) -> Signal:
    """A gut string, whose upper harmonics die first."""
    return struck(frequency, seconds, [(n, n**-1.7, 0.35 / n**0.7) for n in range(1, 7)])


def knock(frequency: float, seconds: float) -> Signal:
    """A block of wood."""
    return struck(frequency, seconds, [(1, 1, 0.22), (2.3, 0.35, 0.12), (3.9, 0.12, 0.07)])


def marimba(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds, [(1, 1, 0.16), (4, 0.22, 0.04), (9.9, 0.05, 0.015)])


def bell(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds, [(1, 1, 0.45), (2, 0.35, 0.3), (3, 0.12, 0.16), (4.2, 0.08, 0.07)])


def blown(frequency: float, seconds: float, levels: Sequence[float]) -> Signal:
    """A held note with a slow vibrato, from the levels of its harmonics."""
    wobble = 1 + 0.004 * glide([5], seconds) * curve([0, 1, 1], seconds)
    phase = 2 * np.pi * np.cumsum(frequency * wobble) / RATE
    harmonics = [level * np.sin(n * phase) for n, level in enumerate(levels, 1) if n * frequency < 0.4 * RATE]
    return 0.5 * shaped(np.sum(harmonics, axis=0), 0.05, 2 * seconds)


def flute(frequency: float, seconds: float) -> Signal:
    return blown(frequency, seconds, [1, 0.22, 0.08, 0.02])


def clarinet(frequency: float, seconds: float) -> Signal:
    """A closed pipe has almost only the odd harmonics."""
    return blown(frequency, seconds, [1, 0.04, 0.42, 0.03, 0.18, 0.02, 0.06])


def mixed(*parts: tuple[float, Signal]) -> Signal:
    """Signals laid over each other, each from its own time."""
    starts = [round(seconds * RATE) for seconds, _ in parts]
    sound = np.zeros(max(start + len(signal) for start, (_, signal) in zip(starts, parts, strict=True)))
    for start, (_, signal) in zip(starts, parts, strict=True):
        sound[start : start + len(signal)] += signal
    return sound


def phrase(instrument: Instrument, notes: str, gap: float, ring: float) -> Signal:
    return mixed(*((n * gap, instrument(pitch(note), ring)) for n, note in enumerate(notes.split())))


def meow(frequencies: Sequence[float], seconds: float) -> Signal:
    """A voice whose resonance slides as the mouth opens and rounds: m, ee, ah, oo."""
    voice = curve(frequencies, seconds) * (1 + 0.012 * glide([7], seconds))
    phase = 2 * np.pi * np.cumsum(voice) / RATE
    mouth = curve([900, 2300, 1700, 1200, 800], seconds)
    sound = np.zeros_like(voice)
    for harmonic in range(1, 8):
        resonance = 0.12 + np.exp(-(((harmonic * voice - mouth) / 550) ** 2))
        sound += np.sin(harmonic * phase) * resonance / harmonic
    return shaped(sound, 0.2 * seconds, 2 * seconds)
