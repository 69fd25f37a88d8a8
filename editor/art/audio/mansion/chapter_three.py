"""'Five More Minutes', a lullaby in D minor for a music box that nobody has wound."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.mansion import wedding_day

MUSIC_BOX = Player(instruments.MUSIC_BOX, 0, 0.15)
COMB = Player(instruments.MUSIC_BOX, -7, -0.25)
CELESTA = Player(instruments.CELESTA, -3, 0.35)
FLUTE = Player(instruments.FLUTE, -2, -0.15)
CLARINET = Player(instruments.CLARINET, -4, -0.35)
CELLO = Player(instruments.CELLO, -5, -0.2)
HARP = Player(instruments.HARP, -6, -0.4)
STRINGS = Player(instruments.STRINGS, -10, 0.2)
CHOIR = Player(instruments.CHOIR, -9)
BELL = Player(instruments.TUBULAR_BELLS, -6, -0.3)
BASS = Player(instruments.PLUCKED_BASS, -7)

CHORDS = "Dm | Gm6 | F | C | Bb | Gm | Asus4 Asus4 A7 | Dm"
LULLABY = """
    A5:4. F5:8 A5:4   | G5:2 E5:4    | F5:4. G5:8 A5:4  | G5:2 C5:4
    D5:8 F5 Bb5:4 A5  | G5:4 Bb5 D6  | E5:4. D5:8 C#5:4 | D5:2.
"""
CRADLE = Figure("mp 1:4 5 10", lowest="F3")
ROCKING = Figure("mp 1:8 5 8 10 8 5", lowest="C3")
ROOTS = Figure("mp 1:2.", lowest="G1")
MOONLIGHT = Figure("p c:2.", lowest="A3")

TWELVE_STROKES = Section(
    "Dm | Bbmaj7 | Gm | Asus4",
    {
        BELL: Line("mp D4:4 D4 D4"),
        CELESTA: Line("p r:2. | r:4 A5 F6 | r D6 Bb5 | A5:2 E5:4"),
        STRINGS: MOONLIGHT,
        BASS: ROOTS,
    },
)
LIGHTS_OUT = Section(CHORDS, {MUSIC_BOX: Line(LULLABY), COMB: CRADLE, BASS: ROOTS})
THE_NIGHT_LIGHT = Section(
    "F | Am | Bbmaj7 | F | Gm7 | Bbm6 | F | A7",
    {
        FLUTE: Line("""
            C6:2 A5:4 | E5:4 A5 C6 | D6:4. C6:8 Bb5:4 | A5:2 F5:4
            Bb5:4. A5:8 G5:4 | F5:4 G5 Db5 | mp C5:4 F5 A5 | G5:2 E5:4
        """),
        MUSIC_BOX: Line("p r:2. | r | r | r:4 C6:8 F6 A6:4 | r:2. | r | r | r:4 C#6:8 E6 A6:4"),
        HARP: ROCKING,
        STRINGS: MOONLIGHT,
        BASS: ROOTS,
    },
)
# The lullaby's first bar, and its reflection going the other way.
THE_LOOKING_GLASS = Section(
    "Dm | Bbm | F#m | A7",
    {
        CELESTA: Line("A5:4. F5:8 A5:4 | r:2. | C#6:4. A5:8 C#6:4 | r:2."),
        CLARINET: Line("mp r:2. | Db4:4. F4:8 Db4:4 | r:2. | E4:4. G4:8 E4:4"),
        CHOIR: Figure("mp c:2.", lowest="A3"),
        HARP: Figure("mp 1:4 5 8 | 8 5 1", lowest="F3"),
        BASS: ROOTS,
    },
    tempo=78,
)
SOMEBODY_DREAMS = Section(
    wedding_day.FIRST_STEPS.harmony,
    {
        CELESTA: Line(wedding_day.TUNE),
        MUSIC_BOX: Line(wedding_day.TUNE, 1),
        HARP: Figure("mp 1:4 5+10 5+10", lowest="C3"),
        CHOIR: MOONLIGHT,
        BASS: ROOTS,
    },
    tempo=104,
)
TUCKED_IN = Section(
    CHORDS,
    {
        MUSIC_BOX: Line(LULLABY),
        CLARINET: Line(LULLABY, -1, "mp"),
        CELLO: Line(
            "mp D3:2 F3:4 | Bb3:2. | A3:2 F3:4 | E3 G3 C4 | Bb3:2 F3:4 | D4:2 Bb3:4 | A3:2 G3:4 | F3:2."
        ),
        HARP: ROCKING,
        STRINGS: Figure("mp c:2. |" * 6 + "c:2 c:4 | p c:2.", lowest="A3"),
        BASS: ROOTS,
    },
)
RUNNING_DOWN = Section(
    "Gm6 | A7",
    {MUSIC_BOX: Line("mp G5:4. E5:8 G5:4 | p E5:4. C#5"), COMB: CRADLE, STRINGS: MOONLIGHT},
    tempo=64,
)

SCORE = Score(
    tempo=84,
    meter=3,
    hall=2.6,
    wet=0.32,
    sections=[
        TWELVE_STROKES,
        LIGHTS_OUT,
        THE_NIGHT_LIGHT,
        THE_LOOKING_GLASS,
        SOMEBODY_DREAMS,
        TUCKED_IN,
        RUNNING_DOWN,
    ],
)
