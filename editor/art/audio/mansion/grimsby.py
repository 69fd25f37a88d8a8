"""'The Head of the House', a polonaise in D minor. Lord Grimsby poses until the wedding tune wins."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line, throughout
from audio.kit.score import Player, Score, Section
from audio.mansion import wedding_day

BRASS = Player(instruments.BRASS, 0, -0.2)
TRUMPET = Player(instruments.TRUMPET, -2, 0.15)
HORNS = Player(instruments.HORNS, -6, -0.35)
TROMBONE = Player(instruments.TROMBONE, -3, 0.25)
VIOLINS = Player(instruments.STRINGS, -1, 0.25)
STRINGS = Player(instruments.STRINGS, -7, 0.4)
CELLO = Player(instruments.CELLO, -1, -0.1)
ORGAN = Player(instruments.ORGAN, -5)
CHOIR = Player(instruments.CHOIR, -7, 0.1)
HARP = Player(instruments.HARP, -7, -0.45)
BELLS = Player(instruments.TUBULAR_BELLS, -7, -0.3)
TUBA = Player(instruments.TUBA, -5.5)
TIMPANI = Player(instruments.TIMPANI, -5, -0.15)
DRUMS = Player(instruments.DRUM_KIT, -10, 0.1)

CHORDS = "Dm | Bb | Gm | A7 | Dm | F | Eb Eb A7 | Dm A7 Dm"
POLONAISE = """
    f D4:4.> A3:8 D4:16 E4 F4 A4 | F4:8. D4:16 Bb4:2>     | G4:4.> D4:8 G4:16 A4 Bb4 D5
    Bb4:8. G4:16 A4:4> E4        | ff D5:4.> A4:8 F4:16 G4 A4 Bb4 | C5:8. A4:16 F5:4> C5
    Eb5:8 Bb4 G4 Bb4 A4:8. C#5:16 | D5:8 A4:16 F4 E4:4> D4
"""
STRIDE = Figure("f c:8'> c:16' c' c:8' c' c' c'", lowest="F3")
TREAD = Figure("f 1:4 1' 1'", lowest="G1")
SIDE_DRUM = "kick:8 mp snare:16 snare snare:8 snare mf kick+snare snare |"

HIS_LORDSHIP = Section(
    "Gm | Eb | Bb7 | A7",
    {
        TRUMPET: Line("ff D5:8. D5:16 G5:2 | Eb5:8. Eb5:16 G5:2 | F5:8. F5:16 Ab5:2 | A5:2 r:4"),
        BRASS: Figure("ff c:8. c:16 c:2 |" * 3 + "c:2 r:4", lowest="G3"),
        ORGAN: Figure("ff 1+8+c:2.", lowest="D3"),
        BELLS: Line("f G4:2. | Eb4 | Bb4 | A4"),
        TUBA: Figure("ff 1:2.", lowest="G1"),
        TIMPANI: Figure("ff 1:8. 1:16 1:2 |" * 3 + "1:4 mf 1:16 1 1 1 f 1 1 1 1", lowest="F2"),
        DRUMS: Line("f crash+kick:2. | kick"),
    },
    tempo=96,
)
THE_POSE = Section(
    CHORDS,
    {
        BRASS: Line(POLONAISE),
        STRINGS: STRIDE,
        TUBA: TREAD,
        TIMPANI: Figure("f 1:2 r:4", lowest="F2"),
        DRUMS: Line(SIDE_DRUM),
    },
)
CONFISCATION = """
    f A3:4 D4 E4 | F4:2 G#4:4> | B3:4 E4 F#4 | G4:2 A#4:4>
    ff C#4:4 F#4 G#4 | A4:2 C5:4> | Db5:4 Bb4 G4 | F#4:2> r:4
"""
# The house's tune, a step higher for each lens that he takes.
HAND_IT_OVER = Section(
    "Dm | G#dim7 | Em | A#dim7 | F#m | Cdim7 | Eb7 | D7",
    {
        TROMBONE: Line(CONFISCATION, -1),
        HORNS: Line(CONFISCATION),
        VIOLINS: Figure("8:16 5 8 10 12 10 8 5 8 10 12 10 |" * 7 + "f 8:2 r:4", lowest="A3"),
        ORGAN: Figure("c:2.", lowest="A3"),
        TUBA: TREAD,
        TIMPANI: Figure("f 1:4 r 1:8 1", lowest="F2"),
        DRUMS: Line("f crash+" + SIDE_DRUM * 3 + "kick:4 snare:12 snare snare f snare snare snare"),
    },
    tempo=126,
)
HIS_FACE_FALLS = Section(
    wedding_day.FATHER_AND_DAUGHTER.harmony,
    {
        CELLO: Line(wedding_day.HER_SONG, -1),
        HARP: wedding_day.RIPPLE,
        CHOIR: Figure("mp c:2.", lowest="G3"),
        TUBA: Figure("mp 1:2 r:4", lowest="G1"),
        TIMPANI: Line("r:2. |" * 7 + "p A2:16 A2 A2 A2 mf A2 A2 A2 A2 f A2 A2 A2 A2"),
    },
    tempo=104,
)
NOBODY_MOVES = Section(
    CHORDS,
    {
        **THE_POSE.parts,
        VIOLINS: Line(POLONAISE, 1),
        TROMBONE: Line("""
            f D3:2 F3:4 | Bb3:4 F3 D3 | G3:2 Bb3:4 | C#4 A3 G3
            F3:2 D3:4 | A3:2 F3:4 | G3:2 E3:4 | F3 G3 F3
        """),
        ORGAN: Figure("f 1+c:4 1+c 1+c", lowest="D3"),
        CHOIR: Figure("f c:2. |" * 6 + "c:2 c:4 | c c c", lowest="D4"),
        DRUMS: Line("f crash+" + SIDE_DRUM * 4),
    },
    tempo=116,
)
IN_TRIUMPH = throughout("f", wedding_day.TUNE_AGAIN)
THE_PARTY_ANSWERS = Section(
    wedding_day.EVERYONE_JOINS.harmony,
    {
        VIOLINS: Line(IN_TRIUMPH),
        BRASS: Line(IN_TRIUMPH, -1),
        TRUMPET: Line("f r:2. |" * 6 + "r:4 A4:12 D5 F#5 A5:4 | A5:8. A5:16 F#5:4 D5"),
        HORNS: STRIDE,
        ORGAN: Figure("f 1+c:2.", lowest="D3"),
        CHOIR: Figure("f c:2.", lowest="D4"),
        BELLS: Figure("f 8:4 5 1 | r:2.", lowest="C4"),
        TUBA: TREAD,
        TIMPANI: Figure("f 1:2 1:8 1", lowest="F2"),
        DRUMS: Line("f crash+" + SIDE_DRUM * 2),
    },
    tempo=112,
)

SCORE = Score(
    tempo=108,
    meter=3,
    hall=2.1,
    wet=0.24,
    sections=[HIS_LORDSHIP, THE_POSE, HAND_IT_OVER, HIS_FACE_FALLS, NOBODY_MOVES, THE_PARTY_ANSWERS],
)
