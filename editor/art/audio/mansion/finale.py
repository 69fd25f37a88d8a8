"""'Nobody Leaves': the mansion's tune as a wedding march, with a waltz that gets out of hand."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.mansion.theme import TUNE_CHORDS

ORGAN = Player(instruments.ORGAN, -1)
PEDALS = Player(instruments.ORGAN, -7, 0.1)
BRASS = Player(instruments.BRASS, 0, -0.2)
HORNS = Player(instruments.HORNS, -5, -0.35)
VIOLINS = Player(instruments.STRINGS, -0.5, 0.25)
STRINGS = Player(instruments.STRINGS, -8, 0.4)
CHOIR = Player(instruments.CHOIR, -9, 0.15)
THEREMIN = Player(instruments.theremin, -4, -0.1)
MUSIC_BOX = Player(instruments.MUSIC_BOX, -8, 0.35)
GLOCKENSPIEL = Player(instruments.GLOCKENSPIEL, -9, 0.45)
BELLS = Player(instruments.TUBULAR_BELLS, -4, -0.3)
TUBA = Player(instruments.TUBA, -6)
TIMPANI = Player(instruments.TIMPANI, -6, -0.15)
DRUMS = Player(instruments.DRUM_KIT, -8, 0.1)

MARCH = """
    A3:4  D4:8. D4:16 D4:4 E4:8. F4:16 | G#4:4> A4:8. F4:16 D4:2
    Bb3:4 D4:8. D4:16 D4:4 E4:8. F4:16 | Ab4:4> G4:8. E4:16 C#4:2
    A3:4  D4:8. E4:16 F4:4 G#4:8. A4:16 | D5:4> C5:8. A4:16 Bb4:4> G4
    Bb4:8. G4:16 Eb5:4> C#5:12 Bb4 A4 G4:8. E4:16 | D4:2> r
"""
# Wedding bells with a cracked fourth, in the march's pauses.
PEALS = """
    r:1 | r:2 D5:8 A4 G#4 F4 | r:1 | r:2 C#5:8 Bb4 A4 E4
    r:1 | r:1                | r:1 | r:4 D5:8 A4 G#4 F4 D4:4
"""
# Two bars of waltz to each written bar, so that a triplet quarter is one of its beats.
WALTZ = """
    A4:6 D5 E5 F#5:3 A#5:6 | Bb5:3 G5:6 D5:12 Eb5 D5 C#5 D5:6
    A4:6 D5 E5 F#5:3 A#5:6 | D6:3 Ab5:6 G5 E5 C#5
    D5:6 F#5 A5 C6:3 A5:6  | Bb5:6 A5 G5 Eb6:3 Bb5:6
    D6:6 B5 G#5 D6 Bb5 Ab5 | E6:12 Eb6 D6 C#6 C6 B5 Bb5 A5 G5 E5 C#5 A4
"""
TREAD = "kick:4 snare:8. snare:16 kick:4 snare:12 snare snare |"
ROLL = "kick:4 snare:8. snare:16 p snare:24 snare snare mp snare snare snare f snare:12 snare snare"
FOOTFALL: dict[Player, Line] = {
    TUBA: Figure(
        "f 1:4' 5' 8' 5' |" * 4 + "1:4' 5' 8' 5' | 1' 8' 1' 8' | 1' 8' 1' 8' | 1' 5' 1:2", lowest="E1"
    ),
    TIMPANI: Figure("f 1:2 r:4 1:8. 1:16", lowest="F2"),
    DRUMS: Line("crash+" + TREAD * 3 + ROLL),
}

DOORS_LOCK = Section(
    "Dm | Dm | Bb7 | A7",
    {
        ORGAN: Line("""
            ff D4+F4+A4+D5:2. A4:12 D5 E5    | D4+G#4+D5+F5:2. D5:12 E5 F5
            D4+F4+Bb4+Ab5:2. Bb5:12 Ab5 F5 | C#4+G4+Bb4+E5:2 C#4+G4+A4+E5:4. r:8
        """),
        PEDALS: Figure("1+8:1", lowest="G1"),
        BELLS: Line("f D5:8 C#5 Bb4 A4 G#4 F4 E4 D4 | r:1 | D5:8 C5 Bb4 Ab4 F4 E4 D4 F4 | A4:2 A4"),
        TIMPANI: Figure("f 1:4 1:8. 1:16 1:4 r", lowest="F2"),
        DRUMS: Line("f crash+kick:1 | kick | crash+kick |" + ROLL),
    },
)
PROCESSION = Section(
    TUNE_CHORDS,
    {
        **FOOTFALL,
        BRASS: Line(MARCH, dynamic="f"),
        PEDALS: Figure("1+c:2 1+c", lowest="D3"),
        STRINGS: Figure("r:8 c' r c' r c' c:12' c' c'", lowest="A4"),
        BELLS: Line(PEALS),
    },
)
FIRST_DANCE = Section(
    "D Daug | Gm | D Daug | Bb7 A7 | D D7 | Gm Eb | E7 Bb7 | A7",
    {
        VIOLINS: Line(WALTZ, dynamic="f"),
        GLOCKENSPIEL: Line(WALTZ),
        HORNS: Figure("r:6 c' c' r c' c'", lowest="F#3"),
        TUBA: Figure("f 1:6 r r 1 r r", lowest="G1"),
        DRUMS: Line("kick:6 mp snare snare mf kick mp snare snare+triangle |" * 7 + ROLL),
    },
)
# The bride's song, while he remembers what it was all for.
THE_VOW = Section(
    "Bb | Bbm | Gm Eb | E7 A7",
    {
        THEREMIN: Line("F5:2. D5:8 F5 | Bb5:2 Db5 | D5:8 G5 Bb5 A5 G5:4 Eb5 | G#5:4. E5:8 A5:2"),
        MUSIC_BOX: Figure("1:12 5 8 10 8 5 1 5 8 10 12 10", lowest="Eb4"),
        CHOIR: Figure("c:2 c", lowest="G3"),
        PEDALS: Figure("mp 1:2 1", lowest="E2"),
        TIMPANI: Line(
            "mp Bb2:8 Bb2 r:2. | Bb2:8 Bb2 r:2. | G2:8 G2 r:4 Bb2:8 Bb2 r:4 | r:2 f" + " A2:12" * 6
        ),
    },
)
FOREVER = Section(
    TUNE_CHORDS,
    {
        **PROCESSION.parts,
        BRASS: Line(MARCH, dynamic="ff"),
        ORGAN: Line(MARCH, 1, "f"),
        STRINGS: Figure("f 12:12 10 8 10 8 5 12 10 8 10 8 5", lowest="A3"),
        CHOIR: Figure("f c:2 c", lowest="D4"),
    },
)
OBJECTION = Section(
    "Eb Edim7 | A7",
    {
        BRASS: Figure("f c:6' c' c' c' c' c' | c:4> r r:2", lowest="Bb3"),
        ORGAN: Line("r:1 | r:4 f Bb5:12 G5 E5 C#5 Bb4 G4 E4 C#4 A3"),
        TUBA: Line("f Eb2:2 E2 | A1:4 r r:2"),
        TIMPANI: Line("f Bb2:6 Bb2 Bb2 Bb2 Bb2 Bb2 | A2:2 A2:12 A2 A2 A2 A2 A2"),
        DRUMS: Line("f kick+crash:2 kick+crash | kick+snare:1"),
    },
)

SCORE = Score(
    tempo=138,
    meter=4,
    hall=1.9,
    wet=0.22,
    sections=[DOORS_LOCK, PROCESSION, FIRST_DANCE, THE_VOW, FOREVER, OBJECTION],
)
