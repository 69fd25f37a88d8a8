"""The creatures of the mire and the keep, and the mud underfoot."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass
from audio.kit.foley import CHINA, WOOD, bubble, burst, clatter, scatter, strike, thump, whoosh
from audio.kit.signals import Signal, at, fade, mix, tremolo
from audio.kit.voice import Syllable, Voice
from audio.survivors.damping import damped

EFFECTS = Effects()
TOAD = Voice(105, tract=0.85, breath=0.1, growl=0.6)
BEAST = Voice(150, tract=0.95, breath=0.6, growl=0.85, waver=1.8, waver_speed=30)


@EFFECTS.add(-28)
def bones_fall() -> Signal:
    rattle = scatter(0.15, 6, lambda pitch: strike(WOOD, 780 * pitch, 0.05), (1, 0.35))
    return fade(lowpass(mix(rattle, 0.4 * at(0.03, thump(150, 0.08))), 3800), 0.002, 0)


@EFFECTS.add(-28)
def toad_fall() -> Signal:
    croak = tremolo(TOAD.say(Syllable("ro", 0.13, (5, 1, -6))), 42, 0.8)
    splat = mix(0.6 * bubble(190, 0.08), 0.5 * burst(0.07, 400, 1800), 0.6 * thump(110, 0.1))
    return lowpass(mix(0.7 * croak, at(0.08, splat)), 2600)


@EFFECTS.add(-28)
def ice_fall() -> Signal:
    shards = at(0.02, clatter(CHINA, 2100, 0.11, 5))
    return fade(
        damped(mix(0.7 * burst(0.04, 1200, 5000), 0.6 * shards, 0.5 * thump(170, 0.08)), 0.23, 5000), 0.002, 0
    )


@EFFECTS.add(-25)
def beast_lunge() -> Signal:
    snarl = BEAST.say(Syllable("rae", 0.25, (-3, 3, 8), (0.6, 1, 0.8)))
    return lowpass(
        mix(0.8 * snarl, 0.6 * whoosh(0.28, (400, 1900), (0.3, 0.8, 1, 0)), 0.4 * thump(110, 0.08)), 3600
    )


@EFFECTS.add(-31)
def wading() -> Signal:
    """The foot sinks, and the mud sucks at it on the way out."""
    sink = mix(whoosh(0.11, (1100, 300), (0.8, 1, 0), 0.9), 0.5 * thump(95, 0.08))
    suck = mix(0.6 * whoosh(0.12, (350, 1500), (0.3, 1, 0), 0.5), 0.4 * at(0.06, bubble(280, 0.07)))
    return fade(lowpass(mix(sink, at(0.09, suck)), 2600), 0.004, 0)
