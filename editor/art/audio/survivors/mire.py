"""'Waltz of the Drowned', in G minor: a bassoon lurches through the mire and the bones get up to dance."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

BASSOON = Player(instruments.BASSOON, 0, -0.1)
CLARINET = Player(instruments.CLARINET, -3, 0.25)
BONES = Player(instruments.XYLOPHONE, -2.5, 0.25)
FIDDLES = Player(instruments.STRINGS, -2, -0.25)
PIZZICATO = Player(instruments.PIZZICATO, -5.5, -0.3)
BASS = Player(instruments.PLUCKED_BASS, -5)
TUBA = Player(instruments.TUBA, -7, 0.1)
FOG = Player(instruments.TREMOLO_STRINGS, -10, 0.2)
WISP = Player(instruments.theremin, -3, 0.15)
HARP = Player(instruments.HARP, -7, -0.35)
TIMPANI = Player(instruments.TIMPANI, -8, -0.15)
FROGS = Player(instruments.DRUM_KIT, -13, 0.3)
BELL = Player(instruments.TUBULAR_BELLS, -11, 0.35)

# The stumble is the sharp fourth, which falls on the beat and slides up to the fifth.
TUNE_CHORDS = "Gm | Gm | Cm | Gm | Eb | Cm | A7 | D7 | Gm | Gm | Cm | Ab | Gm | D7 | Gm | Gm"
TUNE = """
    G3:4.> Bb3:8 D4:4' | C#4:4> D4' r    | Eb4:4.> D4:8 C4:4' | Bb3:4' G3' r
    G4:4.> F4:8 Eb4:4' | C4:8 D4 Eb4:4' G4' | E4:4.> C#4:8 A3:4' | D4:4' F#3' A3'
    G3:4.> Bb3:8 D4:4' | C#4:4> D4' G4'  | G4:4.> Eb4:8 C4:4' | Ab4:2> Eb4:4
    D4:4.> Bb3:8 G3:4' | A3:8 C4 F#3:4' A3' | G3:4> D3' Bb2'  | G2:4> r:2
"""
# Rattles in the tune's gaps.
ANSWER = """
    r:2. | r:2 D5:12 G5 Bb5 | C6:4 r:2 | r:4 G5:12 Bb5 D6 G6:4
    r:2. | r:2. | r:4 C#6:8 A5 G5 E5 | F#5:4 A5 D6
    r:2. | r:2 D5:12 G5 Bb5 | C6:4 r:2 | r:4 Ab5:12 C6 Eb6 C6:4
    Bb5:4 r:2 | r:4 D6:8 C6 A5 F#5 | G5:4 r:2 | r:4 D6:12 Bb5 G5 D5:4
"""
DANCE_CHORDS = "Cm | Cm | Gm | Gm | D7 | D7 | Gm | G7 | Cm | Cm | Gm | Eb | Ab | Ab | D7 | D7"
DANCE = """
    G5:8> G5 Eb5 Eb5 C5:4 | G5:12 Ab5 G5 Eb5:4 C6 | Bb5:8> Bb5 G5 G5 D5:4 | D5:12 Eb5 D5 G5:4 Bb5
    A5:8> A5 F#5 F#5 D5:4 | C6:8> Bb5 A5 G5 F#5 A5 | G5:4> Bb5:8 A5 G5:4  | B5:12 C6 B5 G5:4 F5
    G5:8> G5 Eb5 Eb5 C5:4 | G5:12 Ab5 G5 C6:4 Eb6 | D6:8> D6 Bb5 Bb5 G5:4 | Eb6:8> Eb6 Bb5 Bb5 G5:4
    C6:8> C6 Ab5 Ab5 Eb5:4 | Ab5:8 Bb5 C6:4 Eb6   | D6:12> Eb6 D6 C6:8 Bb5 A5 G5 | F#5:4> D5 r
"""

OOM = Figure("f 1:4> r:2 | 5:4 r:4. mf 5:8'", lowest="E1")
PAH_PAH = Figure("r:4 f c' mp c'", lowest="G3")
CROAKS = "f floor:4 mf tock tick | r:4 tock:8 tock f guiro:4 |"
LURCHING: dict[Player, Line] = {BASS: OOM, PIZZICATO: PAH_PAH, FROGS: Line(CROAKS)}

RISING = Section(
    "Gm | Gm | Eb7 | D7",
    {
        **LURCHING,
        BASSOON: Line("r:2. | r:4 G2' Bb2' | Db3:2> Bb2:4' | D3:4' r:8 D3 Eb3 F#3"),
        FOG: Figure("c:2.", lowest="D4"),
        BELL: Line("G4:2. | r | G4 | r"),
    },
)
SHAMBLE = Section(TUNE_CHORDS, {**LURCHING, BASSOON: Line(TUNE, dynamic="f")})
BONE_DANCE = Section(
    DANCE_CHORDS,
    {
        **LURCHING,
        BONES: Line(DANCE, dynamic="f"),
        CLARINET: Line("""
            Eb4:2. | G4:2 Eb4:4 | D4:2. | Bb3:2 D4:4 | F#4:2. | A4:2 C4:4 | Bb3:2. | B3:2 D4:4
            Eb4:2. | G4:2 Eb4:4 | G4:2. | G4:2 Bb4:4 | Ab4:2. | Eb4:2 C4:4 | F#4:2. | A4:4 F#4' r
        """),
        TUBA: Figure("1:4'> r:2 | 5:4' r:2", lowest="E2"),
        FROGS: Line("f floor:4 mf castanet:12 castanet castanet castanet:4 | f floor:4 mf tock tick"),
    },
)
WILL_O_THE_WISP = Section(
    "Eb | Ebm | Bb | Gm | Cm | Ab | D7 | D7",
    {
        WISP: Line(
            "G4:2 Bb4:4 | Eb5:2 Gb5:4 | F5:2. | D5:2 Bb4:4 | C5:2 G5:4 | Eb5:2 C5:4 | D5:2 A4:4 | F#4:2."
        ),
        HARP: Figure("1:8 5 8 10 12 10", lowest="Ab2"),
        FOG: Figure("c:2.", lowest="G3"),
        BASS: Figure("mf 1:2.", lowest="E1"),
        TIMPANI: Line("r:2. |" * 7 + "mp D3:12 D3 D3 mf D3 D3 D3 f D3 D3 D3"),
    },
)
DANSE_MACABRE = Section(
    TUNE_CHORDS,
    {
        **LURCHING,
        BASSOON: Line(TUNE, dynamic="f"),
        FIDDLES: Line(TUNE, 1, "f"),
        BONES: Line(ANSWER, dynamic="f"),
        TUBA: Figure("f 1:4> r:2 | 5:4' r:2", lowest="E2"),
        TIMPANI: Figure("f 1:2. | r:2 mf 1:4", lowest="F2"),
    },
)

SCORE = Score(
    tempo=168,
    meter=3,
    swing=0.6,
    hall=1.9,
    wet=0.24,
    sections=[RISING, SHAMBLE, BONE_DANCE, WILL_O_THE_WISP, DANSE_MACABRE],
)
