"""The horn call sets out, and this time climbs into the daylight of E major."""

from audio.kit.notation import Figure, Line
from audio.kit.score import Score, Section
from audio.pathlight.theme import BASS, BELL, BRASS, CHOIR, DRUMS, HARP, HORNS, TIMPANI, TRUMPET

DAYLIGHT = Section(
    "Em Em C D | E",
    {
        HORNS: Line("f E4:8. F#4:16 G4:8 B4 G4:4> A4 | ff G#4+B4:2. r:4"),
        TRUMPET: Line("r:2 f C5:8. E5:16 D5:8. F#5:16 | ff E5:2. r:4"),
        BRASS: Figure("c:2 c:4 c | f c:2. r:4", lowest="E3"),
        CHOIR: Figure("r:2 c:4 c | f c:2. r:4", lowest="E4"),
        HARP: Line("r:1 | f E4:16 G#4 B4 E5 G#5 B5 E6:8 r:2"),
        BASS: Line("f E2:2 C2:4 D2 | E1+E2:1"),
        TIMPANI: Line("f E3:2 C3:4 D3:16 D3 D3 D3 | ff E3:1"),
        BELL: Line("r:1 | f E5"),
        DRUMS: Line("r:2 mp snare:16 snare snare snare f snare snare snare snare | crash:1"),
    },
)

SCORE = Score(tempo=132, meter=4, hall=1.7, wet=0.22, sections=[DAYLIGHT])
