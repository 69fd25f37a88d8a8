"""'Mind the Third Stair', in D minor: three steps on tiptoe, a wrong note, and a pause to see who heard."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

BASSOON = Player(instruments.BASSOON, 0, -0.1)
CLARINET = Player(instruments.CLARINET, 0, 0.15)
THEREMIN = Player(instruments.theremin, -1.5)
TRUMPET = Player(instruments.MUTED_TRUMPET, -2, -0.3)
XYLOPHONE = Player(instruments.XYLOPHONE, -2.5, 0.35)
CELESTA = Player(instruments.CELESTA, -6, 0.45)
HARPSICHORD = Player(instruments.HARPSICHORD, -8.5, -0.45)
PIZZICATO = Player(instruments.PIZZICATO, -6, 0.3)
HARP = Player(instruments.HARP, -6, -0.4)
STRINGS = Player(instruments.TREMOLO_STRINGS, -9, 0.2)
ORGAN = Player(instruments.ORGAN, -3)
BASS = Player(instruments.PLUCKED_BASS, -4.5)
TUBA = Player(instruments.TUBA, -4)
BELL = Player(instruments.TUBULAR_BELLS, -7, -0.25)
TIMPANI = Player(instruments.TIMPANI, -5, -0.15)
DRUMS = Player(instruments.DRUM_KIT, -12, 0.2)

TUNE_CHORDS = "Dm | Dm | Bb7 | A7 | Dm | D7 Gm | Eb A7 | Dm"
TUNE = """
    A3:8'  D4' r  E4'  F4' r  G#4:4>    | A4:8' r F4'  D4'  r:2
    Bb3:8' D4' r  E4'  F4' r  Ab4:4>    | G4:8' r E4'  C#4' r:2
    A3:8'  D4' r  E4'  F4' r  G#4:4>    | A4:8' r C5'  A4'  Bb4:4> G4:8' r
    Bb4:8' G4' Eb4' G4' A4:12 Bb4 A4 G4:8' C#4' | D4:8'> r A3' r D3'> r r:4
"""
# Something in the house answers in each of the tune's pauses.
ANSWERS = """
    r:1 | r:2 r:8 G#5' A5' r | r:1 | r:2 r:8 Bb5' A5' r
    r:1 | r:1                | r:1 | r:2 r:8 C#6' D6' r
"""
COUNTERMELODY = """
    mp D3:2 A2 | r:2 F3:8' E3' D3' C3'   | Bb2:2 F3 | r:2 G3:8' F3' E3' C#3'
    D3:2 A2    | F#3:4' D3' G3' Bb2'     | G3:4' Bb2' C#3' E3' | F3:4' r r:2
"""
# The bride's song: long notes over chords that sink by semitones.
LAMENT_CHORDS = "Bb | Bbm | F | Faug | Gm | Eb | E7 | A7"
LAMENT = """
    F5:2. D5:8 F5       | Bb5:2 Db5  | C5:2 r:4 A4:8 C5  | A5:2 C#5
    D5:4. G5:8 Bb5:4 A5 | G5:2 Eb5:4 G5 | G#5:4. E5:8 D5:4 B4 | C#5:4 E5 A5:2
"""

TIPTOE_BASS = Figure("1:4' r 5' r | 1:4' r 5' r | 1:4' r 5' r | 1:4' r 1' r", lowest="G1")
WALKING_BASS = Line("""
    D2:4 F2 A2 F2 | D2 A1 D2 C2  | Bb1 D2 F2 Bb1 | A1 C#2 E2 A1
    D2 F2 A2 F2   | F#2 D2 G2 D2 | Eb2 Bb1 A1 C#2 | D2 A1 D2 r
