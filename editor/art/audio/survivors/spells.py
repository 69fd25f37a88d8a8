"""The spells. They cast themselves all through a battle, so each keeps to its own texture and stays low."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, sweep
from audio.kit.foley import CHINA, GLASS, WOOD, burst, clatter, scatter, strike, thump, whoosh
from audio.kit.signals import (
    RNG,
    Signal,
    at,
    decay,
    fade,
    mix,
    noise,
    saturate,
    sawtooth,
    shape,
    tone,
    tremolo,
    vibrato,
    wander,
)
from audio.kit.voice import Syllable, Voice
from audio.survivors.damping import damped
from audio.survivors.tuning import TONIC

EFFECTS = Effects()
WOLF = Voice(120, tract=0.9, breath=0.5, growl=0.9, waver=2, waver_speed=32)


@EFFECTS.add(-27)
def blade_whirl() -> Signal:
    passes = tremolo(whoosh(0.32, (900, 2300, 1300), (0.5, 1, 0.8, 0), 0.9), (11, 17), 0.85)
    steel = shape(tone(0.32, (2050, 2250, 2100)), (0, 1, 0.6, 0))
    return lowpass(mix(passes, 0.06 * steel), 4500)


@EFFECTS.add(-24)
def lightning_crack() -> Signal:
    forks = scatter(0.1, 5, lambda pitch: burst(0.04, 1100 * pitch, 5500 * pitch))
    arc = decay(sweep(sawtooth(0.26, 110 * 2 ** wander(0.26, 90)), (3000, 900), 2.5))
    return damped(saturate(mix(forks, 0.8 * arc, 0.16 * at(0.02, thump(90, 0.22))), 2.5), 0.26, 6000)


@EFFECTS.add(-27)
def fire_whoosh() -> Signal:
    flare = shape(whoosh(0.34, (220, 900, 420), (0.4, 1, 0.7, 0.4, 0), 2.2), 1 + 0.4 * wander(0.34, 45))
    crackle = scatter(0.25, 6, lambda pitch: burst(0.012, 1400 * pitch, 4000))
    return lowpass(mix(flare, 0.3 * at(0.05, crackle)), 3800)


@EFFECTS.add(-23)
def frost_burst() -> Signal:
    rime = scatter(0.22, 7, lambda _: strike(GLASS, TONIC * RNG.choice([6, 8, 12]), 0.2))
    blast = whoosh(0.38, (3800, 1300), (1, 0.8, 0.4, 0))
    return damped(
        mix(0.7 * blast, 0.6 * rime, 0.5 * thump(140, 0.1), 0.4 * strike(CHINA, 1200, 0.08)), 0.4, 6000
    )


@EFFECTS.add(-27)
def wolf_bite() -> Signal:
    snarl = WOLF.say(Syllable("ra", 0.13, (0, 6), (0.6, 1, 0.9)))
    jaws = mix(strike(WOOD, 950, 0.035), 0.7 * thump(150, 0.08))
    return lowpass(mix(0.6 * snarl, at(0.1, jaws)), 3600)


@EFFECTS.add(-20)
def meteor_fall() -> Signal:
    """The impact comes first, so that the sound lands with the stone."""
    crater = saturate(mix(thump(52, 0.6), burst(0.6, 70, 1100), 0.5 * burst(0.08, 800, 3500)), 2.8)
    flames = whoosh(0.55, (1300, 250), (0.8, 1, 0.5, 0))
    return damped(mix(crater, 0.3 * flames, 0.18 * at(0.12, clatter(WOOD, 380, 0.3, 6))), 0.56, 2800)


@EFFECTS.add(-25)
def beam_hum() -> Signal:
    """Pairs of slightly mistuned notes shimmer against each other."""
    chord = mix(*(tone(1, TONIC * ratio, (1, 0.5, 0.25)) / ratio for ratio in (1, 1.012, 1.5, 1.51, 2)))
    hum = shape(tremolo(chord, 15, 0.25), (1, 0.9, 0.8, 0.7))
    return fade(lowpass(mix(0.3 * hum, 0.35 * whoosh(0.15, (700, 2800))), 3000), 0.04, 0.3)


@EFFECTS.add(-26)
def twister_gust() -> Signal:
    howl = sweep(noise(0.55), vibrato(0.55, (420, 950, 620), 8, 3), 0.45)
    return lowpass(mix(shape(howl, (0, 1, 0.9, 0.5, 0)), 0.5 * whoosh(0.55, (250, 600, 300))), 2600)
