"""'Waltz for an Empty Nursery': the mansion's tune, slowed into three time on a music box."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

MELODY = Player(instruments.MUSIC_BOX, 0, 0.1)
COMB = Player(instruments.MUSIC_BOX, -7.5, -0.3)
CELESTA = Player(instruments.CELESTA, -8, 0.45)
HARP = Player(instruments.HARP, -7, -0.15)
CHOIR = Player(instruments.CHOIR, -11, 0.2)
THEREMIN = Player(instruments.theremin, -7, -0.35)

OPENING = "A4:4 D5 E5 | F5:2 G#5:4 | A5:2 F5:4 | D5:2. |"
ACCOMPANIMENT: dict[Player, Line] = {
    COMB: Figure("mp r:4 c c", lowest="A3"),
    HARP: Figure("f 1:2.", lowest="F2"),
}
HALO = Figure("c:2.", lowest="A3")

QUESTION = Section(
    "Dm | Dm | Dm | Dm | Bb7 | Bb7 | A7 | A7",
    {**ACCOMPANIMENT, MELODY: Line(OPENING + "Bb4:4 D5 E5 | F5:2 Ab5:4 | G5:4. F5:8 E5:4 | C#5:2.")},
)
ANSWER = Section(
    "Dm | Dm | Dm | D7 | Gm | Eb | A7 | Dm",
    {
        **ACCOMPANIMENT,
        MELODY: Line("""
            A4:4 D5 E5 | F5:2 G#5:4  | A5:2 D6:4         | C6:2 A5:4
            Bb5:2 G5:4 | Eb5:4 G5 Bb5 | A5:4. G5:8 C#5:4 | D5:2.
        """),
        CELESTA: Figure("r:2. | r:2. | r:2. | r:8 1 3 5 8 10", lowest="A4"),
    },
)
REVERIE = Section(
    "Bb | Bbm | F | Faug | Gm | Eb | E7 | A7",
    {
        MELODY: Line("""
            F5:2 D5:8 F5   | Bb5:2 Db5:4 | C5:2 A4:8 C5      | A5:2 C#5:4
            D5:4 G5 Bb5:8 A5 | G5:2 Eb5:4 | G#5:4 E5:8 D5 B4:4 | C#5:8 E5 G5 Bb5 A5:4
        """),
        HARP: Figure("mp 1:8 5 8 10 8 5", lowest="F2"),
        CHOIR: HALO,
    },
)
DUET = Section(
    ANSWER.harmony,
    {
        **ANSWER.parts,
        CHOIR: HALO,
        THEREMIN: Line("F4:2. | A4:2 D5:4 | F5:2. | F#5 | D5 | Bb4:2 G4:4 | E4:2 G4:4 | F4:2 r:4"),
    },
)

SCORE = Score(tempo=132, meter=3, hall=2.4, wet=0.32, sections=[QUESTION, ANSWER, REVERIE, DUET])
