"""Small physical models: things struck, rubbed, blown and spilled. Each peaks at 1."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import signal as dsp

from audio.kit.filters import bandpass, highpass, sweep
from audio.kit.signals import (
    RATE,
    RNG,
    Contour,
    Signal,
    at,
    decay,
    fade,
    frames,
    glide,
    mix,
    noise,
    normalise,
    phase,
    saturate,
    shape,
    tone,
    trace,
    vibrato,
    wander,
)


@dataclass(frozen=True)
class Material:
    modes: tuple[float, ...]  # Resonances, as multiples of the lowest.
    ring: float  # Seconds that the lowest lasts.
    brightness: float  # Each mode's amplitude and life relative to the one below.
    contact: float  # The amount of noise at the moment of impact.


WOOD = Material((1, 1.58, 2.31, 3.2, 4.4, 6.1, 8.3), 0.16, 0.8, 1.3)
METAL = Material((1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43, 6.8, 8.2), 0.6, 0.9, 1.2)
CHINA = Material((1, 1.72, 2.33, 3.61, 4.9), 0.24, 0.8, 0.7)
GLASS = Material((1, 2.32, 4.25, 6.63), 0.7, 0.5, 0.1)
BELL = Material((1, 2, 2.38, 3, 4, 5.33, 8.1), 2.2, 0.78, 0.2)


def burst(seconds: float, low: float, high: float) -> Signal:
    return normalise(decay(bandpass(noise(seconds), low, high), 0.0003))


def strike(material: Material, hertz: float, ring: float | None = None) -> Signal:
    layers = [material.contact * burst(0.025, min(hertz, 3000), min(hertz * 10, 12_000))]
    for index, ratio in enumerate(material.modes):
        if hertz * ratio < 15_000:
            weight = material.brightness**index
            life = (ring or material.ring) * weight**0.7
            layers.append(
                weight * RNG.uniform(0.7, 1) * RNG.choice([-1, 1]) * decay(tone(life, hertz * ratio))
            )
    return normalise(mix(*layers))


def thump(hertz: float, seconds: float = 0.3) -> Signal:
    """A soft, heavy blow. Its weight is mostly in overtones, as small speakers drop the fundamental."""
    body = decay(tone(seconds, (hertz * 1.9, hertz, hertz * 0.85, hertz * 0.75, hertz * 0.7)), 0.002)
    return normalise(
        highpass(saturate(mix(body, 0.7 * burst(seconds / 2, hertz * 2, hertz * 10)), 2.2), hertz * 1.4)
    )


def latch(hertz: float = 1400) -> Signal:
    return mix(0.6 * strike(METAL, hertz, 0.05), at(0.05, strike(METAL, hertz * 0.7, 0.1)))


def whoosh(seconds: float, centre: Contour, swell: Contour = (0, 1, 0.4, 0), octaves: float = 1.6) -> Signal:
    return normalise(shape(sweep(noise(seconds), centre, octaves), np.square(swell)))


def creak(seconds: float, slips: Contour, hertz: float, material: Material = WOOD) -> Signal:
    """Stick-slip friction: `slips` uneven jerks a second ring a body that resonates at `hertz`."""
    count = frames(seconds)
    rate = glide(slips, count) * (1 + 0.07 * wander(seconds, 14) + 0.015 * wander(seconds, 120))
    jerks = np.diff(np.floor(phase(rate, count) / (2 * np.pi)), prepend=0)
    jerks *= RNG.uniform(0.85, 1, count) * (1 + 0.5 * wander(seconds, 12))
    return normalise(fade(dsp.fftconvolve(jerks, strike(material, hertz, 0.04))[:count], 0.04, seconds / 4))


def scatter(
    seconds: float, count: int, grain: Callable[[float], Signal], level: Contour = (1, 0.15)
) -> Signal:
    """Strew grains over `seconds`. `grain` is given a random pitch factor between 0.7 and 1.4."""
    times = (np.arange(count) + RNG.uniform(0, 0.9, count)) * seconds / count
    weights = trace(level, count) * RNG.uniform(0.45, 1, count)
    grains = (
        weight * at(time - times[0], grain(2 ** RNG.uniform(-0.5, 0.5)))
        for time, weight in zip(times, weights, strict=True)
    )
    return normalise(mix(*grains))


def clatter(
    material: Material, hertz: float, seconds: float, count: int, level: Contour = (1, 0.15)
) -> Signal:
    return scatter(seconds, count, lambda pitch: strike(material, hertz * pitch), level)


def ratchet(seconds: float, clicks: Contour, hertz: Contour) -> Signal:
    """Clockwork turning at `clicks` teeth a second."""
    count = frames(seconds)
    teeth = np.flatnonzero(np.diff(np.floor(phase(clicks, count) / (2 * np.pi)), prepend=-1))
    pitch = glide(hertz, count)
    return normalise(mix(*(at(tooth / RATE, strike(METAL, pitch[tooth], 0.03)) for tooth in teeth)))


def rustle(seconds: float, hertz: float = 3000) -> Signal:
    """Paper at the default pitch; leaves and cloth lower down."""
    crinkle = scatter(
        seconds,
        int(seconds * 70),
        lambda pitch: burst(0.03, hertz * pitch / 2, hertz * pitch * 2),
        (0.4, 1, 0.2),
    )
    return normalise(mix(crinkle, 0.45 * whoosh(seconds, (hertz * 0.6, hertz))))


def bubble(hertz: float, seconds: float = 0.12) -> Signal:
    return decay(tone(seconds, (hertz, hertz * 2.6), (1, 0.12)), 0.003)


def bubbling(hertz: float, seconds: float, count: int, level: Contour = (1, 0.3)) -> Signal:
    return scatter(seconds, count, lambda pitch: bubble(hertz * pitch), level)


def boing(hertz: float, seconds: float = 0.7) -> Signal:
    spring = tone(
        seconds, vibrato(seconds, (hertz, hertz * 1.5, hertz * 1.6), 15, (4, 1)), (1, 0.6, 0.4, 0.2)
    )
    return fade(shape(spring, (1, 0.45, 0.2, 0.06, 0)), 0.003, 0.01)


def slide_whistle(seconds: float, hertz: Contour, waver: float = 0.4) -> Signal:
    pipe = tone(seconds, vibrato(seconds, hertz, 7, waver), (1, 0.1, 0.07))
    return normalise(fade(pipe + 0.2 * sweep(noise(seconds), hertz, 0.5), 0.03, seconds / 3))


def sparkle(seconds: float, count: int, level: Contour = (1, 0.15)) -> Signal:
    """Glints from the D major pentatonic scale, so that they agree with one another."""
    pitches = (2349, 2637, 2960, 3520, 3951, 4699)
    return scatter(seconds, count, lambda _: strike(GLASS, float(RNG.choice(pitches)), 0.4), level)
