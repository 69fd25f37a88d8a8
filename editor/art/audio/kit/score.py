"""Scores: sections of music for an ensemble, and their performance."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from audio.kit.filters import reverb
from audio.kit.instruments import Event, Instrument
from audio.kit.loudness import compress, integrated
from audio.kit.notation import Line, bars_of
from audio.kit.signals import RNG, Signal, gain, mix, pan

# Leaves room for an early first note, and keeps a loop's seam away from its first attack.
LEAD_IN = 0.06
TIMING_SLOP = 0.005
VELOCITY_SLOP = 4


@dataclass(frozen=True, eq=False)
class Player:
    instrument: Instrument
    level: float  # Loudness while playing, in LU from a lead. Measured, as soundfont presets vary widely.
    pan: float = 0.0


@dataclass(frozen=True)
class Section:
    harmony: str  # One or more chords a bar; this also fixes the section's length.
    parts: dict[Player, Line]
    tempo: float | None = None  # In place of the score's.
    meter: int | None = None  # Likewise.


@dataclass(frozen=True)
class Score:
    tempo: float
    meter: int
    sections: list[Section]
    swing: float = 0.5  # Where in the beat its second eighth note falls.
    hall: float = 1.8  # Seconds of reverberation.
    wet: float = 0.25

    @property
    def seconds(self) -> float:
        return sum(self._length(section) for section in self.sections)

    def events(self) -> dict[Player, list[Event]]:
        result: dict[Player, list[Event]] = {}
        opening = LEAD_IN
        for section in self.sections:
            harmony = bars_of(section.harmony)
            for player, line in section.parts.items():
                for note in line.notes(section.meter or self.meter, harmony):
                    start = opening + self._time(section, note.beat) + RNG.uniform(-TIMING_SLOP, TIMING_SLOP)
                    end = opening + self._time(section, note.beat + note.beats)
                    velocity = min(127, note.velocity + RNG.randint(-VELOCITY_SLOP, VELOCITY_SLOP + 1))
                    result.setdefault(player, []).append(Event(start, end, note.key, velocity))
            opening += self._length(section)
        return result

    def render(self) -> Signal:
        """The whole piece with its reverb tail, which runs on past `seconds`."""
        dry = np.zeros((1, 2))
        for player, events in self.events().items():
            dry = mix(dry, stem(player, events))
        return reverb(dry, self.hall, self.wet)

    def _length(self, section: Section) -> float:
        return self._time(section, Fraction(len(bars_of(section.harmony)) * (section.meter or self.meter)))

    def _time(self, section: Section, beat: Fraction) -> float:
        whole, part = divmod(beat, 1)
        # Triplets are uneven already.
        swung = (
            float(part)
            if part.denominator % 3 == 0
            else np.interp(float(part), (0, 0.5, 1), (0, self.swing, 1))
        )
        return (whole + float(swung)) * 60 / (section.tempo or self.tempo)


def stem(player: Player, events: list[Event]) -> Signal:
    sound = pan(player.instrument(events), player.pan)
    # Some sampled notes stand far out from their neighbours.
    sound = compress(sound, integrated(sound))
    return sound * gain(player.level - integrated(sound))
