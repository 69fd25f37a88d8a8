"""'First Light', in D major: a tune that reaches a little higher each time it tries."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.mansion import wedding_day

OBOE = Player(instruments.OBOE, -1, 0.15)
VIOLINS = Player(instruments.STRINGS, -1.5, 0.2)
CELLO = Player(instruments.CELLO, -2, -0.2)
HORN = Player(instruments.HORNS, -5, -0.3)
BIRD = Player(instruments.FLUTE, -8, 0.5)
PIANO = Player(instruments.PEDALLED_PIANO, -1, -0.1)
HARP = Player(instruments.HARP, -6, -0.4)
CELESTA = Player(instruments.CELESTA, -9, 0.4)
MIST = Player(instruments.STRINGS, -9, 0.1)
CHOIR = Player(instruments.CHOIR, -10, -0.1)
BELL = Player(instruments.TUBULAR_BELLS, -11, -0.35)
BASS = Player(instruments.CONTRABASS, -9)

CHORDS = "D | Gmaj7 | Bm7 | A | G | F#m7 Bm | Em7 Asus4 | D"
TUNE = """
    mp F#4:4 A4 E5:4. D5:8  | D5:2 B4:4 r    | F#4:4 B4 F#5:4. E5:8     | E5:2 C#5:4 A4
    mf B4:4 D5 G5:4. F#5:8  | E5:4 A5 F#5 D5 | G5:4. F#5:8 E5:4 A4:8 E5 | mp D5:2. r:4
"""
BIRDSONG = Line("""
    mp r:1 | r:2 r:8 A6:16' B6' F#6:8' r | r:1 | r:2 r:8 E6:16' A6' E6' A6' r:8
    r:1 | r | r | r:2 A6:16' B6' A6' F#6' D6:4'
""")
DEW = Figure("mp 1:8 5 8 10 1 5 8 10", lowest="B2")
ROOTS = Figure("mp 1:2 1", lowest="G1")
HAZE = Figure("p c:2 c", lowest="A3")

BEFORE_THE_SUN = Section(
    "Dmaj7 | Gmaj7 | Gm6 | Asus4",
    {
        HORN: Line("mf r:4 A3 D4 E4 | F#4:2. r:4 | r G3 Bb3 D4 | E4:2. r:4"),
        BIRD: Line("p r:1 | r:2 A6:16' B6' F#6:8' r:4 | r:1 | r:2 r:8 A6:16' B6' E6:8' r"),
        HARP: Figure("mp 1:4 5 10 12", lowest="C3"),
        MIST: Figure("mp c:1", lowest="A3"),
        BASS: Figure("p 1:1", lowest="G1"),
    },
)
THE_LAWN = Section(CHORDS, {OBOE: Line(TUNE), BIRD: BIRDSONG, HARP: DEW, MIST: HAZE, BASS: ROOTS})
# The night is nearly over, and so is the party.
ALMOST_SORRY = Section(
    "Bm | F#m | Gm6 | D | E7 | Asus4 A7",
    {
        CELLO: Line("""
            B3:4. C#4:8 D4:4 F#4 | C#4:2 A3:4 F#3 | G3:4 Bb3 E4:4. D4:8
            D4:2 A3 | f B3:4 E4 G#4:4. E4:8 | mf A4:2 G4:4 E4
        """),
        CELESTA: Figure("mp r:2 12:4 10", lowest="E4"),
        HARP: Figure("mp 1:4 5 8 10", lowest="F#2"),
        CHOIR: Figure("mp c:1 |" * 5 + "c:2 c", lowest="A3"),
        BASS: ROOTS,
    },
)
SOMEBODY_PRACTISES = Section(
    wedding_day.FIRST_STEPS.harmony,
    {
        PIANO: Line(wedding_day.TUNE),
        CELESTA: Line(wedding_day.TUNE, 1),
        HARP: wedding_day.RIPPLE,
        MIST: Figure("p c:2.", lowest="A3"),
        BASS: Figure("mp 1:2.", lowest="G1"),
    },
    tempo=104,
    meter=3,
)
SUNRISE = Section(
    CHORDS,
    {
        BIRD: BIRDSONG,
        HARP: DEW,
        BASS: ROOTS,
        VIOLINS: Line(TUNE),
        HORN: Line(
            "D4:2 F#4 | G4:4 F#4 D4 B3 | D4:1 | C#4:4 E4 A4 E4 | D4:2 B3 | C#4 D4 | B3 D4:4 E4 | F#4:2. r:4"
        ),
        CHOIR: Figure("mp c:2 c", lowest="D4"),
        BELL: Line("mp D5:1 | r | B4 | r | G4 | r | r:2 A4 | D4:1"),
    },
    tempo=88,
)

SCORE = Score(
    tempo=84,
    meter=4,
    hall=2.7,
    wet=0.32,
    sections=[BEFORE_THE_SUN, THE_LAWN, ALMOST_SORRY, SOMEBODY_PRACTISES, SUNRISE],
)
