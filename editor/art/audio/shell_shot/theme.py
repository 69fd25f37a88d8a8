"""'One Good Pearl', in G major: a calypso, a ride on the surf, and crabs who walk sideways by semitones."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section

PAN = Player(instruments.STEEL_DRUM, 0, -0.1)
SECOND_PAN = Player(instruments.STEEL_DRUM, -6, 0.35)
SURF_GUITAR = Player(instruments.surf_guitar, 0, 0.1)
FLUTE = Player(instruments.FLUTE, -6, 0.25)
BRASS = Player(instruments.BRASS, -5, -0.3)
BASSOON = Player(instruments.BASSOON, -0.5, -0.15)
MUTED_TRUMPET = Player(instruments.MUTED_TRUMPET, -4, 0.3)
MARIMBA = Player(instruments.MARIMBA, -2.5, 0.3)
RIPPLES = Player(instruments.MARIMBA, -8, 0.45)
GUITAR = Player(instruments.NYLON_GUITAR, -8, -0.45)
ORGAN = Player(instruments.DRAWBAR_ORGAN, -11, -0.35)
PIZZICATO = Player(instruments.PIZZICATO, -8, 0.35)
BASS = Player(instruments.ELECTRIC_BASS, -4)
DRUMS = Player(instruments.DRUM_KIT, -7)
HAND_DRUMS = Player(instruments.DRUM_KIT, -10, -0.2)
SHAKER = Player(instruments.DRUM_KIT, -17, 0.3)

TUNE_CHORDS = "G | C | D7 | G | G G7 | C Cm | G D7 | G"
TUNE = """
    f D5:8 G5:4 B5:8~> B5 A5 G5:4   | E5:8 G5 r E5 A5:4> G5:8 r
    D5:8 F#5:4 A5:8~> A5 G5 F#5:4   | G5:8 B5 r G5 D5:4> r
    D5:8 G5:4 B5:8~> B5 C6 D6:4     | E6:8> C6 r G5 Eb6:4> C6:8 r
    B5:8 D6:4 B5:8 A5 F#5:4 A5:8    | G5:8> r r G5:16 G5 G5:4> r
"""
HARMONY = """
    B4:8 D5:4 G5:8~ G5 F#5 D5:4     | C5:8 E5 r C5 E5:4 E5:8 r
    A4:8 D5:4 F#5:8~ F#5 E5 D5:4    | D5:8 G5 r D5 B4:4 r
    B4:8 D5:4 G5:8~ G5 A5 F5:4      | G5:8 E5 r E5 G5:4 Eb5:8 r
    D5:8 G5:4 G5:8 F#5 C5:4 C5:8    | B4:8 r r B4:16 B4 B4:4 r
"""
ANSWERS = "r:1 | r | r | r:2 r:8 G4:16 A4 B4:8 G4 | r:1 | r | r | r:2 r:8 D4:16 E4 G4:8 A4"
COUNTERMELODY = """
    B4:2. D5:4 | C5:2 E5:4 C5 | A4:2. C5:4 | B4:2 r:8 D5 E5 F#5
    G5:2 F5    | E5:2 Eb5     | D5:2 C5    | B4:2 r
