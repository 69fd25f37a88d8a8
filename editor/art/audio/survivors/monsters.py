"""The horde. Each kind falls in its own register, and threats rise in pitch where falls sink."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import WOOD, bubble, burst, clatter, scatter, thump, whoosh
from audio.kit.signals import Signal, at, decay, fade, mix, saturate, shape, tone, tremolo
from audio.kit.voice import Syllable, Voice
from audio.survivors.tuning import TONIC

EFFECTS = Effects()
GOBLIN = Voice(270, tract=1.25, breath=0.35, growl=0.45)
LIZARD = Voice(130, tract=1.05, breath=0.7, growl=0.8, waver=1.5, waver_speed=28)


@EFFECTS.add(-28)
def goblin_fall() -> Signal:
    """More thud than voice, because a repeated cry tires first."""
    grunt = GOBLIN.say(Syllable("eo", 0.11, (3, 0, -7)))
    return lowpass(mix(0.45 * grunt, at(0.04, thump(120, 0.13)), 0.3 * burst(0.06, 400, 1800)), 2800)


@EFFECTS.add(-22)
def golem_fall() -> Signal:
    slab = saturate(mix(thump(62, 0.4), 0.7 * burst(0.25, 100, 900)), 2)
    rubble = scatter(
        0.36, 11, lambda pitch: mix(burst(0.06, 350 * pitch, 1900 * pitch), thump(170 * pitch, 0.05))
    )
    return reverb(lowpass(mix(slab, 0.6 * at(0.05, rubble)), 3000), 0.35, 0.08)


@EFFECTS.add(-26)
def lizard_fall() -> Signal:
    croak = LIZARD.say(Syllable("iro", 0.2, (7, 2, -6)))
    fizzle = 0.3 * whoosh(0.26, (3000, 900), (0.6, 1, 0.4, 0))
    return lowpass(mix(0.8 * croak, fizzle, 0.6 * at(0.12, thump(105, 0.13))), 3600)


@EFFECTS.add(-28)
def spider_fall() -> Signal:
    shell = scatter(0.07, 4, lambda pitch: burst(0.02, 1100 * pitch, 3000 * pitch))
    squelch = mix(0.7 * whoosh(0.13, (1400, 350), (1, 0.8, 0), 0.7), 0.4 * at(0.03, bubble(240, 0.09)))
    return fade(lowpass(mix(shell, at(0.015, squelch)), 4000), 0.002, 0)


@EFFECTS.add(-25)
def spider_hiss() -> Signal:
    breath = tremolo(whoosh(0.38, (2000, 3400, 3800), (0.4, 1, 0.8, 0), 1.1), (26, 42), 0.55)
    return lowpass(mix(breath, 0.3 * clatter(WOOD, 1300, 0.12, 4)), 5500)


@EFFECTS.add(-25)
def lizard_cast() -> Signal:
    fifths = mix(*(tone(0.55, (TONIC * ratio, TONIC * ratio * 2), (1, 0.3, 0.2)) for ratio in (0.75, 1.125)))
    charge = shape(tremolo(fifths, (9, 26), 0.6), (0.15, 0.35, 0.6))
    rattle = 0.3 * LIZARD.say(Syllable("ri", 0.3, (0, 4)))
    return fade(
        lowpass(mix(charge, rattle, 0.4 * whoosh(0.55, (500, 2400), (0.3, 0.7, 1))), 3600), 0.02, 0.06
    )


@EFFECTS.add(-25)
def orb_launch() -> Signal:
    """Starts on the note where the wind-up ends."""
    orb = decay(tremolo(tone(0.3, (TONIC * 1.5, TONIC * 2, TONIC * 2.25), (1, 0.4, 0.15)), 30, 0.5), 0.006)
    flare = 0.7 * whoosh(0.22, (500, 1600, 900), (1, 0.8, 0.3, 0))
    return lowpass(mix(0.8 * orb, flare, 0.6 * thump(130, 0.1)), 3400)
