"""'Tall Ones at the Back', in D minor. Something shuffles and freezes, until it turns out to be posing."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

BASSOON = Player(instruments.BASSOON, -1, -0.15)
THEREMIN = Player(instruments.theremin, -5, 0.1)
SHIVER = Player(instruments.TREMOLO_STRINGS, -6, 0.2)
CONTRABASS = Player(instruments.CONTRABASS, -6)
BRASS = Player(instruments.BRASS, 1, -0.2)
TIMPANI = Player(instruments.TIMPANI, -5, -0.1)
SMALLEST = Player(instruments.PICCOLO, -4, 0.35)
XYLOPHONE = Player(instruments.XYLOPHONE, -6, 0.4)
PIZZICATO = Player(instruments.PIZZICATO, -6, 0.3)
TUBA = Player(instruments.TUBA, -3)
DRUMS = Player(instruments.DRUM_KIT, -14, 0.15)

IN_THE_DARK = Section(
    "Dm | Dm | Eb | A7",
    {
        BASSOON: Line("""
            mp D2:8' E2' F2' r r:2 | D2:8' E2' F2' r G#2:4> r
            mf Eb2:8' F2' G2' r r:2 | E2:8' F2' G2' r Bb2:4> r
        """),
        THEREMIN: Line("mp r:1 | r:2 A4 | Bb4:1 | Bb4:2 A4:4 r"),
        SHIVER: Figure("p c:1", lowest="G3"),
        CONTRABASS: Line("mp D2:1~ | D2 | Eb2 | A1"),
        TIMPANI: Line("p r:2 D3:8 D3 r:4 | r:1 | r:2 Eb3:8 Eb3 r:4 | r:1"),
        DRUMS: Line("p shaker:8 shaker shaker r r:2"),
    },
)
NEARER = Section(
    "Dm Eb | Em Fm | G#dim7",
    {
        BASSOON: Line("f D3:8' E3' F3' r Eb3' F3' G3' r | E3' F#3' G3' r F3' G3' Ab3' r | ff B3:2. r:4"),
        THEREMIN: Line("A4:2 Bb4 | f B4 C5 | ff F5:2. r:4"),
        SHIVER: Figure("mp c:2 c | mf c f c | ff c:2. r:4", lowest="A3"),
        CONTRABASS: Line("D2:2 Eb2 | f E2 F2 | ff G#1:2. r:4"),
        BRASS: Figure("r:1 | r | ff c:2.> r:4", lowest="D3"),
        TIMPANI: Line("""
            mp D3:8 D3 r:4 Eb3:8 Eb3 r:4 | mf E3:8 E3 r:4 F3:8 F3 r:4
            f G#2:12 G#2 G#2 G#2 G#2 G#2 ff G#2:4 r
        """),
        DRUMS: Line("mp shaker:8 shaker shaker r shaker shaker shaker r |" * 2 + "f crash:1"),
    },
    tempo=100,
)
EXCUSE_ME = Section("A7", {SMALLEST: Line("mp r:2 E6:16' r E6' r G6:12 G#6 A6'")}, tempo=100)
POSE = """
    D5:8' E5' F#5' r A5:4' F#5' | G5:8' A5' B5' r G#5:4> r:8 B5'
    A5:8' F#5' D5' F#5' E5' G5' C#5' E5' | D5:4' A5' D6' r
"""
# The same three steps in the major, as a soft-shoe shuffle.
SAY_CHEESE = Section(
    "D | G G#dim7 | D A7 | D",
    {
        SMALLEST: Line(POSE, 1),
        XYLOPHONE: Line(POSE),
        PIZZICATO: Figure("r:4 c' r c' |" * 3 + "r c' c' r", lowest="F3"),
        TUBA: Line("f D2:4' r A1' r | G1' r G#1' r | A1' r A1' C#2' | D2' A1' D2' Eb2"),
        DRUMS: Line("tock:4 shaker:8 shaker tick:4 shaker:8 shaker"),
    },
    tempo=126,
)

SCORE = Score(tempo=76, meter=4, swing=0.6, hall=2.2, sections=[IN_THE_DARK, NEARER, EXCUSE_ME, SAY_CHEESE])
