"""Sample arrays and the basic ways to make, shape and combine them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# Mono is (frames,), stereo is (frames, 2).
Signal = NDArray[np.float64]
# A constant, or values spread evenly over a sound's length and joined by straight lines.
Contour = float | Sequence[float] | Signal

# Reseeded from each sound's name before it is rendered, so build order never changes a result.
RNG = np.random.RandomState(0)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def normalise(signal: Signal) -> Signal:
    """Generators peak at 1, so the weights in a recipe say how its layers balance."""
    return signal / np.abs(signal).max()


def trace(contour: Contour, count: int) -> Signal:
    points = np.atleast_1d(np.asarray(contour, dtype=np.float64))
    return np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(points)), points)


def glide(hertz: Contour, count: int) -> Signal:
    """Like `trace`, but even in pitch rather than in frequency."""
    return np.exp(trace(np.log(hertz), count))


def scale(signal: Signal, envelope: Signal) -> Signal:
    return (signal.T * envelope).T


def shape(signal: Signal, contour: Contour) -> Signal:
    return scale(signal, trace(contour, len(signal)))


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Quarter-sine fades: where a fall overlaps an equal rise, the power stays constant."""
    position = np.arange(len(signal))
    ramp = np.minimum(position / max(frames(rise), 1), position[::-1] / max(frames(fall), 1))
    return scale(signal, np.sin(np.minimum(ramp, 1) * np.pi / 2))


def decay(signal: Signal, attack: float = 0.001) -> Signal:
    """Let a signal die away by 50 dB over its length, as anything struck does."""
    return fade(scale(signal, np.geomspace(1, gain(-50), len(signal))), attack, 0.003)


def tremolo(signal: Signal, hertz: Contour, depth: float = 1.0) -> Signal:
    return scale(signal, 1 - depth * (0.5 - 0.5 * np.cos(phase(hertz, len(signal)))))


def at(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros((frames(seconds), *signal.shape[1:])), signal])


def mix(*layers: Signal) -> Signal:
    result = np.zeros_like(max(layers, key=len))
    for layer in layers:
        result[: len(layer)] += layer
    return result


def mono(signal: Signal) -> Signal:
    return signal if signal.ndim == 1 else signal.mean(axis=1)


def pan(signal: Signal, position: float) -> Signal:
    """Constant-power balance, from -1 (left) to 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return signal.reshape(len(signal), -1) * np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)])


def trim(signal: Signal, floor: float = -52) -> Signal:
    """Drop the tail that stays `floor` dB under the peak."""
    level = np.abs(signal).reshape(len(signal), -1).max(axis=1)
    end = np.flatnonzero(level > level.max() * gain(floor))[-1]
    return fade(signal[: end + 1], 0.0005, end / RATE / 8)


def bend(signal: Signal, semitones: Contour) -> Signal:
    """Play a mono signal at a changing speed, like a tape."""
    spent = np.cumsum(2 ** (-trace(semitones, len(signal)) / 12))
    return np.interp(np.arange(int(spent[-1])), spent, signal)


def saturate(signal: Signal, drive: float) -> Signal:
    """Adds overtones, which lets small speakers suggest a low sound."""
    return normalise(np.tanh(drive * normalise(signal)))


def noise(seconds: float) -> Signal:
    return RNG.uniform(-1, 1, frames(seconds))


def wander(seconds: float, turns_per_second: float) -> Signal:
    """A slow random curve between -1 and 1."""
    return trace(RNG.uniform(-1, 1, int(seconds * turns_per_second) + 2), frames(seconds))


def phase(hertz: Contour, count: int) -> Signal:
    return 2 * np.pi * np.cumsum(glide(hertz, count)) / RATE


def vibrato(seconds: float, hertz: Contour, speed: Contour, semitones: Contour) -> Signal:
    """A frequency contour that wavers round `hertz`."""
    count = frames(seconds)
    return glide(hertz, count) * 2 ** (trace(semitones, count) * np.sin(phase(speed, count)) / 12)


def tone(seconds: float, hertz: Contour, harmonics: Sequence[float] = (1.0,)) -> Signal:
    """Additive oscillator. Harmonics fade out below the Nyquist frequency, so sweeps do not alias."""
    frequency = glide(hertz, frames(seconds))
    angle = phase(frequency, len(frequency))
    result = np.zeros(len(angle))
    for number, weight in enumerate(harmonics, start=1):
        result += weight * np.clip((18_000 - number * frequency) / 2000, 0, 1) * np.sin(number * angle)
    return normalise(result)


def sawtooth(seconds: float, hertz: Contour) -> Signal:
    count = min(100, int(10_000 / np.min(hertz)))
    return tone(seconds, hertz, [1 / number for number in range(1, count + 1)])
