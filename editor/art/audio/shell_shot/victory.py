"""The calypso's first bar, climbing where the defeat sinks, to a roll on the pans."""

from audio.kit.notation import Figure, Line
from audio.kit.score import Score, Section
from audio.shell_shot.theme import BASS, BRASS, DRUMS, GUITAR, MARIMBA, PAN, SECOND_PAN

SURFACED = Section(
    "G G C D7 | G",
    {
        PAN: Line("f D5:8 G5 B5:4 C6:8 E6 D6 F#6 | ff" + " G6:16" * 8 + " G6:4> r", -1),
        SECOND_PAN: Line("B4:8 D5 G5:4 G5:8 C6 A5 C6 | f" + " B5+D6:16" * 8 + " B5+D6:4> r", -1),
        MARIMBA: Line("r:1 | f G4:16 B4 D5 G5 B4 D5 G5 B5 G5+D6:2"),
        BRASS: Figure("f c:4.' r:8 c:4' c' | ff c:2. r:4", lowest="B3"),
        GUITAR: Figure("r:8 c' r c' r c' r c' | c:1", lowest="G3"),
        BASS: Line("G2:4. B1:8 C2:4 D2 | G1:2. r:4"),
        DRUMS: Line("kick+splash:4 rim:8 kick timbale:16 timbale tom tom floor:8 floor | kick+crash:1"),
    },
)

SCORE = Score(tempo=144, meter=4, hall=1.2, wet=0.18, sections=[SURFACED])
