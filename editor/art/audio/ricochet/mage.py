"""Harm to the mage, and the return from it."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import CHINA, GLASS, burst, clatter, sparkle, strike, thump, whoosh
from audio.kit.signals import Signal, at, decay, fade, mix, saturate, sawtooth, shape, tone, tremolo
from audio.kit.voice import Syllable, Voice
from audio.ricochet.tuning import TONIC

EFFECTS = Effects()
MAGE = Voice(250, tract=1.2, breath=0.2, growl=0.1)


def cracked_ward(seconds: float) -> Signal:
    """Two buzzing notes a tritone apart: the only discord in the game, so it cuts through a crowd."""
    notes = (sawtooth(seconds, (hertz, hertz * 0.8)) for hertz in (TONIC / 3, TONIC / 3 * 2**0.5))
    buzz = shape(lowpass(saturate(mix(*notes), 3), 3800), (1, 0.6, 0.2, 0))
    return mix(0.6 * fade(buzz, 0.002, 0), 0.7 * strike(CHINA, 1400, 0.14), 0.6 * burst(0.08, 1500, 7000))


@EFFECTS.add(-16)
def mage_hurt() -> Signal:
    yelp = MAGE.say(Syllable("au", 0.19, (6, 8, 0)))
    blow = saturate(mix(thump(95, 0.22), cracked_ward(0.22)), 1.6)
    return reverb(mix(blow, 0.8 * at(0.03, yelp)), 0.35, 0.08)


@EFFECTS.add(-15)
def mage_fall() -> Signal:
    blow = saturate(mix(thump(TONIC / 16, 0.6), cracked_ward(0.35)), 2)
    cry = MAGE.say(Syllable("aou", 0.55, (8, 6, 0, -7)))
    draining = decay(tremolo(tone(1.2, (TONIC, TONIC / 8), (1, 0.3, 0.2)), (22, 7), 0.7), 0.05)
    shards = 0.25 * at(0.05, clatter(GLASS, 2800, 0.45, 10))
    landing = 0.5 * at(0.55, thump(85, 0.3))
    return reverb(mix(blow, 0.65 * at(0.04, cry), 0.5 * at(0.1, draining), shards, landing), 0.9, 0.2)


@EFFECTS.add(-15)
def shock_wave() -> Signal:
    """The blast comes first, because the monsters are thrown back on the frame of the press."""
    blast = saturate(mix(thump(TONIC / 16, 0.8), 0.7 * burst(0.5, 60, 900)), 2)
    front = 0.7 * whoosh(0.8, (350, 1800, 5500), (0.7, 1, 0.6, 0.3, 0))
    fifths = mix(*(tone(0.9, TONIC * ratio, (1, 0.35, 0.15)) for ratio in (0.25, 0.375, 0.5, 0.75, 1)))
    halo = 0.14 * shape(tremolo(fifths, (18, 8), 0.4), (0, 1, 0.6, 0.25, 0))
    return reverb(mix(blast, front, halo, 0.15 * at(0.2, sparkle(0.5, 9))), 0.9, 0.18)
