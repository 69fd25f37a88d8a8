"""Horns and the bell, which mark the turns of a battle. They keep to C and G, to suit the theme."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb, sweep
from audio.kit.foley import BELL, strike, thump
from audio.kit.instruments import HORNS, TAIKO, TIMPANI, TROMBONE, TRUMPET, TUBULAR_BELLS, phrase
from audio.kit.signals import Signal, at, fade, frames, mix, saturate, sawtooth, shape, wander
from audio.survivors.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-17)
def war_horn() -> Signal:
    """An animal's horn: it scoops up to its note and sags as the breath runs out."""
    seconds = 1.1
    bends = (-4, -0.3, 0, 0, 0, 0, 0, 0, -0.2, -1.5)
    lips = sawtooth(seconds, [TONIC / 2 * 2 ** (bend / 12) for bend in bends])
    bore = sweep(saturate(lips * (1 + 0.2 * wander(seconds, 60)), 2), (350, 750, 850, 400), 2.4)
    blast = fade(shape(bore, (0.7, 1, 1, 0.6)), 0.05, 0.25)
    others = 0.5 * at(0.1, phrase(TROMBONE, "ff C2+G2:4."))
    return reverb(lowpass(mix(blast, others, 0.8 * phrase(TAIKO, "ff G3:8 G3")), 3500), 1.2, 0.28)


@EFFECTS.add(-16)
def victory_horn() -> Signal:
    call = mix(phrase(HORNS, "ff G3:12 C4 G4 G4+C5:4."), 0.6 * phrase(TRUMPET, "f G4:12 G4 G4 C5:4."))
    return reverb(mix(call, 0.6 * phrase(TIMPANI, "f G2:4 ff C3:4")), 1.1, 0.22)


@EFFECTS.add(-16)
def clock_bell() -> Signal:
    # The second, slightly sharp bell beats against the first, as a large casting does.
    bronze = mix(strike(BELL, TONIC / 2, 3.5), 0.5 * strike(BELL, TONIC / 2 * 1.008, 3.5))
    toll = mix(0.7 * bronze, phrase(TUBULAR_BELLS, "ff C4:2."), 0.4 * thump(TONIC / 4, 0.3))
    return fade(reverb(toll, 1.3, 0.22)[: frames(2.4)], 0, 1)
