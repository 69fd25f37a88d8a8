"""'Where She Waited', a nocturne in D minor. Its tune goes down by steps to the bride's song."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

PIANO = Player(instruments.PIANO, 0, 0.1)
LEFT_HAND = Player(instruments.PEDALLED_PIANO, -4.5, -0.2)
FLUTE = Player(instruments.FLUTE, -1, 0.2)
CELLO = Player(instruments.CELLO, -6, -0.3)
STRINGS = Player(instruments.STRINGS, -11, 0.25)
CELESTA = Player(instruments.CELESTA, -10, 0.45)
BASS = Player(instruments.PLUCKED_BASS, -9)

# One chord lasts the bar, or each of two has half of it.
WIDE = "p 1:12 5 8 10 12 10 8 10 12 10 8 5 |"
HALVES = "p 1:12 5 8 10 12 10 1 5 8 10 12 10 |"

ALONE = Section(
    "Dm | Bbmaj7 | Gm7 C7 | F A7",
    {
        PIANO: Line("""
            mp A4:4 mf F5:2 mp E5:6 D5:12 | D5:6 C5:12 Bb4:4 p A4:2
            mp Bb4:4 mf G5:4~ G5:6 mp F5:12 E5:4 | F5:12 G5 F5 C5:4 E5:6 D5:12 p C#5:4
        """),
        LEFT_HAND: Figure(WIDE * 2 + HALVES * 2, lowest="F2"),
        CELESTA: Line("mp r:1 | r:2. F6:12 D6 A5 | r:1 | r"),
    },
)
COMPANY = Section(
    "Dm | Cm7 F7",
    {
        PIANO: Line("mp A4:4 mf A5:4~ A5:6 G5:12 F5 E5 D5 | Eb5:4 G5 F5:6 G5:12 A5 Eb5 C5"),
        LEFT_HAND: Figure(WIDE + HALVES, lowest="F2"),
        CELLO: Line("mp F3:2 A3 | Bb3 A3"),
        BASS: Line("mp D2:1 | C2:2 F2"),
    },
    tempo=68,
)
HER_SONG = Section(
    "Bb | Bbm | F Faug | Gm",
    {
        FLUTE: Line(
            "F5:2. D5:6 F5:12 | f Bb5:2 mf Db5 | C5:4 A4:6 C5:12 A5:4 C#5 | D5:4~ D5:6 G5:12 f Bb5:4 mf A5"
        ),
        LEFT_HAND: Figure(WIDE * 2 + HALVES + WIDE, lowest="F2"),
        CELLO: Line("mp D4:1 | Db4:2 Bb3 | A3 C#4 | D4 Bb3"),
        STRINGS: Figure("mp c:1 | c | c:2 c | c:1", lowest="F4"),
        BASS: Line("mp Bb1:1 | Bb1 | F2 | G2"),
    },
    tempo=68,
)
LAMPS_OUT = Section(
    "Bbmaj7 Gm6 | Asus4 A7",
    {
        PIANO: Line("mp A4:4 F5:2 E5:6 D5:12 | D5:2 p C#5:4 r"),
        FLUTE: Line("mp A5:2 p G5 | E5:2 r"),
        LEFT_HAND: Figure(HALVES + "pp 1:12 5 8 10 12 10 1 5 8 10:4", lowest="F2"),
        CELLO: Line("p D4:2 Bb3 | A3 G3"),
        STRINGS: Figure("p c:2 c", lowest="E4"),
        CELESTA: Line("mp r:1 | r:2. E6:12 G6 A6"),
        BASS: Line("p Bb1:2 G1 | A1:1"),
    },
    tempo=56,
)

SCORE = Score(tempo=64, meter=4, hall=2.4, wet=0.34, sections=[ALONE, COMPANY, HER_SONG, LAMPS_OUT])
