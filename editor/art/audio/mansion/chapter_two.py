"""'Below Stairs', in D minor: a tune that goes down a step at a time, under a ceiling that leaks in key."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import Signal, clock, decay, tone
from audio.kit.synths import PingPong, Synth
from audio.mansion import theme

TEMPO = 96


def drip(hertz: float, _seconds: float) -> Signal:
    """A bubble's pitch rises as it closes. This one rises onto its note and stays there."""
    return decay(tone(0.3, hertz * (1 - 0.4 * 0.5 ** (clock(0.3) / 0.009)), (1, 0.1)), 0.002)


BASSOON = Player(instruments.BASSOON, 0, -0.1)
LOW_BASSOON = Player(instruments.BASSOON, -4, -0.25)
CLARINET = Player(instruments.CLARINET, -1, 0.15)
CELLO = Player(instruments.CELLO, -1, -0.15)
FLUTE = Player(instruments.FLUTE, -5, 0.25)
MUSIC_BOX = Player(instruments.MUSIC_BOX, -3, 0.3)
PLUCKED_TUNE = Player(instruments.PIZZICATO, -2, -0.3)
PIZZICATO = Player(instruments.PIZZICATO, -6.5, 0.3)
DRIPS = Player(PingPong(Synth(drip), 45 / TEMPO, 0.3, 2), -9)
MARIMBA = Player(instruments.MARIMBA, -8, -0.4)
HARP = Player(instruments.HARP, -6, -0.4)
STRINGS = Player(instruments.STRINGS, -10, 0.2)
SHIVER = Player(instruments.TREMOLO_STRINGS, -11, 0.15)
BASS = Player(instruments.PLUCKED_BASS, -5)
PANS = Player(instruments.DRUM_KIT, -16, 0.2)

CHORDS = "Dm | Dm7 Dm6 | Gm | A7 | F | Gm Eb | Bb7 A7 | Dm"
TUNE = """
    D5:8' r A4' r F4' G4' A4:4          | C5:8' r A4' r B4:4> r:8 A4'
    Bb4:8' r G4' r D4' E4' F4' G4'      | E4:4. C#4:8' A3' r r:4
    C5:8' r A4' r F4' G4' A4:4          | Bb4:8' r D5' r Eb5:4> r:8 Bb4'
    Ab4:8' F4' D4' F4' G4' E4' C#4' E4' | F4:4' A3:8' r D4' r r:4
"""
LEAKS = Line("""
    r:2. r:8 A5 | r:2. D6:4 | r:1 | r:2 r:8 E6 A5 r
    r:2. r:8 C6 | r:2. G6:4 | r:1 | r:2 r:8 A5 D6 r
""")
UNDERFOOT = Line("""
    mp D3:2 F3:4 D3 | A2:2 F3 | G3:4 D3 Bb2 G2 | A2:4 r r:8 G3' F3' E3'
    F3:2 C3         | D3 G3   | F3:4 Ab3 A3 A2 | D3:4' r r:8 A2' B2' C#3'
""")
STAIRS = Line("""
    D2:4' r A1' r | C2' r B1' r   | G1' r Bb1' r  | A1' r E2' r
    F2' r C2' r   | G1' r Eb2' r  | Bb1' r A1' r  | D2' r D2' r
""")
OFFBEATS = Figure("mp r:4 c' r c'", lowest="F3")
WASHING_UP = Line("mp shaker:4 p shaker:8 shaker mp tock:4 shaker | shaker p cowbell:8 r mp tock tick r:4")

