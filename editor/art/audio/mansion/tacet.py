"""'From the Top', a galop in D minor, in three movements. Maestro Tacet's motif ends in a glare."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

VIOLINS = Player(instruments.STRINGS, 0, -0.25)
BRASS = Player(instruments.BRASS, -0.5, 0.2)
TROMBONE = Player(instruments.TROMBONE, -3.5, 0.3)
HORNS = Player(instruments.HORNS, -7, -0.35)
SOLO_HORN = Player(instruments.HORNS, -2, -0.2)
PICCOLO = Player(instruments.PICCOLO, -7, 0.15)
XYLOPHONE = Player(instruments.XYLOPHONE, -5, 0.4)
ICICLES = Player(instruments.GLOCKENSPIEL, -7, 0.45)
CELESTA = Player(instruments.CELESTA, -5, -0.4)
SHIVER = Player(instruments.TREMOLO_STRINGS, -8, -0.1)
PIZZICATO = Player(instruments.PIZZICATO, -7, 0.3)
TUBA = Player(instruments.TUBA, -5)
TIMPANI = Player(instruments.TIMPANI, -5, -0.15)
DRUMS = Player(instruments.DRUM_KIT, -10, 0.1)
BATON = Player(instruments.DRUM_KIT, -13)

# There is no triangle anywhere in this score. That is what he is angry about.
ATTENTION = Section(
    "Dm | Dm | Eb | Eb | A7 | A7",
    {
        BRASS: Figure("ff c:8. c:16 c:4> | r:2 | c:8. c:16 c:4> | r:2 | c:4> r | r:2", lowest="D4"),
        VIOLINS: Line("ff D5:8. D5:16 A5:4> | r:2 | Eb5:8. Eb5:16 Bb5:4> | r:2 | C#6:4> r | r:2"),
        TUBA: Figure("ff 1:8. 1:16 1:4 | r:2 | 1:8. 1:16 1:4 | r:2 | 1:4 r | r:2", lowest="G1"),
        TIMPANI: Figure("ff 1:8. 1:16 1:4 | r:2 | 1:8. 1:16 1:4 | r:2 | 1:4 r | r:2", lowest="F2"),
        BATON: Line("r:2 |" * 5 + "f tick:8 tick tick r"),
    },
    tempo=132,
)
CHORDS = "Dm | Dm | Gm | Dm | Bb | E7 | A7 | A7 | Dm | D7 | Gm | Eb | Dm | A7 | Dm | Dm"
GALOP = """
    f D5:8' D5:16 E5 F5:8' D5' | A5:8' A5:16 G#5 A5:8' F5'
    G5:8' G5:16 A5 Bb5:8' G5' | A5:16 G5 F5 E5 D5:8' A4'
    Bb4:8' D5:16 F5 Bb5:8' A5' | G#5:8' E5:16 G#5 B5:8' D6' | ff C#6:8'> A5'> r:4 | r:2
    f D5:8' D5:16 E5 F5:8' D5' | A5:8' A5:16 Bb5 C6:8' F#5' | G5:8' G5:16 A5 Bb5:8' D6' | Eb6:4> Bb5:8' G5'
    A5:16 Bb5 A5 G5 F5:8' D5'  | E5:16 F5 G5 E5 A5:8' C#5' | ff D5:8'> D6'> r:4 | r:2
"""


def halting(bar: str, halt: str) -> str:
    """Six bars of accompaniment, then the halt and the silence that the whole band keeps with the tune."""
    return f"{bar} |" * 6 + f"{halt} r:4 | r:2"


HOOVES = Figure(halting("f 1:8' r 5' r", "ff 1:8' 1'"), lowest="F1")
OFFBEATS = Figure(halting("mf r:8 c' r c'", "ff c:8' c'"), lowest="F3")
SIDE_DRUM = Line(halting("mf kick:8 snare:16 snare kick:8 snare", "f kick+snare:8 kick+snare"))

ALLEGRO_FURIOSO = Section(
    CHORDS,
    {
        VIOLINS: Line(GALOP),
        XYLOPHONE: Line(GALOP),
        HORNS: OFFBEATS,
        TUBA: HOOVES,
        TIMPANI: Figure(halting("r:2", "f 1:8 1"), lowest="F2"),
        DRUMS: SIDE_DRUM,
    },
)
FROST = """
    F4:4. Bb4:8 | D5:4 C5:8 Bb4 | Bb4:4. Gb4:8 | F4:2  | G4:4. Bb4:8 | Eb5:4 D5:8 C5 | A4:8' C5' r:4 | r:2
    F4:4. Bb4:8 | D5:4 Eb5:8 F5 | Eb5:4. Bb4:8 | Gb4:2 | F4:4 A4:8 D5 | D5:4 B4:8 G#4 | A4:8' C#5' r:4 | r:2
