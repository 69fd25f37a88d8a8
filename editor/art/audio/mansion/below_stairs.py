"""The kitchens, the coal and the rain in the Courtyard."""

from audio.kit.catalogue import Effects
from audio.kit.filters import bandpass, lowpass, reverb
from audio.kit.foley import (
    BELL,
    CHINA,
    METAL,
    WOOD,
    bubble,
    bubbling,
    burst,
    creak,
    scatter,
    strike,
    thump,
    whoosh,
)
from audio.kit.signals import RNG, Signal, at, fade, mix, noise, normalise, shape, wander
from audio.kit.voice import Syllable, Voice, chuckle

EFFECTS = Effects()
RAIN_LOOP = 10
OVERLAP = 2

SMALLEST_LUMP = Voice(880, tract=1.8, breath=0.12, waver=0.4, waver_speed=11)


@EFFECTS.add(-18)
def splash() -> Signal:
    """The smack, the gulp as the water closes, and what comes down afterwards."""
    smack = mix(burst(0.3, 500, 7000), 0.6 * thump(110, 0.25), 0.3 * strike(METAL, 210, 0.4))
    spray = whoosh(0.8, (3200, 1500), (0.7, 1, 0.6, 0.3, 0), 2.4)
    gulp = mix(bubble(170, 0.28), 0.6 * at(0.1, bubbling(330, 0.6, 9)))
    slop = mix(whoosh(0.5, (500, 1100, 600)), 0.7 * bubbling(1300, 0.8, 20))
    return reverb(mix(smack, 0.7 * spray, 0.7 * at(0.1, gulp), 0.3 * at(0.5, slop)), 0.8, 0.18)


@EFFECTS.add(-22)
def plank_creak() -> Signal:
    """It takes the weight, complains, and eases."""
    load = mix(creak(0.55, (24, 70, 150, 95), 290), 0.35 * strike(WOOD, 140))
    return reverb(mix(load, 0.5 * at(0.5, creak(0.3, (80, 22), 240))))


def lump(hertz: float) -> Signal:
    """Coal is light and brittle: a dead clink, and some grit."""
    return normalise(mix(strike(CHINA, hertz, 0.04), 0.6 * burst(0.04, hertz, hertz * 5)))


@EFFECTS.add(-20)
def coal_shuffle() -> Signal:
    """The whole heap takes two steps, and one lump stops late."""

    def step() -> Signal:
        lumps = scatter(0.42, 34, lambda pitch: lump(480 * pitch**1.6), (0.3, 1, 0.7, 0.2))
        drag = shape(whoosh(0.5, (350, 800, 300), octaves=2.4), 0.7 + 0.3 * wander(0.5, 60))
        return mix(lumps, 0.6 * drag, 0.7 * at(0.2, thump(58, 0.45)))

    return reverb(lowpass(mix(0.7 * step(), at(0.55, step()), 0.3 * at(1.3, lump(900))), 4500), 1.6, 0.3)


@EFFECTS.add(-22)
def coal_squeak() -> Signal:
    """It runs, trips, picks itself up and runs faster, calling 'wait for me'."""

    def patter(steps: int, pace: float) -> Signal:
        return mix(*(at(pace * step, lump((1500, 1850)[step % 2])) for step in range(steps)))

    puffs = SMALLEST_LUMP.say(*chuckle("hi", 0.06, (0, 2, 1, 3), 0.18))
    trip = mix(
        SMALLEST_LUMP.say(Syllable("ui", 0.16, (2, 10, 5))), 0.7 * scatter(0.3, 5, lambda p: lump(1100 * p))
    )
    plea = SMALLEST_LUMP.say(
        Syllable("uei", 0.18, (3, 6)), Syllable("o", 0.09, 2), Syllable("mii", 0.3, (5, 9, 7))
    )
    arrival = mix(0.6 * lump(1200), 0.5 * at(0.05, SMALLEST_LUMP.say(Syllable("hiu", 0.17, (7, 0)))))
    feet = mix(patter(11, 0.1), at(1.6, patter(14, 0.075)))
    return reverb(mix(0.5 * feet, 0.6 * puffs, 0.8 * at(1.12, trip), 0.7 * at(1.8, plea), at(2.7, arrival)))


def hooray(hertz: float) -> Signal:
    voice = Voice(hertz, tract=0.9 + hertz / 1000, breath=0.2, growl=30 / hertz, waver=0.5)
    held = RNG.uniform(0.6, 0.8)
    return voice.say(Syllable("hu", 0.12, -5, 0.6), Syllable("raei", held, (-3, 0, 0, 0, -3)))


@EFFECTS.add(-18)
def coal_cheer() -> Signal:
    """A hooray on the chord of D major, from the tall lumps to the smallest, who is late."""
    crowd = mix(*(at(RNG.uniform(0, 0.08), hooray(hertz)) for hertz in (147, 220, 294, 298, 370, 440, 587)))
    hops = scatter(1.0, 30, lambda pitch: lump(800 * pitch**1.5), (0.5, 1, 0.2))
    late = SMALLEST_LUMP.say(Syllable("iei", 0.28, (0, 5, 5)))
    return reverb(mix(normalise(crowd), 0.35 * at(0.2, hops), 0.3 * at(1.2, late)), 1.2, 0.2)


@EFFECTS.add(-21)
def egg_timer() -> Signal:
    """Eight ticks, and a ding on A at two seconds."""

    def tick(hertz: float) -> Signal:
        return mix(strike(METAL, hertz, 0.03), 0.6 * strike(WOOD, hertz / 2, 0.04))

    ticks = mix(*(at(0.25 * count, tick((2300, 1900)[count % 2])) for count in range(8)))
    return reverb(mix(0.6 * ticks, at(2, strike(BELL, 1760, 1.4))))


@EFFECTS.add(-20)
def servants_bell() -> Signal:
    """A wire jerks in the wall, and a bell on D swings itself out on its spring."""
    wire = mix(creak(0.14, (120, 320), 1100, METAL), 0.6 * strike(WOOD, 420, 0.05))
    swings = (
        0.8**count * at(0.13 * count + 0.025 * (count % 2), strike(BELL, 1175 + 5 * (count % 2), 1.1))
        for count in range(10)
    )
    return reverb(mix(0.3 * wire, at(0.12, mix(*swings))), 0.9, 0.18)


@EFFECTS.add(-31, loop=RAIN_LOOP)
def rain() -> Signal:
    """A far hiss, near drops on stone, and puddles. Nothing stands out, so the repeat does not either."""
    seconds = RAIN_LOOP + OVERLAP
    hiss = shape(normalise(bandpass(noise(seconds), 450, 5500)), 1 + 0.08 * wander(seconds, 1.5))
    roofs = normalise(bandpass(noise(seconds), 140, 700))

    def shower() -> Signal:
        """One second of drops, laid down separately so that thousands need not be held at once."""
        stone = scatter(1, 70, lambda pitch: burst(0.014, 1300 * pitch**2, 6000 * pitch), 1)
        puddles = scatter(1, 13, lambda pitch: bubble(1500 * pitch**1.5, 0.04), 1)
        return mix(stone, 0.25 * puddles)

    drops = mix(*(at(second + RNG.uniform(0, 0.01), shower()) for second in range(RAIN_LOOP)))
    return mix(fade(mix(0.42 * hiss, 0.16 * roofs), OVERLAP, OVERLAP), reverb(drops, 0.5, 0.3))
