"""Water, prisms and the guardians."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import BELL, GLASS, WOOD, bubbling, burst, clatter, strike, thump, whoosh
from audio.kit.signals import Signal, at, fade, mix, saturate
from audio.kit.voice import Syllable, Voice
from audio.pathlight.colours import TONIC, chime, shatter

EFFECTS = Effects()


@EFFECTS.add(-21)
def water_wash() -> Signal:
    """A splash, and the hiss of water on the torch."""
    splash = mix(
        fade(whoosh(0.45, (2200, 1200, 600), (1, 0.9, 0.5, 0), 2.6), 0.01, 0), 0.4 * thump(140, 0.12)
    )
    drops = mix(0.45 * bubbling(520, 0.3, 9), 0.25 * at(0.2, bubbling(1200, 0.35, 7)))
    steam = 0.25 * whoosh(0.5, (7000, 4500))
    return reverb(mix(splash, at(0.03, drops), at(0.1, steam)), 0.8, 0.18)


@EFFECTS.add(-20)
def prism_split() -> Signal:
    """One note fans out into the chord of E minor."""
    rays = (
        0.88**step * at(0.035 * step, chime(TONIC * 2 ** (semitones / 12), 0.45))
        for step, semitones in enumerate((7, 12, 15, 19, 24))
    )
    flash = mix(0.7 * strike(GLASS, 2 * TONIC, 0.2), 0.3 * whoosh(0.3, (3000, 9000), (0.6, 1, 0.4, 0)))
    return reverb(mix(flash, *rays), 0.8, 0.2)


@EFFECTS.add(-16)
def guardian_hit() -> Signal:
    """It tolls and groans, so that it is not taken for a gate or for the runner's own crash."""
    blow = saturate(mix(thump(TONIC / 8, 0.45), 0.7 * burst(0.2, 150, 2200)), 2.2)
    groan = Voice(TONIC / 8, tract=0.75, breath=0.2, growl=0.5).say(Syllable("oau", 0.4, (5, 7, 0)))
    chips = mix(0.4 * shatter(0.2, 6), 0.2 * at(0.1, clatter(WOOD, 380, 0.3, 6)))
    return reverb(mix(blow, 0.7 * strike(BELL, TONIC / 2, 0.9), 0.6 * at(0.06, groan), chips), 0.9, 0.2)
