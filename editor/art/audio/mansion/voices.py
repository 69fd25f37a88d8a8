"""Each ghost's laugh, wind-up and attack. All wind-ups rise and swell, so a player learns one warning."""

from dataclasses import replace

from audio.kit.catalogue import Effects
from audio.kit.filters import echo, reverb, sweep
from audio.kit.foley import (
    CHINA,
    METAL,
    WOOD,
    boing,
    bubbling,
    burst,
    clatter,
    creak,
    ratchet,
    rustle,
    scatter,
    slide_whistle,
    sparkle,
    strike,
    thump,
    whoosh,
)
from audio.kit.signals import (
    Contour,
    Signal,
    at,
    decay,
    fade,
    frames,
    mix,
    noise,
    normalise,
    shape,
    tone,
    tremolo,
    vibrato,
)
from audio.kit.voice import Syllable, Voice, chuckle

EFFECTS = Effects()
LAUGH, WINDUP, ATTACK = -19, -16, -15
SPEECH = -21
WINDUP_SECONDS = 0.9
SWELL = (0.45, 0.6, 0.8, 1, 1)

KNIGHT = Voice(125, tract=0.92, growl=0.25, waver=0.4)
COOK = Voice(330, tract=1.2, breath=0.2, growl=0.45, waver=0.6, waver_speed=9)
BRIDE = Voice(520, tract=1.3, breath=0.45, waver=0.6, waver_speed=6.5)
MAGICIAN = Voice(185, tract=1.06, breath=0.08, waver=0.9, waver_speed=7)
JELLY = Voice(400, tract=1.5, breath=0.03, waver=2.2, waver_speed=13)
BUTLER = Voice(68, tract=0.74, breath=0.12, growl=0.55, waver=0.15)
CHAPERONE = Voice(290, tract=1.22, breath=0.12, growl=0.12, waver=0.7, waver_speed=7.5)
LAMP_BOY = Voice(300, tract=1.38, breath=1.1, growl=0.35, waver=0.3)


def haunt(*layers: Signal) -> Signal:
    return reverb(mix(*layers), 1.1, 0.13)


def speech(*layers: Signal) -> Signal:
    """Drier than a laugh, so that one line does not ring on into the next."""
    return reverb(mix(*layers), 0.5, 0.1)


def warning(*layers: Signal) -> Signal:
    """A glint catches the ear at once; the rest is nearly dry and stops just as the attack is due."""
    sound = mix(normalise(mix(*layers)), 0.4 * strike(METAL, 1661, 0.3))
    return fade(reverb(sound, 0.4, 0.1)[: frames(WINDUP_SECONDS)], 0, 0.04)


def in_helmet(voice: Signal) -> Signal:
    return normalise(echo(voice, 0.0031, 0.6, 8))


def in_jelly(voice: Signal) -> Signal:
    return tremolo(voice, 26, 0.6)


@EFFECTS.add(LAUGH)
def charger_laugh() -> Signal:
    guffaw = KNIGHT.say(*chuckle("hoa", 0.17, (5, 7, 4), 0.07), Syllable("haa", 0.45, (9, 7, -1)))
    return haunt(in_helmet(guffaw), 0.14 * clatter(METAL, 900, 1.0, 7, 1))


@EFFECTS.add(WINDUP)
def charger_windup() -> Signal:
    roar = in_helmet(KNIGHT.say(Syllable("hrroa", 0.95, (-3, 0, 5, 12), SWELL)))
    pawing = (at(time, mix(thump(110, 0.12), 0.7 * strike(METAL, 520, 0.15))) for time in (0, 0.3, 0.53, 0.7))
    return warning(roar, 0.4 * mix(*pawing))


@EFFECTS.add(ATTACK)
def charger_attack() -> Signal:
    cry = in_helmet(KNIGHT.say(Syllable("iaaa", 0.6, (12, 14, 12, 6))))
    return haunt(cry, 0.8 * whoosh(0.7, (500, 1800, 300)), 0.3 * clatter(METAL, 700, 0.6, 9), 0.6 * thump(80))


@EFFECTS.add(LAUGH)
def thrower_laugh() -> Signal:
    cackle = chuckle("kea", 0.085, (10, 9, 7, 6, 4, 2))
    return haunt(COOK.say(Syllable("iea", 0.28, (3, 11, 12)), *cackle, Syllable("hea", 0.25, (3, -4))))


@EFFECTS.add(WINDUP)
def thrower_windup() -> Signal:
    scold = COOK.say(Syllable("uooi", 0.98, (-4, -1, 4, 11), SWELL))
    plates = clatter(CHINA, 1600, 0.85, 14, (0.5, 1))
    return warning(scold, 0.5 * plates, 0.5 * tremolo(whoosh(0.95, (600, 2000), SWELL), (5, 14)))


