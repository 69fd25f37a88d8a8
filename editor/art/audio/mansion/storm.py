"""'Count the Seconds', in D minor. The brass is the lightning, and the timpani answer sooner and sooner."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.mansion import chapter_four

BRASS = Player(instruments.BRASS, 0, 0.2)
TRUMPET = Player(instruments.TRUMPET, -3, 0.3)
TROMBONE = Player(instruments.TROMBONE, -3, -0.25)
HORNS = Player(instruments.HORNS, -5, -0.35)
GALE = Player(instruments.STRINGS, -6, 0.35)
PICCOLO = Player(instruments.PICCOLO, -9, -0.45)
TUBA = Player(instruments.TUBA, -5)
TIMPANI = Player(instruments.TIMPANI, -2, -0.1)
DRUMS = Player(instruments.DRUM_KIT, -9, 0.1)

SQUALL = Figure("f 1:16 3 5 8 10 8 5 3 1 3 5 8 10 12 10 8", lowest="A3")
POUNDING = Figure("f 1:4.> 1:8 1:4.> 1:8", lowest="F1")
ROLLING = Figure("ff 1:8> mf 1:16 1 1:8 1 ff 1> mf 1:16 1 1 1 1 1", lowest="F2")
FORKS = """
    ff D5:16 A4 F4:8 A4:2.> | r:1 | Eb5:16 Bb4 G4:8 Bb4:2.> | r:1
    F5:16 D5 Bb4:8 D5:4> r:2 | F5:16 D5 B4:8 G#4:4> r:2 | E5:8> C#5 r G5> E5 r Bb4> C#5 | A4:2> r
"""

OVERHEAD = Section(
    "Dm | Dm | Eb | Eb | Bb | G#dim7 | A7 | A7",
    {
        BRASS: Line(FORKS),
        TROMBONE: Line(FORKS, -1),
        PICCOLO: Line(FORKS, 2),
        HORNS: Figure("f c:1", lowest="F3"),
        GALE: SQUALL,
        TUBA: POUNDING,
        TIMPANI: Line("""
            ff D3:1  | mf D3:16 D3 D3 D3 f D3 D3 D3 D3 ff A2:8 D3 A2 D3
            Eb3:1    | mf Eb3:16 Eb3 Eb3 Eb3 f Eb3 Eb3 Eb3 Eb3 ff Bb2:8 Eb3 Bb2 Eb3
            Bb2:2 Bb2:16 Bb2 Bb2 Bb2 F3:8 Bb2 | G#2:2 G#2:16 G#2 G#2 G#2 D3:8 G#2
            A2:4. A2 A2:4 | mf A2:16 A2 A2 A2 A2 A2 A2 A2 f A2 A2 A2 A2 ff E3:8 A2
        """),
        DRUMS: Line(
            "f crash+kick:1 | r:2 kick:4 kick |" * 2 + "crash+kick:1 |" * 2 + "kick:4. kick kick:4 | crash:1"
        ),
    },
)
# The chapter's tune, taken at a run.
UP_ANYWAY = Section(
    chapter_four.CHORDS,
    {
        BRASS: Line(chapter_four.CLIMB, dynamic="f"),
        TRUMPET: Line(chapter_four.CLIMB, dynamic="f"),
        TROMBONE: Figure("f 1+5:4.> 1+5:8' r:4 1+5'", lowest="A2"),
        HORNS: Figure("f r:8 c' c' r r c' c' c'", lowest="F3"),
        GALE: SQUALL,
        PICCOLO: chapter_four.GUSTS,
        TUBA: POUNDING,
        TIMPANI: ROLLING,
        DRUMS: Line("f crash+kick:4 snare kick snare:16 snare snare snare | kick:4 snare kick snare"),
    },
    tempo=152,
)
STRUCK = Section(
    "Bb7 Eb | A7",
    {
        BRASS: Figure("ff c:4.> c:8' c:4.> c:8' | c:4> r r:2", lowest="D4"),
        GALE: Line("r:1 | f Bb5:16 A5 G5 E5 C#5 Bb4 A4 G4 E4 C#4 Bb3 A3 r:4"),
        TUBA: Figure("ff 1:2 1 | 1:4 r r:2", lowest="F1"),
        TIMPANI: ROLLING,
        DRUMS: Line("ff crash+kick:2 crash+kick | crash+kick:1"),
    },
    tempo=126,
)

SCORE = Score(tempo=140, meter=4, hall=2.0, wet=0.22, sections=[OVERHEAD, UP_ANYWAY, STRUCK])
