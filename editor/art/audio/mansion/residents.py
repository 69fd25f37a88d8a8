"""The residents: Pomfret the butler, Biscuit the spaniel and Hortensia the dowager."""

from dataclasses import replace

from audio.kit.catalogue import Effects
from audio.kit.foley import (
    BELL,
    CHINA,
    GLASS,
    METAL,
    WOOD,
    boing,
    burst,
    clatter,
    scatter,
    strike,
    thump,
    whoosh,
)
from audio.kit.signals import Signal, at, mix, normalise, shape, tremolo
from audio.kit.voice import Syllable, Voice, chuckle
from audio.mansion.voices import ATTACK, LAUGH, SPEECH, SWELL, WINDUP, haunt, speech, warning

EFFECTS = Effects()

POMFRET = Voice(142, tract=1.04, breath=0.06, waver=0.12)
BISCUIT = Voice(390, tract=1.2, breath=0.55, growl=0.45, waver=0.2)
HORTENSIA = Voice(233, tract=1.0, breath=0.1, growl=0.15, waver=1.1, waver_speed=5.5)


def down_the_nose(*syllables: Syllable) -> Signal:
    """A copy that cancels the voice near 1 kHz makes the notch that a nose does."""
    voice = POMFRET.say(*syllables)
    return normalise(mix(voice, 0.75 * at(0.0005, voice)))


def sniff(seconds: float = 0.13) -> Signal:
    swell = (0.2, 0.7, 1, 0)
    return normalise(
        whoosh(seconds, (2200, 4200), swell, 0.7) + 0.5 * whoosh(seconds, (5000, 6500), swell, 0.5)
    )


@EFFECTS.add(SPEECH)
def pomfret_voice() -> Signal:
    """A sniff, then the tune of 'if you say so'."""
    remark = down_the_nose(
        Syllable("im", 0.1, (1, 2), 0.7, 0.02),
        Syllable("du", 0.09, (2, 1), 0.7, 0.02),
        Syllable("lei", 0.23, (5, 8, 4), (0.8, 1, 0.7)),
        Syllable("tourm", 0.33, (0, -4, -4, 0), (0.9, 0.8, 0.4)),
    )
    return speech(0.7 * sniff(), at(0.17, remark))


@EFFECTS.add(LAUGH - 1)
def pomfret_laugh() -> Signal:
    smirk = down_the_nose(*chuckle("hme", 0.1, (7, 5, 4), 0.08), Syllable("hmerm", 0.36, (9, 5, -2)))
    return haunt(smirk, 0.6 * at(1.0, sniff(0.08)), 0.8 * at(1.12, sniff(0.16)))


@EFFECTS.add(WINDUP)
def pomfret_windup() -> Signal:
    """He clears his throat and draws himself up, and the tea things tremble on his tray."""
    ahem = down_the_nose(
        Syllable("a", 0.08, 0, 0.5),
        Syllable("hem", 0.13, (4, 1), 0.6, 0.06),
        Syllable("meaa", 0.68, (0, 4, 9, 15), SWELL),
    )
    return warning(ahem, 0.35 * clatter(CHINA, 2300, 0.88, 24, (0.3, 1)))


@EFFECTS.add(ATTACK)
def pomfret_attack() -> Signal:
    tray = mix(strike(METAL, 370, 0.6), 0.7 * thump(110, 0.2), 0.5 * strike(BELL, 1175, 0.7))
    out = down_the_nose(Syllable("aaau", 0.32, (13, 15, 6)))
    return haunt(0.7 * tray, out, 0.7 * tremolo(whoosh(0.45, (3000, 900)), 19, 0.6))


def bark(pitch: float, seconds: float = 0.13) -> Signal:
    """The jaw opens and shuts, and the pitch goes up and down with it."""
    voice = BISCUIT.say(Syllable("raau", seconds, (pitch - 4, pitch + 3, pitch + 1, pitch - 7), (1, 1, 0.3)))
    return normalise(mix(voice, 0.35 * burst(0.07, 300, 2200)))


def panting(breaths: int) -> Signal:
    pair = (Syllable("ha", 0.07, pause=0.02), Syllable("he", 0.05, level=0.5, pause=0.04))
    return replace(BISCUIT, breath=14).say(*pair * breaths)


def collar(seconds: float) -> Signal:
    return scatter(seconds, int(seconds * 12), lambda pitch: strike(METAL, 3300 * pitch**0.2, 0.12), (1, 0.5))


