"""'Put Out the Light', in E minor: a toccata for the king's organ, which the horn call at last defies."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line, opening
from audio.kit.score import Player, Score, Section
from audio.pathlight.theme import BELL, CHOIR, DRUMS, HORNS, MARCH, ROLL, TAIKO, TIMPANI, TUNE, TUNE_CHORDS

GREAT = Player(instruments.ORGAN, 0, 0.1)
SWELL = Player(instruments.ORGAN, -5.5, -0.3)
PEDALS = Player(instruments.ORGAN, -4)

DECREE = """
    f B4+E5:2> B4+D#5:4 B4+E5 | C5+G5:2> G4+E5:4. C5:8 | A4+F5:2> A4+E5:4 A4+F5 | D#5+F#5:2> F#4+B4
    E5+G5:2> B4+F#5:4 E5+G5   | E5+C6:2> C5+A5:4. E5:8 | E5+A#5:4.> G5:8 C#5+E5:4 E5+A#5 | D#5+B5:2.> r:4
"""

TOCCATA = Figure("f 8:16 5 3 5 8 5 10 5 8 5 3 5 12 10 8 5", lowest="E3")
ADVANCING: dict[Player, Line] = {
    SWELL: TOCCATA,
    PEDALS: Figure("f 1+8:4. 1+8:8' 1+8:4 1+8:8' 1+8'", lowest="C2"),
    TAIKO: Line("f B3:4. mp B3:8 f B3:4 mp B3:8 B3"),
    TIMPANI: Figure("f 1:2 r:4 mf 1:8 1", lowest="F2"),
}

THRONE = Section(
    "Em | Em | F | B7",
    {
        GREAT: Line("""
            f B5:32 A5 B5:8.~ B5:4 A5:16 G5 F#5 E5 D#5:4 | G4+B4+E5:2.> r:4
            C6:32 B5 C6:8.~ C6:4 A5:16 F5 E5 C5 A4:4 | D#4:16 F#4 A4 C5 F#4 A4 C5 D#5 A4+B4+D#5+F#5:4.> r:8
        """),
        SWELL: Figure("c:1", lowest="G3"),
        PEDALS: Figure("f 1+8:1", lowest="C2"),
        BELL: Line("f E4:1 | E4 | F4 | B3"),
        TIMPANI: Line("ff E3:1 | f E3:4. E3:8 E3:2 | ff F2:1 | mp" + " B2:16" * 8 + " f" + " B2" * 8),
        DRUMS: Line("f crash:1 | r | r |" + ROLL),
    },
)
DARKNESS = Section(
    "Em | C | F | B7 | Em | Am | A#dim7 | B7",
    {**ADVANCING, GREAT: Line(DECREE), DRUMS: Line("crash+" + MARCH * 7 + ROLL)},
)
DEFIANCE = Section(
    opening(TUNE_CHORDS, 4) + "| Em | F | Am F | B7",
    {
        **ADVANCING,
        HORNS: Line(opening(TUNE, 4) + "| E4:1 | F4 | E4:2 F4 | F#4:2. r:4"),
        GREAT: Line("""
            r:1 | r:2 f B4+E5:4 B4+D#5 | C5+E5:2 r | r:2 D5+F#5:4 D5+A5
            E5+B5:2> E5+A#5:4 E5+B5 | F5+C6:2> C5+A5:4 A4+F5
            A5:16 E5 C5 E5 A5 E5 C5 A4 F5 C5 A4 C5 F5 C5 A4 F4 | F#4+A4+B4+D#5:2.> r:4
        """),
        CHOIR: Figure("f c:2 c", lowest="E4"),
        BELL: Line("f E4:1 | r | r | r"),
        DRUMS: Line("crash+" + MARCH * 7 + ROLL),
    },
)

SCORE = Score(tempo=144, meter=4, hall=2.5, wet=0.25, sections=[THRONE, DARKNESS, DEFIANCE])
