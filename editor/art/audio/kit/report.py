"""Measures the encoded files and checks them against their targets."""

from pathlib import Path

from audio.kit import vorbis
from audio.kit.catalogue import Sound
from audio.kit.loudness import true_peak
from audio.kit.master import SEAM_LIMIT, loudness_of, seam
from audio.kit.signals import RATE

LOUDNESS_TOLERANCE = 1.0
PEAK_LIMIT = -1.0


def measure(sounds: list[Sound], root: Path) -> list[str]:
    """Print a row for each sound, and return what is out of bounds."""
    faults = []
    print(f"{'name':26} seconds   LUFS   dBTP     kB  seam")
    for sound in sounds:
        path, channels = sound.path(root), 2 if sound.is_music else 1
        signal = vorbis.decode(path, channels)
        loudness, peak = loudness_of(sound, signal), true_peak(signal)
        row = f"{sound.name:26} {len(signal) / RATE:7.2f} {loudness:6.1f} {peak:6.1f}"
        print(f"{row} {path.stat().st_size / 1000:6.0f}" + (f" {seam(signal):5.2f}" if sound.loop else ""))
        if abs(loudness - sound.loudness) > LOUDNESS_TOLERANCE:
            faults.append(f"{sound.name} is {loudness:.1f} LUFS, not {sound.loudness}")
        if peak > PEAK_LIMIT:
            faults.append(f"{sound.name} peaks at {peak:.1f} dBTP")
        if sound.loop and (seam(signal) > SEAM_LIMIT or vorbis.padding(path, channels)):
            faults.append(f"{sound.name} jumps where it loops")
    return faults
