"""The family upstairs: Lavinia the lady of the house, Pip the page boy and Septimus the astronomer."""

from dataclasses import replace

from audio.kit import instruments
from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import (
    BELL,
    METAL,
    WOOD,
    burst,
    clatter,
    ratchet,
    slide_whistle,
    sparkle,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import phrase
from audio.kit.signals import Signal, at, mix, normalise, shape, tone, tremolo
from audio.kit.voice import Syllable, Voice, chuckle
from audio.mansion.residents import pearls
from audio.mansion.voices import ATTACK, LAUGH, SPEECH, SWELL, WINDUP, haunt, speech, warning, wheeze

EFFECTS = Effects()

LAVINIA = Voice(275, tract=1.17, breath=0.22, waver=0.55, waver_speed=5)
PIP = Voice(440, tract=1.48, breath=0.12, growl=0.08, waver=0.1)
SEPTIMUS = Voice(165, tract=1.02, breath=0.6, growl=0.35, waver=1.2, waver_speed=8.5)


def fan() -> Signal:
    """The ribs run open, and the silk snaps taut."""
    ribs = mix(*(at(0.011 * rib, strike(WOOD, 1500 + 110 * rib, 0.025)) for rib in range(9)))
    taut = mix(burst(0.09, 700, 6000), 0.6 * thump(210, 0.1))
    return normalise(mix(0.4 * ribs, 0.5 * whoosh(0.12, (1200, 3600), (0.5, 1, 0.7)), at(0.1, taut)))


@EFFECTS.add(-20)
def fan_snap() -> Signal:
    return reverb(mix(fan(), 0.3 * at(0.14, tremolo(whoosh(0.25, (1500, 700)), 13))), 0.5, 0.12)


@EFFECTS.add(SPEECH)
def lavinia_voice() -> Signal:
    """The tune of 'five more minutes, darling', drawled."""
    return speech(
        LAVINIA.say(
            Syllable("haai", 0.25, (4, 9, 8), (0.7, 1, 0.8), 0.02),
            Syllable("mor", 0.15, (6, 5), 0.8, 0.01),
            Syllable("mi", 0.08, 7, 0.8, 0.01),
            Syllable("mi", 0.09, (3, 1), 0.6, 0.08),
            Syllable("daa", 0.28, (2, 4, -2), (0.8, 0.9, 0.7), 0.0),
            Syllable("lim", 0.2, (-4, -4, -1), (0.6, 0.5, 0.2)),
        )
    )


@EFFECTS.add(LAUGH)
def lavinia_laugh() -> Signal:
    """She has practised it, up the scale and down again."""
    trill = LAVINIA.say(
        Syllable("aa", 0.2, (5, 11), (0.6, 1)),
        *chuckle("ha", 0.075, (12, 14, 16, 14, 12, 9), 0.04),
        Syllable("haam", 0.4, (9, 7, 0)),
    )
    return haunt(trill, 0.15 * at(0.25, pearls(1.0)))


@EFFECTS.add(WINDUP)
def lavinia_windup() -> Signal:
    """She is affronted, and swings her pearls like a sling."""
    affront = LAVINIA.say(Syllable("hooaa", 0.98, (-2, 1, 7, 15), SWELL))
    sling = tremolo(whoosh(0.95, (900, 3200), SWELL), (5, 13), 0.9)
    return warning(affront, 0.5 * sling, 0.6 * shape(pearls(0.88), SWELL))


@EFFECTS.add(ATTACK)
def lavinia_attack() -> Signal:
    string = mix(burst(0.06, 1500, 8000), 0.5 * thump(160, 0.12))
    begone = LAVINIA.say(Syllable("baaa", 0.3, (13, 15, 6)))
    spill = mix(pearls(0.9), 0.7 * at(0.03, pearls(0.5)))
    return haunt(string, 0.8 * begone, 0.5 * whoosh(0.35, (3800, 1200)), 0.6 * at(0.08, spill))


@EFFECTS.add(SPEECH)
def pip_voice() -> Signal:
    """The tune of 'it wasn't me'."""
    return speech(
        PIP.say(
            Syllable("i", 0.07, 0, 0.6, 0.04),
            Syllable("uo", 0.15, (2, 6, 5), 1, 0.02),
            Syllable("dem", 0.09, (3, 2), 0.7, 0.02),
            Syllable("miii", 0.36, (3, 9, 2, 5), (0.8, 1, 0.8, 0.4)),
        )
    )


@EFFECTS.add(LAUGH)
def pip_laugh() -> Signal:
    """The taunt from his quarrel with Pop, which he cannot finish for giggling."""
    taunt = PIP.say(
        *(
            Syllable("mea", seconds, pitch)
            for seconds, pitch in ((0.1, -2), (0.16, 2), (0.08, 1), (0.16, 2), (0.16, 7))
        ),
        *chuckle("hi", 0.06, (9, 11, 9, 7, 5), 0.035),
    )
    return haunt(taunt)


@EFFECTS.add(WINDUP)
def pip_windup() -> Signal:
    """He piles the blocks higher and higher."""
    strain = PIP.say(Syllable("mmeei", 0.98, (-5, -2, 3, 11), SWELL))
    pile = mix(*(at(0.12 * block, strike(WOOD, 480 * 1.13**block, 0.1)) for block in range(7)))
    return warning(0.8 * strain, 0.8 * shape(pile, SWELL), 0.2 * slide_whistle(1.0, (600, 1900)))


@EFFECTS.add(ATTACK)
def pip_attack() -> Signal:
    kick = mix(strike(WOOD, 420, 0.12), 0.7 * thump(130, 0.16))
    yah = PIP.say(Syllable("iaa", 0.24, (7, 11, 4)))
    return haunt(kick, 0.7 * yah, 0.4 * whoosh(0.3, (2200, 800)), 0.8 * at(0.1, clatter(WOOD, 760, 0.55, 11)))


@EFFECTS.add(SPEECH)
def septimus_voice() -> Signal:
    """The tune of 'eh? any minute now'."""
    mutter = SEPTIMUS.say(
        Syllable("ee", 0.2, (1, 9), (0.8, 1), 0.16),
        Syllable("e", 0.1, 6, 0.8, 0.01),
        Syllable("mi", 0.08, 5, 0.7, 0.01),
        Syllable("mi", 0.09, 4, 0.7, 0.01),
        Syllable("mi", 0.08, 2, 0.6, 0.04),
        Syllable("maau", 0.36, (4, 5, -3), (0.9, 0.8, 0.3)),
    )
    return speech(mutter, 0.15 * at(1.15, wheeze(0.2, (1500, 1900))))


@EFFECTS.add(LAUGH)
def septimus_laugh() -> Signal:
    cackle = SEPTIMUS.say(*chuckle("he", 0.1, (12, 11, 9, 7, 6), 0.06))
    last = SEPTIMUS.say(Syllable("hoou", 0.3, (14, 12, 5)))
    return haunt(cackle, 0.5 * at(0.82, wheeze(0.32, (800, 1300))), 0.8 * at(1.16, last))


@EFFECTS.add(WINDUP)
def septimus_windup() -> Signal:
    """He cranks the orrery until the planets hum."""
    effort = SEPTIMUS.say(Syllable("hooee", 0.98, (0, 3, 8, 15), SWELL))
    orbit = tremolo(shape(tone(0.95, (294, 880), (1, 0.4, 0.3)), SWELL), (4, 14), 0.8)
    return warning(0.9 * effort, 0.45 * orbit, 0.5 * ratchet(0.88, (10, 34), (900, 1800)))


@EFFECTS.add(ATTACK)
def septimus_attack() -> Signal:
    """A brass planet leaves its arm, and rings as it goes by."""
    release = mix(0.7 * strike(METAL, 440, 0.2), 0.8 * thump(90, 0.25), 0.7 * strike(BELL, 294, 0.9))
    passing = tremolo(whoosh(0.65, (1500, 350), (0.8, 1, 0.5, 0), 0.9), (14, 7), 0.7)
    hup = SEPTIMUS.say(Syllable("haa", 0.24, (13, 15, 8)))
    stars = mix(phrase(instruments.CELESTA, "f A6:32 E6 D6 A5"), 0.5 * sparkle(0.4, 5))
    return haunt(release, 0.8 * passing, 0.8 * hup, 0.25 * at(0.08, stars))


@EFFECTS.add(-17)
def sneeze() -> Signal:
    """Two false starts. The sneeze itself comes at 0.9 s."""
    tickle = SEPTIMUS.say(
        Syllable("haa", 0.22, (2, 6), (0.3, 0.6), 0.1), Syllable("haaa", 0.36, (5, 9, 14), (0.4, 0.7, 1))
    )
    choo = replace(SEPTIMUS, waver=0.2, breath=0.9).say(Syllable("iuuu", 0.38, (19, 14, 4), (1, 0.8, 0.2)))
    blast = mix(burst(0.28, 1800, 6500), 0.4 * thump(140, 0.12), 0.9 * at(0.07, choo))
    return reverb(mix(0.4 * tickle, at(0.9, blast)), 0.9, 0.16)
