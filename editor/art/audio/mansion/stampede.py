"""'Musical Chairs', a galop in D minor for the dining-room furniture."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

TRUMPET = Player(instruments.TRUMPET, 0, -0.15)
XYLOPHONE = Player(instruments.XYLOPHONE, -2, 0.35)
PICCOLO = Player(instruments.PICCOLO, -6, 0.45)
CLARINET = Player(instruments.CLARINET, -3, 0.15)
TROMBONE = Player(instruments.TROMBONE, -1.5, -0.3)
PIANO = Player(instruments.HONKY_TONK, -6, -0.4)
STRINGS = Player(instruments.STRINGS, -7, 0.25)
TUBA = Player(instruments.TUBA, -4.5)
TIMPANI = Player(instruments.TIMPANI, -6, -0.1)
HOOVES = Player(instruments.DRUM_KIT, -10, 0.3)
DRUMS = Player(instruments.DRUM_KIT, -9, -0.1)

CHORDS = "Dm | Dm | Gm | Dm | Dm | Bb7 | E7 A7 | Dm"
BOLT = """
    f D5:8' D5:16 D5 F5:8' D5' | A5:8' A5:16 A5 F5:8' D5'
    G5:16 A5 Bb5 A5 G5:8' D5' | F5:16 G5 A5 G5 F5:8' A4'
    D5:8' D5:16 D5 F5:8' A5' | Ab5:8' Ab5:16 Ab5 F5:8' D5'
    E5:16 F5 G#5 B5 A5 G5 E5 C#5 | D5:8'> A4' D5'> r
"""
GALOP: dict[Player, Line] = {
    PIANO: Figure("f r:8 c' r c'", lowest="A3"),
    TUBA: Figure("f 1:4' 5' |" * 6 + "1' 1' | 1' 5'", lowest="F1"),
    HOOVES: Line("f tock:8 mf tick:16 tick f tock:8 mf tick:16 tick"),
    DRUMS: Line("crash+" + "kick:8 snare kick snare |" * 7 + "kick:8 snare:16 snare snare snare snare snare"),
}

THEY_ARE_OFF = Section(
    "Dm | Dm | Bb7 | A7",
    {
        TRUMPET: Line(
            "f A4:8' A4:16 A4 D5:8' A4' | F5:4> D5:8' r | Ab4:8' Ab4:16 Ab4 D5:8' F5' | E5:4> A4:8' r"
        ),
        STRINGS: Figure("f c:8' c:16 c c:8' c:16 c", lowest="F3"),
        TUBA: Figure("f 1:4' 1'", lowest="G1"),
        TIMPANI: Figure("f 1:8 1:16 1 1:8 1:16 1", lowest="F2"),
        HOOVES: GALOP[HOOVES],
    },
)
FIRST_LAP = Section(CHORDS, {**GALOP, XYLOPHONE: Line(BOLT), CLARINET: Line(BOLT)})
SCAMPER = """
    r:2 | r:4 C6:16 D6 E6 F6 | r:2 | r:4 A6:16 G6 F6 C6
    r:2 | r:4 D6:16 E6 F#6 G6 | G6:8' E6' Bb5' G6' | E6:16 F6 E6 D6 C#6:8' A5'
"""
THE_SIDEBOARD = Section(
    "F | F | C7 | F | D7 | Gm | Em7b5 | A7",
    {
        **GALOP,
        TROMBONE: Line("""
            ff C3:4 F3:8. G3:16 | A3:4> F3:8' r | G3:8' Bb3' E3' G3' | F3:4> C3:8' r
            D3:4 F#3:8. A3:16   | Bb3:4> G3:8' r | Bb3:4 G3 | A3:8' G3' E3' C#3'
        """),
        PICCOLO: Line(SCAMPER, dynamic="f"),
        XYLOPHONE: Line(SCAMPER),
        STRINGS: Figure("c:8' c:16 c c:8' c'", lowest="F4"),
    },
)
SECOND_LAP = Section(
    CHORDS,
    {
        **FIRST_LAP.parts,
        TRUMPET: Line(BOLT),
        PICCOLO: Line(BOLT, 1),
        TROMBONE: Line("D3:4 F3 | A3:2 | Bb3:4 G3 | A3:2 | D4:4 A3 | Ab3:2 | G#3:4 A3 | D3:4' r"),
        TIMPANI: Figure("f 1:4 r", lowest="F2"),
    },
)
# The bass climbs by semitones and the tune with it, until they all meet the wall.
CLIMB = """
    f D5:16 F5 A5 F5 D5:8' A5' | Eb5:16 G5 Bb5 G5 Eb5:8' Bb5'
    E5:16 G5 Bb5 G5 E5:8' C6' | F5:16 A5 C6 A5 F5:8' C6'
    F#5:16 A5 C6 A5 F#5:8' D6' | G5:16 Bb5 D6 Bb5 G#5 B5 D6 B5
    E6:16 D6 C#6 Bb5 A5 G5 F5 E5 | C#5:8' A4' A5:4'>
"""
PILE_UP = Section(
    "Dm | Eb | C7 | F | D7 | Gm E7 | A7 | A7",
    {
        **GALOP,
        XYLOPHONE: Line(CLIMB),
        CLARINET: Line(CLIMB),
        TRUMPET: Line("F4:4 A4' | G4 Bb4' | G4 C5' | A4 C5' | f A4 D5' | D5 E5 | ff E5:2 | r:4 A5'>"),
        TUBA: Line("f D2:4' D2' | Eb2' Eb2' | E2' E2' | F2' F2' | F#2' F#2' | G2' G#2' | A2' E2' | C#2' A1'"),
        STRINGS: Figure("f c:8' c:16 c c:8' c'", lowest="F4"),
        TIMPANI: Line("r:2 |" * 6 + "mf A2:16 A2 A2 A2 f A2 A2 A2 A2 | A2:4 ff A2"),
    },
)

SCORE = Score(
    tempo=176,
    meter=2,
    hall=1.2,
    wet=0.18,
    sections=[THEY_ARE_OFF, FIRST_LAP, THE_SIDEBOARD, SECOND_LAP, PILE_UP],
)
