"""Harm to the knight. His is the only human voice in the battle, and his plate the only bright metal."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import BELL, METAL, burst, clatter, strike, thump
from audio.kit.signals import Signal, at, mix, saturate
from audio.kit.voice import Syllable, Voice
from audio.survivors.tuning import TONIC

EFFECTS = Effects()
KNIGHT = Voice(135, tract=0.95, breath=0.25, growl=0.3)


def dented_plate() -> Signal:
    return mix(strike(METAL, 1050, 0.22), 0.7 * strike(METAL, 1480, 0.16), 0.8 * burst(0.1, 1500, 8000))


@EFFECTS.add(-16)
def knight_hurt() -> Signal:
    blow = saturate(mix(thump(85, 0.25), 0.7 * dented_plate()), 2.2)
    grunt = KNIGHT.say(Syllable("aru", 0.23, (6, 7, -2)))
    return reverb(mix(blow, at(0.03, grunt)), 0.35, 0.08)


@EFFECTS.add(-15)
def knight_fall() -> Signal:
    blow = saturate(mix(thump(TONIC / 4, 0.6), 0.7 * dented_plate()), 2.4)
    cry = KNIGHT.say(Syllable("aaou", 0.65, (8, 7, 1, -7)))
    knees = 0.5 * at(0.5, mix(thump(100, 0.2), 0.4 * strike(METAL, 520, 0.15)))
    body = at(0.8, mix(0.8 * thump(70, 0.45), 0.35 * clatter(METAL, 700, 0.35, 6)))
    toll = 0.35 * at(0.8, strike(BELL, TONIC / 2, 1.1))
    return reverb(mix(blow, 0.8 * at(0.04, cry), knees, body, toll), 0.9, 0.18)


@EFFECTS.add(-22)
def heartbeat() -> Signal:
    """Driven hard, so that small speakers have overtones to play."""
    beats = mix(saturate(thump(62, 0.2), 1.5), 0.7 * at(0.21, saturate(thump(78, 0.16), 1.5)))
    return lowpass(beats, 420)
