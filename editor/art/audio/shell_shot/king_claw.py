"""'Make Way', in G major: a march that is too grand for a crab, and keeps slipping sideways by a semitone."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.shell_shot.theme import HAND_DRUMS, PAN, SECOND_PAN

KING = Player(instruments.TROMBONE, 0, 0.15)
HERALD = Player(instruments.TRUMPET, -1.5, -0.2)
HORNS = Player(instruments.HORNS, -7, -0.35)
PICCOLO = Player(instruments.PICCOLO, -8, 0.3)
TUBA = Player(instruments.TUBA, -3.5)
TIMPANI = Player(instruments.TIMPANI, -8, -0.1)
DRUMS = Player(instruments.DRUM_KIT, -7, 0.1)

TUNE = """
    f G3:4> D3:8. G3:16 B3:4> G3:8. B3:16 | D4:4.> C#4:8 D4:4' r
    E4:4> C4:8. E4:16 Eb4:4> C4:8. Eb4:16 | D4:8' Db4' C4' B3' A3:4> r
    G3:4> D3:8. G3:16 B3:4> G3:8. B3:16   | E4:4.> D#4:8 E4:4' G#3
    A3:8. B3:16 C4:8. E4:16 D4:4> F#3     | G3:4> D3:8. D3:16 G3:4' r
"""
TRIO = """
    f E5:2> G5:4. E5:8 | D5:4. B4:8 G4:2 | A4:4 B4:8. C5:16 D5:4 F#5 | G5:4.> F#5:8 F5:2
    E5:2> G5:4. E5:8   | Eb5:4.> G5:8 Bb5:2> | B5:4> G5:8. D5:16 E5:4 G#5 | A5:4> E5:8. C#5:16 D5:4' r
"""

STEP = "f kick:8 mp snare:16 snare f snare:8 mp snare f kick mp snare:24 snare snare f snare:4 |"
ROLL = "f kick+snare:4 snare:8. snare:16 mp snare:24 snare snare mf snare snare snare f snare:8 snare |"
MARCHING: dict[Player, Line] = {
    TUBA: Figure("f 1:4' 5' 1' 5'", lowest="F1"),
    HORNS: Figure("r:8 c' r c' r c' r c'", lowest="G3"),
    DRUMS: Line((STEP.replace("kick", "kick+crash", 1) + STEP * 2 + ROLL) * 2),
}

FANFARE = Section(
    "G Eb | D7",
    {
        HERALD: Line("f G4+D5:4> G4+D5:12 G4+D5 G4+D5 G4+Eb5:4> Bb4+G5 | A4+F#5:2> A4+D5:4' r"),
        HORNS: Figure("f c:2 c | c:2 c:4' r", lowest="G3"),
        TUBA: Line("f G2:2 Eb2 | D2:4 C2:8' B1' A1:4' D2'"),
        TIMPANI: Line("f G2:2 Eb3 | mf" + " D3:16" * 8 + " f D3:2"),
        DRUMS: Line("f crash+kick:2 kick+snare:4 kick+snare |" + ROLL),
    },
)
PARADE = Section(
    "G | G | C Cm | D7 | G | E7 | Am D7 | G",
    {
        **MARCHING,
        KING: Line(TUNE),
        SECOND_PAN: Line("""
            r:1 | r:2 r:8 f D5:16 C#5 D5:8 G5 | r:1 | r:2 r:8 A5:16 G#5 A5:8 D5
            B4:4 G4:8. B4:16 D5:4 B4:8. D5:16 | G#5:4. G5:8 G#5:4 E5 | C5:2 A4 | B4:4 r r:8 G4:16 A4 B4:8 D5
        """),
        HAND_DRUMS: Line("r:1 | r:2 r:8 castanet:16 castanet castanet:8 castanet"),
    },
)
REVIEW = Section(
    "C | G | D7 | G G7 | C | Eb | G E7 | A7 D7",
    {
        **MARCHING,
        PAN: Line(TRIO),
        HERALD: Line(TRIO, -1),
        PICCOLO: Figure("r:8 8:16 5 8:8' 10' 8:16 10 8 10 8:8' 5'", lowest="G4"),
        KING: Figure("mp 1:4. 3:8 5:4 3", lowest="A2"),
        TIMPANI: Figure("f 1:4 r r 1:8 1", lowest="F2"),
    },
)

SCORE = Score(tempo=130, meter=4, hall=1.4, wet=0.2, sections=[FANFARE, PARADE, REVIEW])
