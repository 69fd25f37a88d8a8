"""'March of the Long Winter', in F minor: low brass and a choir advance through a celesta's snow."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

TROMBONES = Player(instruments.TROMBONE, 0, 0.15)
HORNS = Player(instruments.HORNS, -4, -0.2)
TUBA = Player(instruments.TUBA, -6.5)
SOPRANOS = Player(instruments.CHOIR, -0.5, -0.1)
CHOIR = Player(instruments.CHOIR, -7, 0.2)
SNOW = Player(instruments.CELESTA, -7, 0.35)
VIOLINS = Player(instruments.STRINGS, -4, -0.3)
CELLOS = Player(instruments.CELLO, -5, -0.25)
BASSES = Player(instruments.CONTRABASS, -7, 0.1)
TIMPANI = Player(instruments.TIMPANI, -6, -0.15)
DRUMS = Player(instruments.DRUM_KIT, -9, 0.1)
# The still passage has its own players, because each player is levelled over the whole piece.
CELESTA = Player(instruments.CELESTA, -1, 0.15)
SHIVER = Player(instruments.TREMOLO_STRINGS, -7, -0.2)

# The chill is D flat minor, a third below the key and foreign to it.
TUNE_CHORDS = "Fm | Fm | Dbm | Fm | Bbm | Fm | Gb C | Fm"
TUNE = """
    F3:4> F3:8. F3:16 C4:2>      | Ab3:8. G3:16 F3:8. G3:16 Ab3:4 C4
    Db4:4.> Ab3:8 E3:4 Ab3       | F3:2. C3:8. F3:16
    Bb3:4> Bb3:8. C4:16 Db4:4 F4 | C4:4.> Ab3:8 F3:4 Ab3
    Bb3:4> Db4 C4 E3             | F3:2. r:4
"""
HYMN = """
    F4:2 Ab4:4 Db5 | C5:2. Ab4:4 | Bb4:2 Eb5:4. Db5:8 | C5:2 Ab4
    Db5:2 F5:4 Db5 | C5:2 Eb5:4 C5 | Bb4:4 Db5 Gb5 Db5 | E5:2 C5:4 r
"""

FLURRY = Figure("12:8 8 5 10 8 5 3 5", lowest="Db5")
STEP = "f kick:8 mf snare:16 snare f snare:8 mp snare f kick:8 mp snare:16 snare f snare:8 mp snare |"
ROLL = "f kick:8 mf snare:16 snare f snare:8 mp snare snare:16 snare mf snare snare f snare snare tom tom |"
HALT = "f kick:8 mf snare:16 snare f snare:8 snare ff kick+snare:4 r"
MARCHING: dict[Player, Line] = {
    CELLOS: Figure("f 1:8'> mf 1' 5' 1' f 8'> mf 1' 5:16 5 1:8'", lowest="F2"),
    BASSES: Figure("f 1:4' 1' 1' 1'", lowest="E1"),
    TIMPANI: Figure("f 1:2 mf 1:4 r:8 1", lowest="F2"),
    DRUMS: Line(STEP * 3 + ROLL),
}

THE_GATE = Section(
    "Fm | Fm | Dbm | C",
    {
        **MARCHING,
        SNOW: FLURRY,
        TUBA: Figure("f 1:2. r:4", lowest="C2"),
        CHOIR: Figure("mp c:1", lowest="Ab3"),
    },
)
COLUMN = Section(
    TUNE_CHORDS,
    {**MARCHING, TROMBONES: Line(TUNE, dynamic="f"), TUBA: Figure("1:4 r 1 r", lowest="C2"), SNOW: FLURRY},
)
RAMPARTS = Section(
    "Db | Ab | Eb | Fm | Bbm | Ab | Gb | C",
    {
        **MARCHING,
        SOPRANOS: Line(HYMN, dynamic="f"),
        VIOLINS: Figure("8:8' 5' 10' 5' 8' 5' 10' 5'", lowest="Gb3"),
        HORNS: Figure("c:2. c:8.' c:16'", lowest="F3"),
        TUBA: Figure("1:1", lowest="C2"),
    },
)
WHITEOUT = Section(
    "Fm | Dbm | Fm | Gb C",
    {
        CELESTA: Line("""
            f F5:4 F5:8. F5:16 C6:2 | Db6:4. Ab5:8 E5:4 Ab5
            C6:8 Ab5 F5 Ab5 C6:4 F6 | Db6:8 Bb5 Gb5 Bb5 C6 G5 E5 G5
        """),
        SHIVER: Figure("c:2 c", lowest="Ab3"),
        BASSES: Figure("mp 1:2 1", lowest="E1"),
        TIMPANI: Line("mp F2:1 | r | F2 | r:2 C3:16 C3 mf C3 C3 f C3 C3 ff C3 C3"),
    },
)
THE_KEEP = Section(
    TUNE_CHORDS,
    {
        **MARCHING,
        TROMBONES: Line(TUNE, dynamic="ff"),
        SOPRANOS: Line(TUNE, 1, "f"),
        VIOLINS: Line(TUNE, 2, "f"),
        CHOIR: Figure("f c:2 c |" * 7 + "c:2. r:4", lowest="F3"),
        TIMPANI: Figure("f 1:2 mf 1:4 r:8 1 |" * 7 + "f 1:2 1", lowest="F2"),
        TUBA: Figure("f 1:4 r 1 r", lowest="C2"),
        SNOW: FLURRY,
        DRUMS: Line(STEP.replace("kick", "kick+crash", 1) + STEP * 2 + ROLL + STEP * 3 + HALT),
    },
)

SCORE = Score(
    tempo=116, meter=4, hall=2.6, wet=0.24, sections=[THE_GATE, COLUMN, RAMPARTS, WHITEOUT, THE_KEEP]
)
