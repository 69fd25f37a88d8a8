"""'Any Minute Now', in B minor. The chords orbit by fifths, over wheels of three, five and seven notes."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

OBOE = Player(instruments.OBOE, 0, 0.1)
VIOLINS = Player(instruments.STRINGS, -1, 0.15)
HORNS = Player(instruments.HORNS, -4, -0.25)
THEREMIN = Player(instruments.theremin, -2)
MERCURY = Player(instruments.HARPSICHORD, -8, -0.55)
VENUS = Player(instruments.CELESTA, -7, 0.55)
SATURN = Player(instruments.MARIMBA, -8, 0.25)
HARP = Player(instruments.HARP, -5, -0.35)
CHOIR = Player(instruments.CHOIR, -7, 0.1)
BELL = Player(instruments.TUBULAR_BELLS, -9, -0.2)
BASS = Player(instruments.PLUCKED_BASS, -4.5)
TIMPANI = Player(instruments.TIMPANI, -6)
DRUMS = Player(instruments.DRUM_KIT, -13, 0.1)


def wheel(degrees: str, per_bar: int, bars: int, lowest: str) -> Figure:
    """Chord degrees that go round and round, taking no notice of the bar lines."""
    teeth = degrees.split()
    text = "|".join(
        " ".join(f"{teeth[(bar * per_bar + step) % len(teeth)]}:{per_bar}" for step in range(per_bar))
        for bar in range(bars)
    )
    return Figure(text, lowest=lowest)


def orrery(bars: int) -> dict[Player, Line]:
    return {
        MERCURY: wheel("1 5 8", 16, bars, "F#3"),
        VENUS: wheel("8 12 10 5 10", 8, bars, "F#4"),
        SATURN: wheel("1 5 8 10 8 5 3", 8, bars, "C#3"),
        BASS: Figure("f 1:4. 1:8' 5:4 8'", lowest="G1"),
        DRUMS: Line("tock:8 tick tick tock tick tick tock tick"),
    }


CHORDS = "Bm | Em | A7 | Dmaj7 | Gmaj7 | C#m7b5 | F#7 | Bm"
ORBIT = """
    f F#5:4. B5:8 A#5 B5 F#5 D5 | G5:2 E5:4 B4 | E5:4. A5:8 G#5 A5 E5 C#5 | F#5:2 D5:4 A4
    D5:4. G5:8 F#5 G5 D5 B4 | E5:4 G5 B5 G5 | F#5:8 G5 F#5 E5 C#5 A#4 C#5 E5 | D5:4 B4 r:2
"""

WINDING_UP = Section("Bm | G7 F#7", {**orrery(2), BELL: Line("B4:1 | r:2 F#4")}, tempo=120)
THE_SPHERES = Section(CHORDS, {**orrery(8), OBOE: Line(ORBIT)})
THE_COMET = Section(
    "D | E | D | E | Bb | C",
    {
        THEREMIN: Line("A4:2 D5:4 A5 | G#5:1 | A4:2 F#5:4 A5 | B5:2. G#5:4 | f F5:2 Bb5:4 D6 | E6:2 C6:4 G5"),
        HARP: wheel("1 5 8 10 12 10 8 5", 16, 6, "Bb2"),
        VENUS: wheel("12 10 8", 6, 6, "Bb4"),
        CHOIR: Figure("c:1", lowest="A3"),
        BASS: Line("D2:2 D2 | D2 D2 | D2 D2 | D2 E2 | Bb1 Bb1 | C2 C2"),
        DRUMS: Line("mp triangle:1 | r"),
    },
    tempo=126,
)
# Two gasps and a sneeze, and he has missed it again.
BLESS_YOU = Section(
    "Em G7 | F#7",
    {
        OBOE: Line("E5:8 G5 r:4 f G5:8 B5 r:4 | r:4 ff C#6:16 A#5 F#5 E5 C#5:4' r"),
        HORNS: Figure("mp c:4 r mf c r | r ff c> r:2", lowest="G3"),
        BASS: Line("E2:4 r G2 r | r ff F#2 r F#1'"),
        TIMPANI: Line("r:1 | r:4 ff F#2:2."),
        DRUMS: Line("r:1 | r:4 f kick+splash r tick:16 tick tick tick"),
    },
)
FLYING_OFF = Section(
    CHORDS,
    {
        **orrery(8),
        OBOE: Line(ORBIT),
        VIOLINS: Line(ORBIT),
        HORNS: Line(
            "D4:1 | E4:4. F#4:8 G4:2 | C#4:1 | D4:4. E4:8 F#4:2 | B3:1 | C#4:2 E4 | A#3 C#4 | B3 F#3"
        ),
        CHOIR: Figure("mp c:1", lowest="B3"),
        BELL: Line("B4:1 | r | A4 | r | G4 | r | F#4 | B4"),
        TIMPANI: Figure("f 1:2. 1:8 1 | 1:1", lowest="F2"),
        DRUMS: Line("kick+tock:8 tick tick snare tick tick kick+tock snare"),
    },
    tempo=150,
)

SCORE = Score(
    tempo=134,
    meter=4,
    hall=1.8,
    wet=0.22,
    sections=[WINDING_UP, THE_SPHERES, THE_COMET, BLESS_YOU, FLYING_OFF],
)
