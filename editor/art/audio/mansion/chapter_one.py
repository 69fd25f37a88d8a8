"""'Ninety Years Late', in D minor: a tune that climbs on tiptoe and peers round each corner."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

CLARINET = Player(instruments.CLARINET, 0, 0.1)
OBOE = Player(instruments.OBOE, -1, -0.15)
FLUTE = Player(instruments.FLUTE, -1, 0.2)
BASSOON = Player(instruments.BASSOON, -3, -0.25)
HORNS = Player(instruments.HORNS, -5, -0.35)
CELESTA = Player(instruments.CELESTA, -5, 0.45)
MARIMBA = Player(instruments.MARIMBA, -7, -0.4)
HARP = Player(instruments.HARP, -5.5, -0.4)
PIZZICATO = Player(instruments.PIZZICATO, -6.5, 0.3)
STRINGS = Player(instruments.STRINGS, -9, 0.2)
SHIVER = Player(instruments.TREMOLO_STRINGS, -11, 0.15)
BASS = Player(instruments.PLUCKED_BASS, -5)
BELL = Player(instruments.TUBULAR_BELLS, -9, -0.25)
DRUMS = Player(instruments.DRUM_KIT, -16, 0.2)

# The major chord on G is what makes it curious and not afraid.
CHORDS = "Dm | G | Dm | Bb A7 | Gm | F | E7 A7 | Dm"
TUNE = """
    D4:8' r F4' r A4' r G#4' A4'  | B4:4.> G4:8' D4' r r:4
    D4:8' r F4' r A4' r C#5' D5'  | F5:4> D5:8' Bb4' E5:4' r
    D5:8' r Bb4' r G4' r A4' Bb4' | C5:4.> A4:8' F4' r r:4
    G#4:8' B4' D5' B4' C#5' A4' G4' E4' | F4:8' r D4' r r:2
"""
QUESTIONS = """
    r:1 | r:2. G5:8 B5 | r:1 | r:2. A5:8 E6
    r:1 | r:2. F5:8 C6 | r:1 | r:2 A5:12 D6 E6 A6:4
"""
SHADOW = """
    mp r:4 D3:8' r F3' r D3' r | G2:4 r r:8 D3' B2' G2'
    r:4 D3:8' r F3' r A3' r | Bb3:4 F3 G3:8' E3' C#3' A2'
    G2:4 r:8 G3' Bb3:4 G3      | A3:4 r r:8 C3' A2' F2'  | E3:2 C#3                | D3:4' A2' D2' r
