"""'Grandmother's Footsteps', in D minor. The furniture tiptoes nearer, and freezes when you turn."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.mansion import theme

TOES = Player(instruments.PIZZICATO, 0, -0.2)
OTHER_TOES = Player(instruments.PIZZICATO, -5, 0.4)
BASSOON = Player(instruments.BASSOON, -4, 0.15)
XYLOPHONE = Player(instruments.XYLOPHONE, -6, -0.4)
GLANCE = Player(instruments.CELESTA, -6, 0.45)
SHIVER = Player(instruments.TREMOLO_STRINGS, -10, 0.1)
BASS = Player(instruments.PLUCKED_BASS, -4)
DRUMS = Player(instruments.DRUM_KIT, -16, 0.2)

CHORDS = "Dm | Dm | Gm Eb | A7"
TIPTOE = """
    D4:8' r F4' r E4' F4' G#4' A4'   | D5:8' A4' F4' G#4' A4'> r r:4
    G4:8' r Bb4' r Eb5' D5' Bb4' G4' | A4:8' G4' E4' Bb4'> r:2
"""
HALTING = Figure("1:4' 5' 1' 5' | 1' 5' 1' r | 1' 5' 1' 5' | 1' 5' r:2", lowest="G1")

NOTHING_MOVED = Section(
    CHORDS,
    {
        TOES: Line(TIPTOE),
        GLANCE: Line("r:1 | r:2. G#6:4 | r:1 | r:2 r:8 Bb6 A6 r"),
        SHIVER: Figure("p c:1", lowest="F3"),
        BASS: HALTING,
    },
)
THAT_WAS_NOT_THERE = Section(
    CHORDS,
    {
        **NOTHING_MOVED.parts,
        TOES: Line(TIPTOE, 1),
        BASSOON: Line(TIPTOE, -1),
        OTHER_TOES: Figure("r:8 c' r c' r c' r c' | r c' r c' r:2", lowest="F3"),
        DRUMS: Line("tock:4 tick tock tick | tock tick r:2"),
    },
)
# The house's own three steps, each time a semitone closer.
GAINING = Section(
    "Dm | Ebm | Em | Fm",
    {
        TOES: Line("""
            A4:8' D5' r E5' F5' r G#5' A5'    | Bb4:8' Eb5' r F5' Gb5' r A5' Bb5'
            f B4:8' E5' r F#5' G5' r A#5' B5' | C5:8' F5' G5' Ab5' B5' C6' Ab5' F5'
        """),
        XYLOPHONE: Figure("r:2. 5:16 8 10:8", lowest="D5"),
        BASSOON: Figure("1:4' 5' 8' 5'", lowest="D2"),
        OTHER_TOES: Figure("r:8 c' r c' r c' r c'", lowest="F3"),
        SHIVER: Figure("p c:1 | mp c | mf c | f c", lowest="A3"),
        BASS: Figure("f 1:4' 1' 1' 1'", lowest="D2"),
        DRUMS: theme.CLOCK,
    },
    tempo=120,
)
ALL_INNOCENCE = Section(
    "Bb7 | A7",
    {
        TOES: Figure("ff c:4> r r:2 | mp r:4 8:8' 5' 3' r 1' r", lowest="A3"),
        GLANCE: Line("r:2 Ab6:8 r F6 r | E6:4 r r:2"),
        BASS: Line("ff Bb1:4' r r:2 | mp r:2 A1:4' C#2'"),
        DRUMS: Line("f triangle:1 | r"),
    },
)

SCORE = Score(
    tempo=104,
    meter=4,
    swing=0.56,
    hall=1.6,
    sections=[NOTHING_MOVED, THAT_WAS_NOT_THERE, GAINING, ALL_INNOCENCE],
)
