"""Writes the game's sounds beside this file. Run it after a change, and commit the WAVs with it."""

import wave
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Instrument = Callable[[float, float], Signal]  # From a frequency and a length in seconds.

RATE = 22_050
FULL_SCALE = 32_767

# A waltz in F, with a bar to a line: the accompaniment's bass and chord, then the tune as note:beats.
BEAT = 0.75
WALTZ = """
F3 C4 F4 A4    | A5:1 C6:.5 A5:.5 F5:1
D3 A3 F4 A4    | D5:1 F5:.5 G5:.5 A5:1
Bb2 F3 D4 F4   | Bb5:1.5 A5:.5 F5:1
C3 G3 E4 G4    | G5:2 C5:1
F3 C4 F4 A4    | A5:1 C6:.5 A5:.5 F5:1
A2 E3 C4 E4    | E5:1 A5:.5 G5:.5 C6:1
G3 D4 G4 Bb4   | D6:1.5 Bb5:.5 G5:1
C3 G3 E4 G4    | E5:1 G5:2
Bb2 F3 D4 F4   | D6:1 C6:.5 Bb5:.5 F5:1
A2 F3 C4 F4    | C6:1 Bb5:.5 A5:.5 F5:1
G2 G3 Bb3 D4   | Bb5:1 A5:.5 G5:.5 D5:1
D3 A3 D4 F4    | F5:1 A5:2
Bb2 F3 D4 F4   | D5:.5 F5:.5 Bb5:1 D6:1
C3 A3 F4 A4    | C6:1.5 A5:.5 F5:1
C3 Bb3 E4 G4   | G5:1 Bb5:.5 G5:.5 E5:1
F3 C4 F4 A4    | F5:2 C5:1
"""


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


def music() -> Signal:
    bars = WALTZ.strip().splitlines()
    parts = []
    for number, bar in enumerate(bars):
        harmony, tune = bar.split("|")
        bass, fifth, *chord = map(pitch, harmony.split())
        time = 3 * BEAT * number
        parts += [(time, 0.6 * pluck(bass, 3)), (time + BEAT / 2, 0.2 * pluck(fifth, 2))]
        for beat, level in ((1, 0.2), (2, 0.15)):
            for string, frequency in enumerate(chord):
                parts.append((time + beat * BEAT + 0.025 * string, level * pluck(frequency, 1.5)))
        for place, entry in enumerate(tune.split()):
            note, beats = entry.split(":")
            parts.append((time, (0.5 if place else 0.62) * tine(pitch(note), 1.6 + 0.6 * float(beats))))
            time += BEAT * float(beats)
    played, length = mixed(*parts), round(3 * BEAT * len(bars) * RATE)
    # What rings on past the end sounds under the beginning, as do the echoes, so the loop has no seam.
    loop = played[:length].copy()
    loop[: len(played) - length] += played[length:]
    for delay, level in ((0.043, 0.16), (0.101, 0.13), (0.375, 0.14)):
        loop += level * np.roll(loop, round(delay * RATE))
    return loop


