"""Sounds that every ghost shares, and the two tricks that have no voice."""

from audio.kit.catalogue import Effects
from audio.kit.filters import echo, lowpass, reverb, sweep
from audio.kit.foley import (
    METAL,
    WOOD,
    boing,
    bubble,
    bubbling,
    burst,
    creak,
    slide_whistle,
    sparkle,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import CELESTA, PIZZICATO, TREMOLO_STRINGS, phrase
from audio.kit.signals import Signal, at, decay, fade, mix, noise, shape, tone, tremolo, vibrato
from audio.kit.voice import Syllable, Voice, chuckle

EFFECTS = Effects()
SPIRIT = Voice(260, tract=1.15, breath=0.3, waver=0.8)
HUM_LOOP = 4
HUM_OVERLAP = 1


@EFFECTS.add(-17)
def ghost_wake() -> Signal:
    start = mix(0.8 * thump(65, 0.5), phrase(PIZZICATO, "ff D3+G#3+D4"))
    shiver = shape(phrase(TREMOLO_STRINGS, "f D5+G#5+A5:4."), (1, 1, 0.4))
    who = SPIRIT.say(Syllable("hmuo", 0.55, (-9, -8, -4, 5), (0.5, 0.8, 1)))
    return reverb(mix(start, 0.45 * shiver, 0.9 * at(0.12, who)), 1.3, 0.3)


@EFFECTS.add(-19)
def ghost_appear() -> Signal:
    rising = SPIRIT.say(Syllable("uuoa", 0.6, (-7, 0, 8, 7), (0.3, 0.8, 1, 0.7)))
    air = whoosh(0.6, (300, 3500), (0.3, 0.6, 1, 0))
    return reverb(
        mix(0.8 * rising, 0.7 * air, 0.4 * bubble(220, 0.2), 0.15 * at(0.35, sparkle(0.3, 5))), 1.2, 0.35
    )


@EFFECTS.add(-22)
def ghost_vanish() -> Signal:
    sinking = tremolo(slide_whistle(0.6, (1175, 900, 294), 0.9), (10, 22), 0.7)
    air = whoosh(0.7, (4000, 350), (0.7, 1, 0.5, 0))
    return reverb(echo(mix(0.8 * shape(sinking, (1, 0.3)), 0.6 * air), 0.11, 0.3, 2), 1.2, 0.35)


@EFFECTS.add(-20)
def ghost_hide() -> Signal:
    """A slurp, a lid, and a snigger from under it."""
    suction = whoosh(0.42, (3500, 1200, 300), (0.4, 0.7, 1, 0.8))
    slurp = tremolo(mix(suction, 0.5 * slide_whistle(0.42, (1175, 700, 220))), (10, 28), 0.6)
    lid = mix(strike(WOOD, 210), 0.6 * thump(100, 0.15), 0.6 * bubble(260, 0.08))
    snigger = lowpass(SPIRIT.say(*chuckle("hi", 0.07, (10, 9, 7, 7, 4), 0.045)), 2200)
    return reverb(mix(0.8 * fade(slurp, 0.01, 0.02), at(0.4, lid), 0.6 * at(0.6, snigger)), 0.8, 0.18)


@EFFECTS.add(-18)
def stagger() -> Signal:
    """A bonk, a dizzy groan, and stars going round."""
    bonk = mix(strike(WOOD, 440, 0.2), 0.8 * thump(120, 0.2), 0.5 * boing(147, 0.5))
    groan = Voice(240, tract=1.1, waver=2.0, waver_speed=7).say(Syllable("uaoaou", 0.65, (6, 3, -5)))
    stars = tremolo(phrase(CELESTA, "A6:24 F6 D6 G#6 F6 D6"), 12, 0.4)
    return reverb(mix(bonk, 0.55 * at(0.08, groan), 0.35 * at(0.12, stars)), 0.8, 0.15)


@EFFECTS.add(-16)
def ghost_hit() -> Signal:
    sizzle = shape(creak(0.3, (140, 70), 1500, METAL), (1, 0))
    zap = decay(tone(0.25, (1800, 300, 160), (1, 0.5, 0.3)))
    squeal = SPIRIT.say(Syllable("iaau", 0.3, (9, 14, 10, 3)))
    return reverb(mix(0.8 * thump(120, 0.2), 0.7 * zap, 0.4 * sizzle, 0.8 * at(0.04, squeal)), 0.9, 0.2)


@EFFECTS.add(-15)
def ghost_banish() -> Signal:
    """A wail spirals into the lens, a cork pops, and the air glitters."""
    wail = SPIRIT.say(Syllable("aaoui", 0.85, (2, 0, 5, 12, 22), (1, 1, 0.6)))
    suction = whoosh(0.88, (300, 900, 6000), (0.4, 0.6, 0.8, 1))
    spiral = fade(tremolo(mix(0.8 * wail, 0.7 * suction), (6, 28), 0.6), 0.005, 0.02)
    pop = mix(1.3 * bubble(420, 0.1), 0.8 * thump(100), 0.6 * burst(0.04, 800, 5000))
    glitter = mix(0.5 * phrase(CELESTA, "D6:32 A6 D7:8"), 0.25 * sparkle(0.7, 10))
    return reverb(mix(spiral, at(0.92, pop), at(0.98, glitter)), 1.3, 0.25)


@EFFECTS.add(-22, loop=HUM_LOOP)
def ghost_hum() -> Signal:
    """An open fifth on D, which sits under any of the music, with a wavering octave above."""
    seconds = HUM_LOOP + HUM_OVERLAP
    moan = Syllable("uouou", seconds * 4 / 3, level=1)
    throats = (
        Voice(hertz, breath=0.15, waver=0.25, waver_speed=speed).say(moan)
        for hertz, speed in ((146.8, 4.1), (220, 5.3))
    )
    halo = tone(seconds, vibrato(seconds, 587.3, 5.5, 0.4))
    # The voices are sung long and cut short, to lose their closing fade.
    choir = mix(*throats)[: len(halo)]
    drone = mix(tremolo(choir, 0.5, 0.4), 0.15 * halo, 0.25 * sweep(noise(seconds), 1800, 1.0))
    return reverb(fade(drone, HUM_OVERLAP, HUM_OVERLAP), 1.2, 0.3)


@EFFECTS.add(-18)
def split() -> Signal:
    stretch = sweep(creak(0.26, (50, 320), 350), (400, 1800), 1.5)
    halves = mix(bubble(300), 0.6 * boing(196, 0.45), at(0.13, mix(bubble(450), 0.6 * boing(294, 0.5))))
    return reverb(mix(0.7 * stretch, 0.3 * bubbling(700, 0.5, 9), at(0.22, halves)))


@EFFECTS.add(-20)
def blink() -> Signal:
    zip_away = fade(tone(0.11, (400, 3200), (1, 0.3)), 0.01, 0.02)
    poof = mix(whoosh(0.3, (2200, 500), (1, 0.5, 0), 2.2), 0.6 * bubble(600, 0.07), 0.2 * strike(METAL, 2349))
    return reverb(
        mix(0.4 * echo(zip_away, 0.07, 0.4), at(0.1, poof), 0.3 * at(0.12, sparkle(0.3, 6))), 0.9, 0.25
    )
