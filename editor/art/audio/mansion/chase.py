"""'Hold Still, Please': the mansion's two tunes at a run, in straight time and the same key."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.mansion.theme import ANSWERS, LAMENT, LAMENT_CHORDS, TUNE, TUNE_CHORDS

BRASS = Player(instruments.BRASS, 0, -0.15)
HORNS = Player(instruments.HORNS, -2, -0.3)
THEREMIN = Player(instruments.theremin, -1, 0.1)
XYLOPHONE = Player(instruments.XYLOPHONE, -2.5, 0.35)
ORGAN = Player(instruments.ORGAN, -8, 0.15)
HARPSICHORD = Player(instruments.HARPSICHORD, -10, -0.45)
STRINGS = Player(instruments.STRINGS, -9, 0.4)
BASS = Player(instruments.PIANO, -6)
TUBA = Player(instruments.TUBA, -8)
TIMPANI = Player(instruments.TIMPANI, -8, -0.2)
DRUMS = Player(instruments.DRUM_KIT, -6)

GALLOP = "kick+hat:8 hat snare+hat hat:16 hat kick+hat:8 kick snare+hat hat |"
FILL = "kick+hat:8 hat snare kick snare:16 p snare mp snare mf snare f snare snare snare snare"
# Eighth notes grouped three, three, two keep the ground from feeling safe.
ENGINE: dict[Player, Line] = {
    BASS: Figure("1:8'> 8' 1' 8'> 1' 8' 1'> 8'", lowest="G1"),
    TUBA: Figure("1:4.' 1' 1:4'", lowest="G1"),
    DRUMS: Line("crash+" + GALLOP * 3 + FILL),
}
SCURRY = Figure("8:16 5 3 5 8 5 3 5 10 8 5 8 10 8 5 3", lowest="G3")
STABS = Figure("c:8'> c' r c'> c' r c'> c'", lowest="A3")

ALARM = Section(
    "Dm | Dm | Bb7 | A7",
    {
        **ENGINE,
        ORGAN: Line(
            "ff D4+F4+A4+D5:2. r:4 | D4+F4+G#4+D5:2. r:4 | D4+F4+Ab4+Bb4:2. r:4 | C#4+G4+Bb4+E5:2. r:4"
        ),
        STRINGS: STABS,
        HARPSICHORD: SCURRY,
        TIMPANI: Figure("f 1:4. 1 1:4", lowest="F2"),
    },
)
PURSUIT = Section(
    TUNE_CHORDS,
    {
        **ENGINE,
        BRASS: Line(TUNE, dynamic="f"),
        XYLOPHONE: Line(ANSWERS, dynamic="f"),
        STRINGS: STABS,
    },
)
FLIGHT = Section(
    LAMENT_CHORDS,
    {**ENGINE, THEREMIN: Line(LAMENT), HORNS: Line(LAMENT, -1), STRINGS: STABS, HARPSICHORD: SCURRY},
)
CORNERED = Section(
    "Dm | Eb | Edim7 | A7",
    {
        XYLOPHONE: Line("""
            f A4:16 D5 E5 F5 G#5 A5 F5 D5 A5:8 r r:4   | Bb4:16 Eb5 F5 G5 A5 Bb5 G5 Eb5 Bb5:8 r r:4
            C#5:16 E5 G5 Bb5 C6 C#6 Bb5 G5 C#6:8 r r:4 | E6:16 C#6 A5 G5 C#6 A5 G5 E5 A5 G5 E5 C#5 A4:4
        """),
        BRASS: Figure("mp r:2 r:8 c' c'> r |" * 3 + "r:2. c:4>", lowest="A3"),
        BASS: Figure("1+8:4> r r:8 1+8' 1+8'> r", lowest="G1"),
        TIMPANI: Figure("f 1:4 r r:8 1 1 r", lowest="F2"),
        DRUMS: Line("kick+tock:8 tick tock tick tock kick+snare kick+snare r |" * 3 + FILL),
    },
)
SHOWDOWN = Section(
    TUNE_CHORDS,
    {
        **PURSUIT.parts,
        XYLOPHONE: Line(TUNE, 1, dynamic="f"),
        HORNS: Line(ANSWERS, -1),
        HARPSICHORD: SCURRY,
        ORGAN: Figure("mp c:2 c", lowest="D4"),
        TIMPANI: Figure("1:2 r:4 1:8 1", lowest="F2"),
    },
)

SCORE = Score(tempo=160, meter=4, hall=1.3, wet=0.18, sections=[ALARM, PURSUIT, FLIGHT, CORNERED, SHOWDOWN])
