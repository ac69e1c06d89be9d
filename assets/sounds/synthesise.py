"""Writes the effects beside this file: `python -m assets.sounds.synthesise`. Commit the WAVs with it."""

import wave
from pathlib import Path

import numpy as np

from assets.sounds.instruments import (
    RATE,
    Instrument,
    Signal,
    glide,
    knock,
    marimba,
    meow,
    mixed,
    phrase,
    pitch,
    pluck,
    rustle,
    scaled,
    shaped,
    tine,
)

FULL_SCALE = 32_767

SCALE = "F4 G4 A4 C5 D5"  # The yarn's notes. All the tunes are in F major or D minor, so these never clash.

# Effects that come again and again have three takes, at these speeds. Those with a tune stay in the key.
NOISY, TUNEFUL = (1, 1.07, 0.93), (1, 9 / 8, 3 / 4)
TAKES = dict.fromkeys(("step", "bump", "mud", "slide", "undo", "plate", "shove", "snip", "cat"), NOISY)
TAKES |= dict.fromkeys(("click", "cheese", "tie", "pull", "swap"), TUNEFUL)


def yarn_note(instrument: Instrument, frequency: float) -> Signal:
    """A Shepard tone: one note in four octaves, of which the middle ones are loudest.

    So the scale seems to climb for ever, however deep the stack grows.
    """
    octaves = [frequency * 2.0**octave for octave in range(-1, 3)]
    levels = np.exp(-(np.log2(np.array(octaves) / pitch("E5")) ** 2))
    return mixed(*((0, level * instrument(each, 0.22)) for level, each in zip(levels, octaves, strict=True)))


def played_at(speed: float, signal: Signal) -> Signal:
    times = np.linspace(0, len(signal) - 1, round(len(signal) / speed))
    return np.interp(times, np.arange(len(signal)), signal)


def sounds() -> dict[str, Signal]:
    """Every sound as `name.take`, at its level in the mix. Those that repeat ten times a second are faint."""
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
    }
    made = {
        f"{name}.{take}": scaled(played_at(speed, signal), peak)
        for name, (peak, signal) in peaks_and_signals.items()
        for take, speed in enumerate(TAKES.get(name, [1]))
    }
    for place, note in enumerate(SCALE.split()):
        made[f"push.{place}"] = scaled(yarn_note(tine, pitch(note)), 0.095)
        made[f"pop.{place}"] = scaled(yarn_note(marimba, pitch(note)), 0.095)
    return made


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * FULL_SCALE).astype(np.int16).tobytes())


if __name__ == "__main__":
    for name, signal in sounds().items():
        write(Path(__file__).with_name(f"{name}.wav"), signal)
