"""'Fetch', a scherzo in F and in triplets. Biscuit's motif is two bounds, a leap and two barks."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

CLARINET = Player(instruments.CLARINET, 0, 0.15)
FLUTE = Player(instruments.FLUTE, -2, 0.3)
XYLOPHONE = Player(instruments.XYLOPHONE, -4, 0.4)
BASSOON = Player(instruments.BASSOON, -1, -0.2)
TRUMPET = Player(instruments.TRUMPET, -1, -0.15)
BARK = Player(instruments.MUTED_TRUMPET, -3, -0.35)
HORNS = Player(instruments.HORNS, -7, -0.3)
PIZZICATO = Player(instruments.PIZZICATO, -5.5, 0.3)
STRINGS = Player(instruments.STRINGS, -8, 0.2)
TUBA = Player(instruments.TUBA, -5)
DRUMS = Player(instruments.DRUM_KIT, -11, 0.1)

CHORDS = "F | F | Bb | F | Gm | C7 | G7 C7 | F"
BOUNDING = """
    C4:6' A4:12 F4:6' C5:12  | A4:12 C5 F5 A5:4'>  | G5:12 F5 D5 Bb4:6' D5:12 | C5:4' r
    D4:6' Bb4:12 G4:6' D5:12 | Bb4:12 C5 E5 G5:4'> | F5:12 D5 B4 C5 E5 G5     | F5:4' r
"""
BARKS = Line("r:2 | r | r | f r:6 F4+A4:12> r:12 r A4+C5>")
WAG = Figure("r:6 c:12' r:6 c:12'", lowest="A3")
PAWS = Figure("1:4' 5' | 1' 5' | 1' 5' | 1' r | 1' 5' | 1' 5' | 1' 1' | 1' r", lowest="F1")

OFF_THE_LEAD = Section(
    CHORDS,
    {
        CLARINET: Line(BOUNDING, dynamic="f"),
        BARK: BARKS,
        PIZZICATO: WAG,
        TUBA: PAWS,
        DRUMS: Line("tock:6 tick:12 tock:6 tick:12"),
    },
)
DOWN_THE_HALL = Section(
    CHORDS,
    {
        **OFF_THE_LEAD.parts,
        FLUTE: Line(BOUNDING, 1),
        CLARINET: Line(
            "A4:4 C5 | F4:12 A4 C5 F5:4' | D5:4 F4 | A4' r | Bb4 G4 | G4:12 Bb4 C5 E5:4' | D5:4 Bb4 | A4' r",
            dynamic="mp",
        ),
        XYLOPHONE: Line(BOUNDING, 1),
        BASSOON: Line("""
            mp F3:4' C3' | F3:6 G3:12 A3:4' | Bb3' F3' | A3:12 G3 F3 C3:4'
            G3' D3' | E3:6 D3:12 C3:4' | B2' C3' | F3:12 C3 A2 F2:4'
        """),
        DRUMS: Line("kick:6 mp snare:12 mf tock:6 mp snare:12 | mf kick:6 mp snare:12 mf snare+triangle:4"),
    },
)
# Round the circle of fifths after his own tail, until he falls over.
HIS_OWN_TAIL = Section(
    "A7 | Dm | G7 | C | F7 | Bb | E7 | A7",
    {
        CLARINET: Line("""
            f A4:12 C#5 E5 G5 E5 C#5 | D5:4' r | G4:12 B4 D5 F5 D5 B4 | C5:4' r
            F4:12 A4 C5 Eb5 C5 A4    | Bb4:12 D5 F5 Bb5 F5 D5 | E5 G#5 B5 G#5 E5 D5 | C#5:4> r
        """),
        XYLOPHONE: Line("""
            f r:2 | D5:12 F5 A5 D6 A5 F5 | r:2 | C5:12 E5 G5 C6 G5 E5
            r:2   | Bb5:12 D6 F6 Bb6 F6 D6 | E6 G#6 B6 G#6 E6 D6 | A6 E6 C#6 A5 E5 C#5
        """),
        HORNS: Figure("c:4' c' |" * 7 + "c:4> r", lowest="G3"),
        PIZZICATO: WAG,
        TUBA: Figure("f 1:4' 8' |" * 7 + "1:4 r", lowest="F1"),
        DRUMS: Line("kick:12 tick tick snare tick tick |" * 7 + "f kick+splash:4 slap"),
    },
    tempo=152,
)
# The bounds slow into a plea, as nobody has thrown the ball for ninety years.
THOSE_EYES = Section(
    "Dm | Dm | Gm | Dm | Bb | Gm | C7 | C7",
    {
        BASSOON: Line("""
            A2:6 F3:12 D3:6 A3:12 | F4:4 E4:6 D4:12 | D4:4 Bb3:6 G3:12 | A3:4. r:8
            F3:6 D4:12 Bb3:6 F4:12 | G4:4 F4:6 D4:12 | E4:4' r | f C3:12 D3 E3 G3 A3 Bb3
        """),
        FLUTE: Line("mp r:2 | r | r | r:12 G#5 A5 D6:4 | r:2 | r | r:12 B5 C6 E6:4' | r:2"),
        STRINGS: Figure("mp c:2", lowest="A3"),
        PIZZICATO: Figure("1:4 5", lowest="F2"),
        BARK: Line("r:2 |" * 7 + "f G4+Bb4:12> r r Bb4+E5> r r"),
    },
    tempo=120,
)
THE_BALL = Section(
    CHORDS,
    {
        **DOWN_THE_HALL.parts,
        TRUMPET: Line(BOUNDING, dynamic="f"),
        HORNS: Figure("c:4' c'", lowest="F3"),
        DRUMS: Line(
            "f crash+kick:6 mf snare:12 kick:6 snare:12 |"
            + "kick:6 snare:12 kick+triangle:12 snare snare |" * 6
            + "f kick+splash:2"
        ),
    },
    tempo=144,
)

SCORE = Score(
    tempo=138,
    meter=2,
    hall=1.3,
    wet=0.2,
    sections=[OFF_THE_LEAD, DOWN_THE_HALL, HIS_OWN_TAIL, THOSE_EYES, THE_BALL],
)
