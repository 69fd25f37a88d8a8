"""The greater rewards, on C and G so that they suit every field's music."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import BELL, strike, thump
from audio.kit.instruments import BRASS, CELESTA, CHOIR, GLOCKENSPIEL, HARP, HORNS, TIMPANI, TRUMPET, phrase
from audio.kit.signals import Signal, at, mix, shape, tone, tremolo
from audio.survivors.damping import damped
from audio.survivors.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-16)
def spell_evolved() -> Signal:
    run = mix(phrase(HARP, "f C4:64 Eb4 F4 G4 Bb4 C5 Eb5 F5 G5 Bb5"), 0.5 * phrase(TIMPANI, "G2:32 G2 G2"))
    chord = mix(
        phrase(BRASS, "ff C4+G4+C5+G5:4."),
        0.7 * phrase(CHOIR, "ff G4+C5+G5:4."),
        0.7 * phrase(TIMPANI, "ff C3:4"),
        0.4 * phrase(GLOCKENSPIEL, "f C6:16 G6 C7"),
    )
    return damped(reverb(mix(0.8 * run, at(0.31, chord)), 1, 0.2), 1.45, 6000)


@EFFECTS.add(-18)
def rank_up() -> Signal:
    call = mix(phrase(HORNS, "ff G3:24 C4 G4:8"), 0.6 * phrase(TRUMPET, "f G4:24 C5 G5:8"))
    return damped(reverb(mix(call, 0.5 * at(0.167, thump(98, 0.2))), 0.6, 0.15), 0.62, 4500)


@EFFECTS.add(-18)
def achievement() -> Signal:
    peal = mix(phrase(CELESTA, "ff G5:24 C6 D6 G6:8"), 0.6 * phrase(HARP, "f C4+G4:8 C5+G5"))
    return damped(reverb(peal, 0.7, 0.15), 0.8, 5500)


@EFFECTS.add(-16)
def spell_fusion() -> Signal:
    """Two notes spiral in on one, then burst: `spell_evolved` only climbs."""
    spirals = (tone(0.45, (TONIC * ratio, TONIC * 2), (1, 0.4, 0.2)) for ratio in (0.5, 6))
    closing = shape(tremolo(mix(*spirals), (12, 36), 0.7), (0.6, 0.6, 0.7, 1, 1, 0))
    blast = mix(
        thump(TONIC / 4, 0.5),
        0.8 * phrase(HORNS, "ff C3+G3+C4+G4:4."),
        0.8 * phrase(CHOIR, "ff C5+G5:4."),
        0.6 * strike(BELL, TONIC * 2, 1.2),
        0.4 * phrase(CELESTA, "f C7:32 G6 F6 C6 G6 C7"),
    )
    return damped(reverb(mix(0.25 * closing, at(0.42, blast)), 1, 0.2), 1.55, 6000)
