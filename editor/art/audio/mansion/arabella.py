"""'Kept Waiting', a processional march in D minor. Arabella's motif stamps twice, then flies at you."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line, opening
from audio.kit.score import Player, Score, Section
from audio.mansion import theme

ORGAN = Player(instruments.ORGAN, 0, -0.1)
MANUAL = Player(instruments.ORGAN, -6, 0.3)
PEDALS = Player(instruments.ORGAN, -6)
BRASS = Player(instruments.BRASS, -1, 0.2)
VIOLINS = Player(instruments.STRINGS, -5, -0.35)
CHOIR = Player(instruments.CHOIR, -7, 0.1)
THEREMIN = Player(instruments.theremin, -3)
HARP = Player(instruments.HARP, -7, -0.4)
BELLS = Player(instruments.TUBULAR_BELLS, -6, 0.4)
TIMPANI = Player(instruments.TIMPANI, -5, -0.15)
DRUMS = Player(instruments.DRUM_KIT, -10, 0.1)

CHORDS = "Dm Bb7 | Dm Eb | A7 | Bb7 A | Dm G#dim7 | D7 Gm | Eb | Gm6 A7 Dm Dm"
# The fifth and sixth bars are the wedding's tune, through her teeth.
MARCH = """
    ff D5:4'> D5'> Bb5:4.> G#5:8 | A5:8. F5:16 D5:8. F5:16 Eb5:2>
    C#5:4'> C#5'> G5:4.> E5:8    | F5:8. D5:16 Bb4:8. G#4:16 A4:2>
    A4:8 D5 E5 F5 G#5:2>         | A5:8. C6:16 A5:8. F#5:16 Bb5:2>
    Eb5:4'> Eb5'> Bb5:4.> G5:8   | E5:8. G5:16 Bb4:8. C#5:16 D5:2>
"""
STAMP = Figure("f 1+8:4' 1+8' 1+8' 1+8'", lowest="G1")
SEETHING = Figure("f 8:16 5 3 5 8 5 10 5 8 5 3 5 8 10 12 10", lowest="G3")

THE_DOORS_FLY_OPEN = Section(
    "Dm | G#dim7 A7",
    {
        ORGAN: Line("ff D4+D5:8' D4+D5' D5+F5+A5:2. | D5+F5+G#5+B5:2 C#5+E5+G5+Bb5:4. r:8"),
        PEDALS: Line("ff r:4 D2+D3:2. | G#1+G#2:2 A1+A2"),
        BELLS: Line("f r:4 D5:2. | G#4:2 A4"),
        TIMPANI: Line("ff r:4 D3:2. | f G#2:2 A2:12 A2 A2 A2 A2 A2"),
        DRUMS: Line("f r:4 crash+kick:2. | kick:2 kick"),
    },
    tempo=112,
)
UP_THE_AISLE = Section(
    CHORDS,
    {
        ORGAN: Line(MARCH),
        MANUAL: Figure("f c:4' c' c' c:12' c' c'", lowest="F3"),
        PEDALS: STAMP,
        TIMPANI: Figure("f 1:2 1:4 1:8. 1:16 |" * 7 + "1:4 1 1:2", lowest="F2"),
        DRUMS: Line("kick:4 r kick+snare r"),
    },
)
BOUQUETS = Section(
    "Gm | Dm | Eb E7 | A7",
    {
        ORGAN: Line("""
            f G5:16 D5 A5 D5 Bb5 D5 G5 D5 D6 D5 C6 D5 Bb5 D5 A5 G5
            F5 A4 G5 A4 A5 A4 F5 A4 D6 D5 A5 D5 F5 A4 E5 D5
            Eb5 Bb4 G5 Bb4 Bb5 Eb5 G5 Eb5 E5 B4 G#5 B4 B5 E5 D6 B5
            C#6 Bb5 G5 E5 Bb5 G5 E5 C#5 G5 E5 C#5 Bb4 A4:4>
        """),
        BRASS: Line("""
            ff G4:4'> G4'> D5:4.> Bb4:8 | F4:4'> F4'> D5:4.> A4:8
            G4:8. Eb4:16 Bb4:4> G#4:8. E4:16 B4:4> | A4:2. r:4
        """),
        PEDALS: Figure("f 1+8:2 1+8", lowest="G1"),
        CHOIR: Figure("f c:2 c", lowest="A3"),
        TIMPANI: Figure("f 1:4 r 1 1:8 1", lowest="F2"),
        DRUMS: Line(
            "f crash+kick:4 snare kick snare:16 snare snare snare | kick:4 snare kick:8 kick snare:4"
        ),
    },
    tempo=138,
)
# Her own song, for as long as she can bear it.
UNDER_THE_VEIL = Section(
    opening(theme.LAMENT_CHORDS, 4),
    {
        THEREMIN: Line(opening(theme.LAMENT, 4)),
        HARP: theme.APPARITION.parts[theme.HARP],
        CHOIR: Figure("mp c:1", lowest="G3"),
        PEDALS: Figure("p 1:1", lowest="E2"),
        TIMPANI: Line("r:1 | r | r | p A2:12 A2 A2 mp A2 A2 A2 mf A2 A2 A2 f A2 A2 A2"),
    },
    tempo=112,
)
NINETY_YEARS = Section(
    CHORDS,
    {
        **UP_THE_AISLE.parts,
        BRASS: Line(MARCH, -1),
        VIOLINS: SEETHING,
        CHOIR: Figure("f c:2 c |" * 7 + "c:4 c c:2", lowest="D4"),
        BELLS: Figure("f r:1 | r:2 8:8 5 3 1", lowest="D4"),
        DRUMS: Line("f crash+kick:4 snare:8. snare:16 kick:4 snare | kick snare kick snare:12 snare snare"),
    },
    tempo=140,
)

SCORE = Score(
    tempo=132,
    meter=4,
    hall=2.1,
    wet=0.22,
    sections=[THE_DOORS_FLY_OPEN, UP_THE_AISLE, BOUQUETS, UNDER_THE_VEIL, NINETY_YEARS],
)
