"""Harm to the knight's companions. Each has the knight's blow, with another voice and another costume."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import GLASS, WOOD, burst, clatter, strike, thump
from audio.kit.signals import Signal, at, mix, saturate
from audio.kit.voice import Syllable, Voice
from audio.survivors.damping import damped

EFFECTS = Effects()
HUNTRESS = Voice(250, tract=1.16, breath=0.3, growl=0.12)
WITCH = Voice(320, tract=1.26, breath=0.25, growl=0.4, waver=0.9, waver_speed=17)
FRIAR = Voice(102, tract=0.86, breath=0.2, growl=0.2)


def _wound(hertz: float, costume: Signal, cry: Signal) -> Signal:
    blow = saturate(mix(thump(hertz, 0.22), 0.7 * costume), 2.2)
    return damped(reverb(mix(blow, at(0.03, cry)), 0.3, 0.08), 0.34, 5000)


@EFFECTS.add(-16)
def huntress_hurt() -> Signal:
    leather = mix(burst(0.09, 600, 4000), 0.5 * clatter(WOOD, 900, 0.08, 3))
    return _wound(100, leather, HUNTRESS.say(Syllable("aar", 0.21, (5, 7, -1))))


@EFFECTS.add(-16)
def witch_hurt() -> Signal:
    vials = mix(0.6 * strike(GLASS, 1650, 0.16), burst(0.08, 500, 2500))
    return _wound(110, vials, WITCH.say(Syllable("iea", 0.23, (4, 8, 0))))


@EFFECTS.add(-16)
def friar_hurt() -> Signal:
    beads = mix(burst(0.1, 250, 1500), 0.5 * clatter(WOOD, 1200, 0.1, 4))
    return _wound(75, beads, FRIAR.say(Syllable("oou", 0.25, (7, 6, -2))))