@EFFECTS.add(ATTACK)
def thrower_attack() -> Signal:
    spinning = tremolo(whoosh(0.55, (2600, 900)), 24, 0.8)
    return haunt(
        COOK.say(Syllable("hiaa", 0.24, (10, 12, 3))), 0.8 * spinning, 0.4 * strike(CHINA, 1400, 0.5)
    )


@EFFECTS.add(LAUGH - 2)
def shy_laugh() -> Signal:
    titter = BRIDE.say(
        *chuckle("hi", 0.08, (5, 7, 5, 3), 0.06), Syllable("hiuu", 0.5, (4, 2, -4), (0.7, 0.5, 0.1))
    )
    return haunt(echo(titter, 0.19, 0.25, 2))


@EFFECTS.add(WINDUP)
def shy_windup() -> Signal:
    sobs = (Syllable("hu", 0.1, (pitch, pitch + 3), 0.55, 0.06) for pitch in (-5, -3))
    whimper = BRIDE.say(*sobs, Syllable("huei", 0.66, (-2, 2, 9), SWELL))
    return warning(whimper, 0.45 * whoosh(0.95, (1200, 4500), SWELL))


@EFFECTS.add(ATTACK)
def shy_attack() -> Signal:
    """Three of her at once, a semitone and a tritone apart."""
    shriek = Syllable("iaaae", 0.8, (8, 13, 12, 12, 5), (1, 1, 0.9, 0.4))
    throats = (replace(BRIDE, hertz=BRIDE.hertz * ratio, growl=0.3).say(shriek) for ratio in (1, 1.06, 0.707))
    return haunt(*throats, whoosh(0.8, (3500, 1500), (0.8, 1, 0.5, 0)), 0.8 * thump(90))


@EFFECTS.add(LAUGH)
def blinker_laugh() -> Signal:
    gloat = MAGICIAN.say(
        Syllable("muua", 0.36, (-3, 0, 8), (0.5, 0.8, 1)),
        *chuckle("ha", 0.11, (9, 7, 5, 4)),
        Syllable("haa", 0.36, (7, 5, -3)),
    )
    return haunt(echo(gloat, 0.14, 0.25, 3))


@EFFECTS.add(WINDUP)
def blinker_windup() -> Signal:
    spell = MAGICIAN.say(
        Syllable("a", 0.11, 0, 0.6),
        Syllable("la", 0.13, 3, 0.7),
        Syllable("ka", 0.1, 6, 0.8),
        Syllable("saaa", 0.5, (7, 10, 14), (0.8, 1, 1), 0),
    )
    drum_roll = scatter(0.9, 28, lambda pitch: burst(0.08, 250 * pitch, 6000), SWELL)
    return warning(spell, 0.4 * drum_roll, 0.2 * sparkle(0.85, 10, SWELL))


@EFFECTS.add(ATTACK)
def blinker_attack() -> Signal:
    flourish = MAGICIAN.say(Syllable("ta", 0.09, 9), Syllable("daa", 0.36, (14, 14, 9)))
    bolt = mix(0.6 * decay(tone(0.4, (2800, 500, 200), (1, 0.5, 0.3))), 0.7 * burst(0.25, 500, 7000))
    return haunt(flourish, bolt, 0.5 * thump(110), 0.25 * sparkle(0.5, 8))


@EFFECTS.add(LAUGH)
def splitter_laugh() -> Signal:
    burble = JELLY.say(*chuckle("blu", 0.1, (0, 5, 2, 7, 4), 0.025), Syllable("blii", 0.32, (7, 12, 9)))
    return haunt(in_jelly(burble), 0.3 * bubbling(500, 0.9, 9))


@EFFECTS.add(WINDUP)
def splitter_windup() -> Signal:
    gargle = in_jelly(JELLY.say(Syllable("bluuoei", 0.98, (-9, -5, 1, 9), SWELL)))
    return warning(gargle, 0.45 * bubbling(450, 0.88, 18, SWELL), 0.2 * slide_whistle(1.0, (300, 1300)))


@EFFECTS.add(ATTACK)
def splitter_attack() -> Signal:
    splat = mix(whoosh(0.2, (2600, 400), (1, 0.6, 0), 1.2), 0.7 * thump(130, 0.2))
    cry = in_jelly(JELLY.say(Syllable("bleaa", 0.36, (9, 7, -3))))
    return haunt(splat, cry, 0.5 * boing(150, 0.6), 0.35 * at(0.1, bubbling(700, 0.4, 7)))


@EFFECTS.add(LAUGH)
def slammer_laugh() -> Signal:
    return haunt(BUTLER.say(*chuckle("hoa", 0.26, (5, 3), 0.13), Syllable("hoar", 0.55, (3, 1, -4))))


@EFFECTS.add(WINDUP)
def slammer_windup() -> Signal:
    heave = BUTLER.say(Syllable("hmroaa", 0.98, (-1, 2, 7, 14), SWELL))
    strain = shape(creak(0.95, (18, 120), 380), SWELL)
    return warning(heave, 0.4 * strain, 0.15 * ratchet(0.88, (8, 30), (700, 1400)))


