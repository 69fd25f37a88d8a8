"""'Cold Feet', a galop in E minor for a picture-house piano. Cecil's motif stammers, then bolts."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

PIANO = Player(instruments.HONKY_TONK, 0, 0.15)
LEFT_HAND = Player(instruments.HONKY_TONK, -4.5, -0.25)
VIOLIN = Player(instruments.VIOLIN, -0.5, -0.15)
CLARINET = Player(instruments.CLARINET, -4, 0.35)
XYLOPHONE = Player(instruments.XYLOPHONE, -5, 0.45)
TROMBONE = Player(instruments.TROMBONE, -4.5, -0.35)
TUBA = Player(instruments.TUBA, -6)
DRUMS = Player(instruments.DRUM_KIT, -11, 0.1)

CHORDS = "Em | Em | Am | Em | Am | Em | F#7 | B7 | Em | E7 | Am | A#dim7 | Em | B7 | Em | Em"
GALOP = """
    f B4:16 B4 B4:8' E5' G5'     | B5:16 A#5 B5:8' G5' E5'     | C5:16 C5 C5:8' E5' A5'
    G5:16 F#5 G5:8' E5' B4'      | C6:16 B5 A5 G#5 A5:8' E5'   | B5:16 A5 G5 F#5 G5:8' E5'
    F#5:16 G5 F#5 E5 C#5:8' A#4' | B4:8' B5'> r:4
    B4:16 B4 B4:8' E5' G5'       | B5:16 A#5 B5:8' G#5' D6'    | C6:16 B5 C6:8' A5' E5'
    C#6:16 C6 C#6:8' A#5' G5'    | B5:16 G5 E5 G5 B5:8' E6'    | D#6:16 B5 A5 F#5 D#5:8' B4'
    E5:8' G5:16 F#5 E5:8' B4'    | E5:8' E6'> r:4
"""
STRIDE = Figure("r:8 c' r c'", lowest="G3")
RUNNING = Figure("f 1:8' r 5' r", lowest="G1")

DONT_LOOK_DOWN = Section(
    "A#dim7 | Cdim7 | C7 | B7",
    {
        PIANO: Figure("f" + " 1+5:16 3+8" * 4 + "|" + (" 1+5 3+8" * 4 + "|") * 2 + "ff c:4> r", lowest="A4"),
        LEFT_HAND: Figure("f 1+8:2", lowest="A2"),
        TUBA: Line("A#1:2 | A1 | C2 | B1:4 r"),
        DRUMS: Line("f splash:2 | r | mp" + " snare:16" * 8 + "| f kick+snare:4 slap"),
    },
    tempo=132,
)
OUT_OF_THE_WINDOW = Section(
    CHORDS,
    {PIANO: Line(GALOP), LEFT_HAND: STRIDE, TUBA: RUNNING, DRUMS: Line("tock:8 tick:16 tick tock:8 tick")},
)
EXCUSES = """
    D5:8 D5 G5:4     | B5:4. A5:8 | A5:8 F#5 D5 F#5 | G5:4 D5
    E5:8 E5 G5:4     | B5:4. G5:8 | G5:8 F#5 E5 G5  | E5:4 C#5
    f D5:8 F#5 A5 C6 | B5:4. G5:8 | E5:8 G5 C6:4    | C6:4 Eb5
    D5:8 G5 B5 G5    | Bb5:4 G5:8 E5 | F#5:4 D#5    | B4:4 r
"""
I_CAN_EXPLAIN = Section(
    "G | G | D7 | G | C | G | Em | A7 | D7 | G7 | C | Cm | G | C7 | B7 | B7",
    {
        VIOLIN: Line(EXCUSES),
        CLARINET: Line("""
            mp B4:2 | D5 | C5 | B4:8 A4 G4 B4 | C5:2 | D5 | B4 | A4:8 G4 E4 G4
            F#4:2 | F4 | E4 | G4 | B4 | C5 | A4 | F#4:4 r
        """),
        LEFT_HAND: Figure("1:16 5 8 10 12 10 8 5", lowest="B2"),
        TUBA: Figure("1:4 r", lowest="G1"),
    },
    tempo=138,
)
SLATES = """
    f C6:16 B5 Bb5 A5 E5:8' C5' | r:2 | C#6:16 C6 B5 A#5 G5:8' E5' | r:2
    E6:16 D6 C6 Bb5 G5 E5 C5 Bb4 | C5 E5 G5 Bb5 C6 E6 G6 E6 | D#6:8> B5 F#5 D#5 | B4:4> r
"""
THE_LUGGAGE = Section(
    "Am | Am | A#dim7 | A#dim7 | C7 | C7 | B7 | B7",
    {
        PIANO: Line(SLATES),
        XYLOPHONE: Line(SLATES),
        TROMBONE: Line(
            "f r:2 | A3:8' E3' C3' A2' | r:2 | A#3:8' G3' E3' C#3' | C3:2 | Bb3 | A3:4 F#3 | B2> r"
        ),
        LEFT_HAND: STRIDE,
        TUBA: Figure("f 1:4' 1'", lowest="G1"),
        DRUMS: Line(
            "f splash:2 | tom:8 tom floor cowbell |" * 2 + "kick:8 snare kick snare |" * 3 + "crash:2"
        ),
    },
    tempo=176,
)
OVER_THE_ROOFS = Section(
    CHORDS,
    {
        **OUT_OF_THE_WINDOW.parts,
        XYLOPHONE: Line(GALOP),
        CLARINET: Line(GALOP, -1),
        TROMBONE: Line("""
            f E3:2 | G3:4 B3 | A3:2 | G3:4 E3 | C4 A3 | B3 G3 | A#3 F#3 | B3:8' B2' C#3' D#3'
            E3:2 | G#3:4 B3 | C4 A3 | C#4 A#3 | B3 G3 | F#3 B2 | E3 B2 | E3:8' E3'> r:4
        """),
        DRUMS: Line("kick:8 snare:16 snare kick:8 snare |" * 7 + "kick:8 splash r:4"),
    },
    tempo=180,
)

SCORE = Score(
    tempo=164,
    meter=2,
    hall=1.1,
    wet=0.18,
    sections=[DONT_LOOK_DOWN, OUT_OF_THE_WINDOW, I_CAN_EXPLAIN, THE_LUGGAGE, OVER_THE_ROOFS],
)
