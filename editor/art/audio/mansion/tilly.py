"""'Don't Look', a waltz in A minor. Tilly's motif scurries, gasps, and turns up on your other side."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

FLUTE = Player(instruments.FLUTE, 0, -0.55)
CLARINET = Player(instruments.CLARINET, 0, 0.55)
VIOLIN = Player(instruments.VIOLIN, -0.5, 0.1)
SQUEAK = Player(instruments.PICCOLO, -6, 0.6)
XYLOPHONE = Player(instruments.XYLOPHONE, -5, -0.5)
CELESTA = Player(instruments.CELESTA, -6, 0.35)
HARP = Player(instruments.HARP, -5, -0.3)
PIZZICATO = Player(instruments.PIZZICATO, -5, 0.15)
BASSOON = Player(instruments.BASSOON, -5, -0.15)
STRINGS = Player(instruments.STRINGS, -9, 0.2)
BASS = Player(instruments.PLUCKED_BASS, -4.5)
DRUMS = Player(instruments.DRUM_KIT, -14, 0.1)

ROOTS = Figure("1:4' r r", lowest="G1")
PAH_PAH = Figure("r:4 mf c' mp c'", lowest="G3")
SCRUBBING = Line("mp tock:4 shaker shaker | tick shaker:8 shaker shaker:4")

CHORDS = "Am | Am | E7 | E7 | E7 | E7 | Am | Am | A7 | A7 | Dm | Dm | Am | B7 | E7 | Am"
# The two halves of one tune, which changes sides every two bars.
HERE = """
    r:8 E5 D#5 E5 A5 B5  | C6:4' A5' r | r:2. | r
    r:8 D5 C#5 D5 G#5 A5 | B5:4' G#5' r | r:2. | r
    r:8 E5 D#5 E5 A5 B5  | f C#6:4' E6' r | r:2. | r
    mf r:8 C6 B5 A5 E5 C5 | r:2. | r:8 B5 A5 G#5 E5 D5 | r:2.
"""
THERE = """
    r:2. | r | r:8 F5 E5 D5 B4 A4  | G#4:4' B4' r
    r:2. | r | r:8 E5 D5 C5 B4 C5  | A4:4' E4' r
    r:2. | r | f r:8 A5 G#5 A5 F5 E5 | D5:4' F5' r
    r:2. | mf r:8 B4 D#5 F#5 A5 F#5 | r:2. | C5:4' A4' r
"""
GASPS = Line("r:2. | r | r | r:2 D#6:16 E6' r:8 | r:2. | r | r | r:2 G#6:16 A6' r:8")

BEHIND_YOU = Section(
    CHORDS, {FLUTE: Line(HERE), CLARINET: Line(THERE), SQUEAK: GASPS, PIZZICATO: PAH_PAH, BASS: ROOTS}
)
# How she dances when she thinks that nobody is there.
DANCE = """
    mp A4:2 C5:4 | mf E5:2 F5:4 | G5:2 E5:4 | C5:2 r:4
    F5:4. E5:8 D5:4 | B4 D5 A5 | G5:2.~ | G5:4 r E5
    f A5:2 C6:4  | D6:2 Ab5:4   | G5:4 C6 E5 | G5:2 E5:4 | mf F5:4 A5 D5 | B4 D5 F5
"""
WITH_THE_MOP = Section(
    "F | Fmaj7 | C | C | Dm7 | G7 | C | C7 | F | Fm6 | C | A7 | Dm | G7",
    {
        VIOLIN: Line(DANCE),
        CELESTA: Line(
            "r:2. | r | r | r:4 E6 G6 | r:2. | r | r:8 E5 G5 C6 E6 G6 | E6:4 Bb5 r |" + "r:2. |" * 6
        ),
        HARP: Figure("1:8 5 8 10 12 10", lowest="C3"),
        STRINGS: Figure("mp c:2.", lowest="G3"),
        BASS: Figure("1:2 r:4", lowest="G1"),
    },
    tempo=168,
)
# Two bars short of the end, she sees you.
SEEN = Section(
    "G#dim7 | G#dim7 | E7 | E7",
    {
        SQUEAK: Line("f G#6:16 B6' r:8 r:2 | r:2. | r | r"),
        XYLOPHONE: Line("f r:2. | r | E6:8 D6 B5 G#5 E5 D5 | B4 G#4 E4:4 r"),
        PIZZICATO: Figure("ff c:4> r r | r:2. | mf c:4' c' c' | c' c' r", lowest="G3"),
        BASS: Line("f F2:4' r r | r:2. | E2:4' D2' B1' | G#1' E2' r"),
        DRUMS: Line("f splash:2. | mp r:4 tick tick | r:2. | r"),
    },
    tempo=208,
)
FLUSTER = """
    F5:8 E5 F5 A5 D6 A5 | F5:4' r:8 D5 E5 F5  | E5 D#5 E5 A5 C6 A5 | E5:4' r:8 C5 D5 E5
    F5 D5 Bb4 D5 F5 Bb5 | D6:4' r:8 Bb5 F5 D5 | E5 G#5 B5 G#5 D6 B5 | E6:4' E5' r
"""
WET_SHEETS = Section(
    "Dm | Dm | Am | Am | Bb | Bb | E7 | E7",
    {
        FLUTE: Line(FLUSTER, dynamic="f"),
        CLARINET: Line(FLUSTER, -1),
        BASSOON: Line(
            "D3:2 F3:4 | A3' F3' D3' | C3:2 E3:4 | A3' E3' C3' | D3:2. | F3 | G#3:4 E3 D3 | B2' E2' r"
        ),
        PIZZICATO: PAH_PAH,
        BASS: Figure("f 1:4' r r | 5' r r", lowest="G1"),
        DRUMS: SCRUBBING,
    },
    tempo=208,
)
BEHIND_YOU_AGAIN = Section(
    CHORDS,
    {
        **BEHIND_YOU.parts,
        XYLOPHONE: Line(THERE, 1),
        CELESTA: Line(HERE),
        BASSOON: Line("""
            mp A2:2. | C3 | B2 | E3 | G#3 | E3 | C3 | A2
            C#3 | G3 | F3 | D3 | E3 | D#3 | D3:4 B2 G#2 | A2' r r
        """),
        DRUMS: SCRUBBING,
    },
    tempo=204,
)

SCORE = Score(
    tempo=192,
    meter=3,
    hall=1.3,
    wet=0.2,
    sections=[BEHIND_YOU, WITH_THE_MOP, SEEN, WET_SHEETS, BEHIND_YOU_AGAIN],
)
