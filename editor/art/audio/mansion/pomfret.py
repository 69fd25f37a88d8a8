"""'Not on the List', a minuet in F. Pomfret's motif is three knocks, a bow and a sniff."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

OBOE = Player(instruments.OBOE, -0.5, 0.15)
SNIFF = Player(instruments.PICCOLO, -7, 0.4)
HARPSICHORD = Player(instruments.HARPSICHORD, -4, -0.35)
BASSOON = Player(instruments.BASSOON, -4.5, -0.1)
PIZZICATO = Player(instruments.PIZZICATO, -7, 0.35)
VIOLINS = Player(instruments.STRINGS, -2, 0.25)
BRASS = Player(instruments.BRASS, 0, -0.2)
XYLOPHONE = Player(instruments.XYLOPHONE, -6, 0.4)
TUBA = Player(instruments.TUBA, -5)
TIMPANI = Player(instruments.TIMPANI, -5, -0.15)
DRUMS = Player(instruments.DRUM_KIT, -9, 0.1)

ALBERTI = Figure("1:8 5 3 5 8 5", lowest="F3")
CURTSEY = Figure("mp r:4 c' c'", lowest="A3")

MINUET = """
    C5:4' C5' C5'         | F5:16 G5 F5 E5 F5:4' r   | Bb4:4' Bb4' Bb4'  | E5:16 F5 E5 D5 E5:4' r
    A5:8 G5 F5' E5' F5' C5' | D5:4' G5:8 F5 E5 D5    | C5:4' F5' G5:16 F5 E5:8 | F5:4' F4' r
"""
AT_YOUR_SERVICE = Section(
    "F | F | C7 | C7 | F | Gm | F F C7 | F",
    {
        OBOE: Line(MINUET),
        SNIFF: Line(
            "r:2. | r:2 G#6:32 A6:16' r:32 r:8 | r:2. | r:2 F#6:32 G6:16' r:32 r:8 |"
            + "r:2. |" * 3
            + "r:2 E6:32 F6:16' r:32 r:8"
        ),
        HARPSICHORD: ALBERTI,
        BASSOON: Line("""
            F2:4' A2' C3' | F3' F2' r | G2' C3' E3' | C3' C2' r
            F2' A2' F2' | Bb2' G2' Bb2' | C3' A2' C3' | F3' F2' r
        """),
        PIZZICATO: CURTSEY,
    },
)
# The third knock lands a semitone high, and it gets worse from there.
A_SMUDGE = Section(
    "F F Faug | Dm | Bb7 | A7",
    {
        OBOE: Line("""
            C5:4' C5' f C#5> | D5:16 E5 D5 C#5 D5:4' r
            D5:4' D5' ff Ab5> | A5:16 Bb5 A5 Bb5 A5 Bb5 A5 Bb5 A5:4'
        """),
        SNIFF: Line("r:2. | f r:2 A6:32 Bb6:16' r:32 A6 Bb6:16' r:32 | r:2. | r:2."),
        HARPSICHORD: Figure(
            "f 1:8 5 3 5 c:4 | 1:8 5 3 5 8 5 | c c c c c c | c:16 c c c c c c c c:4'", lowest="F3"
        ),
        BASSOON: Line("f F2:4' A2' C#3> | D3' D2' r | Bb2:8' Bb2' Bb2' Bb2' Bb2' Bb2' | A2:4' G2' E2'"),
        PIZZICATO: CURTSEY,
        TIMPANI: Line("r:2. | r | r:2 mp Bb2:4 | p A2:16 A2 A2 A2 mf A2 A2 A2 A2 f A2:4"),
    },
    tempo=130,
)
RANT = """
    f A4:4'> A4'> A4'> | D5:16 E5 D5 C#5 D5:4' F5> | Bb4:4'> Bb4'> Bb4'> | Eb5:16 F5 Eb5 D5 Eb5:4' G5>
    C#5:4'> C#5'> C#5'> | E5:16 F5 E5 D5 E5:4' A5> | F5:8 E5 D5 F5 Bb5 G5 | A5:8 G5 F5 E5 D5 C#5
"""
TEMPER = Section(
    "Dm | Dm | Eb | Eb | Edim7 | A7 | Dm Dm Gm | A7",
    {
        BRASS: Line(RANT),
        XYLOPHONE: Line(RANT, 1),
        VIOLINS: Figure("f 8:8 5 10 8 12 10", lowest="G3"),
        HARPSICHORD: Figure("ff c:8 c c c c c", lowest="A3"),
        TUBA: Figure("f 1:4' 8' 1'", lowest="G1"),
        TIMPANI: Figure("f 1:4 1 1 | 1 r r", lowest="F2"),
        DRUMS: Line("""
            f crash+kick:4 snare snare | kick:8 mf snare:16 snare snare:4 f snare
            kick snare snare | kick snare:8 snare snare snare
        """),
    },
    tempo=180,
)
# He stamps in twos across the minuet's threes, and then drops the tray.
THE_BEST_CHINA = Section(
    "Dm Dm Eb | Eb E7 E7 | Bb7 | A7",
    {
        BRASS: Figure("ff c:4> r c> | r c> r | c:8' c' c' c' c' c' | c:4> r:2", lowest="D4"),
        VIOLINS: Line("f D5:8 F5 A5 F5 Eb5 G5 | Bb5 G5 E5 G#5 B5 G#5 | D6 Bb5 Ab5 F5 D5 Bb4 | A4:4 r:2"),
        XYLOPHONE: Line("r:2. | r | r | f A6:16 G6 Eb6 C#6 Bb5 G5 E5 C#5 A4:4"),
        TUBA: Line("ff D2:4 r Eb2 | r E2 r | Bb1' Bb1' Bb1' | A1 r:2"),
        TIMPANI: Line("ff D3:4 r Eb3 | r E3 r | f Bb2:8 Bb2 Bb2 Bb2 Bb2 Bb2 | ff A2:2."),
        DRUMS: Line("""
            f kick+crash:4 r kick+splash | r kick+crash r
            snare:8 snare snare snare snare snare | ff kick+crash:4 r slap
        """),
    },
    tempo=192,
)
AS_I_WAS_SAYING = Section(
    "Dm | Gm | F | C7",
    {
        OBOE: Line("mp r:2. | Bb4:4' Bb4' Bb4' | A4:16 Bb4 A4 G4 A4:4' C5' | mf G4:8 A4 Bb4' G4' E4' G4'"),
        SNIFF: Line("r:4 G#6:32 A6:16' r:32 r:8 r:4 | r:2. | r | r"),
        HARPSICHORD: Figure("mp r:2 c:4' | 1:8 5 3 5 8 5 | 1 5 3 5 8 5 | mf 1 5 3 5 8 5", lowest="F3"),
        BASSOON: Line("mp D2:4' r:2 | G2:4' r G2' | F2' A2' F2' | C3' Bb2' G2'"),
        PIZZICATO: Figure("mp r:2. | r | r:4 c' c' | r c' c'", lowest="A3"),
    },
    tempo=112,
)

SCORE = Score(
    tempo=120,
    meter=3,
    hall=1.4,
    wet=0.2,
    sections=[AT_YOUR_SERVICE, A_SMUDGE, TEMPER, THE_BEST_CHINA, AS_I_WAS_SAYING],
)
