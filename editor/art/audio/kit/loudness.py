"""Loudness and true peak after ITU-R BS.1770, with a compressor and a limiter."""

import numpy as np
from scipy import signal as dsp
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from audio.kit.signals import Signal, decibels, frames, gain, scale

# The K-weighting curve at 44.1 kHz: a treble shelf, then a high-pass.
K_WEIGHTING = (
    (1.53084123, -2.65097999, 1.16907908, 1.0, -1.66365511, 0.71259543),
    (1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904),
)


def _block_powers(signal: Signal) -> Signal:
    """Mean square of overlapping 400 ms blocks. Mono counts twice, as it is played on both speakers."""
    weighted = dsp.sosfilt(K_WEIGHTING, signal, axis=0) ** 2
    power = 2 * weighted if signal.ndim == 1 else weighted.sum(axis=1)
    block = frames(0.4)
    energy = np.cumsum(np.pad(power, block))
    return (energy[block:] - energy[:-block])[:: frames(0.02)] / block


def _lufs(power: float) -> float:
    return decibels(power**0.5) - 0.691


def integrated(signal: Signal) -> float:
    """Gated loudness in LUFS: the measure for music and loops."""
    powers = _block_powers(signal)
    audible = powers[powers > 10 ** (-69.3 / 10)]
    if not len(audible):
        raise ValueError("the signal is silent")
    return _lufs(audible[audible > audible.mean() / 10].mean())


def momentary(signal: Signal) -> float:
    """The loudest 400 ms in LUFS: the measure for one-shot effects."""
    return _lufs(_block_powers(signal).max())


def true_peak(signal: Signal) -> float:
    return decibels(np.abs(dsp.resample_poly(signal.astype(np.float32), 4, 1, axis=0)).max())


def compress(signal: Signal, threshold: float) -> Signal:
    """Halve, in decibels, whatever rises above `threshold` dB RMS."""
    power = np.square(signal).reshape(len(signal), -1).sum(axis=1)
    excess = np.maximum(uniform_filter1d(power, frames(0.12)) / gain(threshold) ** 2, 1)
    return scale(signal, uniform_filter1d(excess**-0.25, frames(0.06)))


def limit(signal: Signal, ceiling: float) -> Signal:
    """Duck smoothly round each sample that is above `ceiling` dBFS."""
    level = np.abs(signal).reshape(len(signal), -1).max(axis=1)
    needed = gain(ceiling) / np.maximum(level, gain(ceiling))
    width = frames(0.004) | 1
    return scale(signal, uniform_filter1d(minimum_filter1d(needed, width), width))
