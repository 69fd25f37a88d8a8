"""The horn call sets out, falls back through the flattened second, and a bell tolls."""

from audio.kit.notation import Figure, Line
from audio.kit.score import Score, Section
from audio.pathlight.theme import BASS, BELL, CELLOS, CHOIR, HORNS, TIMPANI

SNUFFED = Section(
    "Em F | Em",
    {
        HORNS: Line("f E4:8. F#4:16 G4:8 B4 A4:4> F4 | mf E4:2. r:4"),
        CELLOS: Line("E3+B3:2 F3+C4 | E2+B2+G3:2. r:4"),
        CHOIR: Figure("c:2 c | mp c:2. r:4", lowest="G3"),
        BASS: Line("f E2:2 F2 | E1+E2:1"),
        TIMPANI: Line("f E3:2 mp F2:16 F2 F2 F2 mf F2 F2 F2 F2 | ff E2:1"),
        BELL: Line("r:1 | f E4"),
    },
)

SCORE = Score(tempo=132, meter=4, hall=1.7, wet=0.22, sections=[SNUFFED])
