"""Electronic instruments, and the delay that bounces them between the speakers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from audio.kit.filters import lowpass
from audio.kit.instruments import Event, Instrument
from audio.kit.notation import hertz_of
from audio.kit.signals import (
    Signal,
    at,
    clock,
    decay,
    fade,
    frames,
    mix,
    mono,
    normalise,
    pan,
    saturate,
    sawtooth,
    shape,
    tone,
    vibrato,
)

# Makes one mono note from its frequency and the seconds that it is held.
Patch = Callable[[float, float], Signal]
DETUNE = 1.004


@dataclass(frozen=True)
class Synth:
    patch: Patch

    def __call__(self, events: list[Event]) -> Signal:
        # Lengths are rounded so that a repeated note is only synthesised once.
        patch = cache(self.patch)
        notes = [patch(hertz_of(event.key), round(event.end - event.start, 2)) for event in events]
        result = np.zeros(frames(max(event.start for event in events)) + max(map(len, notes)))
        for event, note in zip(events, notes, strict=True):
            start = frames(event.start)
            result[start : start + len(note)] += (event.velocity / 127) ** 2 * note
        return result


@dataclass(frozen=True)
class PingPong:
    """Echoes on alternate sides, each duller than the last so that it stays behind the notes."""

    instrument: Instrument
    delay: float
    feedback: float
    repeats: int = 4

    def __call__(self, events: list[Event]) -> Signal:
        dry = self.instrument(events)
        result, repeat = pan(dry, 0), mono(dry)
        for count in range(1, self.repeats + 1):
            repeat = self.feedback * at(self.delay, lowpass(repeat, 3500))
            result = mix(result, pan(repeat, 0.8 * (-1) ** count))
        return result


def bell(hertz: float, seconds: float) -> Signal:
    """Frequency modulation at a whole-number ratio, which keeps every overtone in tune."""
    time = clock(0.9 + 1.5 * seconds)
    angle = 2 * np.pi * hertz * time
    struck = np.sin(angle + (0.25 + 1.1 * np.exp(-9 * time)) * np.sin(3 * angle))
    return normalise(decay(struck + 0.3 * np.sin(2 * DETUNE * angle), 0.002))


def pluck(hertz: float, seconds: float) -> Signal:
    """A hollow string whose upper harmonics die first."""
    life = 0.25 + seconds
    weights = ((1, 1.0), (2, 0.3), (3, 0.45), (4, 0.12), (5, 0.22), (7, 0.1))
    return mix(*(weight * decay(tone(life / number**0.5, hertz * number)) for number, weight in weights))


def pulse_bass(hertz: float, seconds: float) -> Signal:
    """A sawtooth whose filter snaps shut. The snap is what small speakers play."""
    saw = sawtooth(seconds + 0.03, hertz)
    body = shape(lowpass(saw, 380), (1, 0.8, 0.6))
    return fade(normalise(body + 0.9 * decay(lowpass(saw, 1500))), 0.004, 0.03)


def lead(hertz: float, seconds: float) -> Signal:
    """A round, singing voice whose vibrato grows on long notes."""
    length = seconds + 0.06
    pitch = vibrato(length, hertz, 5.5, (0, min(0.3, 0.3 * seconds)))
    voice = tone(length, pitch, (1, 0.4, 0.42, 0.16, 0.18, 0.07, 0.07, 0.03))
    return fade(
        shape(voice + 0.3 * lowpass(sawtooth(length, pitch * DETUNE), 3000), (1, 0.8, 0.7)), 0.012, 0.08
    )


def pad(hertz: float, seconds: float) -> Signal:
    length = seconds + 0.25
    harmonics = [1 / number**1.4 for number in range(1, 9)]
    voices = mix(0.5 * tone(length, hertz / DETUNE, harmonics), tone(length, hertz, harmonics))
    return fade(mix(voices, 0.5 * tone(length, hertz * DETUNE**1.3, harmonics)), 0.25, 0.35)


def kick(hertz: float, _seconds: float) -> Signal:
    """A sine that drops onto its note, so that the drum can be tuned to the key."""
    pitch = hertz * (1 + 3 * np.exp(-55 * clock(0.3)))
    return saturate(decay(tone(0.3, pitch)), 2)
