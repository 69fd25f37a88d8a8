"""'Hold Until the Bell', in C minor: a horn call over galloping strings and war drums."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

TEMPO = 124

HORNS = Player(instruments.HORNS, 0, -0.15)
TRUMPET = Player(instruments.TRUMPET, -1.5, 0.15)
TROMBONES = Player(instruments.TROMBONE, -4, 0.3)
BRASS = Player(instruments.BRASS, -7, 0.25)
VIOLINS = Player(instruments.STRINGS, -2.5, -0.3)
CELLOS = Player(instruments.CELLO, -5, 0.25)
BASSES = Player(instruments.CONTRABASS, -6)
CHOIR = Player(instruments.CHOIR, -6.5)
TAIKO = Player(instruments.TAIKO, -4)
TIMPANI = Player(instruments.TIMPANI, -7, -0.2)
DRUMS = Player(instruments.DRUM_KIT, -10, 0.1)
BELL = Player(instruments.TUBULAR_BELLS, -10, 0.35)
# The lament has its own players, because each player is levelled over the whole piece.
MOURNERS = Player(instruments.CHOIR, -2.5, 0.1)
HARP = Player(instruments.HARP, -8, -0.35)
DRONE = Player(instruments.STRINGS, -9)

TUNE_CHORDS = "Cm | Cm | Ab | Bb | Cm | Eb | Fm G | Cm"
TUNE = """
    C4:4.> G3:8 C4:4 D4:8 Eb4 | G4:2.> F4:8 Eb4  | Ab4:4.> G4:8 Eb4:4 C4 | D4:4. Eb4:8 F4:2
    C4:4.> G3:8 C4:4 Eb4:8 G4 | Bb4:2.> Ab4:8 G4 | Ab4:4.> F4:8 G4:4 D4  | C4:2. r:4
"""
# Moves while the tune holds.
COUNTERMELODY = """
    Eb3:1 | Eb3:4 G3 C4:2 | C4:2 Ab3 | Bb3:2 D4:4 Bb3
    G3:1  | G3:4 Bb3 Eb4:2 | C4:2 B3 | G3:4 Eb3:8 G3 C4:4 r
"""
# The D flat chord is the horde's, and breaks into the knight's brightest phrase.
STAND_CHORDS = "Ab | Eb | Bb | Cm | Ab | Eb | Db | G"
STAND = """
    C5:2> Eb5:4. C5:8 | Bb4:2 G4:4. Ab4:8     | Bb4:4 D5 F5:4.> D5:8  | Eb5:4. D5:8 C5:2
    C5:4 Eb5 Ab5:2>   | G5:4. F5:8 Eb5:4 Bb4 | Db5:4. F5:8 Ab5:4> F5 | G5:2> D5:4 B4:8 r
