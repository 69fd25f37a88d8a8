"""A formant synthesiser for wordless cartoon voices."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from audio.kit.filters import bandpass, highpass, sculpt
from audio.kit.signals import (
    Contour,
    Signal,
    at,
    fade,
    glide,
    mix,
    noise,
    normalise,
    phase,
    sawtooth,
    shape,
    trace,
    vibrato,
    wander,
)

# The first three resonances of an adult man's vocal tract, in hertz.
FORMANTS = {
    "a": (760, 1150, 2500),
    "e": (530, 1840, 2480),
    "i": (290, 2250, 3000),
    "o": (480, 820, 2450),
    "u": (310, 760, 2250),
    "r": (460, 1280, 1700),
    "l": (360, 1200, 2750),
    "m": (250, 1000, 2200),
}
UPPER_FORMANTS = (3400, 4300, 5200)
# Consonants made of noise: seconds, lowest and highest frequency, amplitude.
HISSES = {
    "b": (0.012, 100, 900, 0.4),
    "d": (0.014, 1800, 4500, 0.3),
    "k": (0.03, 1400, 3000, 0.5),
    "t": (0.03, 3500, 8000, 0.4),
    "s": (0.1, 2500, 6500, 0.35),
}


@dataclass(frozen=True)
class Syllable:
    sounds: str  # An optional "h" or letter of HISSES, then letters of FORMANTS to glide through.
    seconds: float
    pitch: Contour = 0.0  # Semitones from the voice's own pitch.
    level: Contour = (1, 0.9, 0.5)
    pause: float = 0.03


@dataclass(frozen=True)
class Voice:
    hertz: float
    tract: float = 1.0  # Scales the formants: 0.75 is a giant, 1.4 a child.
    breath: float = 0.1
    growl: float = 0.0  # Weakens every other glottal pulse, which adds a rough octave below.
    waver: float = 0.3  # Vibrato depth in semitones.
    waver_speed: float = 6.0

    def say(self, *syllables: Syllable) -> Signal:
        layers = []
        time = 0.0
        for syllable in syllables:
            sound = self._pronounce(syllable)
            layers.append(at(time, sound))
            time += syllable.seconds + syllable.pause
        return normalise(mix(*layers))

    def _pronounce(self, syllable: Syllable) -> Signal:
        seconds, onset = syllable.seconds, syllable.sounds[0]
        vowels = syllable.sounds if onset in FORMANTS else syllable.sounds[1:]
        air = self._filter(highpass(noise(seconds), 900), vowels)
        voiced = self._filter(self._glottis(syllable), vowels)
        lead = min(0.05, seconds / 3)
        consonant = np.zeros(1)
        if onset == "h":
            consonant = 0.4 * fade(air[: int(len(air) * 2 * lead / seconds)], lead / 2, lead)
        elif onset in HISSES:
            lead, low, high, weight = HISSES[onset]
            consonant = weight * fade(normalise(bandpass(noise(lead), low, high)), lead / 5, lead / 2)
        else:
            lead = 0
        vowel = fade(voiced + self.breath * air, 0.015, seconds / 4)
        return shape(mix(consonant, at(lead, vowel)), syllable.level)

    def _glottis(self, syllable: Syllable) -> Signal:
        seconds = syllable.seconds
        # Without this jitter the ear hears an organ pipe instead of a throat.
        jitter = 0.2 * wander(seconds, 30) + (0.1 + self.growl) * wander(seconds, 200)
        melody = self.hertz * 2 ** ((trace(syllable.pitch, len(jitter)) + jitter) / 12)
        hertz = vibrato(seconds, melody, self.waver_speed, self.waver)
        return sawtooth(seconds, hertz) * (1 + self.growl * np.sin(phase(hertz / 2, len(hertz))))

    def _filter(self, source: Signal, vowels: str) -> Signal:
        def response(hertz: Signal, slices: int) -> Signal:
            result = np.ones((len(hertz), slices))
            for path in zip(*(FORMANTS[vowel] + UPPER_FORMANTS for vowel in vowels), strict=True):
                centre = self.tract * glide(path, slices)
                # High voices have sparse harmonics, which would fall between narrow formants.
                bandwidth = 50 + 0.04 * centre + 0.15 * self.hertz
                result *= centre**2 / np.hypot(centre**2 - hertz**2, bandwidth * hertz)
            # Lips radiate treble better than bass; without this the voice is muffled.
            return result * np.hypot(1, hertz / 900)

        return sculpt(source, response)


def chuckle(sounds: str, seconds: float, pitches: Sequence[float], pause: float = 0.04) -> list[Syllable]:
    """One syllable on each pitch, each drooping and a little weaker than the last, as breath runs out."""
    return [
        Syllable(
            sounds, seconds, (pitch + 1, pitch + 0.5, pitch - 2), np.array([1, 1, 0.5]) * 0.93**index, pause
        )
        for index, pitch in enumerate(pitches)
    ]
