"""'Hold Still, Please': the mansion's tune as the band played it on the day, a waltz in D major."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

VIOLIN = Player(instruments.VIOLIN, 0, -0.2)
CLARINET = Player(instruments.CLARINET, -5, 0.3)
FLUTE = Player(instruments.FLUTE, -6, 0.15)
CELLO = Player(instruments.CELLO, -6.5, 0.25)
SOLO_CELLO = Player(instruments.CELLO, -1, 0.2)
PIANO = Player(instruments.PIANO, -7, -0.3)
HARP = Player(instruments.HARP, -7, -0.45)
CELESTA = Player(instruments.CELESTA, -9, 0.45)
STRINGS = Player(instruments.STRINGS, -11, 0.1)
BASS = Player(instruments.PLUCKED_BASS, -7)

ROOTS = Figure("1:2 r:4", lowest="G1")
PAH_PAH = Figure("r:4 mf c' mp c'", lowest="A3")
RIPPLE = Figure("1:8 5 8 10 12 10", lowest="C3")

# The G sharp that is a wrong note in the minor is only a lilt here.
TUNE = """
    mp A4:4 D5 E5 | mf F#5:2 G#5:4 | A5:2 F#5:4    | mp D5:2 r:4
    B4:4 D5 E5    | mf F#5:2 G#5:4 | G5:2 mp E5:4  | C#5:2 r:4
"""
FIRST_STEPS = Section(
    "D | D | Dmaj7 | D6 | G | E7 | A7 | A7",
    {
        VIOLIN: Line(TUNE),
        CELLO: Line("mp F#3:2. | A3 | C#4 | B3:4 A3 F#3 | G3:2. | G#3:2 B3:4 | A3:2. | A3:4 G3 E3"),
        CELESTA: Line("r:2. | r | r | r:4 G#5 A5 | r:2. | r | r | r:4 B5 A5"),
        PIANO: PAH_PAH,
        BASS: Line("D2:2 r:4 | A1:2 r:4 | D2:2 r:4 | A1:2 r:4 | G1:2 r:4 | E2:2 r:4 | A1:2 r:4 | A1 B1 C#2"),
    },
)
TUNE_AGAIN = """
    A4:4 D5 E5      | F#5:2 G#5:4            | f A5:4 C6 A5 | B5:2 G5:4
    mf Bb5:4 G5 E5  | A5:8 B5 A5 G5 C#5:4    | mp D5:2.~    | D5:4 r:2
"""
EVERYONE_JOINS = Section(
    "D | D | D7 | G | Gm6 | A7 | D | D7",
    {
        VIOLIN: Line(TUNE_AGAIN),
        CLARINET: Line("""
            mp F#4:2 A4:4 | D5:2 E5:4 | F#5:4 A5 F#5 | G5:2 D5:4
            D5:4 Bb4 G4   | C#5:2 G4:4 | F#4:4 A4:8 G4 F#4 E4 | D4:4 F#4 A4
        """),
        CELLO: Line("mp D3:2. | F#3:2 A3:4 | C4:2. | B3 | Bb3 | A3:2 G3:4 | F#3:2. | r"),
        CELESTA: Line("r:2. |" * 6 + "r:4 C#6 D6 | r:2."),
        PIANO: PAH_PAH,
        BASS: Line("D2:2 r:4 | A1:2 r:4 | D2:2 r:4 | G1:2 r:4 | G1:2 r:4 | A1:2 r:4 | D2:2 r:4 | D2 C2 A1"),
    },
)
# The bride's song, before it was a lament.
HER_SONG = """
    D5:2 B4:8 D5      | G5:2 Bb4:4   | A4:2 F#4:8 A4          | F#5:2 A#4:4
    B4:8 E5 G5:4 F#5  | E5:2 C5:8 E5 | f G#5:4. E5:8 D5 B4    | C#5:4 E5 A5
"""
FATHER_AND_DAUGHTER = Section(
    "G | Gm | D | Daug | Em | C | E7 | A7",
    {
        SOLO_CELLO: Line(HER_SONG, -1),
        FLUTE: Line(HER_SONG, dynamic="mp"),
        HARP: RIPPLE,
        STRINGS: Figure("mp c:2.", lowest="G3"),
        BASS: ROOTS,
    },
    tempo=126,
)
LAST_TURN = "mf A4:4 D5 E5 | F#5:2 G#5:4 | f A5:4 B5 C6 | D6:2 B5:4"
ALL_TOGETHER = Section(
    "D | D | D7 | G",
    {
        VIOLIN: Line(LAST_TURN),
        SOLO_CELLO: Line("mp A3:4 D4 E4 | F#4:2 E4:4 | mf D4:2 F#4:4 | G4:2 D4:4"),
        FLUTE: Line(LAST_TURN),
        CLARINET: Line("F#4:2 A4:4 | D5:2 E5:4 | F#5:4 G5 A5 | B5:2 G5:4"),
        HARP: RIPPLE,
        STRINGS: Figure("c:2.", lowest="A3"),
        PIANO: PAH_PAH,
        BASS: Line("f D2:2 r:4 | A1:2 r:4 | F#2:2 r:4 | G2:2 r:4"),
    },
)
# The band slows and holds its pose for a photograph that does not come.
THE_POSE = Section(
    "Gm6 | D D A7 | D | A7",
    {
        VIOLIN: Line("mf Bb5:4. G5:8 E5:4 | mp F#5:4 A5 E5 | D5:2.~ | D5:4 r:2"),
        CLARINET: Line("mp D5:2 Bb4:4 | A4:2 G4:4 | F#4:2. | r"),
        CELLO: Line("mp Bb3:2. | A3:2 C#4:4 | D4:2 A3:4 | G3:2 E3:4"),
        HARP: Figure("mp 1:8 5 8 10 12 10 | 1:8 5 8 10 c:4 | 1:8 5 8 10 12 10 | 1:4 c c", lowest="C3"),
        CELESTA: Line("mp r:2. | r | r:4 A5:8 D6 E6 F#6 | G#6:4 A6 r"),
        STRINGS: Figure("mp c:2. | c:2 c:4 | p c:2. | r", lowest="A3"),
        BASS: Line("mp G1:2 r:4 | A1:2 A1:4 | D2:2 r:4 | A1:2 r:4"),
    },
    tempo=112,
)

SCORE = Score(
    tempo=134,
    meter=3,
    hall=1.7,
    wet=0.3,
    sections=[FIRST_STEPS, EVERYONE_JOINS, FATHER_AND_DAUGHTER, ALL_TOGETHER, THE_POSE],
)
