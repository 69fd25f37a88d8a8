"""The horn call's two ends. Both open on C and G, so either can overlap the effect that comes before it."""

from audio.kit.notation import Figure, Line
from audio.kit.score import Score, Section
from audio.survivors.theme import BASSES, BELL, CHOIR, DRUMS, HORNS, TAIKO, TEMPO, TIMPANI, TROMBONES, TRUMPET

DAWN = Section(
    "C C Ab Bb | C",
    {
        TRUMPET: Line("f C5:8. G4:16 C5:8 G5 Eb5:4 F5 | ff G5:2. r:4"),
        HORNS: Line("f C4:8. G3:16 C4:8 G4 Ab4:4 Bb4 | E4+C5:2. r:4"),
        CHOIR: Figure("r:2 f c:4 c | c:2. r:4", lowest="C4"),
        BASSES: Figure("f 1:2 1:4 1 | 1:2. r:4", lowest="E1"),
        TIMPANI: Line("f C3:2 Ab2:4 Bb2:8 Bb2 | ff C3:1"),
        DRUMS: Line("r:2 mp snare:16 snare snare snare f snare snare snare snare | crash:1"),
    },
)
OVERRUN = Section(
    "Cm Db | Cm",
    {
        HORNS: Line("f G4:4. Eb4:8 F4:4 Db4 | mf C4:2. r:4"),
        TROMBONES: Line("C3+G3:2 Db3+Ab3 | mp C3+G3:2. r:4"),
        CHOIR: Figure("c:2 c | mp c:2. r:4", lowest="G3"),
        BASSES: Figure("1:2 1 | 1:2. r:4", lowest="E1"),
        TAIKO: Line("f G3:2 mf G3:4 G3 | f G3:1"),
        BELL: Line("r:1 | f C4:1"),
    },
)

WON = Score(tempo=TEMPO, meter=4, hall=2.1, wet=0.24, sections=[DAWN])
OVER = Score(tempo=TEMPO, meter=4, hall=2.1, wet=0.24, sections=[OVERRUN])
