"""The calypso's first bar in the minor, sinking, and a crab has the last word."""

from audio.kit.notation import Figure, Line
from audio.kit.score import Score, Section
from audio.shell_shot.theme import BASS, BASSOON, GUITAR, HAND_DRUMS, PAN

SUNK = Section(
    "Gm D7 | Gm",
    {
        PAN: Line("f D5:8 G5 Bb5:4 A5:8 Eb5 C5 F#4 | G4:16 G4 mf G4 G4 mp G4:4 r:2"),
        BASSOON: Line("r:1 | r:4 f D3:8' F#2' G2:4. r:8"),
        GUITAR: Figure("c:2 c | c:1", lowest="G3"),
        BASS: Line("G2:2 D2 | G1:1"),
        HAND_DRUMS: Line("splash:2 bongo:8 conga tumba floor | floor:4 castanet:8 castanet tock:2"),
    },
)

SCORE = Score(tempo=144, meter=4, hall=1.2, wet=0.18, sections=[SUNK])
