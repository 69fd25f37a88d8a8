"""The tune makes its leap, bounces higher on each chord, and lands in B major."""

from audio.kit.notation import Figure, Line
from audio.kit.score import Score, Section
from audio.ricochet.theme import BASS, BELLS, CELESTA, CHOIR, DRUMS, KICK, LEAD, STRINGS, TEMPO

LEAP = "f B4:8. F#5> F#5:8 G5:16 D5 G5:8 A5:16 E5 A5:8 | ff B5:2. r:4"
LANDED = Section(
    "Bm Bm G A | B",
    {
        BELLS: Line(LEAP),
        LEAD: Line(LEAP, -1),
        CELESTA: Line("r:1 | f B5:16 D#6 F#6 B6 D#6 F#6 B6:8 r:2"),
        STRINGS: Figure("c:2 c:4 c | f c:2. r:4", lowest="B4"),
        CHOIR: Figure("c:2 c:4 c | f c:2. r:4", lowest="F#3"),
        BASS: Line("f B1:8. B1 B1:8 G1 G2 A1 A2 | B1:2 r"),
        KICK: Line("f B1:4 B1 B1 B1 | B1:1"),
        DRUMS: Line("r:2 mp snare:16 snare snare snare f snare snare snare snare | crash:1"),
    },
)

SCORE = Score(tempo=TEMPO, meter=4, hall=2.0, wet=0.2, sections=[LANDED])
