"""From a recipe to a levelled file."""

import zlib
from pathlib import Path

import numpy as np

from audio.kit import vorbis
from audio.kit.catalogue import Sound
from audio.kit.filters import highpass
from audio.kit.loudness import integrated, limit, momentary
from audio.kit.signals import RNG, Signal, frames, gain, trim

# Vorbis overshoots on sharp attacks, so this is well under the -1 dBFS that files must keep to.
CEILING = -3.0
LONG_PACKET = 1024
LOOP_ATTEMPTS = 16
SEAM_LIMIT = 1.0
SEAM_NUDGE = 8  # Frames.


def loudness_of(sound: Sound, signal: Signal) -> float:
    return integrated(signal) if sound.is_sustained else momentary(signal)


def fold(signal: Signal, length: int) -> Signal:
    """Add everything after `length` frames onto the start, as it would sound on the next time round."""
    result = np.zeros((length, *signal.shape[1:]))
    for start in range(0, len(signal), length):
        lap = signal[start : start + length]
        result[: len(lap)] += lap
    return result


def seam(loop: Signal) -> float:
    """The step from a loop's last sample to its first, over the largest other step within 10 ms."""
    reach = frames(0.01)
    steps = np.abs(np.diff(np.concatenate([loop[-reach:], loop[:reach]]), axis=0))
    return float(steps[reach - 1].max() / np.delete(steps, reach - 1, axis=0).max())


def _level(sound: Sound, signal: Signal) -> Signal:
    # Limiting costs a little loudness, which the second pass wins back.
    for _ in range(2):
        signal = limit(signal * gain(sound.loudness - loudness_of(sound, signal)), CEILING)
    return signal


def _write_loop(sound: Sound, signal: Signal, length: int, path: Path) -> None:
    """Fyrox plays the last packet's padding, so move the loop's end to the nearest packet boundary."""
    nudge = 0
    for attempt in range(LOOP_ATTEMPTS):
        vorbis.encode(np.roll(_level(sound, fold(signal, length)), nudge, axis=0), path)
        padding = vorbis.padding(path, signal.ndim)
        if padding:
            length += padding - (LONG_PACKET if attempt == 0 and padding > LONG_PACKET // 2 else 0)
        elif seam(vorbis.decode(path, signal.ndim)) > SEAM_LIMIT:
            # The encoder's error differs at the two ends, which shows if they meet on a steep slope.
            nudge += SEAM_NUDGE
        else:
            return
    raise RuntimeError(f"no loop length for {sound.name} ends on a packet boundary and joins smoothly")


def build(sound: Sound, root: Path) -> None:
    RNG.seed(zlib.crc32(sound.name.encode()))
    signal = highpass(sound.render(), 30)
    if sound.loop is None:
        vorbis.encode(_level(sound, signal if sound.is_timed else trim(signal)), sound.path(root))
    else:
        _write_loop(sound, signal, frames(sound.loop), sound.path(root))
