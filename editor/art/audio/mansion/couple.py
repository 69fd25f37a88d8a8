"""The couple: Cecil the groom and Arabella the bride."""

from dataclasses import replace

from audio.kit import instruments
from audio.kit.catalogue import Effects
from audio.kit.foley import METAL, WOOD, burst, clatter, creak, latch, rustle, scatter, strike, thump, whoosh
from audio.kit.instruments import phrase
from audio.kit.signals import Signal, at, frames, mix, shape, tremolo
from audio.kit.voice import Syllable, Voice, chuckle
from audio.mansion.mischief import gulp
from audio.mansion.voices import ATTACK, LAUGH, SPEECH, SWELL, WINDUP, haunt, speech, warning

EFFECTS = Effects()

CECIL = Voice(196, tract=1.08, breath=0.25, waver=0.8, waver_speed=11)
ARABELLA = Voice(350, tract=1.22, breath=0.14, growl=0.2, waver=0.35)
ENRAGED = replace(ARABELLA, growl=0.55)


@EFFECTS.add(SPEECH)
def cecil_voice() -> Signal:
    """The tune of 'b-b-but I say', and his voice cracks."""
    stammer = (Syllable("ba", 0.06, pitch, 0.7, 0.06) for pitch in (2, 3, 2))
    return speech(
        CECIL.say(
            *stammer,
            Syllable("ai", 0.13, (2, 4), 0.8),
            Syllable("seei", 0.34, (5, 6, 15, 13), (0.9, 1, 0.7, 0.3)),
        )
    )


@EFFECTS.add(LAUGH - 1)
def cecil_laugh() -> Signal:
    """It is not funny, and he knows it."""
    titter = CECIL.say(
        Syllable("a", 0.08, 4, 0.7), *chuckle("he", 0.07, (9, 11, 10, 13), 0.05), Syllable("heu", 0.3, (9, 1))
    )
    return haunt(titter, 0.6 * at(1.0, gulp()))


@EFFECTS.add(WINDUP)
def cecil_windup() -> Signal:
    """A trunk gets away from him: the strap strains and his knees knock."""
    wail = CECIL.say(Syllable("uooaa", 0.98, (0, 3, 9, 17), SWELL))
    knees = scatter(0.88, 14, lambda pitch: strike(WOOD, 900 * pitch**0.2, 0.05), SWELL)
    return warning(wail, 0.45 * knees, 0.35 * shape(creak(0.95, (30, 150), 560), SWELL))


@EFFECTS.add(ATTACK)
def cecil_attack() -> Signal:
    trunk = mix(thump(85, 0.3), 0.7 * strike(WOOD, 190, 0.2), 0.4 * at(0.03, latch(1500)))
    yelp = CECIL.say(Syllable("uaai", 0.28, (12, 19, 14)))
    tumbling = tremolo(whoosh(0.5, (1400, 450)), 9, 0.8)
    contents = mix(clatter(WOOD, 330, 0.4, 5), 0.4 * clatter(METAL, 1900, 0.4, 5))
    return haunt(trunk, 0.8 * yelp, 0.6 * tumbling, 0.4 * at(0.2, contents))


@EFFECTS.add(SPEECH + 1)
def arabella_voice() -> Signal:
    """The tune of 'ninety years, Cecil', with a tapping foot."""
    reproach = ARABELLA.say(
        Syllable("maai", 0.24, (1, 7, 6), (0.8, 1, 0.8), 0.02),
        Syllable("ti", 0.08, 3, 0.7, 0.04),
        Syllable("iier", 0.3, (4, 8, -1), (0.9, 1, 0.6), 0.1),
        Syllable("se", 0.11, (1, 0), 0.8, 0.1),
        Syllable("sel", 0.14, (-4, -7), 0.6),
    )
    return speech(reproach, *(0.2 * at(time, strike(WOOD, 620, 0.06)) for time in (0.74, 1.04, 1.34)))


@EFFECTS.add(LAUGH)
def arabella_laugh() -> Signal:
    """One bark of scorn, then her march's two stamps and a leap."""
    scorn = ARABELLA.say(
        Syllable("haa", 0.2, (9, 12, 4), pause=0.18),
        *chuckle("ha", 0.13, (3, 3), 0.13),
        Syllable("haa", 0.34, (10, 11, 11), pause=0.04),
        Syllable("haa", 0.26, (9, 7, 0)),
    )
    return haunt(scorn)


@EFFECTS.add(WINDUP)
def arabella_windup() -> Signal:
    """She wrings a bouquet by the neck, and the organ takes her side."""
    seething = ENRAGED.say(Syllable("rrreaa", 0.98, (-5, -2, 5, 13), SWELL))
    stops = phrase(instruments.ORGAN, "f D4+D5:4' D4+D5' D4+G#4+F5+Bb5", 170)[: frames(1)]
    return warning(seething, 0.5 * shape(stops, SWELL), 0.45 * shape(rustle(0.88, 2200), SWELL))


@EFFECTS.add(ATTACK + 1)
def arabella_attack() -> Signal:
    swipe = mix(burst(0.1, 700, 6500), 0.8 * thump(105, 0.22), whoosh(0.4, (3000, 700), (1, 0.9, 0.4, 0)))
    shout = ENRAGED.say(Syllable("hiaa", 0.34, (11, 14, 6)))
    chord = phrase(instruments.ORGAN, "ff D4+F4+A4+D5:16")
    return haunt(0.8 * swipe, shout, 0.4 * chord, 0.5 * at(0.12, rustle(0.6, 2600)))
