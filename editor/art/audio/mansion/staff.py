"""The residents below stairs: Tilly the scullery maid, Mr. Lees the cellarman and Maestro Tacet."""

from dataclasses import replace

from audio.kit import instruments
from audio.kit.catalogue import Effects
from audio.kit.filters import bandpass, reverb
from audio.kit.foley import (
    GLASS,
    METAL,
    WOOD,
    Material,
    bubbling,
    burst,
    clatter,
    creak,
    scatter,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import phrase
from audio.kit.notation import Figure, Line
from audio.kit.score import LEAD_IN, Player, Score, Section
from audio.kit.signals import Contour, Signal, at, fade, frames, mix, mono, noise, normalise, shape, tremolo
from audio.kit.voice import Syllable, Voice, chuckle
from audio.mansion.voices import ATTACK, LAUGH, SPEECH, SWELL, WINDUP, haunt, speech, warning

EFFECTS = Effects()

TILLY = Voice(410, tract=1.32, breath=0.4, waver=0.45, waver_speed=9)
LEES = Voice(104, tract=0.86, breath=0.14, growl=0.4, waver=1.3, waver_speed=3)
TACET = Voice(172, tract=0.98, breath=0.08, growl=0.22, waver=0.35, waver_speed=8)


def gasp(seconds: float = 0.14) -> Signal:
    return replace(TILLY, breath=9).say(Syllable("hai", seconds, level=(0.3, 1, 0.7)))


@EFFECTS.add(SPEECH)
def tilly_voice() -> Signal:
    """A gasp, then the tune of 'oh, begging your pardon', dwindling."""
    apology = TILLY.say(
        Syllable("ou", 0.12, (6, 9), (1, 0.7), 0.08),
        Syllable("be", 0.07, 4, 0.8, 0.015),
        Syllable("ki", 0.06, 3, 0.7, 0.03),
        Syllable("o", 0.06, 2, 0.6, 0.015),
        Syllable("baa", 0.15, (4, 1), 0.65, 0.02),
        Syllable("dem", 0.17, (-1, 0, 4), (0.5, 0.4, 0.2)),
    )
    return speech(0.4 * gasp(), at(0.19, apology))


@EFFECTS.add(LAUGH - 1)
def tilly_laugh() -> Signal:
    """A giggle gets out, and she shuts her mouth on the rest."""
    giggle = TILLY.say(*chuckle("hi", 0.07, (7, 9, 10, 8, 6), 0.04))
    stifled = TILLY.say(*chuckle("hm", 0.08, (5, 7, 9), 0.05))
    return haunt(giggle, 0.35 * at(0.6, gasp(0.1)), 0.5 * at(0.78, stifled))


@EFFECTS.add(WINDUP)
def tilly_windup() -> Signal:
    """She whirls a dripping sheet, and cannot bear to look."""
    dither = TILLY.say(Syllable("ouuii", 0.98, (-3, 0, 5, 13), SWELL))
    whirl = tremolo(whoosh(0.95, (450, 1900), SWELL), (4, 11), 0.9)
    return warning(0.8 * dither, 0.9 * whirl, 0.25 * bubbling(1100, 0.85, 10, SWELL))


@EFFECTS.add(ATTACK)
def tilly_attack() -> Signal:
    slap = mix(burst(0.12, 500, 6000), 0.7 * thump(150, 0.14))
    flapping = tremolo(whoosh(0.55, (1800, 500), (1, 0.9, 0.6, 0)), (17, 9), 0.8)
    eek = TILLY.say(Syllable("ii", 0.2, (10, 15, 12)))
    return haunt(slap, 0.8 * flapping, 0.6 * at(0.03, eek), 0.3 * at(0.06, bubbling(1300, 0.45, 14)))


def hiccup() -> Signal:
    return replace(LEES, waver=0, growl=0.1).say(Syllable("hi", 0.07, (12, 21), (1, 1, 0.3)))


def rolling(seconds: float, level: Contour) -> Signal:
    """Staves knock on flagstones, and the wine goes round inside."""
    staves = scatter(seconds, int(seconds * 24), lambda pitch: strike(WOOD, 150 * pitch**0.4, 0.14), level)
    rumble = tremolo(shape(normalise(bandpass(noise(seconds), 70, 380)), level), 6, 0.5)
    return normalise(mix(staves, 0.9 * fade(rumble, 0.01, 0.1), 0.2 * bubbling(240, seconds, 6, level)))


@EFFECTS.add(SPEECH)
def lees_voice() -> Signal:
    """The tune of 'perfectly sober', with an interruption."""
    perfectly = LEES.say(
        Syllable("ber", 0.22, (2, 7, 5), pause=0.01),
        Syllable("le", 0.1, (3, 1), 0.7, 0.0),
        Syllable("li", 0.13, (1, 3), 0.7),
    )
    sober = LEES.say(Syllable("sou", 0.25, (5, 7, 2), pause=0.09), Syllable("berr", 0.28, (0, -2, -5)))
    return speech(perfectly, 0.9 * at(0.54, hiccup()), 0.9 * at(0.7, sober))


@EFFECTS.add(LAUGH)
def lees_laugh() -> Signal:
    guffaw = LEES.say(Syllable("haar", 0.3, (4, 10, 8)), *chuckle("hor", 0.14, (8, 5, 6, 1), 0.06))
    return haunt(guffaw, 0.9 * at(1.3, hiccup()), 0.12 * at(1.36, clatter(GLASS, 1500, 0.2, 3)))


@EFFECTS.add(WINDUP)
def lees_windup() -> Signal:
    """He heaves, the rack creaks and the bottles start to slide."""
    heave = LEES.say(Syllable("heeii", 0.98, (-1, 2, 7, 14), SWELL))
    rack = shape(creak(0.95, (18, 45, 130), 230), SWELL)
    return warning(heave, 0.6 * rack, 0.18 * clatter(GLASS, 1500, 0.85, 11, SWELL))


@EFFECTS.add(ATTACK)
def lees_attack() -> Signal:
    drop = mix(thump(66, 0.45), 0.8 * strike(WOOD, 140, 0.3), 0.25 * strike(METAL, 520, 0.2))
    ho = LEES.say(Syllable("hoou", 0.36, (12, 13, 4)))
    return haunt(
        drop, 0.8 * ho, 0.5 * at(0.26, thump(78, 0.3)), 0.8 * at(0.08, rolling(1.4, (1, 0.9, 0.6, 0.05)))
    )


def tap() -> Signal:
    """A baton on a music stand."""
    return normalise(mix(strike(WOOD, 1500, 0.05), 0.4 * strike(METAL, 2100, 0.1)))


@EFFECTS.add(SPEECH)
def tacet_voice() -> Signal:
    """Two taps, then the tune of 'no, no, da capo'."""
    order = TACET.say(
        Syllable("mo", 0.1, (6, 4), 0.8, 0.04),
        Syllable("mo", 0.1, (7, 4), 0.9, 0.09),
        Syllable("da", 0.09, 2, 0.7),
        Syllable("kaa", 0.24, (8, 11, 7), (1, 1, 0.7), 0.05),
        Syllable("bo", 0.15, (0, -5)),
    )
    return speech(0.6 * tap(), 0.6 * at(0.12, tap()), at(0.26, order))


@EFFECTS.add(LAUGH)
def tacet_laugh() -> Signal:
    """Even his scorn is in time, and comes down the chord of D minor."""
    scorn = TACET.say(*chuckle("ha", 0.1, (12, 12, 9, 4), 0.09), Syllable("haam", 0.42, (0, 0, -3)))
    return haunt(scorn, 0.1 * at(0.75, clatter(GLASS, 4200, 0.5, 6)))


@EFFECTS.add(WINDUP)
def tacet_windup() -> Signal:
    """Three taps on the stand, an upbeat, and every bow in the band is shaking."""
    taps = mix(*(at(0.15 * count, tap()) for count in range(3)))
    bows = phrase(instruments.TREMOLO_STRINGS, "mf A3+E4:8 f C#4+G4 ff E4+Bb4 G4+C#5:4", 130)
    upbeat = TACET.say(Syllable("aaem", 0.55, (0, 5, 12), SWELL))
    return warning(taps, 0.8 * shape(bows[: frames(0.95)], SWELL), 0.55 * at(0.42, upbeat))


@EFFECTS.add(ATTACK + 1)
def tacet_attack() -> Signal:
    stab = mix(
        phrase(instruments.BRASS, "ff D3+A3+D4+F4+A4+D5:8>"),
        0.7 * phrase(instruments.STRINGS, "ff D4+A4+F5+D6:8>"),
        0.5 * phrase(instruments.TUBA, "ff D2:8"),
        0.7 * phrase(instruments.TIMPANI, "ff D3:8"),
        0.4 * phrase(instruments.DRUM_KIT, "ff crash+kick:8"),
    )
    return haunt(stab, 0.15 * at(0.08, clatter(GLASS, 3800, 0.5, 10)))


FIDDLE = Player(instruments.VIOLIN, 0)
CELLO = Player(instruments.CELLO, -4)
TUBA = Player(instruments.TUBA, -2)
DRUM = Player(instruments.DRUM_KIT, -6)
STEEL_ROD = Material((1, 2.01, 2.76, 3.98, 4.52, 5.4), 3.2, 0.85, 0.25)

# A bar a second, so that a player can count it. It stops on the leading note.
FIRST_DANCE = Section(
    "D | D7 | G | E7 | D | A7",
    {
        FIDDLE: Line("""
            mp F#4:4> A4 D5 | F#5:2> D5:4 | mf G5:4> D5 B4
            G#5:2> E5:4 | f A5:4> F#5 A5 | ff G5:8> A5 B5:4 C#6
        """),
        CELLO: Figure(
            "mp r:4 3+5' 3+5' |" * 2 + "mf r 3+5' 3+5' |" * 2 + "f r 3+5' 3+5' | 3+5 3+5 3+5", lowest="C3"
        ),
        TUBA: Line("mf D2:4> r r | C2> r r | f B1> r r | E2> r r | ff A1> r r | A1> B1 C#2"),
        DRUM: Line(
            "f kick+floor:4 p snare snare |" * 4
            + "ff kick+floor:4 mp snare snare |"
            + "ff kick+floor:4 mp snare:16 snare snare snare mf snare snare f snare snare"
        ),
    },
)


def band(section: Section) -> Signal:
    """From the first downbeat, with no lead-in."""
    score = Score(tempo=180, meter=3, sections=[section], hall=0.9, wet=0.12)
    return normalise(mono(score.render())[frames(LEAD_IN) :])


@EFFECTS.add(-17, is_timed=True)
def tacet_phrase() -> Signal:
    """The triangle is due on the downbeat of the seventh bar, which is where the file ends."""
    return fade(band(FIRST_DANCE)[: frames(6)], 0.002, 0.012)


@EFFECTS.add(-16)
def triangle() -> Signal:
    """It has one beat to itself before the band joins it."""
    ting = mix(strike(STEEL_ROD, 2349), 0.7 * phrase(instruments.DRUM_KIT, "ff triangle:1"))
    last_chord = Section(
        "D | D",
        {
            FIDDLE: Line("ff F#5+D6:2.~ | F#5+D6:2 r:4"),
            CELLO: Line("ff D3+A3+F#4:2.~ | D3+A3+F#4:2 r:4"),
            TUBA: Line("ff D2:2.~ | D2:2 r:4"),
            DRUM: Line("f kick+floor+crash:2. | r"),
        },
    )
    return reverb(mix(normalise(ting), 0.75 * at(1 / 3, fade(band(last_chord), 0.002, 0))), 1.6, 0.2)
