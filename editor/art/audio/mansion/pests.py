"""The later chapters' ghosts: the Looking-Glass Footman, the Weathercock and the Gatecrasher."""

from audio.kit.catalogue import Effects
from audio.kit.filters import bandpass, echo, reverb
from audio.kit.foley import (
    GLASS,
    METAL,
    bubble,
    bubbling,
    burst,
    clatter,
    creak,
    rustle,
    strike,
    thump,
    whoosh,
)
from audio.kit.signals import (
    Contour,
    Signal,
    at,
    fade,
    mix,
    normalise,
    saturate,
    sawtooth,
    shape,
    tone,
    tremolo,
    vibrato,
)
from audio.kit.voice import Syllable, Voice, chuckle
from audio.mansion.voices import ATTACK, LAUGH, SWELL, WINDUP, haunt, in_helmet, warning

EFFECTS = Effects()

FOOTMAN = Voice(156, tract=1.0, breath=0.05, waver=0.1)
COCKEREL = Voice(520, tract=1.45, breath=0.15, growl=0.5, waver=0.25, waver_speed=17)
BORE = Voice(132, tract=0.96, breath=0.2, growl=0.45, waver=0.6)


def behind_glass(*syllables: Syllable) -> Signal:
    return normalise(echo(FOOTMAN.say(*syllables), 0.00085, 0.7, 10))


def wet_finger(seconds: float, hertz: Contour) -> Signal:
    """The rim of a glass, rubbed."""
    return fade(tremolo(tone(seconds, hertz, (1, 0.15, 0.08)), 7, 0.4), 0.05, 0.1)


@EFFECTS.add(LAUGH - 1)
def faceless_laugh() -> Signal:
    """He has no mouth to open, and his reflection laughs it back."""
    smirk = behind_glass(*chuckle("hm", 0.11, (4, 7, 5), 0.07), Syllable("hmum", 0.3, (9, 7, 0)))
    return haunt(smirk, 0.35 * at(0.8, smirk[::-1]), 0.15 * at(0.55, strike(GLASS, 2349)))


@EFFECTS.add(WINDUP)
def faceless_windup() -> Signal:
    hum = behind_glass(Syllable("mmuue", 0.98, (-2, 1, 7, 14), SWELL))
    rim = shape(wet_finger(0.98, (1175, 1320, 2349)), SWELL)
    return warning(hum, 0.35 * rim, 0.3 * clatter(GLASS, 3200, 0.85, 14, SWELL))


@EFFECTS.add(ATTACK)
def faceless_attack() -> Signal:
    pane = mix(burst(0.15, 1800, 10_000), 0.7 * strike(GLASS, 1320, 0.4), 0.7 * thump(120, 0.18))
    huff = behind_glass(Syllable("hmem", 0.22, (12, 13, 4)))
    return haunt(
        pane, 0.8 * huff, 0.5 * whoosh(0.35, (4500, 1500)), 0.5 * at(0.03, clatter(GLASS, 3400, 0.5, 16))
    )


def crow() -> Signal:
    return saturate(
        COCKEREL.say(
            Syllable("ko", 0.11, (-4, 0), 0.7, 0.05),
            Syllable("ka", 0.09, (1, 2), 0.8, 0.05),
            Syllable("due", 0.17, (3, 6), 0.9, 0.0),
            Syllable("le", 0.09, (4, 3), 0.7),
            Syllable("deaaou", 0.85, (4, 7, 7, 7, 6, 5, -2), (0.9, 1, 1, 0.8, 0.3)),
        ),
        2,
    )


@EFFECTS.add(-18)
def cock_crow() -> Signal:
    """A live bird, across the garden."""
    return reverb(echo(crow(), 0.31, 0.16, 2), 1.4, 0.22)


@EFFECTS.add(LAUGH)
def guster_laugh() -> Signal:
    """A cackle in a tin throat, as he swings on his spindle."""
    clucks = COCKEREL.say(*chuckle("bo", 0.06, (-7, -7, -5, -4), 0.07), Syllable("kaaa", 0.42, (2, 7, 6, 0)))
    spindle = mix(creak(0.3, (120, 330), 1100, METAL), at(0.95, creak(0.35, (340, 110), 1100, METAL)))
    return haunt(in_helmet(clucks), 0.35 * spindle)


@EFFECTS.add(WINDUP)
def guster_windup() -> Signal:
    """He spins up on a rusty spindle, and the wind gathers."""
    spindle = tremolo(shape(creak(0.95, (70, 480), 1000, METAL), SWELL), (5, 15), 0.7)
    breath = in_helmet(COCKEREL.say(Syllable("rrooa", 0.98, (-10, -7, -1, 6), SWELL)))
    return warning(0.8 * breath, 0.7 * spindle, 0.7 * whoosh(0.95, (350, 1500), SWELL, 0.6))


@EFFECTS.add(ATTACK)
def guster_attack() -> Signal:
    squawk = in_helmet(COCKEREL.say(Syllable("kaaou", 0.4, (5, 9, 8, 1))))
    gust = mix(
        whoosh(0.95, (1800, 900, 300), (1, 1, 0.6, 0), 2.2), 0.5 * whoosh(0.95, (1300, 600), octaves=0.1)
    )
    return haunt(0.7 * squawk, gust, 0.5 * strike(METAL, 640, 0.25), 0.5 * thump(85, 0.25))


def blower(seconds: float, hertz: Contour) -> Signal:
    """A paper party blower: a reed, and the crackle of its tongue unrolling."""
    reed = bandpass(sawtooth(seconds, vibrato(seconds, hertz, 31, 0.25)), 900, 4500)
    return normalise(mix(fade(saturate(reed, 2), 0.015, 0.04), 0.3 * rustle(0.15)))


def cork() -> Signal:
    return normalise(mix(bubble(380, 0.08), 0.6 * thump(190, 0.08), 0.6 * burst(0.02, 800, 5000)))


@EFFECTS.add(LAUGH)
def crasher_laugh() -> Signal:
    """He brays at his own joke, and toots in case you missed it."""
    bray = BORE.say(Syllable("baa", 0.22, (6, 12, 10)), *chuckle("hoa", 0.15, (11, 9, 10, 6), 0.06))
    return haunt(bray, 0.5 * at(1.15, blower(0.35, (400, 470, 466, 420))))


@EFFECTS.add(WINDUP)
def crasher_windup() -> Signal:
    """He shakes the bottle and thumbs the cork."""
    wahey = BORE.say(Syllable("uooei", 0.98, (0, 3, 8, 15), SWELL))
    squeak = shape(creak(0.95, (90, 620), 1250), SWELL)
    toot = shape(blower(0.95, (280, 350, 560)), SWELL)
    return warning(wahey, 0.3 * toot, 0.35 * squeak, 0.25 * bubbling(900, 0.85, 16, SWELL))


@EFFECTS.add(ATTACK)
def crasher_attack() -> Signal:
    fizz = mix(whoosh(0.7, (6000, 3500), (1, 0.7, 0.4, 0)), 0.5 * bubbling(1800, 0.6, 18))
    hey = BORE.say(Syllable("heei", 0.3, (12, 15, 9)))
    toot = blower(0.4, (440, 523, 520, 460))
    return haunt(1.4 * cork(), 0.35 * at(0.03, fizz), 0.6 * at(0.06, hey), 0.45 * at(0.12, toot))
