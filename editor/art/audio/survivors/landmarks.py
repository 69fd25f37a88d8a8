"""What a hero finds on the field: chests, shrines, cages and altars."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import BELL, METAL, WOOD, burst, clatter, creak, latch, strike, thump, whoosh
from audio.kit.instruments import CELESTA, CHOIR, HARP, HORNS, TROMBONE, phrase
from audio.kit.signals import Signal, at, bend, mix, saturate
from audio.survivors.damping import damped
from audio.survivors.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-18)
def chest_open() -> Signal:
    lid = mix(
        0.7 * latch(1000), 0.45 * at(0.06, creak(0.26, (45, 110), 420)), 0.6 * at(0.3, thump(110, 0.16))
    )
    treasure = mix(
        phrase(HARP, "f C5:48 Eb5 G5 Bb5 C6:8"),
        0.6 * phrase(CELESTA, "r:12 f G5+C6+G6:8"),
        0.2 * clatter(METAL, 2800, 0.4, 9),
    )
    return damped(reverb(mix(lid, at(0.3, treasure)), 0.7, 0.15), 1.25, 6500)


@EFFECTS.add(-18)
def shrine_blessing() -> Signal:
    hymn = mix(phrase(CHOIR, "f C4+F4+C5:8 C4+G4+C5+G5:4"), 0.6 * phrase(HARP, "C4:32 G4 C5 F5 G5 C6 G6:8"))
    return damped(reverb(mix(hymn, 0.4 * strike(BELL, TONIC * 2, 1.4)), 1.2, 0.25), 1.45, 6000)


@EFFECTS.add(-18)
def cage_break() -> Signal:
    """The lock gives, the bars fall, and a horn greets whoever is freed."""
    snap = saturate(mix(strike(METAL, 520, 0.35), 0.8 * thump(100, 0.25), burst(0.1, 600, 5000)), 2.2)
    bars = mix(0.5 * clatter(METAL, 760, 0.45, 8), 0.3 * clatter(WOOD, 340, 0.35, 5))
    call = 0.5 * phrase(HORNS, "f G3:16' C4+G4:8")
    return damped(reverb(mix(snap, at(0.08, bars), at(0.3, call)), 0.7, 0.15), 1.1, 5500)


@EFFECTS.add(-17)
def altar_curse() -> Signal:
    """The horde's D flat and a tritone against the tonic, sagging."""
    chant = mix(phrase(CHOIR, "ff C3+Gb3+C4+Db4:4."), 0.6 * phrase(TROMBONE, "f C2+Gb2:4."))
    toll = mix(0.7 * strike(BELL, TONIC / 2, 1.6), 0.7 * thump(TONIC / 4, 0.6))
    breath = 0.25 * whoosh(1.0, (2600, 900, 300))
    return damped(reverb(mix(toll, bend(chant, (0, 0, -1.5, -4)), breath), 1.2, 0.25), 1.5, 4500)
