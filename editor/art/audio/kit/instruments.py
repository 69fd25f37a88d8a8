"""Instruments turn timed notes into sound: General MIDI samples through FluidSynth, or a synthesiser."""

import os
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import mido
import numpy as np
from scipy.ndimage import uniform_filter1d

from audio.kit.filters import echo, lowpass
from audio.kit.notation import hertz_of, parse
from audio.kit.signals import RATE, Signal, fade, frames, mono, normalise, saturate, tone, vibrato

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
RELEASE_SECONDS = 3
PHRASE_TAIL = 0.8
# At MIDI's default of two beats a second, this makes a tick one millisecond.
TICKS_PER_BEAT = 500


@dataclass(frozen=True)
class Event:
    start: float
    end: float
    key: int
    velocity: int


Instrument = Callable[[list[Event]], Signal]


@dataclass(frozen=True)
class Sampled:
    program: int  # General MIDI, counted from 0.
    channel: int = 0
    ring: float = 0.0  # Seconds that a note is held at least, for instruments that nobody damps.
    lag: float = 0.0  # Seconds that its samples take to speak. Notes start this early, so as not to drag.

    def __call__(self, events: list[Event]) -> Signal:
        # Given a missing soundfont, FluidSynth carries on with its default one.
        if not SOUNDFONT.is_file():
            raise FileNotFoundError(f"{SOUNDFONT} is missing: install fluid-soundfont-gm or set SOUNDFONT")
        with tempfile.TemporaryDirectory() as folder:
            midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
            mido.MidiFile(ticks_per_beat=TICKS_PER_BEAT, tracks=[self._track(events)]).save(midi)
            options = f"-niq -R0 -C0 -g1 -r{RATE} -Traw -Ofloat -o synth.dynamic-sample-loading=1".split()
            command = ["fluidsynth", *options, "-F", str(raw), str(SOUNDFONT), str(midi)]
            subprocess.run(command, check=True, capture_output=True)
            sound = np.fromfile(raw, dtype=np.float32).reshape(-1, 2).astype(np.float64)
        return sound[frames(min(self.lag, *(event.start for event in events))) :]

    def _track(self, events: list[Event]) -> mido.MidiTrack:
        changes = []
        next_start: dict[int, float] = {}
        for event in sorted(events, key=lambda event: -event.start):
            # A late release would cut off the next note on the same key.
            end = min(max(event.end, event.start + self.ring), next_start.get(event.key, np.inf))
            next_start[event.key] = event.start
            changes += [
                (round(event.start * 1000), event.velocity, event.key),
                (round(end * 1000), 0, event.key),
            ]
        track = mido.MidiTrack([mido.Message("program_change", channel=self.channel, program=self.program)])
        now = 0
        for tick, velocity, key in sorted(changes):
            track.append(
                mido.Message("note_on", channel=self.channel, note=key, velocity=velocity, time=tick - now)
            )
            now = tick
        track.append(mido.MetaMessage("end_of_track", time=RELEASE_SECONDS * 1000))
        return track


def theremin(events: list[Event]) -> Signal:
    """One voice that slides between notes, with a vibrato that widens as each is held."""
    seconds = max(event.end for event in events) + 0.5
    hertz = np.full(frames(seconds), hertz_of(events[0].key))
    level, depth = np.zeros_like(hertz), np.zeros_like(hertz)
    for event in events:
        start, end = frames(event.start), frames(event.end)
        hertz[start:] = hertz_of(event.key)
        level[start:end] = (event.velocity / 127) ** 2 * (
            0.6 + 0.4 * np.sin(np.linspace(0, np.pi, end - start))
        )
        depth[start:end] = np.minimum(0.15 + np.arange(end - start) / RATE * 0.5, 0.45)
    hertz, level, depth = (uniform_filter1d(curve, frames(0.09)) for curve in (hertz, level, depth))
    return level * tone(seconds, vibrato(seconds, hertz, 6.2, depth), (1, 0.35, 0.16, 0.06, 0.03))


def surf_guitar(events: list[Event]) -> Signal:
    """A clean guitar through a warm amplifier and a slapback echo."""
    return echo(lowpass(saturate(CLEAN_GUITAR(events), 2.0), 2200), 0.11, 0.3, 3)


def phrase(instrument: Instrument, text: str, tempo: float = 120) -> Signal:
    """A few unbarred notes as one mono layer of an effect, damped so that it does not outstay the action."""
    beat = 60 / tempo
    events = [
        Event(note.beat * beat, (note.beat + note.beats) * beat, note.key, note.velocity)
        for note in parse(text, None)
    ]
    sound = mono(instrument(events))[: frames(max(event.end for event in events) + PHRASE_TAIL)]
    return normalise(fade(sound, 0, PHRASE_TAIL))


PIANO = Sampled(0)
PEDALLED_PIANO = Sampled(0, ring=0.65)
HONKY_TONK = Sampled(3)
HARPSICHORD = Sampled(6)
CELESTA = Sampled(8, ring=0.6)
GLOCKENSPIEL = Sampled(9, ring=0.8)
MUSIC_BOX = Sampled(10, ring=1.2)
VIBRAPHONE = Sampled(11)
MARIMBA = Sampled(12, ring=0.4)
XYLOPHONE = Sampled(13, ring=0.3)
TUBULAR_BELLS = Sampled(14, ring=2.5)
DRAWBAR_ORGAN = Sampled(16)
ORGAN = Sampled(19, lag=0.025)
ACCORDION = Sampled(21, lag=0.015)
BANDONEON = Sampled(23, lag=0.015)
NYLON_GUITAR = Sampled(24)
CLEAN_GUITAR = Sampled(27)
PLUCKED_BASS = Sampled(32)
ELECTRIC_BASS = Sampled(33)
VIOLIN = Sampled(40, lag=0.035)
CELLO = Sampled(42, lag=0.02)
CONTRABASS = Sampled(43, lag=0.02)
TREMOLO_STRINGS = Sampled(44, lag=0.035)
PIZZICATO = Sampled(45, ring=0.3, lag=0.025)
HARP = Sampled(46, ring=1.0)
TIMPANI = Sampled(47, ring=0.8)
STRINGS = Sampled(48, lag=0.035)
CHOIR = Sampled(52, lag=0.05)
TRUMPET = Sampled(56)
TROMBONE = Sampled(57, lag=0.01)
TUBA = Sampled(58, lag=0.02)
MUTED_TRUMPET = Sampled(59)
HORNS = Sampled(60, lag=0.015)
BRASS = Sampled(61, lag=0.015)
OBOE = Sampled(68, lag=0.02)
BASSOON = Sampled(70, lag=0.015)
CLARINET = Sampled(71, lag=0.025)
PICCOLO = Sampled(72, lag=0.025)
FLUTE = Sampled(73, lag=0.02)
BANJO = Sampled(105)
STEEL_DRUM = Sampled(114, ring=0.35)
TAIKO = Sampled(116, ring=0.6)
DRUM_KIT = Sampled(0, channel=9, ring=1.5)