@EFFECTS.add(SPEECH)
def biscuit_voice() -> Signal:
    question = BISCUIT.say(Syllable("ruaouu", 0.42, (-5, 1, -2, 2, 8), (0.6, 1, 0.8, 0.5)))
    return speech(bark(0), 0.9 * at(0.21, bark(2)), 0.6 * at(0.48, question), 0.1 * collar(0.8))


@EFFECTS.add(LAUGH)
def biscuit_laugh() -> Signal:
    yips = (at(time, bark(pitch, 0.1)) for time, pitch in ((0, 3), (0.17, 5), (0.32, 8)))
    howl = replace(BISCUIT, growl=0.1, breath=0.2).say(Syllable("aruuu", 0.5, (0, 9, 10, 9, 5)))
    return haunt(*yips, 0.6 * at(0.5, howl), 0.4 * at(1.02, panting(3)), 0.12 * collar(1.3))


@EFFECTS.add(WINDUP)
def biscuit_windup() -> Signal:
    """A play growl rises to a whine, while his claws scrabble for a grip."""
    growl = replace(BISCUIT, growl=0.8).say(Syllable("rrruei", 0.98, (-17, -13, -4, 8), SWELL))
    claws = scatter(0.88, 20, lambda pitch: strike(WOOD, 1300 * pitch, 0.03), SWELL)
    return warning(tremolo(growl, (22, 34), 0.55), 0.35 * claws, 0.12 * collar(0.85))


@EFFECTS.add(ATTACK)
def biscuit_attack() -> Signal:
    leap = mix(0.6 * thump(110, 0.2), 0.35 * boing(196, 0.4), 0.5 * whoosh(0.45, (600, 2200, 700)))
    return haunt(bark(-3, 0.2), leap, 0.9 * at(0.24, bark(1, 0.16)), 0.15 * collar(0.5))


def from_the_chest(*syllables: Syllable) -> Signal:
    """A contralto, with an octave below for her bulk."""
    bulk = replace(HORTENSIA, hertz=HORTENSIA.hertz / 2, tract=0.86)
    return normalise(mix(HORTENSIA.say(*syllables), 0.45 * bulk.say(*syllables)))


def pearls(seconds: float) -> Signal:
    return scatter(seconds, int(seconds * 22), lambda pitch: strike(GLASS, 3000 * pitch, 0.03), (1, 0.4))


@EFFECTS.add(SPEECH + 1)
def hortensia_voice() -> Signal:
    """It swoops through an octave, as if somebody had mentioned a handbag."""
    return speech(
        from_the_chest(
            Syllable("a", 0.1, (-2, -1), 0.6, 0.02),
            Syllable("moaa", 0.36, (-1, 8, 11, 6), (0.7, 1, 0.8), 0.02),
            Syllable("de", 0.1, (2, 0), 0.7, 0.02),
            Syllable("boor", 0.36, (0, -4, -3, 2), (1, 0.9, 0.4)),
        )
    )


@EFFECTS.add(LAUGH + 1)
def hortensia_laugh() -> Signal:
    peal = from_the_chest(
        Syllable("oo", 0.3, (2, 10, 12), (0.6, 1, 1)),
        *chuckle("ho", 0.13, (12, 10, 7, 5, 3), 0.05),
        Syllable("hoam", 0.45, (5, 2, -5)),
    )
    return haunt(peal, 0.12 * at(0.3, pearls(1.2)))


@EFFECTS.add(WINDUP)
def hortensia_windup() -> Signal:
    """She goes for her top note, whetting a knife on a fork."""
    aria = from_the_chest(Syllable("mmoaa", 0.98, (-3, 0, 7, 15), SWELL))
    whetting = (at(time, whoosh(0.14, (3200, 5600), octaves=0.12)) for time in (0.05, 0.32, 0.54, 0.72))
    return warning(aria, 0.4 * shape(mix(*whetting), SWELL), 0.12 * pearls(0.85))


@EFFECTS.add(ATTACK + 1)
def hortensia_attack() -> Signal:
    """A fist on the table, and everything on it jumps."""
    table = mix(thump(62, 0.55), 0.8 * strike(WOOD, 130, 0.35), 0.5 * burst(0.2, 200, 3000))
    service = mix(clatter(CHINA, 1700, 0.45, 10), 0.6 * clatter(METAL, 2400, 0.4, 7))
    return haunt(0.9 * table, from_the_chest(Syllable("moaar", 0.5, (9, 14, 12, 2))), 0.3 * at(0.12, service))
