"""The tune makes its leap, misses its footing, and bounces to rest like a dropped ball."""

from audio.kit.notation import Figure, Line
from audio.kit.score import Score, Section
from audio.ricochet.theme import BASS, BELLS, CELESTA, CHOIR, KICK, PAD, TEMPO

SPENT = Section(
    "Bm C | Bm",
    {
        BELLS: Line("f B4:8. F#5> F#5:8 E5:8. C5 G4:8 | B4:4 mf B4:8. mp B4:8 p B4:16 pp B4:32 B4 r:16 r:4"),
        CELESTA: Line("r:2 G5:8. E5 C5:8 | mp D5+F#5:1"),
        CHOIR: Figure("c:2 c | mp c:2. r:4", lowest="F#3"),
        PAD: Line("r:1 | B1+B2:2. r:4"),
        BASS: Line("f B1:8. B1 B1:8 C2:8. C2 C2:8 | B1:2 r"),
        KICK: Line("f B1:2 B1 | B1:1"),
    },
)

SCORE = Score(tempo=TEMPO, meter=4, hall=2.0, wet=0.2, sections=[SPENT])
