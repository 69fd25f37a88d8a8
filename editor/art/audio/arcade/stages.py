"""Clearing a stage and collecting its rewards."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import GLASS, METAL, sparkle, strike, thump, whoosh
from audio.kit.instruments import BRASS, CELESTA, GLOCKENSPIEL, HARP, TIMPANI, TRUMPET, phrase
from audio.kit.notation import hertz_of, key_of
from audio.kit.signals import Signal, at, fade, frames, mix

EFFECTS = Effects()


@EFFECTS.add(-17)
def stage_cleared() -> Signal:
    call = mix(
        phrase(TRUMPET, "f D5:24 E5 G5 A5:16' G5' ff B5:4"), 0.5 * phrase(HARP, "G3:32 D4 G4 B4 D5 G5")
    )
    chord = mix(
        0.8 * phrase(BRASS, "f G3+D4+G4+B4:4"),
        0.6 * phrase(TIMPANI, "f G2:4"),
        0.4 * phrase(GLOCKENSPIEL, "f G6:16 B6 D7"),
        0.15 * sparkle(0.6, 9),
    )
    return fade(reverb(mix(call, at(0.5, chord)), 1.0, 0.2)[: frames(1.6)], 0, 0.5)


@EFFECTS.add(-19)
def star_earned() -> Signal:
    """Short enough for three in a row."""
    chime = mix(phrase(CELESTA, "f G5:48 D6 ff G6:16"), 0.5 * phrase(GLOCKENSPIEL, "r:24 f G6+D7:16"))
    glitter = mix(0.2 * at(0.08, sparkle(0.25, 5)), 0.15 * whoosh(0.2, (2500, 8000)))
    return fade(reverb(mix(chime, 0.4 * thump(196, 0.12), glitter), 0.7, 0.15)[: frames(0.75)], 0, 0.35)


@EFFECTS.add(-25)
def coin_taken() -> Signal:
    """Coins come in handfuls, so it is dry and brief. B and E are in the key of all three games."""
    first, second = (hertz_of(key_of(name)) for name in ("B5", "E6"))
    clink = 0.25 * strike(METAL, 3 * first, 0.05)
    return mix(clink, 0.7 * strike(GLASS, first, 0.12), at(0.05, strike(GLASS, second, 0.24)))
