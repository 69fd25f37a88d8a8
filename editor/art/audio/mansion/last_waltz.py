"""'Carriages at Dawn', a waltz in D major that spins through five keys and lands on the wedding tune."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line, throughout
from audio.kit.score import Player, Score, Section
from audio.mansion import wedding_day

VIOLINS = Player(instruments.STRINGS, 0, -0.05)
FLUTE = Player(instruments.FLUTE, -7, 0.25)
BRASS = Player(instruments.BRASS, -2, 0.2)
CELLO = Player(instruments.CELLO, -5, 0.3)
HORNS = Player(instruments.HORNS, -7, -0.35)
HARP = Player(instruments.HARP, -6, -0.45)
GLOCKENSPIEL = Player(instruments.GLOCKENSPIEL, -9, 0.45)
CHOIR = Player(instruments.CHOIR, -9, 0.1)
BASS = Player(instruments.PLUCKED_BASS, -4.5)
TIMPANI = Player(instruments.TIMPANI, -7, -0.1)
DRUMS = Player(instruments.DRUM_KIT, -12, 0.15)

OOM = Figure("f 1:4 r r", lowest="G1")
PAH_PAH = Figure("r:4 c' c'", lowest="F#3")
SWISH = "kick:4 p snare snare mf |"

WALTZ = """
    f A4:4 F#5:4. E5:8 | D5:4 A5:4. G5:8 | F#5:4 D6:2    | C6:4 B5 F#5
    A5:2 G5:4          | G5:8 F#5 G5 A5 B5 G5 | E5:2 C#5:4 | A4:4' r r
    A4:4 F#5:4. E5:8   | D5:4 A5:4. C6:8 | ff B5:4 D6:2  | E6:4 D6 Bb5
    f A5:4. F#5:8 D5:4 | G5:8 A5 G5 E5 C#5 E5 | D5:4' F#5' A5' | D6:4' r r
"""
TAKE_YOUR_PARTNERS = Section(
    "D | Dmaj7 | Bm | B7 | Em | Em7 | A7 | A7 | D | D7 | G | Gm6 | D | A7 | D | D",
    {
        VIOLINS: Line(WALTZ),
        FLUTE: Line(
            "r:2. |" * 7 + "A5:8 B5 C#6 D6 E6 G6 | F#6:4 r r |" + "r:2. |" * 6 + "r:4 A6:8 F#6 D6 A5"
        ),
        CELLO: Line("""
            F#3:2. | A3 | B3:2 D4:4 | D#4:2. | E4:2 B3:4 | D4:2. | C#4:2 G3:4 | E3 G3 A3
            D4:2. | C4 | B3 | Bb3 | A3 | G3:2 A3:4 | F#3:2. | D3:4' r r
        """),
        HORNS: PAH_PAH,
        BASS: OOM,
        DRUMS: Line("triangle+" + SWISH * 4),
    },
)
# A figure of two beats against the bar's three, so that the floor seems to turn.
SPINNING = """
    f F5:8 Bb5 D6 Bb5 F5 Bb5 | D6 Bb5 F5 Bb5 D6 Bb5 | F#5 A#5 C#6 A#5 F#5 A#5 | C#6 A#5 F#5 A#5 C#6 A#5
    G5 Bb5 Eb6 Bb5 G5 Bb5    | Eb6 Bb5 G5 Bb5 Eb6 Bb5 | G5 C6 E6 C6 G5 C6 | E6 C6 G5 C6 E6 C6
"""
THE_ROOM_GOES_ROUND = Section(
    "Bb | Bb | F# | F# | Eb | Eb | C | C",
    {
        VIOLINS: Line(SPINNING),
        FLUTE: Line(SPINNING),
        BRASS: Line("""
            D4:2 F4:4~ | F4 Bb4:2 | A#4:2 F#4:4~ | F#4 C#4:2
            f Eb4:2 G4:4~ | G4 Bb4:2 | C5:2 G4:4~ | G4 E5:2
        """),
        HARP: Figure("1:12 3 5 8 10 12 10 8 5", lowest="C3"),
        HORNS: Figure("c:4' r c' | r c' r", lowest="F#3"),
        BASS: Figure("f 1:4 r 1 | r 1 r", lowest="G1"),
        DRUMS: Line("splash+kick:4 r kick+triangle | r kick+triangle r"),
    },
    tempo=208,
)
ON_TIPTOE = Section(
    "Asus4 | A7",
    {
        VIOLINS: Line("ff E6:2.~ | E6:4 C#6 G5"),
        HARP: Figure("f 1:12 3 5 8 10 12 8 10 12", lowest="C3"),
        BRASS: Figure("f c:2.", lowest="D4"),
        BASS: OOM,
        TIMPANI: Line("mp" + " A2:12" * 9 + "| f" + " A2" * 9),
    },
    tempo=132,
)


def everybody(harmony: str, tune: str, tempo: float) -> Section:
    tune = throughout("ff", tune)
    return Section(
        harmony,
        {
            VIOLINS: Line(tune),
            BRASS: Line(tune, -1),
            FLUTE: Line(tune, 1),
            GLOCKENSPIEL: Line(tune),
            HARP: wedding_day.RIPPLE,
            HORNS: PAH_PAH,
            CHOIR: Figure("f c:2.", lowest="D4"),
            BASS: OOM,
            TIMPANI: Figure("f 1:2. | r", lowest="F2"),
            DRUMS: Line("f crash+" + SWISH * 4),
        },
        tempo,
    )


SCORE = Score(
    tempo=186,
    meter=3,
    hall=2.1,
    wet=0.26,
    sections=[
        TAKE_YOUR_PARTNERS,
        THE_ROOM_GOES_ROUND,
        ON_TIPTOE,
        everybody(wedding_day.FIRST_STEPS.harmony, wedding_day.TUNE, 180),
        everybody(wedding_day.EVERYONE_JOINS.harmony, wedding_day.TUNE_AGAIN, 192),
    ],
)
