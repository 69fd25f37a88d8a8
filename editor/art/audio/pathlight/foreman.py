"""'Swing It Down', in E minor: the foreman calls, the gang answers, and the hammers fall between them."""

from audio.kit import instruments
from audio.kit.foley import METAL, strike
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import Signal, mix, saturate
from audio.kit.synths import Synth
from audio.pathlight.colours import chime
from audio.pathlight.theme import BASS, CELLOS, HORNS, TAIKO


def anvil(hertz: float, seconds: float) -> Signal:
    """The chime gives the clang a pitch that agrees with the band."""
    return saturate(mix(strike(METAL, hertz, 0.3 + seconds / 2), 0.5 * chime(hertz, 0.5)), 1.8)


FOREMAN = Player(instruments.TROMBONE, 0, 0.15)
GANG = Player(instruments.CHOIR, -2.5)
BANJO = Player(instruments.BANJO, -9, -0.4)
SLEDGE = Player(Synth(anvil), -6, -0.3)
HAMMER = Player(Synth(anvil), -11, 0.45)
DRUMS = Player(instruments.DRUM_KIT, -9, 0.1)

CALLS = """
    f E3:8> E3 G3 A3 B3:4> D4:8 B3 | r:1 | A3:8> A3 C4 D4 E4:4> D4:8 C4 | r:1
    E4:4> E4:8 D4 E4> G4 E4:4      | D4:8> B3 A3 G3 A3:4> Bb3 | B3:4> r r:2 | r:2 r:8 B2 D3 D#3
"""
ANSWERS = """
    r:1 | f B3+E4:4> G3+D4:8 G3+B3 E3+B3:4.> r:8 | r:1 | B3+E4:4> G3+D4:8 G3+B3 E3+B3:4.> r:8
    r:1 | r | r:4 B3+F#4> A3+D#4 F#3+B3 | G3+E4:2> r
"""
CHORUS = """
    f G4:4.> E4:8 G4:4 A4 | B4:4> G4:8 E4~ E4:4 r | A4:4.> F#4:8 A4:4 B4:8 A4 | G4:4> E4:8 B3~ B3:4 r
    G4:4.> E4:8 G4:4 C5   | C5:8> B4 A4 E4~ E4:4 A4 | B4:4> A4:8 F#4 D#4:4 F#4 | E4:2> r
"""

TRUDGE = "f kick+floor:4 mp pedal:8 floor f kick+floor:4 mp pedal:8 floor |"
HEAVE = "f kick+floor:4 snare:8 mp kick f kick+floor:4 snare:8 mp snare |"
FILL = "f kick+floor:4 snare tom:12 tom tom floor floor floor"
LABOURING: dict[Player, Line] = {
    BASS: Figure("f 1+8:4> r:8 1' 1+8:4> 5:8 5'", lowest="E1"),
    TAIKO: Line("f B3:2 B3"),
    SLEDGE: Line("r:4 f E6 r B5"),
    CELLOS: Figure("f 1:8'> 1' 5' 1' 8'> 1' 5' 3'", lowest="A2"),
}

SHIFT = Section(
    "Em | Em | Am | Em | C | G Em | B7 | Em",
    {
        **LABOURING,
        FOREMAN: Line(CALLS),
        GANG: Line(ANSWERS),
        HAMMER: Line("r:1 | r:2 f B6:12 B6 B6 E7:4"),
        DRUMS: Line(TRUDGE * 7 + FILL),
    },
)
ALL_TOGETHER = Section(
    "C | Em | D | Em | C | Am | B7 | Em",
    {
        **LABOURING,
        HORNS: Line(CHORUS),
        GANG: Line(CHORUS),
        FOREMAN: Line("""
            mp E3:2 C3 | r:2 f B3:8 G3 E3:4 | mp F#3:2 D3 | r:2 f E3:8 G3 B3:4
            mp C4:2 G3 | A3:2 C4 | F#3:2 B2 | r:2 f B3:12 A3 G3 E3:8 D3
        """),
        BANJO: Figure("r:8 c r c r c c:12 c c", lowest="G3"),
        HAMMER: Line("f B6:8 mp B6 r B6 f E7 mp B6 r B6"),
        DRUMS: Line(HEAVE.replace("kick", "kick+crash", 1) + HEAVE * 6 + FILL),
    },
)

SCORE = Score(tempo=116, meter=4, swing=0.64, hall=1.7, wet=0.22, sections=[SHIFT, ALL_TOGETHER])