"""

# Three, three, two: the calypso's lilt.
CALYPSO_BASS = Figure("1:4. 3:8 r 1' 5:4 | 1:4. 1:8' 5:4' 1'", lowest="G1")
STRUM = Figure("r:8 c'> r:16 c' c:8' r c'> r c'", lowest="G3")
CARNIVAL = "kick:8 hat:16 rim hat:8 rim kick hat:16 rim kick:8 rim |"
FILL = "kick:8 timbale r timbale timbale:16 timbale tom tom floor:8 floor"
SURF_BEAT = "kick+hat:8 hat snare+hat snare kick+hat kick snare+hat hat |"
BAND: dict[Player, Line] = {
    BASS: CALYPSO_BASS,
    GUITAR: STRUM,
    DRUMS: Line(CARNIVAL * 7 + FILL),
    HAND_DRUMS: Line("r:8 bongo conga r:16 bongo r:8 conga tumba tumba"),
    SHAKER: Line("f shaker:8 p shaker:16 mp shaker " * 4),
}

SHALLOWS = Section(
    "G | C | D7 | G",
    {
        **BAND,
        MARIMBA: Line("""
            f G4+B4:8 r:16 G4+B4 r:8 B4+D5 r G4+B4 A4 B4   | G4+C5:8 r:16 G4+C5 r:8 C5+E5 r G4+C5 B4 C5
            F#4+A4:8 r:16 F#4+A4 r:8 A4+D5 r A4+C5 B4 A4   | G4+B4:8 D4 E4 G4 r:2
        """),
        DRUMS: Line("splash+" + CARNIVAL * 3 + FILL),
    },
)
CALYPSO = Section(TUNE_CHORDS, {**BAND, PAN: Line(TUNE, -1), MARIMBA: Line(ANSWERS, dynamic="f")})
STEEL_BAND = Section(
    TUNE_CHORDS,
    {
        **BAND,
        PAN: Line(TUNE),
        SECOND_PAN: Line(HARMONY),
        FLUTE: Line(COUNTERMELODY),
        RIPPLES: Figure("1:8 5:16 8 r:8 5 1 5:16 8 r:8 5", lowest="F3"),
        DRUMS: Line("splash+" + CARNIVAL * 7 + FILL),
    },
)
BREAKERS = Section(
    "C | D | Bm | Em | Am | D7 | G E7 | A7 D7",
    {
        SURF_GUITAR: Line("""
            f E4:4. G4:8~ G4:4 C5:8 B4        | A4:4. F#4:8 D4:16 D4 D4 D4 D4 D4 D4 D4
            D4:4. F#4:8~ F#4:4 B4:8 A4        | G4:4. E4:8 B3:16 B3 B3 B3 B3 B3 B3 B3
            C4:8 E4:4 A4:8~ A4 B4 C5:4        | D5:4. C5:8~ C5 A4 F#4:4
            G4:8 B4:4 D5:8 E5 D5 B4 G#4       | A4:8 r C#5 r D5:16 C5 A4 F#4 D4 C4 A3 F#3
        """),
        SECOND_PAN: Line("r:1 | r:2 r:8 A5 F#5 A5 | r:1 | r:2 r:8 B5 G5 B5 | r:1 | r | r | r"),
        ORGAN: Figure("c:4. c:8' c:2", lowest="C5"),
        GUITAR: Figure("r:4 c:8' c' r:4 c:8' r", lowest="E3"),
        BASS: Figure("1:8 1' 5 5' 1 1' 5 3", lowest="E1"),
        DRUMS: Line(
            "crash+" + SURF_BEAT * 7 + "kick+snare:4 kick+snare tom:16 tom tom tom floor floor floor floor"
        ),
        SHAKER: BAND[SHAKER],
    },
)
CRABS = Section(
    "Gm | Gm | Cm | D7 | Gm | Gm | Eb7 | D7",
    {
        BASSOON: Line("""
            f G3:8' r G3' F#3' G3' r Bb3' r   | A3:16 Bb3 A3 Ab3 G3:8' D3' r:2
            C4:8' r C4' B3' C4' r Eb4' r      | D4:16 Eb4 D4 Db4 C4:8' F#3' r:2
            G3:8' r G3' F#3' G3' r Bb3' r     | D4:8' C#4' D4' Bb3' G3' r r:4
            Eb3:8' G3' Bb3' Db4~> Db4 Bb3' G3' Eb3' | D3:8'> r F#3' A3' D3'> r r:4
        """),
        MARIMBA: Line("""
            r:1 | r:2 D5:16 C#5 D5 Eb5 D5:8 r | r:1 | r:2 A5:16 G#5 A5 Bb5 A5:8 r
            r:1 | r:2 r:8 G5:16 F#5 G5 A5 Bb5:8 | r:1 | r:2 r:8 D5:16 Db5 C5 B4 Bb4 A4
        """),
        MUTED_TRUMPET: Line(
            "r:1 | r | r | r | Bb4:8' r Bb4' A4' Bb4' r D5' r | r:1 | r:4. G4:8~ G4:2 | F#4:4' r r:2"
        ),
        PIZZICATO: Figure("r:4 c' r c'", lowest="G4"),
        BASS: Figure("1:4' r:8 1' 5:4' r", lowest="G1"),
        HAND_DRUMS: Line(
            "mp tock:4 clave:8 r tock tick clave r | tock:4 guiro r:8 castanet:16 castanet castanet:8 r"
        ),
        DRUMS: Line("mp kick:4 pedal r:8 kick pedal:4"),
    },
)
SURFACING = Section(
    "Eb | F | D7 | D7",
    {
        **BAND,
        PAN: Line("""
            Bb4:8 Eb5:4 G5:8~ G5 F5 Eb5:4 | C5:8 F5:4 A5:8~ A5 G5 F5:4
            f D5:8 F#5:4 A5:8~ A5 B5 C6:4 | D6:16 D6 D6 D6 D6 D6 D6 D6 D6:4> r
        """),
        BRASS: Figure("mp c:4. c:8' r:2 | c:4. c:8' r:2 | mf c:4.' c' c:4' | f c:2 c:4' r", lowest="A3"),
        BASS: Line("Eb2:4. Eb2 Bb1:4 | F2:4. F2 C2:4 | D2:4. D2 A1:4 | D2:8 D2 D2 D2 D2' C2 B1 A1"),
        DRUMS: Line(CARNIVAL * 3 + FILL),
    },
)
JUMP_UP = Section(
    TUNE_CHORDS,
    {
        **STEEL_BAND.parts,
        FLUTE: Line(TUNE),
        BRASS: Line(COUNTERMELODY, -1),
        DRUMS: Line(
            "crash+"
            + "kick+cowbell:8 hat:16 snare kick:8 snare kick+cowbell hat:16 snare kick:8 snare |" * 7
            + FILL
        ),
    },
)
LAST_CALL = Section(
    "C Cm | G E7 | Am D7 | G D7",
    {
        **BAND,
        PAN: Line("""
            f E6:8> C6 r G5 Eb6:4> C6:8 r | B5:8 D6:4 B5:8 G#5 B5:4 D6:8
            C6:8 E6:4 C6:8 A5 F#5:4 A5:8  | G5:8> r r G5:16 G5 A5:4> r
        """),
        SURF_GUITAR: Line("r:1 | r | r | r:2 f D4:16 D4 C4 C4 B3 B3 A3 A3"),
        BRASS: Figure("c:4' r:8 c' c:4' r", lowest="G3"),
        BASS: Figure("1:4. 5:8 1:4 5", lowest="G1"),
        DRUMS: Line("splash+" + CARNIVAL * 3 + FILL),
    },
)

SCORE = Score(
    tempo=134,
    meter=4,
    hall=1.2,
    wet=0.18,
    sections=[SHALLOWS, CALYPSO, STEEL_BAND, BREAKERS, CRABS, SURFACING, JUMP_UP, LAST_CALL],
)
