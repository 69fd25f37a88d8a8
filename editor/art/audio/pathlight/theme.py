"""'Carry the Flame', in E minor: a horn call over a gallop, which dwindles to an ember and flares again."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

HORNS = Player(instruments.HORNS, 0, -0.2)
TRUMPET = Player(instruments.TRUMPET, -1, 0.15)
VIOLINS = Player(instruments.STRINGS, -1, -0.1)
LOW_HORNS = Player(instruments.HORNS, -5, -0.35)
BRASS = Player(instruments.BRASS, -7, 0.3)
TROMBONE = Player(instruments.TROMBONE, -8, 0.2)
CELLOS = Player(instruments.STRINGS, -5, 0.35)
HARPSICHORD = Player(instruments.HARPSICHORD, -8, -0.45)
CHOIR = Player(instruments.CHOIR, -7)
BASS = Player(instruments.PIANO, -6)
BELL = Player(instruments.TUBULAR_BELLS, -8, 0.3)
TIMPANI = Player(instruments.TIMPANI, -6, -0.15)
TAIKO = Player(instruments.TAIKO, -9, 0.1)
DRUMS = Player(instruments.DRUM_KIT, -9, 0.15)
# The hushed section has its own players, because each player is levelled over the whole piece.
FLUTE = Player(instruments.FLUTE, -5, 0.15)
HARP = Player(instruments.HARP, -9, -0.4)
CELESTA = Player(instruments.CELESTA, -12, 0.45)
SHIVER = Player(instruments.TREMOLO_STRINGS, -13, 0.25)
HEARTBEAT = Player(instruments.PIZZICATO, -10)

TUNE_CHORDS = "Em | Em | C | D | Em | G | Am B7 | Em"
TUNE = """
    f E4:4.> B3:8 E4:8. F#4:16 G4:8 A4 | B4:2.> G4:8 B4 | C5:4.> B4:8 G4:4 E4:8 G4 | A4:4.> F#4:8 D4:2
    E4:4.> B3:8 E4:8. F#4:16 G4:8 A4   | B4:2> D5:4.> B4:8
    C5:8.> B4:16 A4:8 C5 B4:8.> A4:16 F#4:8 D#4 | E4:2.> r:4
"""
# Moves while the tune holds, and holds while it moves.
COUNTERMELODY = """
    G3:2 B3 | E4:4. B3:8 E4:8. F#4:16 G4:4 | E4:2 C4 | D4:4 A3 D4:8. E4:16 F#4:4
    G4:2 E4 | D4:4 G4 B3 D4                | E4:2 D#4:4 B3 | G3:4 B3:8. B3:16 E4:4 r
"""
HOPE_CHORDS = "C | D | Bm | Em | C | Am | F | B7"
HOPE = """
    f G4:4 C5 E5:4.> D5:8 | D5:4. A4:8 F#4:4 A4 | F#4:4 B4 D5:4.> B4:8 | B4:4. G4:8 E4:2
    G4:4 C5 E5:4.> G5:8   | A5:4.> E5:8 C5:4 E5 | F5:4.> C5:8 A4:4 C5  | B4:4 D#5 F#5:4.> r:8
