"""'Totality', in B minor: a chorale covers the moon, and the game's own tune breaks out from behind it."""

from audio.kit import instruments, synths
from audio.kit.notation import Figure, Line, opening
from audio.kit.score import Player, Score, Section
from audio.kit.synths import PingPong, Synth
from audio.ricochet.theme import (
    BACKBEAT,
    BASS,
    CASCADE,
    CELESTA,
    CRASH,
    DRUMS,
    FILL,
    FOUR_BEATS,
    KICK,
    SPRINT,
    STRINGS,
    TUNE,
    TUNE_CHORDS,
)

TEMPO = 144
ECHO = 0.75 * 60 / TEMPO

TRUMPET = Player(instruments.TRUMPET, -1, 0.15)
HORNS = Player(instruments.HORNS, -1, -0.25)
BRASS = Player(instruments.BRASS, -6, 0.3)
LEAD = Player(PingPong(Synth(synths.lead), ECHO, 0.2), -0.5)
ARPEGGIO = Player(PingPong(Synth(synths.pluck), ECHO, 0.4), -7)
CHOIR = Player(instruments.CHOIR, -5.5)
BELL = Player(instruments.TUBULAR_BELLS, -8, 0.3)
TIMPANI = Player(instruments.TIMPANI, -6, -0.15)

# It opens with the theme's leap of a fifth, turned downward.
CHORALE = """
    f F#5:2> B4:4. C#5:8 | D5:4. E5:8 D5:4 B4 | G5:2> C5:4. D5:8 | E5:4. F#5:8 C#5:2
    F#5:2> B4:4 D5       | G5:4.> A5:8 B5:2>  | C6:4.> B5:8 G5:4 E5 | F#5:4. G#5:8 A#5:4.> r:8
"""

STORMING: dict[Player, Line] = {
    ARPEGGIO: CASCADE,
    BASS: SPRINT,
    KICK: FOUR_BEATS,
    CHOIR: Figure("f c:2 c", lowest="B3"),
    TIMPANI: Figure("f 1:8. 1 1:8 r:2", lowest="F2"),
    DRUMS: Line(CRASH + BACKBEAT * 2 + FILL),
}

FIRST_CONTACT = Section(
    "Bm | C | Bm | C F#7",
    {
        **STORMING,
        BRASS: Figure("ff c:8.'> c' c:8' r:2 | c:8.'> c' c:8' c:2", lowest="F#3"),
        BELL: Line("ff B4:1 | C5 | B4 | C5:2 F#4"),
        STRINGS: Figure("f 8:8 5 10 5 8 5 12 10", lowest="B3"),
    },
)
SHADOW = Section(
    "Bm | G | C | F#7 | Bm | Em | C | F#7",
    {**STORMING, HORNS: Line(CHORALE, -1), TRUMPET: Line(CHORALE), BELL: Figure("f 1:1 | r", lowest="C4")},
)
CORONA = Section(
    opening(TUNE_CHORDS, 7) + "| B",
    {
        **STORMING,
        LEAD: Line(TUNE),
        CELESTA: Line(TUNE, 1),
        STRINGS: Line(TUNE, 1),
        HORNS: Line("F#4:2 B3 | D4:2 F#4 | G4:2 B3 | E4:2 G#4 | F#4:2 B3 | D4:2 A4 | B4:2 A4 | F#4:2 D#4"),
        BRASS: Figure("f c:8.'> c' c:8' r:2", lowest="F#3"),
        TRUMPET: Line("r:1 |" * 7 + "r:4 f B4:8. D#5 F#5:8 B5:4>"),
    },
)

SCORE = Score(tempo=TEMPO, meter=4, hall=2.2, wet=0.22, sections=[FIRST_CONTACT, SHADOW, CORONA])