""")
OFFBEATS = Figure("mp r:4 c' r c'", lowest="F3")
CLOCK = Line("mp tick:4 tock tick tock")
SHUFFLE = Line("tock:4 pedal:8 p tick mf tock:4 pedal | tock:4 pedal r:8 castanet castanet r")

MIDNIGHT = Section(
    "Dm | Dm | Bb7 | A7",
    {
        BELL: Line("D4:1 | r | D4 | r"),
        BASS: Line("f D2:4' r A1' r | D2' r A1' r:8 A1' | Bb1:4' r F2' r | A1' r B1' C#2'"),
        PIZZICATO: OFFBEATS,
        CELESTA: Line("r:1 | r:4 A5:8 D6 G#6:4 A6 | r:1 | r:4 Bb6:8 G6 E6:4 C#6"),
        DRUMS: CLOCK,
    },
)
TIPTOE = Section(
    TUNE_CHORDS,
    {BASSOON: Line(TUNE, -1), XYLOPHONE: Line(ANSWERS, dynamic="f"), PIZZICATO: OFFBEATS, BASS: TIPTOE_BASS},
)
FOLLOWED = Section(
    TUNE_CHORDS,
    {
        CLARINET: Line(TUNE, dynamic="f"),
        BASSOON: Line(COUNTERMELODY),
        CELESTA: Line(ANSWERS),
        HARPSICHORD: Figure("r:4 c:8' r r:4 c:8' r", lowest="A4"),
        BASS: TIPTOE_BASS,
        DRUMS: SHUFFLE,
    },
)
APPARITION = Section(
    LAMENT_CHORDS,
    {
        THEREMIN: Line(LAMENT),
        HARP: Figure("1:12 5 8 10 12 10 8 5 8 10 8 5", lowest="Eb3"),
        STRINGS: Figure("c:1", lowest="G3"),
        BASS: Figure("1:2. 1:4'", lowest="G1"),
        CELESTA: Figure("r:1 | r:2 12:6 10 8", lowest="Eb4"),
    },
)
SKELETON_DANCE = Section(
    "Gm | Gm | Dm | Dm | E7 | Bb7 | A7 | A7",
    {
        XYLOPHONE: Line("""
            f G5:12 F#5 G5 Bb5:8 G5 D5 G5 Bb5 r  | r:1
            F5:12 E5 F5 A5:8 F5 D5 F5 A5 r       | r:1
            G#5:12 G5 G#5 B5:8 G#5 E5 G#5 B5 r   | Bb5:12 A5 Bb5 D6:8 Bb5 F5 Ab5 D6 r
            E6:12 Eb6 D6 C#6 C6 B5 A5 G#5 G5 E5 Eb5 D5 | C#5:4> r r:2
        """),
        TRUMPET: Line("""
            r:1 | r:8 D5' C#5' D5' Bb4:4> G4:8' r | r:1 | r:8 A4' G#4' A4' F4:4> D4:8' r
            mp B4:2. r:4 | Ab4:2. r:4 | G4:4' r E4' r | r:1
        """),
        HARPSICHORD: Figure("r:8 c' r c' r c' r c' |" * 7 + "c:4' r r:2", lowest="G3"),
        TUBA: Figure("1:4' 5' 8' 5' |" * 7 + "1:4' r r:2", lowest="E1"),
        ORGAN: Line("r:1 |" * 7 + "r:2 f A2+G3+C#4+E4+Bb4:2"),
        TIMPANI: Line("r:1 |" * 7 + "r:2 ff A2:4 mf A2:12 A2 A2"),
        DRUMS: Line(
            "tock:8 tick castanet tick tock tick castanet:12 castanet castanet |" * 7 + "f slap:2 crash"
        ),
    },
)
PARADE = Section(
    TUNE_CHORDS,
    {
        CLARINET: Line(TUNE, 1),
        BASSOON: Line(TUNE, -1, "mp"),
        XYLOPHONE: Line(ANSWERS, dynamic="f"),
        THEREMIN: Line("p r:1 | r | r | r | F5:2 D5 | F#5 G5 | Eb5 E5 | F5:2. r:4"),
        HARPSICHORD: Figure("r:4 c:8' c' r:4 c:8' r", lowest="A3"),
        STRINGS: Figure("mp c:2 c", lowest="F3"),
        BASS: WALKING_BASS,
        TIMPANI: Line("D3:1 | r | Bb2 | r:2. A2:4 | D3:1 | r | r:2 A2 | D3:4 A2 D3 r"),
        DRUMS: SHUFFLE,
    },
)
CREEPING_AWAY = Section(
    "Dm | Bb7 | Gm6 | A7",
    {
        CELESTA: Line("A4:8 D5 r E5 F5 r G#5:4 | r:1 | Bb4:8 D5 r E5 G5 r Bb5:4 | A5:2 r"),
        BASSOON: Line("mp r:1 | Ab3:8' r F3' D3' r:2 | r:1 | r:4 G3:8' E3' C#3' A2' r:4"),
        PIZZICATO: OFFBEATS,
        BASS: TIPTOE_BASS,
        DRUMS: CLOCK,
    },
)

SCORE = Score(
    tempo=108,
    meter=4,
    swing=0.62,
    sections=[MIDNIGHT, TIPTOE, FOLLOWED, APPARITION, SKELETON_DANCE, PARADE, CREEPING_AWAY],
)
