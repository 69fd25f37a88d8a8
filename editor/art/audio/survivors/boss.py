"""'The Champion of the Horde', in C minor: the horde's D flat gets a tune, and the horn call answers it."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.survivors.theme import (
    BASSES,
    BELL,
    BRASS,
    CELLOS,
    CHOIR,
    DRUMS,
    HORNS,
    TAIKO,
    TIMPANI,
    TRUMPET,
    TUNE,
    TUNE_CHORDS,
)

CHAMPION = Player(instruments.TROMBONE, 0, 0.2)
VIOLINS = Player(instruments.STRINGS, -5.5, -0.3)

TAUNT = """
    C3:4.> C3:8 r G3 Eb3 C3 | Db3:4.> F3:8 r Ab3 F3:4 | G3:4.> Eb3:8 r C3 Eb3 G3 | Gb3:2> Eb3:4 A3
    C4:4.> Ab3:8 r F3 Ab3 C4 | Db4:4.> Ab3:8 r F3 Ab3:4 | C4:4.> Ab3:8 Eb4:4 C4   | D4:4> B3 G3 r
"""
# The first bar of the horn call, forced up a step each time that it is beaten back.
CALLS = """
    C4:4.> G3:8 C4:4 D4:8 Eb4   | G4:2> r | Db4:4.> Ab3:8 Db4:4 Eb4:8 F4 | Ab4:2> r
    Eb4:4.> Bb3:8 Eb4:4 F4:8 G4 | Ab4:4.> F4:8 Ab4:4 C5 | Db5:4.> Ab4:8 F4:4 Ab4 | G4:4> B4 D5 r
"""
BLOWS = """
    r:1 | r:2 C3:8> C3 G3:4> | r:1 | r:2 Db3:8> Db3 Ab3:4>
    G3:1 | F3:2 Ab3 | Ab3:2 F3 | G3:4> D3 B2 G2
"""

# Three, three and two eighths, so that every bar trips forward into the next.
POUND = "ff G3:8 mp C4 C4 ff G3 mp C4 C4 ff G3 mf C4 |"
DRIVE = "f kick:8 mp snare:16 snare snare:8 f snare kick mp snare:16 snare f snare:8 snare |"
FILL = "f kick:8 mp snare:16 snare snare:8 f snare snare:16 snare tom tom ff tom tom floor floor |"
HUNTING: dict[Player, Line] = {
    CELLOS: Figure("f 1:8'> mf 1' 5' f 1'> mf 1' 5' f 8'> mf 5'", lowest="G2"),
    BASSES: Figure("f 1:4.> 1 1:4", lowest="E1"),
    TAIKO: Line(POUND),
    DRUMS: Line(DRIVE.replace("kick", "kick+crash", 1) + DRIVE * 2 + FILL),
}
PANIC = Figure("f 8:8'> mf 5' 3' f 8'> mf 5' 3' f 10'> mf 8'", lowest="G4")
STABS = Figure("ff c:8'> r r c'> r r c'> r", lowest="G3")
DRUMFIRE = Figure("f 1:4. 1 1:8 1", lowest="F2")

ARRIVAL = Section(
    "Cm | Db | Cm | Db Db Db G",
    {**HUNTING, BRASS: STABS, VIOLINS: PANIC, TIMPANI: DRUMFIRE, BELL: Line("ff C4:1 | r")},
)
CHALLENGE = Section(
    "Cm | Db | Cm | Cdim7 | Fm | Db | Ab | G",
    {
        **HUNTING,
        CHAMPION: Line(TAUNT, dynamic="ff"),
        CHOIR: Figure("f c:4. c c:4", lowest="C4"),
    },
)
ANSWER = Section(
    TUNE_CHORDS,
    {
        **HUNTING,
        TRUMPET: Line(TUNE, 1, "ff"),
        HORNS: Line(TUNE, dynamic="f"),
        BRASS: STABS,
        TIMPANI: DRUMFIRE,
    },
)
DUEL = Section(
    "Cm | Cm | Db | Db | Eb | Fm | Db | G",
    {
        **HUNTING,
        HORNS: Line(CALLS, dynamic="ff"),
        CHAMPION: Line(BLOWS, dynamic="f"),
        VIOLINS: PANIC,
        CHOIR: Figure("f c:1", lowest="C4"),
        TIMPANI: DRUMFIRE,
    },
)

SCORE = Score(tempo=160, meter=4, hall=1.7, wet=0.2, sections=[ARRIVAL, CHALLENGE, ANSWER, DUEL])