"""
# The same pace under long notes, with the breath of the band showing.
CON_GELO = Section(
    "Bb | Bb | Ebm | Bb | Eb | Cm | F7 | F7 | Bb | Bb7 | Eb | Ebm | Dm | E7 | A7 | A7",
    {
        SOLO_HORN: Line(FROST, -1, "f"),
        ICICLES: Line(FROST, 1, "mp"),
        CELESTA: Figure(halting("mp 12:16 10 8 5 10 8 5 3", "c:8' c'"), lowest="C4"),
        SHIVER: Figure(halting("mp c:2", "c:8' c'"), lowest="A3"),
        PIZZICATO: OFFBEATS,
        TUBA: Figure(halting("mp 1:4' r", "1:8' 1'"), lowest="F1"),
        BATON: Line("r:2 |" * 7 + "r:4 mf tick:8 tick"),
    },
    tempo=138,
)
# He stops them sooner each time.
AGAIN = Section(
    "Gm | Gm | Gm | G#dim7 | G#dim7 | Bb7 | A7 | A7",
    {
        BRASS: Line("""
            f G4:8' G4:16 A4 Bb4:8' G4' | D5:8'> D5'> r:4 | r:2 | G#4:8' G#4:16 B4 D5:8' F5'> | r:2
            ff D4+F4+Ab4+D5:8'> r r:4 | C#4+G4+A4+E5:2 | C#4+G4+A4+E5:8'> r r:4
        """),
        VIOLINS: Line("""
            f G5:8' G5:16 A5 Bb5:8' G5' | D6:8'> D6'> r:4 | r:2 | G#5:8' G#5:16 B5 D6:8' B5'> | r:2
            ff Bb5:8'> r r:4 | A4:16 B4 C#5 D5 E5 F5 G5 G#5 | A5:8'> r r:4
        """),
        TUBA: Figure(
            "f 1:4' 1' | 1:8' 1' r:4 | r:2 | 1:4' 1' | r:2 | 1:8' r r:4 | 1:2 | 1:8' r r:4", lowest="G1"
        ),
        TIMPANI: Line("""
            f G2:2 | G2:8 G2 r:4 | r:2 | G#2:4 G#2
            r:2 | ff Bb2:2 | mf A2:16 A2 A2 A2 f A2 A2 A2 A2 | ff A2:2
        """),
        BATON: Line("r:2 | r | f r:4 tick:8 tick | r:2 | r:4 tick:8 tick | r:2 | r | r"),
    },
    tempo=160,
)
PRESTO = Section(
    CHORDS,
    {
        **ALLEGRO_FURIOSO.parts,
        BRASS: Line(GALOP, -1),
        PICCOLO: Line(GALOP, 1),
        TROMBONE: Line("""
            f D3:2 | F3:4 A3 | Bb3:2 | A3:4 F3 | D3 F3 | E3 G#3 | ff A3:8' E3' r:4 | r:2
            f D4:2 | C4:4 A3 | Bb3 G3 | G3 Bb3 | A3:2 | G3:4 E3 | ff F3:8' D3' r:4 | r:2
        """),
        TIMPANI: Figure(halting("f 1:4 r", "ff 1:8 1"), lowest="F2"),
        DRUMS: Line(
            "f crash+kick:8 snare kick snare |"
            + "kick:8 snare:16 snare kick:8 snare |" * 5
            + "ff kick+snare:8 kick+snare r:4 | r:2"
        ),
    },
    tempo=176,
)
ALLEGRO_AGAIN = Section(CHORDS, {**ALLEGRO_FURIOSO.parts, BRASS: Line(GALOP, -1)})

SCORE = Score(
    tempo=152,
    meter=2,
    hall=1.6,
    wet=0.22,
    sections=[ATTENTION, ALLEGRO_FURIOSO, ALLEGRO_AGAIN, CON_GELO, AGAIN, PRESTO],
)
