"""The garden and the cellar."""

from audio.kit.catalogue import Effects
from audio.kit.filters import echo, lowpass, reverb, sweep
from audio.kit.foley import CHINA, WOOD, bubble, burst, creak, rustle, scatter, strike, thump, whoosh
from audio.kit.signals import (
    RNG,
    Signal,
    at,
    fade,
    frames,
    mix,
    noise,
    normalise,
    shape,
    tone,
    trace,
    tremolo,
    wander,
)

EFFECTS = Effects()
GARDEN_LOOP = 24
CELLAR_LOOP = 20
OVERLAP = 3
BREEZE = (0.3, 0.45, 0.8, 0.5, 0.2, 0.15, 0.35, 0.9, 1, 0.55, 0.25, 0.2, 0.3, 0.4)


@EFFECTS.add(-33)
def step_stone() -> Signal:
    heel = mix(burst(0.05, 600, 5000), 0.6 * strike(CHINA, 520, 0.035), 0.6 * thump(115, 0.07))
    grit = scatter(0.07, 6, lambda pitch: burst(0.012, 2500 * pitch, 8000))
    toe = mix(0.4 * burst(0.05, 900, 4000), 0.2 * grit)
    return reverb(mix(heel, at(0.06, toe)), 0.45, 0.14)


@EFFECTS.add(-34)
def step_grass() -> Signal:
    blades = mix(rustle(0.17, 3200), 0.7 * whoosh(0.22, (1400, 2800), (0.7, 1, 0.5, 0), 2))
    return mix(0.4 * lowpass(thump(80, 0.12), 500), 0.6 * lowpass(blades, 7000))


def cricket(hertz: float, chirps: int) -> Signal:
    """It chirps a whole number of times in the loop, so that it keeps its pace across the join."""
    period = GARDEN_LOOP / chirps
    chirp = fade(tremolo(tone(0.115, (hertz, hertz * 0.985)), 34), 0.02, 0.02)
    song = mix(*(at(period * (count + RNG.uniform(0.2, 0.3)), chirp) for count in range(chirps)))
    return shape(song, (0.6 + 0.6 * wander(GARDEN_LOOP, 0.4)).clip(0.05, 1))


def owl() -> Signal:
    """A tawny owl near A: one hoot, a long wait, a hiccup and a quaver."""

    def hoot(seconds: float) -> Signal:
        pitch = (400, 446, 440, 436, 392)
        return fade(
            tone(seconds, pitch, (1, 0.12, 0.04)) + 0.2 * sweep(noise(seconds), pitch, 0.5), 0.06, seconds / 2
        )

    return mix(hoot(0.55), 0.5 * at(1.7, hoot(0.13)), 0.9 * at(2.05, tremolo(hoot(1.0), (14, 9), 0.55)))


@EFFECTS.add(-33, loop=GARDEN_LOOP)
def garden_ambience() -> Signal:
    seconds = GARDEN_LOOP + OVERLAP
    gust = trace(BREEZE, frames(seconds)) + 0.06 * wander(seconds, 2)
    leaves = shape(sweep(noise(seconds), 2200 + 1500 * gust, 2), gust**2 * (1 + 0.4 * wander(seconds, 16)))
    wind = mix(shape(sweep(noise(seconds), 220 + 330 * gust, 2.2), 0.25 + 0.75 * gust), 0.16 * leaves)
    crickets = mix(cricket(4400, 53), 0.6 * cricket(4950, 67), 0.45 * cricket(3900, 41))
    far_owl = reverb(mix(at(6.4, owl()), 0.5 * at(19.2, owl())), 2.2, 0.8)
    return mix(
        0.6 * fade(wind, OVERLAP, OVERLAP), 0.045 * reverb(crickets, 0.6, 0.3), 0.25 * normalise(far_owl)
    )


def leak(hertz: float, drips: int, offset: float) -> Signal:
    """Each leak keeps its own pitch and its own uneven pace."""

    def drip() -> Signal:
        return RNG.uniform(0.5, 1) * mix(
            bubble(hertz * RNG.uniform(0.92, 1.08), 0.09), 0.25 * burst(0.008, 2000, 7000)
        )

    period = CELLAR_LOOP / drips
    return mix(*(at(offset + period * (count + RNG.uniform(0, 0.25)), drip()) for count in range(drips)))


@EFFECTS.add(-34, loop=CELLAR_LOOP)
def cellar_ambience() -> Signal:
    """The vault resonates on D and A, to sit under the music."""
    seconds = CELLAR_LOOP + OVERLAP
    vault = (
        weight * shape(sweep(noise(seconds), hertz, 0.2), 0.7 + 0.3 * wander(seconds, 0.4))
        for hertz, weight in ((73.4, 0.6), (146.8, 0.6), (220, 0.4))
    )
    draught = shape(
        sweep(noise(seconds), 330 + 70 * wander(seconds, 0.3), 2), 0.3 + 0.12 * wander(seconds, 0.5)
    )
    drips = mix(leak(900, 7, 0.6), 0.5 * leak(1450, 11, 1.1), 0.6 * leak(560, 3, 3.7))
    cask = lowpass(mix(creak(1.1, (12, 30, 16), 170), 0.5 * at(1.1, strike(WOOD, 130))), 1500)
    stirrings = reverb(echo(mix(drips, 0.2 * at(12.3, cask)), 0.13, 0.3, 3), 2.4, 0.55)
    return mix(0.5 * fade(mix(*vault, draught), OVERLAP, OVERLAP), stirrings)
