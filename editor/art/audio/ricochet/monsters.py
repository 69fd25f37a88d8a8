"""Monsters being struck, bursting and firing. Each common sound has its own register and direction."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import BELL, WOOD, bubble, burst, clatter, sparkle, strike, thump, whoosh
from audio.kit.signals import Signal, at, fade, mix, saturate, shape, tone, tremolo
from audio.kit.voice import Syllable, Voice
from audio.ricochet.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-30)
def monster_hit() -> Signal:
    return fade(lowpass(mix(thump(190, 0.09), 0.5 * burst(0.04, 600, 2200)), 2600), 0.002, 0)


@EFFECTS.add(-26)
def monster_pop() -> Signal:
    smoke = 0.3 * whoosh(0.16, (1700, 500), (0.8, 1, 0.4, 0))
    droplet = 0.35 * at(0.045, bubble(560, 0.09))
    return lowpass(mix(bubble(300, 0.13), 0.4 * thump(130, 0.09), smoke, droplet), 3500)


@EFFECTS.add(-26)
def watcher_shot() -> Signal:
    """It falls and buzzes where the mage's cast rises and breathes, so a threat is told apart by ear."""
    ray = tremolo(tone(0.18, (1100, 620, 420, 340), (1, 0.1, 0.35, 0, 0.12)), 48, 0.6)
    spit = 0.25 * burst(0.04, 900, 3000)
    return fade(lowpass(mix(shape(ray, (1, 0.7, 0.3, 0)), spit), 3000), 0.006, 0)


@EFFECTS.add(-17)
def elite_fall() -> Signal:
    boom = saturate(mix(thump(TONIC / 16, 0.7), 0.8 * burst(0.5, 80, 1200)), 2.2)
    groan = Voice(105, tract=0.8, breath=0.25, growl=0.5).say(Syllable("aou", 0.5, (5, 2, -7)))
    remains = mix(0.2 * clatter(WOOD, 420, 0.3, 6), 0.16 * at(0.1, sparkle(0.35, 8)))
    toll = 0.4 * strike(BELL, TONIC / 4, 0.9)
    return reverb(mix(boom, toll, 0.5 * at(0.04, groan), at(0.15, remains)), 0.8, 0.16)