"""

GALLOP = Figure("f 1:8'> mf 1:16 1 1:8' f 5'> mf 1' 1:16 1 f 8:8'> mf 5'", lowest="G2")
TREAD = Figure("f 1:4.> 1 1:4", lowest="E1")
STABS = Figure("f c:8'> r r c'> r r c' r", lowest="G3")
WAR_BEAT = "ff G3:8 mp C4:16 C4 mf C4:8 ff G3 mp C4 C4:16 C4 f G3:8 mf C4 |"
WAR_FILL = "ff G3:8 mp C4:16 C4 mf C4:8 ff G3 mf C4:16 C4 f C4 C4 ff G3:8 G3 |"
MARCH = "r:4 f snare:8 p snare:16 snare r:4 f snare:8 mp snare |"
CRASH = "f crash:4 snare:8 p snare:16 snare r:4 f snare:8 mp snare |"
ROLL = "r:4 f snare:8 p snare:16 snare mp snare snare mf snare snare f tom tom floor floor"
RIDING: dict[Player, Line] = {CELLOS: GALLOP, BASSES: TREAD, TAIKO: Line(WAR_BEAT * 3 + WAR_FILL)}
CHARGING: dict[Player, Line] = {
    **RIDING,
    TIMPANI: Figure("f 1:4. 1 1:4 | 1:2 r", lowest="F2"),
    DRUMS: Line(CRASH + MARCH * 3 + CRASH + MARCH * 2 + ROLL),
}

MUSTER = Section(
    "Cm | Cm | Ab | Bb",
    {
        **RIDING,
        TROMBONES: Line("f C3+G3:2. r:4 | r:2 r:8 G2 C3 G3 | Ab2+Eb3:1 | Bb2+F3:2. r:4"),
        BELL: Line("f C4:1 | r | C4 | r"),
        DRUMS: Line("f crash:1 | r | r |" + ROLL),
    },
)
FIRST_WAVE = Section(
    TUNE_CHORDS,
    {
        **RIDING,
        HORNS: Line(TUNE, dynamic="f"),
        CHOIR: Figure("mp c:2 c", lowest="G3"),
        DRUMS: Line("r:1 |" * 4 + MARCH * 3 + ROLL),
    },
)
HOLDING = Section(
    STAND_CHORDS,
    {**CHARGING, VIOLINS: Line(STAND, dynamic="f"), HORNS: Line(STAND, -1), BRASS: STABS},
)
LAMENT = Section(
    "Fm | Cm | Db | Ab | Fm | Cm | Db | G",
    {
        # The horn call, slowed and a fourth higher.
        MOURNERS: Line("""
            F4:2. C4:4 | G4:2 Eb4:4 G4 | Ab4:2. Bb4:4 | C5:1
            C5:2 Ab4:4 F4 | G4:2. Eb4:4 | F4:2 Ab4 | G4:2. r:4
        """),
        HARP: Figure("mp 1:8 5 8 10 12 10 8 5", lowest="C3"),
        DRONE: Figure("1+5:1", lowest="C2"),
        BELL: Line("mf C4:1 | r | r | r"),
        TAIKO: Line("mf G3:8 mp G3 r:4 r:2 |" * 4 + "mf G3:8 mp G3 r:4 mf G3:8 mp G3 r:4 |" * 4),
    },
)
THE_HORDE = Section(
    "Cm | Db | Cm | Db G",
    {
        **RIDING,
        TROMBONES: Line("""
            mf C3:4. C3:8 Eb3:4 C3 | Db3:4. Db3:8 F3:4 Ab3
            f G3:4. G3:8 Eb3:4 G3  | ff Ab3:4 F3 G3 B3
        """),
        CHOIR: Figure("mp c:4' r c' r | mf c' r c' r | f c' c' c' c' | ff c:2 c", lowest="C4"),
        TIMPANI: Line("C3:1 | Db3 | C3:2 C3 | Db3:4 Db3 mp G2:16 G2 mf G2 G2 f G2 G2 ff G2 G2"),
        DRUMS: Line("r:1 | r |" + MARCH + ROLL),
    },
)
SALLY = Section(
    TUNE_CHORDS,
    {
        **CHARGING,
        TRUMPET: Line(TUNE, 1, "f"),
        HORNS: Line(TUNE, dynamic="f"),
        TROMBONES: Line(COUNTERMELODY),
        CHOIR: Figure("f c:2 c", lowest="G3"),
    },
)
LAST_STAND = Section(
    STAND_CHORDS,
    {
        **CHARGING,
        TRUMPET: Line(STAND, dynamic="f"),
        VIOLINS: Line(STAND, dynamic="f"),
        HORNS: Line(STAND, -1, "f"),
        BRASS: STABS,
        CHOIR: Figure("f c:1", lowest="C4"),
    },
)

SCORE = Score(
    tempo=TEMPO,
    meter=4,
    hall=2.1,
    wet=0.24,
    sections=[MUSTER, FIRST_WAVE, HOLDING, LAMENT, THE_HORDE, SALLY, LAST_STAND],
)
