"""'Two Hundred Steps', in D minor: a tune that goes up a step at a time, with the wind behind it."""

from dataclasses import replace

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.mansion import theme

CELLO = Player(instruments.CELLO, 0, -0.15)
VIOLINS = Player(instruments.STRINGS, -0.5, 0.2)
RESTLESS = Player(instruments.STRINGS, -6.5, -0.35)
SHIVER = Player(instruments.TREMOLO_STRINGS, -8, 0.3)
HORNS = Player(instruments.HORNS, -4, -0.25)
CLARINET = Player(instruments.CLARINET, -1, 0.15)
BASSOON = Player(instruments.BASSOON, -5, -0.2)
WIND = Player(instruments.FLUTE, -7, 0.45)
RAIN = Player(instruments.PIZZICATO, -7, 0.35)
HARP = Player(instruments.HARP, -7, -0.45)
BASS = Player(instruments.CONTRABASS, -6)
TIMPANI = Player(instruments.TIMPANI, -7, -0.1)
CYMBAL = Player(instruments.DRUM_KIT, -15, 0.2)

CHORDS = "Dm | Em7b5 | F | Gm | A7 | Bb | Bdim7 C#dim7 | Dm"
CLIMB = """
    D4:4. E4:8 F4:4 A4    | G4:2. E4:4       | F4:4. G4:8 A4:4 C5 | Bb4:2. G4:4
    f A4:4. B4:8 C#5:4 E5 | D5:4. E5:8 F5:2  | F5:4 D5 G5 E5      | F5:8 E5 D5:2 r:4
"""
GUSTS = Line("""
    r:1 | r:2 E5:16 G5 Bb5 D6 E6 D6 Bb5 G5 | r:1 | r:2 G5:16 Bb5 D6 F6 G6 D6 Bb5 G5
    r:1 | r | r | r:2 A5:16 Bb5 B5 C6 C#6 D6 A5 F5
""")
FRETTING = Figure("1:8'> 5' 8' 1'> 5' 8' 10'> 5'", lowest="D3")
STEPS = Figure("1:4. 1:8' r:4 1'", lowest="E1")
FAR_THUNDER = "p D3:16 D3 D3 D3 mp D3 D3 D3 D3 mf D3:2"

THE_GLASS_FALLS = Section(
    "Dm | Dm | Bb7 | A7",
    {
        RESTLESS: replace(FRETTING, dynamic="f"),
        SHIVER: Figure("mf c:1 | c | f c | mp c", lowest="D4"),
        WIND: Line("r:1 | r:2 A5:16 Bb5 B5 C6 C#6 C6 B5 Bb5 | Ab5:2 r | r:2 E6:16 Eb6 D6 C#6 Bb5 G5 E5 C#5"),
        BASS: STEPS,
        TIMPANI: Line(FAR_THUNDER + "| r:1 | r | r:2 mp A2:4 A2"),
    },
)
THE_FIRST_FLIGHT = Section(CHORDS, {CELLO: Line(CLIMB, -1), RESTLESS: FRETTING, WIND: GUSTS, BASS: STEPS})
THE_SECOND_FLIGHT = Section(
    CHORDS,
    {
        VIOLINS: Line(CLIMB),
        CELLO: Line("""
            mp A3:1 | Bb3:4. A3:8 G3:4 Bb3 | C4:1 | D4:4. C4:8 Bb3:4 D4
            E4:2 C#4 | Bb3 D4 | Ab3 Bb3 | A3:4 F3 D3 r
        """),
        RESTLESS: FRETTING,
        RAIN: Figure("mp r:8 12 10 r 8 12 r 10", lowest="A3"),
        BASS: STEPS,
        TIMPANI: Figure("mp 1:1 | r:2. 1:8 1", lowest="F2"),
    },
)
# Among the books, the storm is only rain on a skylight.
A_LANDING = Section(
    "Gm | Dm | Eb | Bb | Cm | Gm | E7 | A7",
    {
        CLARINET: Line("""
            mp D5:4 Bb4:8 C5 D5:4 G5 | F5:4. E5:8 D5:4 A4 | Bb4:4 G4:8 Bb4 Eb5:4 G5 | F5:2. r:4
            mf G5:4 Eb5:8 D5 C5:4 Eb5 | D5:4. C5:8 Bb4:4 G4 | G#4:4 B4 E5 D5 | C#5:2 E5:4 r
        """),
        BASSOON: Line(
            "mp G3:2 Bb3 | A3 F3 | G3 Eb3 | D3:4 F3 Bb3 D4 | C4:2 G3 | Bb3 D3 | E3 G#3 | A3:4 G3 E3 C#3"
        ),
        RAIN: Figure("mp 8:8 r 12 10 r 8 r 12 | r 10 8 r 12 r 10 5", lowest="G3"),
        HARP: Figure("mp 1:4 5 8 10", lowest="Bb2"),
        BASS: Figure("p 1:1", lowest="E1"),
    },
    tempo=112,
)
# From the roof he can see the chapel, and hears the bride's song.
THE_VIEW = Section(
    theme.LAMENT_CHORDS,
    {
        VIOLINS: Line(theme.LAMENT),
        HORNS: Line(theme.LAMENT, -1),
        HARP: Figure("1:16 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5", lowest="Bb2"),
        SHIVER: Figure("mp c:1", lowest="G3"),
        BASS: Figure("1:2. 1:4", lowest="E1"),
        TIMPANI: Line("r:1 |" * 7 + "p A2:16 A2 A2 A2 mp A2 A2 A2 A2 mf A2 A2 A2 A2 f A2 A2 A2 A2"),
    },
)
THE_LAST_FLIGHT = Section(
    CHORDS,
    {
        **THE_SECOND_FLIGHT.parts,
        VIOLINS: Line(CLIMB, 1),
        HORNS: Line(CLIMB, -1),
        SHIVER: Figure("c:2 c", lowest="D4"),
        WIND: GUSTS,
        TIMPANI: Figure("f 1:4. 1:8 r:4 1", lowest="F2"),
        CYMBAL: Line("crash:1 | r | r | r"),
    },
    tempo=126,
)

SCORE = Score(
    tempo=120,
    meter=4,
    hall=2.1,
    wet=0.25,
    sections=[THE_GLASS_FALLS, THE_FIRST_FLIGHT, THE_SECOND_FLIGHT, A_LANDING, THE_VIEW, THE_LAST_FLIGHT],
)
