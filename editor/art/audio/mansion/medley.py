"""'Everyone In', for the credits: each resident's tune at its kindest, and then the wedding's."""

from dataclasses import replace

from audio.kit import instruments
from audio.kit.notation import Figure, Line, bars_of, opening
from audio.kit.score import Player, Section
from audio.mansion import (
    biscuit,
    cecil,
    hortensia,
    lavinia,
    lees,
    pip,
    pomfret,
    septimus,
    tacet,
    tilly,
    wedding_day,
)

TOY_PIANO = Player(pip.PIP.instrument, -2, -0.3)
OTHER_TOY_PIANO = Player(pip.POP.instrument, -3, 0.3)
OBOE = Player(instruments.OBOE, -1, 0.15)
TROMBONE = Player(instruments.TROMBONE, -1, -0.15)
FLUTE = Player(instruments.FLUTE, -1, 0.2)
ACCORDION = Player(instruments.ACCORDION, -1, -0.15)
CLARINET = Player(instruments.CLARINET, -1, 0.15)
HORN = Player(instruments.HORNS, -1, -0.2)
VIOLIN = Player(instruments.VIOLIN, -1, 0.15)
PIANO = Player(instruments.HONKY_TONK, -1, -0.15)
CELESTA = Player(instruments.CELESTA, -1, 0.2)
VIOLINS = Player(instruments.STRINGS, -4, 0.25)
CHOIR = Player(instruments.CHOIR, -9, 0.1)
BELLS = Player(instruments.TUBULAR_BELLS, -10, -0.3)
# The wedding band accompanies them all.
HARP, STRINGS, BASS = wedding_day.HARP, wedding_day.STRINGS, wedding_day.BASS
# The harp, the bass and a held chord, for each number of beats in a bar.
BACKING = {
    2: ("1:4 5+10", "1:4 1", "c:2"),
    3: ("1:8 5 8 10 12 10", "1:2 r:4", "c:2."),
    4: ("1:4 5+10 1 5+10", "1:2 1", "c:1"),
}


def turn(
    soloist: Player, tune: str, chords: str, bars: int, meter: int, tempo: float, octave: int = 0
) -> Section:
    """The opening of a resident's tune."""
    harmony = opening(chords, bars)
    ripple, roots, whole_bar = BACKING[meter]
    held = "|".join(f"c:{8 // meter} c" if " " in bar else whole_bar for bar in bars_of(harmony))
    parts = {
        soloist: Line(opening(tune, bars), octave),
        HARP: Figure(ripple, lowest="C3"),
        STRINGS: Figure(held, dynamic="mp", lowest="G3"),
        BASS: Figure(roots, lowest="G1"),
    }
    return Section(harmony, parts, tempo, meter)


def joined(section: Section, parts: dict[Player, Line]) -> Section:
    return replace(section, parts={**section.parts, **parts})


# The order is the one in which each tune's last chord leads to the next one's key.
RESIDENTS = [
    joined(
        turn(TOY_PIANO, "".join(pip.PHRASES), pip.CHORDS * 2, 4, 4, 132),
        {OTHER_TOY_PIANO: Line(pip.WAIT + pip.PHRASES[0])},
    ),
    turn(OBOE, pomfret.MINUET, pomfret.AT_YOUR_SERVICE.harmony, 4, 3, 120),
    turn(TROMBONE, hortensia.ARIA, hortensia.ODE_TO_A_TRIFLE.harmony, 4, 4, 124, -2),
    turn(FLUTE, tilly.DANCE, tilly.WITH_THE_MOP.harmony, 4, 3, 132),
    turn(ACCORDION, lees.CHORUS, lees.THE_CASKS_JOIN_IN.harmony, 4, 4, 126),
    turn(CLARINET, biscuit.BOUNDING, biscuit.CHORDS, 8, 2, 130),
    turn(HORN, tacet.FROST, tacet.CON_GELO.harmony, 8, 2, 130, -1),
    turn(VIOLIN, lavinia.FLATTERY, lavinia.IN_A_SOFT_LIGHT.harmony, 5, 4, 128),
    turn(PIANO, cecil.EXCUSES, cecil.I_CAN_EXPLAIN.harmony, 8, 2, 132),
    turn(CELESTA, septimus.ORBIT, septimus.CHORDS, 4, 4, 128),
]
ALL_SING = Figure("c:2.", lowest="D4")
THE_WEDDING = [
    wedding_day.FATHER_AND_DAUGHTER,
    joined(wedding_day.FIRST_STEPS, {VIOLINS: Line(wedding_day.TUNE), HARP: wedding_day.RIPPLE}),
    joined(
        wedding_day.ALL_TOGETHER,
        {CHOIR: ALL_SING, BELLS: Line("D5:2. | A4 | D5 | G4")},
    ),
]
# This time the photograph comes, and the band may finish.
GOT_IT = Section(
    "Gm6 | D D A7 | D | D | D",
    {
        wedding_day.VIOLIN: Line("Bb5:4. G5:8 E5:4 | F#5:4 A5 C#6 | D6:2.~ | D6:2 r:4 | r:2."),
        VIOLINS: Line("D5:2 Bb4:4 | A4:2 G4:4 | F#4+D5:2.~ | F#4+D5:2 r:4 | r:2."),
        CHOIR: Figure("c:2. | c:2 c:4 | c:2.~ | c:2 r:4 | r:2.", lowest="A3"),
        HARP: Figure("1:8 5 8 10 12 10 | 1:8 5 8 10 c:4 | 1:8 5 8 10 12 10 | c:2. | r", lowest="C3"),
        wedding_day.CELESTA: Line("r:2. | r | r:4 A5:8 D6 E6 F#6 | G#6:8 A6 D7:2 | r:2."),
        BELLS: Line("r:2. | r | D4+D5 | r | r"),
        BASS: Line("G1:2 r:4 | A1:2 A1:4 | D2:2. | r | r"),
    },
    tempo=108,
)

SCORE = replace(wedding_day.SCORE, sections=[*RESIDENTS, *THE_WEDDING, GOT_IT])