"""

GALLOP = Figure("f 1:8'> 1:16' 1' 5:8' 1:16' 1' 8:8'> 1:16' 1' 5:8' 1'", lowest="A2")
FLICKER = Figure("8:16 5 3 5 10 5 3 5 8 5 3 5 10 8 5 3", lowest="A3")
MARCH = "kick:8 mp snare:16 snare f snare:8 mp snare:16 snare mf kick:8 kick f snare mp snare:16 snare mf |"
ROLL = (
    "kick+snare:8 mp snare:16 snare snare snare mf snare snare snare snare f snare snare tom tom floor floor"
)
RUNNING: dict[Player, Line] = {
    CELLOS: GALLOP,
    BASS: Figure("f 1+8:4.> 1:8' 1+8:4> 1:8' 1'", lowest="G1"),
    # On this key the drum booms near E2, the tonic.
    TAIKO: Line("f B3:4. mp B3:8 f B3:4 mp B3:8 B3"),
    TIMPANI: Figure("f 1:2 r | r:2. mf 1:8 1", lowest="F2"),
}
CHARGING: dict[Player, Line] = {**RUNNING, HARPSICHORD: FLICKER, DRUMS: Line("crash+" + MARCH * 7 + ROLL)}

THRESHOLD = Section(
    "Em | Em | C | B7",
    {
        **RUNNING,
        HARPSICHORD: FLICKER,
        BELL: Line("E4:1 | r | E4 | B3"),
        DRUMS: Line("crash:1 | r | r |" + ROLL),
    },
)
CALL = Section(
    TUNE_CHORDS,
    {**RUNNING, HORNS: Line(TUNE), HARPSICHORD: Figure("mp r:8 c' r c' r c' r c'", lowest="B4")},
)
RUN = Section(TUNE_CHORDS, {**CHARGING, VIOLINS: Line(TUNE, 1), LOW_HORNS: Line(COUNTERMELODY)})
GLIMMER = Section(
    HOPE_CHORDS, {**CHARGING, TRUMPET: Line(HOPE), LOW_HORNS: Figure("mp c:2. c:4", lowest="F3")}
)
EMBER = Section(
    "Em | Em | C | Am | Em | C | F#m7b5 | B7",
    {
        FLUTE: Line("""
            mp E5:2. B4:4 | E5:4. F#5:8 G5:4 A5 | G5:2. E5:4 | C5:2. r:4
            E5:4. F#5:8 G5:4 B5 | C6:2 G5 | A5:2 E5 | F#5:2 D#5:4 r
        """),
        HARP: Figure("mp 1:8 5 8 10 12 10 8 5", lowest="A2"),
        CELESTA: Line("r:1 | r | r:2 E6:8 G6 C7:4 | r:2 A6:8 E6 C6:4 | r:1 | r | r | r:2 B5:8 D#6 F#6:4"),
        SHIVER: Figure("p c:1", lowest="G3"),
        HEARTBEAT: Figure("1:8 mp 1 r:4 mf 1:8 mp 1 r:4 mf", lowest="G1"),
    },
)
KINDLING = Section(
    "C | D | B7 | B7",
    {
        CELLOS: Figure(
            " | ".join(f"{level} " + "1:8' 1:16' 1' " * 4 for level in ("p", "mp", "mf", "f")), lowest="A2"
        ),
        HORNS: Line("""
            p C4:4. G3:8 C4:8. D4:16 E4:4 | mp D4:4. A3:8 D4:8. E4:16 F#4:4
            mf D#4:4. B3:8 D#4:8. E4:16 F#4:4 | f A4:4 F#4 B4:4.> r:8
        """),
        CHOIR: Figure("pp c:1 | p c | mp c | f c", lowest="A3"),
        BASS: Figure("p 1:2 1 | mp 1 1 | mf 1:4 1 1 1 | f 1+8:8 1 1+8 1 1+8 1 1+8 1", lowest="G1"),
        TIMPANI: Line("p C3:1 | mp D3 | p" + " B2:8" * 8 + "| mp" + " B2:16" * 8 + " f" + " B2" * 8),
        DRUMS: Line("r:1 | r | pp" + " snare:16" * 8 + " p" + " snare" * 8 + "|" + ROLL),
    },
)
BLAZE = Section(
    TUNE_CHORDS,
    {
        **CHARGING,
        HORNS: Line(TUNE),
        VIOLINS: Line(TUNE, 1),
        TROMBONE: Line(COUNTERMELODY, -1),
        CHOIR: Figure("f c:2 c", lowest="G4"),
        BELL: Line("f E4:1 | r | r | r | E4 | r | r | E4"),
        TIMPANI: Figure("ff 1:4. f 1:8 1:4 1:8 1", lowest="F2"),
    },
)
BEACON = Section(
    HOPE_CHORDS,
    {
        **CHARGING,
        TRUMPET: Line(HOPE),
        VIOLINS: Line(HOPE, 1),
        BRASS: Figure("c:4.'> c:8' r:4 c:8' c'", lowest="G3"),
        CHOIR: Figure("f c:1", lowest="E4"),
        TIMPANI: BLAZE.parts[TIMPANI],
    },
)
ONWARD = Section(
    "Em | C | Am | B7",
    {
        **CHARGING,
        TRUMPET: Line("f E5:2.> r:4 | r:1 | r | r"),
        HORNS: Line(
            "f E4:4.> B3:8 E4:8. F#4:16 G4:4 | E4:2. r:4 | mf C4:4. A3:8 C4:8. D4:16 E4:4 | D#4:2 B3"
        ),
        DRUMS: Line("crash+" + MARCH * 3 + ROLL),
    },
)

SCORE = Score(
    tempo=154,
    meter=4,
    hall=1.7,
    wet=0.22,
    sections=[THRESHOLD, CALL, RUN, GLIMMER, EMBER, KINDLING, BLAZE, BEACON, ONWARD],
)
