"""Gems, blocks, beams and the chain. Whatever has a pitch is built on E, the theme's tonic."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import CHINA, GLASS, WOOD, burst, clatter, scatter, strike, thump, whoosh
from audio.kit.notation import hertz_of, key_of
from audio.kit.signals import RNG, Signal, at, decay, fade, mix, saturate, sawtooth, shape, tone, tremolo

EFFECTS = Effects()
TONIC = hertz_of(key_of("E5"))


def chime(hertz: float, seconds: float) -> Signal:
    """Only whole-number overtones, so that it stays in tune however the game transposes it."""
    partials = ((1, 1.0), (2, 0.45), (3, 0.2), (4, 0.15))
    return mix(*(weight * decay(tone(seconds / number**0.6, hertz * number)) for number, weight in partials))


def shatter(seconds: float, shards: int) -> Signal:
    crack = mix(burst(0.16, 1500, 11_000), 0.7 * strike(CHINA, 1250, 0.15))
    spray = mix(
        clatter(CHINA, 3000, seconds / 2, shards), 0.5 * at(0.05, clatter(GLASS, 4200, seconds, shards))
    )
    return saturate(mix(crack, 0.8 * at(0.012, spray)), 2)


@EFFECTS.add(-20)
def gem_pickup() -> Signal:
    glints = scatter(0.2, 6, lambda _: decay(tone(0.14, TONIC * float(RNG.choice((6, 8, 12))))))
    return reverb(
        mix(chime(2 * TONIC, 0.5), 0.25 * burst(0.015, 3000, 9000), 0.3 * at(0.03, glints)), 0.7, 0.15
    )


@EFFECTS.add(-18)
def block_smash() -> Signal:
    return reverb(mix(shatter(0.25, 10), 0.55 * thump(165, 0.14)), 0.7, 0.15)


@EFFECTS.add(-15)
def gate_smash() -> Signal:
    boom = saturate(mix(thump(TONIC / 8, 0.8), 0.8 * burst(0.7, 50, 450)), 1.8)
    rubble = 0.25 * at(0.12, clatter(WOOD, 340, 0.45, 9))
    return reverb(mix(0.7 * boom, shatter(0.55, 20), 0.5 * strike(CHINA, TONIC, 0.35), rubble), 1.1, 0.22)


@EFFECTS.add(-21)
def chain_note() -> Signal:
    return reverb(mix(chime(TONIC, 0.5), 0.2 * burst(0.012, 1500, 6000)), 0.6, 0.12)


@EFFECTS.add(-24)
def chain_lost() -> Signal:
    droop = decay(tone(0.45, (TONIC / 2, TONIC / 2.1, TONIC / 2.8), (1, 0.5, 0.3, 0.1)))
    links = 0.25 * clatter(CHINA, 1000, 0.25, 4)
    return reverb(lowpass(mix(0.6 * chime(TONIC * 0.75, 0.2), at(0.1, mix(droop, links))), 2500))


@EFFECTS.add(-19)
def beam_match() -> Signal:
    chord = mix(*(tone(0.55, TONIC * ratio, (1, 0.3, 0.15)) for ratio in (0.5, 0.75, 1, 1.005, 1.5, 2)))
    shimmer = fade(shape(tremolo(chord, 24, 0.4), (1, 0.7, 0.3, 0.1, 0)), 0.015, 0)
    return reverb(mix(0.25 * shimmer, 0.6 * whoosh(0.35, (1200, 7000), (0.7, 1, 0.5, 0))), 0.9, 0.2)


@EFFECTS.add(-28)
def beam_pass() -> Signal:
    hum = shape(lowpass(sawtooth(0.28, (TONIC / 4, TONIC / 4.5)), 550), (0.6, 1, 0.4, 0))
    return reverb(mix(fade(hum, 0.01, 0), 0.5 * whoosh(0.28, (600, 280))), 0.5)
