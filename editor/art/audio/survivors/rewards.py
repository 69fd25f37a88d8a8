"""Pickups and purchases, on the C minor pentatonic scale."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import GLASS, bubble, scatter, strike, thump, whoosh
from audio.kit.instruments import CHOIR, HARP, phrase
from audio.kit.signals import RNG, Signal, at, decay, fade, frames, mix, shape, tone, tremolo
from audio.survivors.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-28)
def crystal_pickup() -> Signal:
    """Only whole-number overtones, and low enough to stay sweet when the game raises it an octave."""
    partials = ((1, 1.0, 0.24), (2, 0.25, 0.14), (3, 0.1, 0.08), (5, 0.04, 0.04))
    return mix(*(weight * decay(tone(life, TONIC * 2 * n), 0.003) for n, weight, life in partials))


@EFFECTS.add(-19)
def flask_drink() -> Signal:
    cork = mix(bubble(520, 0.05), 0.3 * strike(GLASS, TONIC * 6, 0.12))
    gulps = mix(*(at(0.1 + 0.12 * n, bubble(170 + 35 * n, 0.14) + 0.4 * bubble(390, 0.14)) for n in range(3)))
    relief = 0.5 * at(0.36, phrase(HARP, "C5:32 Eb5 G5 C6:16"))
    return fade(reverb(mix(0.7 * cork, gulps, relief), 0.5, 0.1)[: frames(1)], 0, 0.35)


@EFFECTS.add(-19)
def lodestone_pull() -> Signal:
    hum = tremolo(tone(0.75, (TONIC / 2, TONIC, TONIC * 2), (1, 0.5, 0.3, 0.15)), (8, 30), 0.6)
    rush = whoosh(0.75, (300, 1200, 4000), (0.4, 0.7, 1, 0))
    glints = scatter(0.5, 9, lambda _: strike(GLASS, TONIC * RNG.choice([4, 6, 8]), 0.25), (0.3, 1))
    pull = mix(0.6 * shape(hum, (0.7, 1, 0.8, 0)), 0.6 * rush, 0.3 * at(0.2, glints))
    return reverb(mix(pull, 0.5 * thump(TONIC / 3, 0.15)), 0.5, 0.12)


@EFFECTS.add(-18)
def blood_spent() -> Signal:
    drops = lowpass(mix(bubble(420, 0.09), 0.6 * at(0.07, bubble(300, 0.11))), 2500)
    oath = mix(0.7 * phrase(HARP, "f C4:32 G4 C5:16"), 0.4 * phrase(CHOIR, "C4+G4:8"))
    return fade(reverb(mix(drops, 0.7 * thump(90, 0.2), at(0.06, oath)), 0.6, 0.15)[: frames(0.85)], 0, 0.4)
