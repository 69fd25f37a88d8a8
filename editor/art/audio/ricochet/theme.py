"""'Moonlight on the Rebound', in B minor: a bell tune that bounces in threes over a pulse in fours."""

from audio.kit import instruments, synths
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.synths import PingPong, Synth

TEMPO = 126
# A dotted eighth, the step of the tune's own bounce, so that echoes land on its rhythm.
ECHO = 0.75 * 60 / TEMPO

BELLS = Player(PingPong(Synth(synths.bell), ECHO, 0.22), 0)
LEAD = Player(PingPong(Synth(synths.lead), ECHO, 0.2), 0)
CELESTA = Player(instruments.CELESTA, -6, 0.3)
STRINGS = Player(instruments.STRINGS, -6, -0.3)
ARPEGGIO = Player(PingPong(Synth(synths.pluck), ECHO, 0.45), -6)
PAD = Player(Synth(synths.pad), -10, 0.15)
CHOIR = Player(instruments.CHOIR, -8)
BASS = Player(Synth(synths.pulse_bass), -3.5)
KICK = Player(Synth(synths.kick), -6)
DRUMS = Player(instruments.DRUM_KIT, -9, 0.1)
# The hushed section has its own players, because each player is levelled over the whole piece.
LONE_CELESTA = Player(PingPong(instruments.CELESTA, ECHO, 0.35), -3)
HARP = Player(instruments.HARP, -8, -0.35)
MIST = Player(instruments.CHOIR, -11, 0.2)
DRONE = Player(Synth(synths.pad), -11)

# The E major chord, borrowed from the Dorian mode, is the tune's moment of magic.
TUNE_CHORDS = "Bm | Bm | G | E | Bm | D | G A | Bm"
TUNE = """
    f B4:8. F#5> F#5:8 E5 D5 E5 F#5 | D5:8.> B4 B4:4. r:8 A4
    B4:8. G5> G5:8 F#5 E5 D5 B4     | E5:8. G#5 B5:4.> r:4
    B4:8. F#5> F#5:8 E5 D5 E5 F#5   | A5:8.> F#5 D5:4. E5:8 F#5
    G5:8.> F#5 D5:8 E5:8.> C#5 A4:8 | B4:2.> r:4
"""
# Falls into the gaps that the tune leaves.
ANSWER = """
    r:1 | r:2 r:8 F#6:16 D6 B5:4 | r:1 | r:2 r:8 E6:16 G#6 B6:4
    r:1 | r                      | r   | r:4 B6:8. F#6 D6:8 B5:4
"""
COUNTERMELODY = """
    D4:1 | F#4:2 D4:4 F#4 | G4:2. D4:4 | E4:2 G#4
    F#4:2 D4 | F#4:2 A4   | B4:2 A4:4 E4 | F#4:4. E4:8 D4:2
"""
FLIGHT_CHORDS = "G | A | F#m | Bm | Em | A | G | F#7"
FLIGHT = """
    f D5:4 G5:8 B5:2> A5:8    | A5:4.> E5:8~ E5:4. r:8 | C#5:4 F#5:8 A5:2> F#5:8 | F#5:4.> D5 B4:8 D5
    E5:4 G5:8 B5:4.> D6:4     | C#6:4.> A5 E5:4        | D6:8.> B5 G5:8 B5:8.> G5 D5:8 | C#5:4. F#5> r:4
"""

BOUNCE = Figure("f 1:16> r 5 8> r 5 10> r 8 5> r 8 12> r 10 r", lowest="E3")
CASCADE = Figure("f 12:16> 8 5 10> 8 5 8> 5 3 8> 5 1 5> 8 10 8", lowest="E3")
PULSE = Figure("mp 1:8' f 1'> mp 1' f 1'> mp 1' f 1'> mp 1' f 8'", lowest="E1")
SPRINT = Figure("mp 1:8' f 8:16' 1' " * 4, lowest="E1")
FOUR_BEATS = Line("f B1:4 B1 B1 B1")
HATS = "r:8 mf hat r hat r hat r hat:16 mp hat |"
BACKBEAT = "mp hat:8 f hat snare hat mp hat f hat snare hat:16 mp hat |"
CRASH = "f crash:8 hat snare hat mp hat f hat snare hat:16 mp hat |"
FILL = "mp hat:8 f hat snare hat snare:8. tom floor:16 floor"
DRIVING: dict[Player, Line] = {
    ARPEGGIO: CASCADE,
    BASS: SPRINT,
    KICK: FOUR_BEATS,
    DRUMS: Line(CRASH + BACKBEAT * 6 + FILL),
}

