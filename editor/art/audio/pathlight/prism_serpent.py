"""'Coils of Glass', in E minor and 5/4: arpeggios that wind one beat too far, and a snake charmer's oboe."""

from audio.kit import instruments
from audio.kit.foley import GLASS, strike
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import Signal, mix
from audio.kit.synths import PingPong, Synth
from audio.pathlight.colours import chime
from audio.pathlight.theme import BASS, CELLOS, HARP, SHIVER, TAIKO, VIOLINS

TEMPO = 146


def crystal(hertz: float, seconds: float) -> Signal:
    return mix(chime(hertz, 0.6 + seconds), 0.35 * strike(GLASS, 2 * hertz, 0.3))


COILS = Player(PingPong(Synth(crystal), 0.75 * 60 / TEMPO, 0.3), -2.5)
OBOE = Player(instruments.OBOE, -1, -0.1)
GLOCKENSPIEL = Player(instruments.GLOCKENSPIEL, -8, 0.35)
HAND_DRUMS = Player(instruments.DRUM_KIT, -10, -0.2)
RATTLE = Player(instruments.DRUM_KIT, -16, 0.35)

CHARM = """
    f B4:4. C5:8 B4 A#4 B4:4 E5 | F5:4.> E5:8 C5:4 A4:2 | B4:4. C5:8 B4 A#4 B4:4 G5 | A5:4.> F5:8 E5 F5 C5:2
    E5:4. F#5:8 G5 F#5 E5:4 B5  | C6:4.> B5:8 A5:4 E5:2
    F5:4. E5:8 F5 A5 F5:4 C5    | D#5:4.> F#5:8 D#5 C5 B4:4 r
"""
SPECTRUM = """
    f G5:2.> E5:4 G5 | F#5:2. A5:4 D6 | B5:2.> G5:4 D5 | Eb5:2. G5:4 Bb5
    B5:2.> G5:4 E5   | G5:2. C6:4 E6  | C6:2.> A5:4 F5 | F#5:4. D#5 B4:4 r
"""

# Two long beats and two short ones.
SLITHERING: dict[Player, Line] = {
    BASS: Figure("f 1+8:4.> 1+8 5:4 8", lowest="E1"),
    TAIKO: Line("f B3:4. mf B3 mp B3:4 B3"),
    HAND_DRUMS: Line(
        "f tumba:8 mp bongo bongo f conga mp bongo bongo f tumba mp bongo f conga mp bongo:16 bongo"
    ),
    RATTLE: Line("r:1 r:4 | r:2. p" + " shaker:32" * 8 + " f" + " shaker" * 8),
}

UNCOILING = Section(
    "Em | F | Em | F | Em | Am | F | B7",
    {
        **SLITHERING,
        OBOE: Line(CHARM),
        COILS: Figure("f 1:16 mf 5 8 10 12 10 f 8 mf 5 8 10 12 10 f 8 mf 5 3 5 f 8 mf 5 3 5", lowest="B3"),
        SHIVER: Figure("c:1~ c:4", lowest="G3"),
    },
)
REFRACTING = Section(
    "Cmaj7 | D | G | Eb | Em | C | F | B7",
    {
        **SLITHERING,
        VIOLINS: Line(SPECTRUM, -1),
        GLOCKENSPIEL: Line(SPECTRUM),
        COILS: Figure("f 12:16 mf 10 8 5 3 1 f 12 mf 10 8 5 3 1 f 3 mf 5 8 10 f 5 mf 8 10 12", lowest="E4"),
        HARP: Figure("1:8 5 8 10 8 5 8 10 12 10", lowest="A2"),
        CELLOS: Figure("f 1:8'> 1' 1' 5'> 1' 1' 8'> 1' 5'> 1'", lowest="A2"),
    },
)

SCORE = Score(tempo=TEMPO, meter=5, hall=2.1, wet=0.24, sections=[UNCOILING, REFRACTING])
