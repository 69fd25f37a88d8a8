"""The bosses: the lowest voice in the battle, and warnings that carry over everything else."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb, sweep
from audio.kit.foley import BELL, METAL, WOOD, burst, clatter, strike, thump, whoosh
from audio.kit.signals import Signal, at, fade, mix, saturate, sawtooth, shape, tremolo
from audio.kit.voice import Syllable, Voice
from audio.survivors.damping import damped
from audio.survivors.tuning import TONIC

EFFECTS = Effects()
CHEST = Voice(68, tract=0.68, breath=0.4, growl=0.9, waver=1, waver_speed=23)
THROAT = Voice(141, tract=0.9, breath=0.7, growl=0.8, waver=1.4, waver_speed=31)


def _bellow(syllable: Syllable) -> Signal:
    """The higher voice is what small speakers play."""
    return saturate(mix(CHEST.say(syllable), 0.7 * THROAT.say(syllable)), 2.5)


def _quake(seconds: float) -> Signal:
    ground = saturate(mix(thump(48, seconds), 0.8 * burst(seconds, 60, 800), 0.6 * burst(0.06, 700, 3500)), 3)
    return mix(ground, 0.2 * at(0.08, clatter(WOOD, 300, seconds / 2, 6)))


@EFFECTS.add(-15)
def boss_roar() -> Signal:
    roar = _bellow(Syllable("raaao", 0.95, (-2, 5, 6, 4, -4), (0.6, 1, 1, 0.8, 0.4)))
    return damped(reverb(mix(roar, 0.5 * thump(55, 0.3)), 0.6, 0.15), 1.1, 3200)


@EFFECTS.add(-17)
def boss_wind_up() -> Signal:
    """A tritone that climbs two octaves and pulses ever faster, then stops dead for the blow."""
    siren = mix(*(sawtooth(0.9, (TONIC / 3 * ratio, TONIC * 4 / 3 * ratio)) for ratio in (1, 2**0.5)))
    swell = shape(tremolo(sweep(siren, (450, 1900), 2.4), (7, 24), 0.65), (0.45, 0.7, 1))
    breath = 0.3 * whoosh(0.9, (300, 2200), (0.4, 0.7, 1))
    return fade(lowpass(mix(swell, breath, 0.4 * thump(80, 0.15)), 3200), 0.005, 0.04)


@EFFECTS.add(-16)
def boss_slam() -> Signal:
    return damped(reverb(mix(_quake(0.6), 0.8 * strike(METAL, 190, 0.6)), 0.5, 0.15), 0.6, 2800)


@EFFECTS.add(-18)
def boss_charge() -> Signal:
    strides = mix(*(at(time, thump(70 + 30 * time, 0.16)) for time in (0, 0.15, 0.28, 0.39, 0.49)))
    snort = 0.6 * _bellow(Syllable("ura", 0.3, (0, 6)))
    return damped(mix(strides, snort, 0.6 * whoosh(0.65, (250, 1200, 600), (0.4, 0.8, 1, 0))), 0.65, 2800)


@EFFECTS.add(-15)
def boss_fall() -> Signal:
    groan = _bellow(Syllable("aaou", 0.75, (7, 5, -1, -9)))
    body = at(0.65, mix(_quake(0.7), 0.4 * strike(BELL, TONIC / 2, 1.2)))
    return damped(reverb(mix(0.7 * thump(60, 0.3), 0.75 * groan, body), 0.7, 0.15), 1.35, 2800)
