"""'Come to the Light', in G minor: a lure that floats over a pounding bass, until the jaws close."""

from audio.kit import instruments, synths
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.synths import PingPong, Synth
from audio.shell_shot.theme import RIPPLES, SURF_GUITAR

TEMPO = 146

LURE = Player(instruments.theremin, -0.5, -0.1)
SONAR = Player(PingPong(instruments.STEEL_DRUM, 0.75 * 60 / TEMPO, 0.5), -6)
CHOIR = Player(instruments.CHOIR, -8, -0.25)
JAWS = Player(instruments.TROMBONE, -5, -0.3)
BASS = Player(Synth(synths.pulse_bass), -3)
TAIKO = Player(instruments.TAIKO, -7)
DRUMS = Player(instruments.DRUM_KIT, -8, 0.1)

SONG = """
    f D5:2. G5:4 | F#5:2 G5:4 D5 | Eb5:2. Bb4:4 | Gb4:2 Bb4:4 Eb5
    D5:2 Bb5:4. A5:8 | Ab5:2 Eb5:4 C5 | C#5:2 E5:4 G5 | F#5:2. r:4
"""
CHASE = """
    f G3:8> G3 Bb3 G3 C#4:4> D4 | Eb4:8> C4 Ab3 C4 Eb4:16 Eb4 Eb4 Eb4 Eb4 Eb4 Eb4 Eb4
    G3:8> G3 Bb3 G3 D4:4> G4    | Gb4:8> Eb4 Bb3 Eb4 Gb4:16 Gb4 Gb4 Gb4 Gb4 Gb4 Gb4 Gb4
    G4:4.> Eb4:8 C4:4 G4        | Ab4:4.> Eb4:8 C4:4 Ab4
    A4:4.> F#4:8 D4:4 C5        | D5:16 D5 C5 C5 A4 A4 F#4 F#4 Eb4 Eb4 D4 D4 C4 C4 A3 A3
"""

PROWL = "f kick:8 mp hat floor f kick mp hat floor f rim mp floor |"
LUNGE = "f kick:8 mp hat f snare kick mp hat f kick snare mp hat |"
FILL = "f kick:8 tom:16 tom tom:8 kick floor:16 floor floor:8 snare:16 snare snare:8 |"
# The calypso's three, three and two, with the lilt pressed out of it.
UNDERTOW: dict[Player, Line] = {
    BASS: Figure("f 1:8'> mf 1' 1' f 1'> mf 1' 1' f 8'> mf 5'", lowest="E1"),
    TAIKO: Line("f D3:4. mf D3 D4:4"),
    DRUMS: Line(PROWL * 3 + FILL),
}
SHOAL = Figure("f 1:16 mp 5 8 5 1 5 f 8 mp 5 1 5 8 5 f 10 mp 8 5 3", lowest="E3")

DESCENT = Section(
    "Gm | Gm | Ab | D7",
    {
        **UNDERTOW,
        SONAR: Line("f G5:2. D5:4 | C#5:1 | Ab5:2. Eb5:4 | D5:1"),
        CHOIR: Figure("c:1", lowest="D3"),
        JAWS: Line("f G2+D3:2. r:4 | r:1 | Ab2+Eb3:2. r:4 | F#2+D3:2. r:4"),
        DRUMS: Line("f crash+kick:1 |" + PROWL * 2 + FILL),
    },
)
GLEAM = Section(
    "Gm | Gm | Ebm | Ebm | Gm | Ab | Edim7 | D7",
    {
        **UNDERTOW,
        LURE: Line(SONG),
        RIPPLES: SHOAL,
        SONAR: Figure("r:1 | r:2 mp 8:2", lowest="D4"),
        CHOIR: Figure("mp c:1", lowest="F3"),
    },
)
TEETH = Section(
    "Gm | Ab | Gm | Ebm | Cm | Ab | D7 | D7",
    {
        **UNDERTOW,
        SURF_GUITAR: Line(CHASE),
        LURE: Line("mp Bb5:1 | C6 | Bb5 | Bb5 | C6 | C6 | A5 | F#5:2. r:4"),
        JAWS: Figure("f 1+5:4.'> 1+5' 1+5:4'", lowest="F2"),
        RIPPLES: SHOAL,
        CHOIR: Figure("f c:1", lowest="G3"),
        DRUMS: Line(LUNGE.replace("kick", "kick+crash", 1) + LUNGE * 2 + FILL),
    },
)

SCORE = Score(tempo=TEMPO, meter=4, hall=2.4, wet=0.26, sections=[DESCENT, GLEAM, TEETH])
