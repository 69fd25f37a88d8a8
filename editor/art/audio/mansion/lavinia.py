"""'My Good Side', a tango in G minor. Lavinia's motif taps its foot, lifts its nose and looks down it."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

VIOLIN = Player(instruments.VIOLIN, 0, -0.15)
VIOLINS = Player(instruments.STRINGS, -2, 0.2)
BANDONEON = Player(instruments.BANDONEON, -5, 0.3)
CELLO = Player(instruments.CELLO, -5, 0.25)
HARPSICHORD = Player(instruments.HARPSICHORD, -7, -0.4)
PIANO = Player(instruments.PIANO, -6, -0.25)
HARP = Player(instruments.HARP, -6, -0.4)
DIAMONDS = Player(instruments.CELESTA, -7, 0.45)
BASS = Player(instruments.PLUCKED_BASS, -4)
DRUMS = Player(instruments.DRUM_KIT, -12, 0.15)

CHORDS = "Gm | Gm | D7 | D7 | G7 | Cm | Eb7 D7 | Gm"
TANGO = """
    f r:8 D5' D5' D5' D5:4> G5:8. A5:16   | Bb5:4.> A5:16 G5 D5:4' r
    r:8 C5' C5' C5' C5:4> F#5:8. G5:16    | A5:4.> G5:16 F#5 Eb5:4' D5'
    r:8 D5' D5' D5' F5:4> G5:8. B5:16     | D6:4> C6:8. G5:16 Eb5:4 G5:8 C6
    Bb5:6 G5 Db5 D5:8. F#5:16 A5:8' C6'   | Bb5:8' A5' G5:4' D5'> G5'>
"""
STRUT = Figure("f 1:4' 5' 1' r:8 5 | 1:4. 5:8' 8:4' 5' |" * 3 + "1:4' 5' 1' 8' | 1' r 5' 1'", lowest="G1")
HEELS = Figure("c:4'> c' c'> c' | c:8'> c:4 c:8' c:4' c' |" * 3 + "c' c' c' c' | c' r r c'>", lowest="G3")

FIVE_MORE_MINUTES = Section(
    CHORDS,
    {
        VIOLIN: Line(TANGO),
        BANDONEON: Line("""
            r:1 | r:2 r:8 D4:16 Eb4 D4:8' Bb3' | r:1 | r:2 r:8 A3:16 C4 F#4:8' A4'
            B3:2 D4 | Eb4:2. G4:4 | G4:2 F#4 | G4:4' r F#4' G4'
        """),
        HARPSICHORD: HEELS,
        BASS: STRUT,
        DRUMS: Line("rim:4 rim rim r:8 castanet:16 castanet | castanet:4 r r:2"),
    },
)
FLATTERY = """
    F5:2 D5:6 F5 Bb5       | A5:2. F5:4          | G5:2 Eb5:6 G5 C6           | A5:2. F5:4
    f F#5:4. A5:8 D6:4 C6  | Bb5:4. A5:8 G5:4 D5 | Db5:4 Eb5:8 G5 Bb5:4 Db6   | ff D6:4> r r:2
"""
# She catches sight of herself, and forgets the quarrel.
IN_A_SOFT_LIGHT = Section(
    "Bb | Bbmaj7 | Cm7 | F7 | D7 | Gm | Eb7 | D7",
    {
        VIOLINS: Line(FLATTERY),
        CELLO: Line("""
            D4:1 | D4:4 F4 D4 Bb3 | Eb4:1 | Eb4:4 C4 A3 C4 | D4:2 F#4 | G4 D4 | Eb4 G3 | F#3:4 r r:2
        """),
        HARP: Figure("1:8 5 8 10 12 10 8 5 |" * 7 + "c:4 r r:2", lowest="Bb2"),
        DIAMONDS: Line("""
            r:1 | r:4 D6:16 F6 A6 F6 D6:4 r | r:1 | r:4 C6:16 Eb6 A6 Eb6 C6:4 r
            r:1 | r | r | r:4 D7:16 C7 A6 F#6 Eb6 D6 C6 A5 F#5:4
        """),
        BASS: Figure("1:4. 5:8' 8:4' 5' |" * 7 + "1:4> r r 1'", lowest="G1"),
        DRUMS: Line("mp triangle:1 | r |" * 3 + "r | f rim:2 r:4 castanet:16 castanet castanet castanet"),
    },
    tempo=114,
)
NOT_THAT_SIDE = Section(
    CHORDS,
    {
        VIOLIN: Line(TANGO),
        VIOLINS: Line(TANGO, -1),
        BANDONEON: HEELS,
        CELLO: Line(
            "f G3:2 F#3 | F3 E3:4 Eb3 | D3:2 F#3 | A3 C4 | B3 G3 | C4 Eb4 | Db4 C4 | Bb3:4' r A3' G3'"
        ),
        PIANO: Figure("f 1+8:4' c' 1+8' r:8 c>", lowest="G2"),
        DIAMONDS: Line("r:1 | r:2 r:8 D6:16 G6 Bb6:4 | r:1 | r:2 r:8 D6:16 F#6 A6:4 | r:1 | r | r | r"),
        BASS: STRUT,
        DRUMS: Line("""
            kick:4 snare kick r:8 snare:16 snare
            kick:8 castanet:4 castanet:16 castanet kick+castanet:4 snare
        """),
    },
    tempo=126,
)

SCORE = Score(
    tempo=120, meter=4, hall=1.5, wet=0.2, sections=[FIVE_MORE_MINUTES, IN_A_SOFT_LIGHT, NOT_THAT_SIDE]
)
