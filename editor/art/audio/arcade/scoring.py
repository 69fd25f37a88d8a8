"""The bonus tally, and a record falling during play."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import GLASS, METAL, WOOD, clatter, sparkle, strike, thump, whoosh
from audio.kit.instruments import BRASS, CELESTA, GLOCKENSPIEL, TIMPANI, phrase
from audio.kit.signals import Signal, at, fade, frames, mix

EFFECTS = Effects()


@EFFECTS.add(-22)
def tally_line() -> Signal:
    stamp = mix(0.7 * thump(150, 0.12), 0.7 * strike(WOOD, 494, 0.09))
    return reverb(mix(stamp, 0.7 * strike(GLASS, 988, 0.3), 0.3 * strike(GLASS, 1976, 0.2)), 0.5)


@EFFECTS.add(-17)
def tally_total() -> Signal:
    stamp = mix(0.8 * thump(98, 0.35), 0.6 * phrase(TIMPANI, "f G2:8"))
    chord = mix(phrase(BRASS, "f G3+D4+G4+B4:8"), 0.6 * phrase(GLOCKENSPIEL, "f G6+D7:8"))
    return reverb(mix(stamp, chord, 0.2 * at(0.04, clatter(METAL, 3400, 0.4, 10))), 1.0, 0.2)


@EFFECTS.add(-18)
def record_beaten() -> Signal:
    run = "f G5:32 A5 B5 D6 E6 G6 B6+D7:16"
    glitter = mix(0.35 * at(0.15, sparkle(0.55, 12)), 0.12 * whoosh(0.6, (3000, 9000)))
    rising = reverb(mix(phrase(CELESTA, run), 0.6 * phrase(GLOCKENSPIEL, run), glitter), 0.8, 0.18)
    return fade(rising[: frames(1.1)], 0, 0.35)
