"""The building and the weather."""

import numpy as np

from audio.kit.catalogue import Effects
from audio.kit.filters import bandpass, lowpass, reverb, sweep
from audio.kit.foley import (
    CHINA,
    GLASS,
    METAL,
    WOOD,
    burst,
    clatter,
    creak,
    latch,
    ratchet,
    scatter,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import TUBULAR_BELLS, phrase
from audio.kit.signals import (
    Signal,
    at,
    fade,
    frames,
    mix,
    noise,
    normalise,
    saturate,
    shape,
    trace,
    tremolo,
    wander,
)
from audio.kit.voice import Syllable, Voice

EFFECTS = Effects()
WIND_LOOP = 20
WIND_OVERLAP = 3
GUSTS = (0.3, 0.4, 0.15, 0.5, 0.95, 0.6, 0.2, 0.15, 0.65, 0.45, 0.8, 0.25, 0.15, 0.3, 0.4)


@EFFECTS.add(-22)
def door_open() -> Signal:
    hinge = creak(0.85, (35, 110, 260, 210, 420, 150), 480)
    draught = 0.2 * whoosh(0.9, (200, 450, 250))
    return reverb(
        mix(0.8 * latch(900), 0.4 * strike(WOOD, 170), at(0.1, mix(0.8 * hinge, draught))), 1.0, 0.2
    )


@EFFECTS.add(-20)
def door_close() -> Signal:
    slam = mix(0.7 * thump(80, 0.4), strike(WOOD, 200, 0.3), 0.7 * at(0.02, latch(800)))
    return reverb(mix(0.3 * creak(0.2, (260, 90), 480), at(0.17, slam)), 1.1, 0.25)


@EFFECTS.add(-21)
def rattle() -> Signal:
    """Something inside wants out: two fits of knocking, with loose handles."""

    def fit(seconds: float, knocks: int) -> Signal:
        handles = scatter(seconds, knocks, lambda pitch: strike(METAL, 1300 * pitch, 0.08))
        return mix(clatter(WOOD, 230, seconds, knocks, (0.8, 1, 0.6)), 0.35 * handles, 0.4 * thump(95, 0.15))

    return reverb(mix(0.8 * fit(0.24, 5), at(0.36, fit(0.4, 8))))


@EFFECTS.add(-25)
def cold_breath() -> Signal:
    sigh = Voice(200, tract=1.1, breath=12).say(Syllable("haaou", 1.1, level=(0.3, 1, 0.7, 0.3, 0)))
    frost = 0.1 * clatter(GLASS, 5000, 0.8, 9, (0.3, 1, 0.3))
    return reverb(mix(tremolo(sigh, 9, 0.35), 0.25 * whoosh(1.1, (5000, 2500)), at(0.25, frost)), 1.2, 0.3)


@EFFECTS.add(-18)
def thunder() -> Signal:
    crack = scatter(0.45, 26, lambda pitch: burst(0.16, 250 * pitch, 3500 * pitch), (0.7, 1, 0.2))
    rolls = scatter(2.6, 22, lambda pitch: burst(1.1, 45, 380 * pitch), (1, 0.6, 0.8, 0.3, 0.08))
    rumble = shape(normalise(bandpass(noise(4.2), 35, 140)), (0, 1, 0.7, 0.45, 0.2, 0.07, 0))
    storm = saturate(mix(0.7 * crack, at(0.12, rolls), 0.6 * rumble), 1.8)
    return reverb(lowpass(storm, 4500), 2.0, 0.5)


@EFFECTS.add(-18)
def clock_warning() -> Signal:
    """The works whirr, and two chimes fall by a tritone over hurried ticking."""
    ticks = (at(0.2 * beat, strike(WOOD, (1100, 820)[beat % 2], 0.06)) for beat in range(8))
    chimes = phrase(TUBULAR_BELLS, "f G#4:4 D4:4.")
    return reverb(mix(0.35 * ratchet(0.15, 45, 1300), at(0.1, chimes), 0.5 * mix(*ticks)), 1.3, 0.2)


@EFFECTS.add(-34, loop=WIND_LOOP)
def ambience() -> Signal:
    seconds = WIND_LOOP + WIND_OVERLAP
    # One curve drives pitch and level, because a stronger gust also whistles higher.
    gust = trace(GUSTS, frames(seconds)) + 0.08 * wander(seconds, 2.5)
    wind = mix(
        0.6 * shape(sweep(noise(seconds), 160 + 260 * gust, 2.2), 0.2 + 0.8 * gust),
        0.6 * shape(sweep(noise(seconds), 380 + 420 * gust, 0.08), gust),
        0.2 * shape(sweep(noise(seconds), 700 + 650 * gust, 0.1), np.power(gust, 3)),
    )
    timbers = mix(
        0.3 * at(2.8, creak(1.3, (14, 45, 26), 260)),
        0.2 * at(9.6, clatter(WOOD, 190, 0.5, 3)),
        0.16 * at(10.9, creak(0.7, (90, 210, 140), 520)),
        0.26 * at(17.8, creak(1.6, (38, 20, 11), 190)),
    )
    return mix(fade(wind, WIND_OVERLAP, WIND_OVERLAP), reverb(lowpass(timbers, 2500), 1.8, 0.6))


@EFFECTS.add(-18)
def plate_smash() -> Signal:
    impact = mix(burst(0.2, 1200, 9000), 0.8 * strike(CHINA, 930), 0.5 * thump(170, 0.1))
    shards = mix(clatter(CHINA, 2300, 0.3, 16), 0.4 * at(0.2, clatter(CHINA, 3400, 0.5, 10)))
    return reverb(mix(impact, 0.8 * at(0.015, shards)))
