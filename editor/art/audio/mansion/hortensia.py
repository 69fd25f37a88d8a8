"""'Just a Sliver', a tango in D minor. Her motif swoops up an octave, waddles down and stamps twice."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

TROMBONE = Player(instruments.TROMBONE, -1, -0.15)
BANDONEON = Player(instruments.BANDONEON, -2.5, 0.25)
BELLOWS = Player(instruments.BANDONEON, -8, 0.35)
BRASS = Player(instruments.BRASS, 0, -0.2)
VIOLINS = Player(instruments.STRINGS, -1, 0.2)
CHOIR = Player(instruments.CHOIR, -5, -0.1)
HORNS = Player(instruments.HORNS, -7, -0.35)
PIANO = Player(instruments.PIANO, -6, -0.35)
XYLOPHONE = Player(instruments.XYLOPHONE, -4, 0.4)
TUBA = Player(instruments.TUBA, -5)
TIMPANI = Player(instruments.TIMPANI, -6, -0.1)
DRUMS = Player(instruments.DRUM_KIT, -10, 0.15)

CHORDS = "Dm | Dm | A7 | A7 | D7 | Gm | Bb7 A7 | Dm"
TANGO = """
    f A3:8. A3:16 A4:2> G#4:8' G4' | F4:8. E4:16 D4:8' F4' A3:4'> A3'>
    A3:8. A3:16 Bb4:2> A4:8' G#4'  | G4:8. F4:16 E4:8' G4' C#4:4'> C#4'>
    D4:8. D4:16 D5:2> C#5:8' C5'   | Bb4:8. A4:16 G4:8' Bb4' D5:4. Bb4:8
    Ab4:6 F4 D4 A4:8. G4:16 F4:8' E4' | D4:4' r A3'> D4'>
"""
HABANERA = Figure("f 1:4. 5:8' 8:4' 5' |" * 6 + "1:4. 1:8' 1:4' 8' | 1' r 5' 1'", lowest="F1")
MARCATO = Figure("c:4' c' c' c:8' c> |" * 7 + "c:4' r r c'>", lowest="F3")
SNAP = """kick:4. snare:8 kick:4 castanet:16 castanet castanet:8
    kick:4. castanet:8 f kick+snare:4 kick+snare mf
"""

ANNOUNCED = Section(
    "Dm Bb7 | A7",
    {
        BRASS: Line("ff A3+D4+F4:8. A3+D4+F4:16 D4+F4+A4:4 D4+F4+Ab4+D5:2 | C#4+G4+A4+E5:4> r r:2"),
        PIANO: Line("f D2+D3:2 Bb1+Bb2 | A1+A2:4 A5:16 G5 E5 C#5 Bb4 G4 E4 C#4 A3:4'"),
        TUBA: Line("f D2:2 Bb1 | A1:4 r r A1'"),
        TIMPANI: Line("f D3:2 Bb2:16 Bb2 Bb2 Bb2 Bb2 Bb2 Bb2 Bb2 | ff A2:1"),
        DRUMS: Line("f crash+kick:1 | kick+snare:2 r:4 castanet:16 castanet castanet castanet"),
    },
    tempo=112,
)
FIRST_COURSE = Section(
    CHORDS,
    {
        TROMBONE: Line(TANGO, -1),
        BANDONEON: Line(TANGO),
        PIANO: MARCATO,
        TUBA: HABANERA,
        DRUMS: Line(SNAP),
    },
)
ARIA = """
    f C5:4 A5:2 G#5:8 A5  | C6:4. A5:8 Eb5:4 F#5       | G5:4 D5:2 G5:8 A5     | Bb5:6 A5 G5 E5:4 C5
    C5:4 C6:2 B5:8 C6     | ff D6:4. Bb5:8 Db6:4. Bb5:8 | f A5:6 C6 A5 G5:4. E5:8 | F5:4 r E5:8' C#5' A4' G4'
"""
ODE_TO_A_TRIFLE = Section(
    "F | F F#dim7 | Gm | C7 | F F7 | Bb Bbm | F C7 | F A7",
    {
        VIOLINS: Line(ARIA),
        CHOIR: Line(ARIA, -1),
        BELLOWS: Figure("mp r:4 r:8 c' c:4' c'", lowest="A3"),
        PIANO: Figure("mp 1:8 5 8 10 1 5 8 10", lowest="C3"),
        TUBA: Figure("1:4. 1:8' 1:4' 5'", lowest="F1"),
        DRUMS: Line("mp triangle:2 r:4 castanet:16 castanet castanet:8 | r:1"),
    },
    tempo=118,
)
GOBBLE = """
    f A4:8' A5' G#5' G5' F5:16 E5 D5 F5 A4:8' A4'  | A4:8' Bb5' A5' G#5' G5:16 F5 E5 G5 C#5:8' C#5'
    D5:8' D6' C#6' C6' Bb5:16 A5 G5 Bb5 D5:8' D5'  | Ab5:8' F5' D5' F5' A5:16 G5 F5 E5 A4:8' A4'
"""
# The motif at a galop, as she gives up on cutlery.
SECOND_HELPINGS = Section(
    "Dm | A7 | D7 Gm | Bb7 A7",
    {
        XYLOPHONE: Line(GOBBLE),
        BANDONEON: Line(GOBBLE),
        HORNS: Figure("r:8 c' r c' r c' r c'", lowest="F3"),
        PIANO: Figure("f r:8 c' r c' r c' r c'", lowest="A3"),
        TUBA: Figure("f 1:4' 5' 1' 5'", lowest="F1"),
        DRUMS: Line("kick:8 snare kick snare kick snare:16 snare kick:8 snare"),
    },
    tempo=152,
)
THIRDS = Section(
    SECOND_HELPINGS.harmony,
    {
        **SECOND_HELPINGS.parts,
        VIOLINS: Line(GOBBLE),
        TROMBONE: Line("f D3:4 D4:2 A3:4 | C#3 C#4:2 A3:4 | F#3:2 G3 | Ab3 A3:4 A2"),
        TIMPANI: Figure("f 1:4 r 1 1:8 1", lowest="F2"),
        DRUMS: Line("f kick+splash:8 snare kick snare kick snare:16 snare kick:8 snare"),
    },
    tempo=168,
)
THE_WHOLE_CAKE = Section(
    CHORDS,
    {
        BRASS: Line(TANGO),
        TROMBONE: Line(TANGO, -1),
        VIOLINS: Line("""
            r:4 D5:16 E5 F5 G5 A5:4 D6 | A5:2 F5:4' D5' | r:4 C#5:16 D5 E5 F5 G5:4 C#6 | Bb5:2 A5:4' E5'
            r:4 F#5:16 G5 A5 Bb5 C6:4 A5 | G5:2 Bb5 | D6 C#6 | D6:4' r A5'> D6'>
        """),
        CHOIR: Figure("mp c:1 |" * 6 + "c:2 c | c:4 r r:2", lowest="A3"),
        PIANO: MARCATO,
        TUBA: HABANERA,
        TIMPANI: Figure("f 1:1 | r:2 1:4 1", lowest="F2"),
        DRUMS: Line("crash+" + SNAP * 2),
    },
)

SCORE = Score(
    tempo=126,
    meter=4,
    hall=1.7,
    wet=0.22,
    sections=[ANNOUNCED, FIRST_COURSE, ODE_TO_A_TRIFLE, SECOND_HELPINGS, THIRDS, THE_WHOLE_CAKE],
)
