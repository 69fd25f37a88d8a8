"""Thrown swords and what they strike. These come many times a second, so they are dry, dull and unpitched."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import METAL, WOOD, burst, clatter, strike, thump, whoosh
from audio.kit.signals import Signal, at, fade, mix, saturate, tremolo

EFFECTS = Effects()


@EFFECTS.add(-30)
def sword_throw() -> Signal:
    spin = tremolo(whoosh(0.17, (600, 1700, 800), (0.3, 1, 0.6, 0)), 24, 0.45)
    edge = 0.15 * whoosh(0.09, (2800, 3800), (0, 1, 0), 0.4)
    return lowpass(mix(spin, edge), 4500)


@EFFECTS.add(-29)
def sword_hit() -> Signal:
    cut = 0.6 * whoosh(0.07, (2600, 900), (1, 0.6, 0))
    return fade(lowpass(mix(thump(150, 0.1), cut, 0.3 * burst(0.03, 500, 2000)), 3400), 0.002, 0)


@EFFECTS.add(-27)
def armour_clang() -> Signal:
    """Two plates out of tune with each other, so that a run of clangs has no note to drone on."""
    plates = mix(strike(METAL, 590, 0.2), 0.6 * strike(METAL, 815, 0.13))
    return fade(lowpass(mix(plates, 0.4 * thump(200, 0.06)), 3800), 0.0015, 0)


@EFFECTS.add(-23)
def keg_burst() -> Signal:
    blast = saturate(mix(thump(68, 0.36), burst(0.38, 90, 1300)), 2.2)
    staves = 0.2 * at(0.04, clatter(WOOD, 430, 0.16, 4))
    return reverb(lowpass(mix(blast, staves), 3500), 0.35, 0.08)
