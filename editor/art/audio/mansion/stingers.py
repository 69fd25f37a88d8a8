"""The two endings: the mansion's tune set right in D major, and the same tune running out of breath."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

BRASS = Player(instruments.BRASS, 0, -0.15)
TRUMPET = Player(instruments.MUTED_TRUMPET, -1, 0.15)
BASSOON = Player(instruments.BASSOON, -2, -0.2)
GLOCKENSPIEL = Player(instruments.GLOCKENSPIEL, -6, 0.4)
STRINGS = Player(instruments.STRINGS, -4, 0.3)
ORGAN = Player(instruments.ORGAN, -7)
HARP = Player(instruments.HARP, -5, -0.4)
TUBA = Player(instruments.TUBA, -5)
BELL = Player(instruments.TUBULAR_BELLS, -5, 0.3)
TIMPANI = Player(instruments.TIMPANI, -5)
DRUMS = Player(instruments.DRUM_KIT, -10, 0.1)

FANFARE = """
    f A3:8' D4' r E4' F#4' r G#4:4 | A4:4.> F#4:8' A4:4 D5
    D5:12 C5 Bb4 F5:4 E5:12 D5 C5 E5:4 | ff A4+D5+F#5:2. r:4
"""
DAYBREAK = Section(
    "D | D | Bb C | D",
    {
        BRASS: Line(FANFARE),
        GLOCKENSPIEL: Line(FANFARE, 1),
        STRINGS: Figure("r:4 c' r c' | c:1 | c:2 c | f c:2. r:4", lowest="F#3"),
        HARP: Figure("r:1 | r:2 1:12 3 5 8 10 12 | 1:12 3 5 8 10 12 1 3 5 8 10 12 | 1+5+8+12:1", lowest="A3"),
        TUBA: Line("D2:4' r A1' r | D2' A1' D2' C2' | Bb1:2 C2 | D2:2. r:4"),
        TIMPANI: Line("D3:2 A2 | D3:1 | Bb2:2 C3:12 C3 C3 C3 C3 C3 | ff D3:1"),
        DRUMS: Line("crash:1 | triangle:2 triangle | r:2 mp " + "snare:24 " * 12 + "| f crash+kick:1"),
    },
)
LIGHTS_OUT = Section(
    "Dm | Eb A7 | Dm",
    {
        TRUMPET: Line("A4:8' D5' r E5' F5:4 E5 | Eb5:4. r:8 C#5:4. r:8 | r:1"),
        BASSOON: Line("D3:2 A2 | G3:8 Eb3 Bb2 G2 A2:4 C#2 | D2:2 r"),
        ORGAN: Figure("c:1 | c:2 c | 1+c:2 r", lowest="D3"),
        BELL: Line("r:1 | r | D4"),
        TIMPANI: Line("f D3:1 | r:2 mp A2 | f D3:1"),
    },
)

VICTORY = Score(tempo=144, meter=4, sections=[DAYBREAK])
DEFEAT = Score(tempo=138, meter=4, swing=0.62, sections=[LIGHTS_OUT])
