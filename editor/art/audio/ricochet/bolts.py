"""The mage's bolts. Casts and bounces come many times a second, so they are dry, with soft attacks."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import burst, sparkle, thump, whoosh
from audio.kit.signals import Signal, at, decay, mix, saturate, tone
from audio.ricochet.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-30)
def bolt_cast() -> Signal:
    flick = decay(tone(0.12, (TONIC / 3, TONIC / 2, TONIC * 0.75), (1, 0.2)), 0.012)
    return lowpass(mix(whoosh(0.11, (800, 2400), (0.3, 1, 0.5, 0)), 0.8 * flick), 4000)


@EFFECTS.add(-27)
def bolt_bounce() -> Signal:
    """Only whole-number overtones, so that it stays in tune however the game transposes it."""
    partials = ((1, 1.0, 0.26), (2, 0.3, 0.16), (4, 0.14, 0.09), (6, 0.05, 0.04))
    glass = (weight * decay(tone(life, TONIC * number), 0.002) for number, weight, life in partials)
    return mix(*glass, 0.06 * burst(0.012, 2000, 6000))


@EFFECTS.add(-22)
def bolt_burst() -> Signal:
    blast = saturate(mix(thump(TONIC / 8, 0.28), 0.9 * burst(0.3, 150, 1600)), 1.8)
    flare = 0.35 * whoosh(0.25, (3200, 600), (1, 0.6, 0.25, 0))
    return reverb(mix(blast, flare, 0.07 * at(0.05, sparkle(0.12, 4))), 0.4, 0.1)