def sounds() -> dict[str, Signal]:
    """Every sound by name, at its level in the mix. Those that repeat ten times a second are faint."""
    nibble = 0.5 * shaped(rustle(2400, 0.04), 0.004, 0.015)
    creak = 0.3 * shaped(glide([190, 260, 240, 330], 0.3) * (1 + glide([28, 44], 0.3)), 0.06, 1)
    squelch = shaped(glide([260, 140, 190, 420], 0.16) + 0.6 * rustle(600, 0.16), 0.02, 0.09)
    squeak = shaped(glide([1500, 2300, 2000, 1200], 0.2), 0.02, 0.3)
    pull = shaped(rustle(1800, 0.14) + 0.5 * glide([400, 900], 0.14), 0.05, 0.2)
    ratchet = [(0.045 * tooth, knock(380 + 60 * tooth, 0.05)) for tooth in range(5)]
    scrape = shaped(
        rustle(320, 0.16) * (1 + 0.5 * glide([45], 0.16)) + 0.5 * glide([120, 95], 0.16), 0.01, 0.12
    )
    blade = shaped(rustle(4200, 0.05) + 0.4 * glide([2600, 3600], 0.05), 0.02, 0.05)
    chime = phrase(tine, "F5 C6 F6 A6", 0.08, 0.6)
    fanfare = phrase(tine, "F5 A5 C6 A5 C6 F6", 0.11, 0.9)
    peaks_and_signals = {
        "step": (0.07, shaped(rustle(900, 0.05) + 0.7 * glide([330, 220], 0.05), 0.005, 0.014)),
        "push": (0.06, shaped(glide([620, 740], 0.05), 0.006, 0.02)),
        "pop": (0.06, shaped(glide([460, 340], 0.05), 0.006, 0.02)),
        "click": (0.16, knock(pitch("A5"), 0.06)),
        "bump": (0.28, shaped(glide([230, 130, 100], 0.14) + 0.4 * rustle(400, 0.14), 0.005, 0.04)),
        "mud": (0.18, squelch),
        "slide": (0.14, shaped(rustle(2200, 0.3) + 0.35 * glide([900, 1250, 1050], 0.3), 0.08, 0.25)),
        "undo": (0.16, shaped(glide([700, 560, 350], 0.09), 0.015, 0.08)),
        "cheese": (0.36, mixed((0, nibble), (0.06, nibble), (0.08, phrase(tine, "C6 F6", 0.07, 0.35)))),
        "key": (0.34, phrase(tine, "A6 F6 C7 A6", 0.045, 0.4)),
        "door": (0.36, mixed((0, 0.6 * knock(520, 0.08)), (0.06, creak), (0.33, knock(160, 0.22)))),
        "tie": (0.3, mixed((0, 0.7 * pull), (0.1, phrase(pluck, "F4 C5 F5", 0.05, 0.35)))),
        "plate": (0.3, mixed((0, 0.6 * knock(660, 0.05)), (0.05, knock(240, 0.16)))),
        "gate": (0.3, mixed(*ratchet, (0.24, 0.7 * tine(pitch("C6"), 0.35)))),
        "gate-shut": (0.3, mixed((0, 0.4 * shaped(rustle(1500, 0.12), 0.03, 0.2)), (0.11, knock(130, 0.25)))),
        "taut": (0.26, shaped(glide([196, 233, 220], 0.3) * (1 + 0.6 * glide([26], 0.3)), 0.004, 0.09)),
        "shove": (0.26, mixed((0, 0.7 * knock(190, 0.09)), (0.01, scrape))),
        "pull": (0.26, mixed((0, 0.8 * pluck(pitch("C4"), 0.16)), (0.03, scrape))),
        "snip": (0.3, mixed((0, blade), (0.04, knock(1500, 0.04)), (0.1, blade), (0.14, knock(1200, 0.05)))),
        "swap": (0.2, phrase(pluck, "C5 A4 F5", 0.05, 0.2)),
        "hole": (
            0.4,
            mixed((0, nibble), (0.06, nibble), (0.1, 0.7 * knock(520, 0.08)), (0.14, creak), (0.2, chime)),
        ),
        "save": (0.26, phrase(pluck, "C5 F5", 0.09, 0.4)),
        "star": (0.34, phrase(tine, "C6 G6 C7", 0.04, 0.6)),
        "cat": (0.24, meow([520, 720, 760, 660, 480], 0.6)),
        "caught": (0.42, mixed((0, knock(140, 0.2)), (0, 0.5 * squeak), (0.12, meow([800, 900, 420], 0.45)))),
        "win": (0.5, mixed((0, fanfare), (0.55, 0.5 * phrase(pluck, "F3 C4 A4", 0.02, 1.2)))),
        "lose": (
            0.38,
            mixed((0, phrase(pluck, "A4 G4 F4", 0.2, 0.6)), (0.6, phrase(pluck, "D4 D3", 0.01, 1))),
        ),
        "music": (0.22, music()),
    }
    return {name: scaled(signal, peak) for name, (peak, signal) in peaks_and_signals.items()}


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * FULL_SCALE).astype(np.int16).tobytes())


if __name__ == "__main__":
    for name, signal in sounds().items():
        write(Path(__file__).with_name(f"{name}.wav"), signal)