"""
TIPTOE = Figure(
    "1:4' r 5' r | 1' r 5' r | 1' r 5' r | 1' r 1' r |" + "1' r 5' r |" * 2 + "1' r 1' r | 1' r 1' r",
    lowest="G1",
)
OFFBEATS = Figure("mp r:4 c' r c'", lowest="F3")
GRAVEL = Line("mp shaker:4 p shaker:8 shaker mp shaker:4 tock")

DUSK = Section(
    "Dm | G | Bbmaj7 | Asus4 A7",
    {
        HARP: Figure("mp 1:8 5 8 10 12 10 8 5", lowest="E2"),
        FLUTE: Line("mp r:2 A4:4 D5 | B4:2. r:4 | r:4 D5 F5 A5 | E5:2. r:4"),
        STRINGS: Figure("p c:1 | c | c | c:2 c", lowest="A3"),
        BELL: Line("mp D4:1 | r | r | r"),
        BASS: Figure("mp 1:1", lowest="G1"),
    },
)
UP_THE_DRIVE = Section(
    CHORDS, {CLARINET: Line(TUNE), CELESTA: Line(QUESTIONS), PIZZICATO: OFFBEATS, BASS: TIPTOE}
)
THE_DOOR_IS_OPEN = Section(
    CHORDS,
    {
        OBOE: Line(TUNE),
        BASSOON: Line(SHADOW),
        FLUTE: Line(QUESTIONS, dynamic="mp"),
        MARIMBA: Figure("mp r:8 5 8 5 r 5 10 8", lowest="D3"),
        PIZZICATO: OFFBEATS,
        BASS: TIPTOE,
        DRUMS: GRAVEL,
    },
)
# The wedding breakfast is still on the table.
PLACES_LAID = Section(
    "F | Am | Bbmaj7 | F | Gm7 | Bbm6 | F Dm | Em7b5 A7",
    {
        FLUTE: Line("""
            A4:4 C5 F5:4. E5:8  | E5:2 C5:4 A4     | D5:4 F5 f A5:4. G5:8    | mf F5:4 C5:2 r:4
            Bb4:4 D5 G5:4. F5:8 | F5:4 Db5:2 G5:4  | f A5:4. F5:8 mf D5:4 F5 | mp G5:4 Bb4 C#5:4. r:8
        """),
        HORNS: Line("mp A3:1 | C4:2 E4 | F4 D4 | C4:4 A3 Bb3 C4 | D4:1 | Db4 | C4:2 A3 | Bb3 A3:4 r"),
        HARP: Figure("1:8 5 8 10 12 10 8 5 |" * 6 + "1 5 8 10 1 5 8 10 | 1 5 8 10 1 5 8 10", lowest="D3"),
        STRINGS: Figure("mp c:1 |" * 6 + "c:2 c | c c", lowest="A3"),
        CELESTA: Line("mp r:1 | r | r | r:2 A5:8 C6 F6:4 | r:1 | r | r | r"),
        BASS: Figure("1:2 1", lowest="F1"),
    },
    tempo=92,
)
# The house tries out its own tune on the visitor, a few notes at a time.
ANYBODY_HOME = Section(
    "Gm | Gm6 | Dm | Dm6 | Eb | Bb7 | E7 | A7",
    {
        BASSOON: Line("""
            f D3:8' G3' r A3' Bb3' r C#4:4> | D4:8' r r:4 r:2 | A2:8' D3' r E3' F3' r G#3:4> | A3:8' r r:4 r:2
            Bb2:8' Eb3' G3' r r:2 | Bb2:8' D3' Ab3' r r:2 | E3:8' r G#3' r B3' r D4' r | C#4:4> r r A2'
        """),
        CELESTA: Line("""
            r:1 | r:4 G5:8 Bb5 D6 r E6:4 | r:1 | r:4 D5:8 F5 A5 r B5:4
            r:2 Bb5:8 Eb6 G6:4 | r:2 Bb5:8 D6 Ab6:4 | r:8 E5 r G#5 r B5 r D6 | E6:4 r r:2
        """),
        CLARINET: Line("mp r:1 | r | r | r | G4:2. r:4 | Ab4:2. r:4 | mf G#4:2 B4 | A4:4> r r:2"),
        SHIVER: Figure("p c:1 | c | c | c | mp c | c | mf c | c:4 r r:2", lowest="G3"),
        BASS: Figure("1:4' r r 1' |" * 6 + "1' 1' 1' 1' | 1' r r:2", lowest="G1"),
        DRUMS: Line("mp tick:4 tock tick tock |" * 7 + "r:4 f tock:12 tock tock tock:4 r"),
    },
)
EXPECTED = Section(
    CHORDS,
    {
        FLUTE: Line(TUNE, 1, "mp"),
        CLARINET: Line(TUNE),
        HORNS: Line("mp A3:1 | B3 | A3:2 F4 | D4 C#4 | D4:1 | C4 | B3:2 C#4 | D4 r"),
        BASSOON: Line(SHADOW),
        CELESTA: Line(QUESTIONS),
        PIZZICATO: Figure("mp r:4 c:8' c' r:4 c'", lowest="F3"),
        HARP: Figure("mp r:1 | r:2 1:12 3 5 8 10 12 | r:1 | r:1", lowest="F3"),
        BASS: TIPTOE,
        DRUMS: GRAVEL,
    },
)

SCORE = Score(
    tempo=100,
    meter=4,
    swing=0.54,
    hall=2.0,
    sections=[DUSK, UP_THE_DRIVE, THE_DOOR_IS_OPEN, PLACES_LAID, ANYBODY_HOME, EXPECTED],
)
