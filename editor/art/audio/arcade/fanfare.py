"""A new high score: a call that climbs from E minor to G major."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

TRUMPET = Player(instruments.TRUMPET, 0, 0.15)
BRASS = Player(instruments.BRASS, -2, -0.25)
GLOCKENSPIEL = Player(instruments.GLOCKENSPIEL, -7, 0.4)
HARP = Player(instruments.HARP, -7, -0.4)
TUBA = Player(instruments.TUBA, -6)
TIMPANI = Player(instruments.TIMPANI, -6)
DRUMS = Player(instruments.DRUM_KIT, -9, 0.1)

CALL = "f B4:8 E5:16 G5 E5:8' C5:16 E5 G5:8' E5:16 G5 A5:8' F#5:16 A5 | ff B5:2. r:4"
CROWNED = Section(
    "Em C C D | G",
    {
        TRUMPET: Line(CALL),
        GLOCKENSPIEL: Line(CALL, 1),
        BRASS: Figure("f c:4' c' c:8' r c:4 | ff c+8:2. r:4", lowest="B3"),
        HARP: Line("r:1 | G3:16 B3 D4 G4 B4 D5 G5 B5 D6:2"),
        TUBA: Line("E2:4' C2' C2' D2 | G1:2. r:4"),
        TIMPANI: Line("E3:4 C3 r D3:16 D3 D3 D3 | ff G2:1"),
        DRUMS: Line("snare:4 snare mp" + " snare:16" * 4 + " f" + " snare" * 4 + "| crash+kick:1"),
    },
)

SCORE = Score(tempo=138, meter=4, hall=1.5, sections=[CROWNED])
