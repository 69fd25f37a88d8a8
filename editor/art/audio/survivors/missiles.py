"""What the huntress, the witch and the friar throw. Like the swords, these are dry, dull and unpitched."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass
from audio.kit.foley import WOOD, strike, thump, whoosh
from audio.kit.signals import Signal, at, decay, fade, mix, shape, tone, tremolo, vibrato

EFFECTS = Effects()


@EFFECTS.add(-30)
def arrow_loose() -> Signal:
    string = decay(tone(0.1, (260, 170, 150), (1, 0.7, 0.4, 0.25)), 0.002)
    flight = at(0.015, whoosh(0.12, (2800, 1500), (0.6, 1, 0.3, 0), 0.8))
    return fade(lowpass(mix(0.7 * string, 0.6 * flight, 0.25 * strike(WOOD, 620, 0.03)), 4200), 0.002, 0)


@EFFECTS.add(-30)
def hex_cast() -> Signal:
    moan = shape(tone(0.18, vibrato(0.18, (330, 520, 300), 32, 1.5), (1, 0.4, 0.2)), (0, 1, 0.5, 0))
    return lowpass(mix(0.35 * moan, whoosh(0.18, (500, 1300, 600), (0.3, 1, 0.6, 0), 1)), 3000)


@EFFECTS.add(-29)
def hammer_throw() -> Signal:
    tumble = tremolo(whoosh(0.22, (260, 720, 340), (0.5, 1, 0.8, 0)), 13, 0.7)
    return fade(lowpass(mix(tumble, 0.25 * thump(110, 0.07)), 2200), 0.004, 0)