MOONRISE = Section(
    "Bm | Bm | G | A",
    {
        ARPEGGIO: BOUNCE,
        BASS: PULSE,
        KICK: FOUR_BEATS,
        PAD: Figure("c:1", lowest="F#3"),
        CELESTA: Line("B5:8. F#6 F#6:8 r:2 | r:1 | B5:8. G6 G6:8 r:2 | r:1"),
        DRUMS: Line("f crash:1 |" + HATS * 2 + FILL),
    },
)
FIRST_CAST = Section(
    TUNE_CHORDS,
    {
        BELLS: Line(TUNE),
        CELESTA: Line(ANSWER),
        ARPEGGIO: BOUNCE,
        BASS: PULSE,
        KICK: FOUR_BEATS,
        PAD: Figure("mp c:2 c", lowest="F#3"),
        DRUMS: Line(HATS * 4 + BACKBEAT * 3 + FILL),
    },
)
TAKING_WING = Section(FLIGHT_CHORDS, {**DRIVING, LEAD: Line(FLIGHT), PAD: Figure("f c:1", lowest="A3")})
STILL_COURTYARD = Section(
    "Em7 | Bm | C | G | Em7 | Bm | G | F#m",
    {
        # The tune's opening leap, at half speed.
        LONE_CELESTA: Line("""
            E5:4. B5 B5:4 | A5:4 F#5 D5:2 | E5:4. C6 B5:4 | B5:4 G5 D5:2
            E5:4. B5 D6:4 | F#6:2 D6:4 B5 | D6:4. B5 G5:4 | F#5:2. r:4
        """),
        HARP: Figure("mp 1:8 5 8 10 5 8 12 8", lowest="B2"),
        MIST: Figure("p c:1", lowest="G3"),
        DRONE: Figure("1:1", lowest="B1"),
        DRUMS: Line("mp crash:1 | r | r | r |" + "p r:4 rim r rim:8. rim:16 |" * 4),
    },
)
GATHERING = Section(
    "Em | G | A | F#7",
    {
        BELLS: Line("""
            mp E4:8. B4 B4:8 r:2 | G4:8. D5 D5:8 r:2
            mf A4:8. E5 E5:8 A4:8. E5 E5:8 | f C#5:8. F#5 F#5:8 A#5:4 r
        """),
        ARPEGGIO: Figure(
            " | ".join(f"{level} " + "1:16 5 8 10 " * 4 for level in ("p", "mp", "mf", "f")), lowest="E3"
        ),
        BASS: Figure(" | ".join(f"{level} " + "1:8' " * 8 for level in ("p", "mp", "mf", "f")), lowest="E1"),
        CHOIR: Figure("p c:1 | mp c | mf c | f c:2. r:4", lowest="A3"),
        KICK: Line("mp B1:2 B1 | B1 B1 | mf B1:4 B1 B1 B1 | f B1 B1 B1 r"),
        DRUMS: Line(
            HATS * 2 + "p" + " snare:8" * 8 + "| mp" + " snare:16" * 8 + " f" + " snare" * 4 + " r:4"
        ),
    },
)
CROSSFIRE = Section(
    TUNE_CHORDS,
    {
        **DRIVING,
        LEAD: Line(TUNE),
        CELESTA: Line(TUNE, 1),
        STRINGS: Line(COUNTERMELODY),
        PAD: Figure("c:2 c", lowest="F#3"),
    },
)
FULL_MOON = Section(
    FLIGHT_CHORDS,
    {
        **DRIVING,
        LEAD: Line(FLIGHT),
        CELESTA: Line(FLIGHT, 1),
        STRINGS: Line(FLIGHT, -1),
        CHOIR: Figure("f c:1", lowest="A3"),
    },
)

SCORE = Score(
    tempo=TEMPO,
    meter=4,
    hall=2.0,
    wet=0.2,
    sections=[MOONRISE, FIRST_CAST, TAKING_WING, STILL_COURTYARD, GATHERING, CROSSFIRE, FULL_MOON],
)