THE_ROOF_LEAKS = Section(
    "Dm | Dm6 | Bbmaj7 | Asus4 A7",
    {
        DRIPS: Line("""
            D6:4 r:8 A5 r:4 F6 | r:8 D6 r:4 B5 r:8 A5 | D6:4 r:8 A5 r:4 F6 | r:8 E6 r:4 C#6:8 r A5 r
        """),
        PIZZICATO: Figure("mp r:1 | r:2. c:4' | r c' r c' | r c' r c'", lowest="F3"),
        STRINGS: Figure("p c:1 | c | c | c:2 c", lowest="A3"),
        LOW_BASSOON: Line("mp r:1 | r | r | r:2 A2:8' B2' C#3' E3'"),
        BASS: Figure("mp 1:2 r", lowest="G1"),
    },
)
THE_BACK_STAIRS = Section(CHORDS, {BASSOON: Line(TUNE, -1), DRIPS: LEAKS, PIZZICATO: OFFBEATS, BASS: STAIRS})
THE_SCULLERY = Section(
    CHORDS,
    {
        PLUCKED_TUNE: Line(TUNE, dynamic="f"),
        FLUTE: Line("mp F5:1 | F5:2 D5 | D5:2. Bb4:4 | C#5:2 r | A5:1 | G5 | F5:2 E5 | D5 r"),
        LOW_BASSOON: UNDERFOOT,
        MARIMBA: Figure("mp r:8 5 8 5 r 5 10 8", lowest="D3"),
        DRIPS: LEAKS,
        BASS: STAIRS,
        PANS: WASHING_UP,
    },
)
# The range is still warm, and the rain is on the other side of the window.
BY_THE_RANGE = Section(
    "Bb | F | Gm7 | Dm | Ebmaj7 | Bb Gm | C7 | Asus4 A7",
    {
        CELLO: Line("""
            F3:4 Bb3 D4:4. C4:8   | C4:2 A3:4 F3   | G3:4 Bb3 F4:4. E4:8 | D4:2. r:4
            f G4:4. F4:8 Eb4:4 D4 | F4 D4 Bb3 D4   | mf E4:4. D4:8 C4:4 Bb3 | mp D4:2 C#4:4 r
        """),
        CLARINET: Line("p r:1 | r | r | r:4 F4 A4 D5 | Bb4:1 | Bb4:2 G4 | G4:1 | E4:2. r:4"),
        HARP: Figure("mp 1:8 5 8 10 12 10 8 5 |" * 5 + "1 5 8 10 1 5 8 10 |" * 3, lowest="C3"),
        STRINGS: Figure("mp c:1 |" * 5 + "c:2 c | c:1 | c:2 c", lowest="A3"),
        DRIPS: Line("mp r:1 | r:2. C6:4 | r:1 | r:2. A5:4 | r:1 | r:2. D6:4 | r:1 | r:2. E6:4"),
        BASS: Figure("1:2 1", lowest="F1"),
    },
    tempo=88,
)
# The house's own tune comes down through the floorboards, and the bassoon finishes it.
WANTED_UPSTAIRS = Section(
    theme.TUNE_CHORDS,
    {
        MUSIC_BOX: Line(theme.TUNE, 1),
        BASSOON: Line("""
            r:1 | r:2 A3:8' F3' D3' A2' | r:1 | r:2 G3:8' E3' C#3' A2'
            D3:2 F3 | F#3 G3 | G3:8' Eb3' Bb2' Eb3' E3:4 A2 | D3:8'> r r:4 r:8 A2' B2' C#3'
        """),
        DRIPS: Line(theme.ANSWERS),
        SHIVER: Figure("p c:1 | c | c | c | mp c | c:2 c | c c | c:4 r r:2", lowest="G3"),
        BASS: theme.TIPTOE_BASS,
        PANS: theme.CLOCK,
    },
)
ALL_HANDS = Section(
    CHORDS,
    {
        CLARINET: Line(TUNE),
        FLUTE: Line(TUNE, 1, "mp"),
        LOW_BASSOON: UNDERFOOT,
        STRINGS: Figure("mp c:2 c", lowest="A3"),
        PIZZICATO: Figure("mp r:4 c:8' c' r:4 c'", lowest="F3"),
        DRIPS: LEAKS,
        BASS: STAIRS,
        PANS: WASHING_UP,
    },
)

SCORE = Score(
    tempo=TEMPO,
    meter=4,
    swing=0.56,
    hall=2.2,
    sections=[THE_ROOF_LEAKS, THE_BACK_STAIRS, THE_SCULLERY, BY_THE_RANGE, WANTED_UPSTAIRS, ALL_HANDS],
)