@EFFECTS.add(ATTACK + 1)
def slammer_attack() -> Signal:
    floor = mix(thump(52, 0.9), 0.8 * strike(WOOD, 105, 0.45), 0.7 * burst(0.35, 150, 2500))
    debris = mix(0.3 * clatter(WOOD, 420, 0.55, 9), 0.1 * clatter(CHINA, 2000, 0.6, 8))
    return haunt(floor, 0.8 * BUTLER.say(Syllable("daa", 0.34, (12, 8, 0))), at(0.12, debris))


def tut() -> Signal:
    """The tongue leaves the teeth, and the mouth rings behind it."""
    return normalise(mix(burst(0.05, 2800, 7500), 0.7 * decay(sweep(noise(0.07), (2300, 1500), 0.3))))


def parasol() -> Signal:
    """The catch slips and the silk snaps taut."""
    taut = mix(thump(170, 0.14), 0.8 * burst(0.09, 400, 3500))
    return mix(
        0.4 * strike(METAL, 2100, 0.04), 0.6 * whoosh(0.11, (700, 2200), (0.4, 1, 0.6)), at(0.08, taut)
    )


@EFFECTS.add(LAUGH - 1)
def guarder_laugh() -> Signal:
    """Three tuts, and a titter that never opens its mouth."""
    titter = CHAPERONE.say(*chuckle("hm", 0.09, (7, 9, 7), 0.05), Syllable("hmum", 0.3, (10, 8, 0)))
    return haunt(*(at(0.17 * count, tut()) for count in range(3)), 0.3 * at(0.56, titter))


@EFFECTS.add(WINDUP)
def guarder_windup() -> Signal:
    outrage = CHAPERONE.say(Syllable("uoooe", 0.74, (-3, 0, 5, 12), SWELL))
    twirl = tremolo(whoosh(0.95, (700, 2600), SWELL), (7, 20))
    return warning(1.3 * tut(), 1.3 * at(0.12, tut()), at(0.22, outrage), 0.45 * twirl)


@EFFECTS.add(ATTACK)
def guarder_attack() -> Signal:
    shoo = CHAPERONE.say(Syllable("suu", 0.3, (12, 13, 5)))
    rap = mix(strike(WOOD, 520, 0.1), 0.7 * thump(110, 0.18))
    return haunt(parasol(), 0.8 * shoo, 0.7 * whoosh(0.3, (3200, 700), (0.7, 1, 0)), at(0.14, rap))


def wheeze(seconds: float, hertz: Contour, swell: Contour = (0.3, 1, 0.8, 0)) -> Signal:
    """Air through a tight chest, which whistles on two notes that disagree."""
    pitch = vibrato(seconds, hertz, 11, 0.3)
    whistles = mix(sweep(noise(seconds), pitch, 0.05), 0.6 * sweep(noise(seconds), pitch * 1.37, 0.05))
    return normalise(fade(shape(whistles + 0.5 * sweep(noise(seconds), 2 * pitch, 1.5), swell), 0.01, 0.02))


@EFFECTS.add(LAUGH)
def snuffer_laugh() -> Signal:
    snicker = LAMP_BOY.say(*chuckle("hie", 0.07, (7, 7, 5, 5, 3, 2), 0.05))
    cough = LAMP_BOY.say(Syllable("kra", 0.11, (-2, -7), (1, 0.6, 0.2)))
    return haunt(snicker, 0.8 * at(0.74, wheeze(0.38, (1000, 1500))), 0.8 * at(1.16, cough))


@EFFECTS.add(WINDUP)
def snuffer_windup() -> Signal:
    """He and the bellows breathe in together."""
    gasp = LAMP_BOY.say(Syllable("huoei", 0.98, (-5, -1, 4, 11), SWELL))
    leather = shape(creak(0.95, (25, 130), 520), SWELL)
    return warning(
        0.8 * gasp, 0.8 * wheeze(0.95, (650, 1900), SWELL), 0.35 * leather, 0.15 * rustle(0.8, 1200)
    )


@EFFECTS.add(ATTACK)
def snuffer_attack() -> Signal:
    """The boards clap shut, the gust goes by, and a flame gutters out."""
    boards = mix(0.7 * strike(WOOD, 280, 0.1), 0.7 * thump(95, 0.25))
    gust = whoosh(0.65, (2200, 900, 350), (1, 0.9, 0.6, 0), 2.2)
    gutter = tremolo(whoosh(0.35, (500, 220), (0.6, 1, 0)), (30, 14), 0.9)
    puff = LAMP_BOY.say(Syllable("buuu", 0.3, (9, 6, -2)))
    return haunt(
        boards, 1.2 * gust, 0.6 * puff, 0.6 * at(0.3, gutter), 0.25 * at(0.62, wheeze(0.25, (1400, 900)))
    )
