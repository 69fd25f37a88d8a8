"""'Blow for Blow', in B minor: a canon in which each bar comes back upside down from the other side."""

import re

from audio.kit import instruments, synths
from audio.kit.notation import Figure, Line, opening
from audio.kit.score import Player, Score, Section
from audio.kit.synths import Synth
from audio.ricochet.theme import BACKBEAT, BASS, CRASH, DRUMS, FILL, FOUR_BEATS, KICK, PAD, PULSE, SPRINT

KNIGHT = Player(Synth(synths.lead), -1, -0.5)
SWORD = Player(instruments.HARPSICHORD, -5, -0.5)
REFLECTION = Player(instruments.HORNS, -1, 0.5)
GLINT = Player(Synth(synths.bell), -5, 0.5)
STRINGS = Player(instruments.PIZZICATO, -9)

SCALE = ("C#", "D", "E", "F#", "G", "A", "B")
# In scale steps from C#0: D5 is reflected as D4, and the chord of B minor as itself.
AXIS = 65


def mirrored(text: str) -> str:
    def reflect(pitch: re.Match[str]) -> str:
        octave, step = divmod(AXIS - SCALE.index(pitch[1]) - 7 * int(pitch[2]), 7)
        return f"{SCALE[step]}{octave}"

    return re.sub(r"([A-G]#?)(\d)", reflect, text)


def a_bar_late(text: str) -> str:
    return "r:1 | " + opening(text, 7)


# Every second bar holds back, on notes whose reflections fit the chord that follows.
SUBJECT = """
    f B4:8.> D5 F#5:8 B5:8> A5:16 G5 F#5:8 D5 | F#5:2. D5:4
    G5:8.> D5 B4:8 G4:8> A4:16 B4 D5:8 G5     | F#5:2 A5:4 F#5
    E5:8.> G5 B5:8 G5:8> F#5:16 E5 B4:8 E5    | C#5:2 F#5:4 A5
    B5:8.> E5 B4:8 E5:16> F#5 E5 D5 B4:8 E5   | F#5:2 C#5:4 r
"""
IMAGE = mirrored(SUBJECT)
CLOSING_IN = "f B4:8> C#5 D5 E5 D5> E5 F#5 G5 | F#5:8.> E5 C#5:8 F#5:4> r"

FENCING: dict[Player, Line] = {
    BASS: PULSE,
    KICK: FOUR_BEATS,
    DRUMS: Line(CRASH + BACKBEAT * 6 + FILL),
    STRINGS: Figure("r:8 c r c r c r c", lowest="F#3"),
}

THRUST = Section(
    "Bm | Bm | G | D | Em | F#m | Em | F#7",
    {
        **FENCING,
        KNIGHT: Line(SUBJECT),
        SWORD: Line(SUBJECT),
        REFLECTION: Line(a_bar_late(IMAGE)),
        GLINT: Line(a_bar_late(IMAGE), 1),
    },
)
# The reflection leads, so the chords are reflected too.
RIPOSTE = Section(
    "Bm | Bm | D | G | F#m | Em | F#m | Em",
    {
        **FENCING,
        REFLECTION: Line(IMAGE),
        GLINT: Line(IMAGE, 2),
        KNIGHT: Line(a_bar_late(SUBJECT)),
        SWORD: Figure("1:16 3 5 8 10 8 5 3 10 8 5 3 1 3 5 8", lowest="E3"),
        PAD: Figure("c:1", lowest="F#3"),
        BASS: SPRINT,
    },
)
BLADES_LOCKED = Section(
    "G | F#sus4",
    {
        KNIGHT: Line(CLOSING_IN),
        SWORD: Line(CLOSING_IN),
        REFLECTION: Line(mirrored(CLOSING_IN)),
        GLINT: Line(mirrored(CLOSING_IN), 1),
        BASS: SPRINT,
        KICK: FOUR_BEATS,
        DRUMS: Line(CRASH + FILL),
    },
)

SCORE = Score(tempo=132, meter=4, hall=1.8, wet=0.2, sections=[THRUST, RIPOSTE, BLADES_LOCKED])
