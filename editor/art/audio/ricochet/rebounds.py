"""What else a bolt bounces off. Each has its own register, apart from the plain bounce on B5."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass
from audio.kit.foley import WOOD, burst, strike, thump, whoosh
from audio.kit.signals import Signal, decay, mix, saturate, tone, tremolo
from audio.ricochet.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-24)
def pillar_bounce() -> Signal:
    """B4 with only whole-number overtones: low enough to stay sweet when the game raises it two octaves."""
    partials = ((1, 1.0, 0.42), (2, 0.35, 0.26), (3, 0.16, 0.16), (4, 0.22, 0.1))
    stone = (weight * decay(tone(life, TONIC / 2 * number), 0.002) for number, weight, life in partials)
    return mix(*stone, 0.15 * burst(0.015, 800, 3500))


@EFFECTS.add(-26)
def mirror_bounce() -> Signal:
    """F#6 and its reflection, slightly sharp, which beat against each other."""
    pair = (decay(tone(0.28, TONIC * 1.5 * ratio, (1, 0.2, 0.08)), 0.002) for ratio in (1, 1.009))
    gleam = tremolo(whoosh(0.16, (4000, 8000), (1, 0.7, 0.3, 0), 0.8), 45, 0.5)
    return mix(*pair, 0.3 * gleam)


@EFFECTS.add(-21)
def frame_bat() -> Signal:
    """The frame swats a bolt, which twangs up an octave as it speeds away."""
    swat = saturate(mix(thump(TONIC / 8, 0.14), 0.9 * strike(WOOD, TONIC / 2, 0.08)), 2)
    twang = decay(tone(0.28, (TONIC / 4, *[TONIC / 2] * 5), (1, 0.5, 0.35, 0.2, 0.1)), 0.004)
    return lowpass(mix(swat, 0.7 * twang, 0.4 * whoosh(0.2, (1200, 4500), (0.8, 1, 0.4, 0))), 6000)
