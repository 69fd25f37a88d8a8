"""'It's the House That's Crooked', a shanty in D minor. Mr. Lees's motif leans, staggers and hiccups."""

import numpy as np

from audio.kit import instruments
from audio.kit.instruments import Event
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import RATE, Signal, bend, mono


def seasick_accordion(events: list[Event]) -> Signal:
    """It rolls a quarter of a semitone either side of its note."""
    sound = mono(instruments.ACCORDION(events))
    return bend(sound, 0.25 * np.sin(2 * np.pi * 0.6 * np.arange(len(sound)) / RATE))


ACCORDION = Player(seasick_accordion, 0, 0.15)
BELLOWS = Player(instruments.BANDONEON, -8, -0.35)
FIDDLE = Player(instruments.VIOLIN, -1.5, 0.35)
TROMBONE = Player(instruments.TROMBONE, -2, -0.2)
CREW = Player(instruments.CHOIR, -4, -0.1)
BASSOON = Player(instruments.BASSOON, -1, -0.15)
HICCUP = Player(instruments.PICCOLO, -7, 0.45)
BOTTLES = Player(instruments.MARIMBA, -5, 0.4)
BANJO = Player(instruments.BANJO, -9, -0.45)
TUBA = Player(instruments.TUBA, -4.5)
BARRELS = Player(instruments.TIMPANI, -6, -0.1)
DRUMS = Player(instruments.DRUM_KIT, -11, 0.1)

CHORDS = "Dm | Gm Dm | F C | A7 | Dm | Bb F | Gm A7 | Dm"
VERSE = """
    f A3:6 D4:12 D4:6 E4:12 F4:4> r:6 D4:12   | G4:6 Bb4:12 A4:6 G4:12 A4:4> D4'
    F4:6 A4:12 C5:6 A4:12 G4:4~ G4:12 F4 E4   | E4:6 Eb4:12 E4:6 C#4:12 A3:4' r
    A3:6 D4:12 D4:6 E4:12 F4:4> r:6 A4:12     | D5:4~ D5:12 C5 Bb4 C5:6 A4:12 F4:4
    G4:12 A4 Bb4 D4:6 G4:12 E4:6 A4:12 C#4:4  | D4:4> A3' D4' r
"""
HICCUPS = Line("r:1 | r | r | r:2. r:12 D#6:24 E6' r:12 | r:1 | r | r | r:2. r:12 C#6:24 D6' r:12")
# The fourth beat of every other bar finds the floor late.
SEA_LEGS = Figure("f 1:4 5' 1 5' | 1 5' 1 r:12 1:6'", lowest="F1")
SQUEEZE = Figure("r:6 c:12' r:6 c:12' r:6 c:12' r:6 c:12'", lowest="F3")
STAMP = Line("kick:4 rim kick:6 kick:12 rim:4 | kick rim kick r:12 floor:6")

PERFECTLY_STEADY = Section(
    CHORDS, {ACCORDION: Line(VERSE), HICCUP: HICCUPS, BELLOWS: SQUEEZE, TUBA: SEA_LEGS, DRUMS: STAMP}
)
CHORUS = """
    f C5:4> A4:6 C5:12 F5:2         | D5:6 F5:12 D5:6 Bb4:12 C5:4 A4
    Bb4:4> G4:6 Bb4:12 D5:4~ D5:6 Bb4:12 | C5:12 D5 C5 Bb4:6 G4:12 E4:4' r
    C5:4> A4:6 C5:12 F5:4 Eb5       | D5:6 F5:12 D5:6 Bb4:12 ff Ab4:4> B4>
    f C5:6 A4:12 F4:6 A4:12 G4:6 C5:12 E4:4 | F4:4> F4' E4:12 G4 Bb4 A4:4'
"""
THE_CASKS_JOIN_IN = Section(
    "F | Bb F | Gm | C7 | F F7 | Bb Bdim7 | F C7 | F A7",
    {
        FIDDLE: Line(CHORUS),
        CREW: Line(CHORUS, -1),
        TROMBONE: Line(
            "F3:2 A3:4 C4 | Bb3:2 A3 | G3 Bb3 | G3:4 E3 C3:12 D3 Eb3 E3:4 | F3:2 A3 | F3 D3 | C3 Bb2 | A2 C#3"
        ),
        BANJO: Figure("1:12 5 8 10 8 5 1 5 8 10 8 5", lowest="C3"),
        BELLOWS: SQUEEZE,
        TUBA: Figure("f 1:4 5' 1 5'", lowest="F1"),
        DRUMS: Line("f kick+splash:4 snare kick:6 kick:12 snare:4 | kick snare kick snare:12 snare snare"),
    },
    tempo=120,
)
# The floor climbs, slowly, by semitones.
UP_SHE_GOES = Section(
    "Dm Eb | E7 F7",
    {
        BASSOON: Line("""
            f A2:6 D3:12 F3:4 Bb2:6 Eb3:12 G3:4 | B2:6 E3:12 G#3:4 C3:6 F3:12 A3:4>
        """),
        BELLOWS: Figure("mp c:2 c | mf c f c", lowest="A3"),
        HICCUP: Line("r:1 | r:2. r:6 E6:24 F6'"),
        TUBA: Figure("1:2 1", lowest="C2"),
    },
    tempo=84,
)
# Then everything that was at one end of the cellar is at the other.
DOWN_SHE_COMES = Section(
    "Bb7 | A7 | Bb7 | A7",
    {
        BOTTLES: Line("""
            f Bb5:12 Ab5 F5 Ab5 F5 D5 F5 D5 Bb4 D5 Bb4 Ab4 | A5 G5 E5 G5 E5 C#5 E5 C#5 A4 C#5 A4 G4
            D6 Bb5 Ab5 Bb5 Ab5 F5 Ab5 F5 D5 F5 D5 Bb4      | A4:4 r r:2
        """),
        TROMBONE: Line("f F4:4 D4 Bb3 Ab3 | E4 C#4 A3 G3 | F4:6 D4 Bb3 Ab3 F3 D3 | C#3:4> r r:2"),
        HICCUP: Line("r:1 | r | r | r:2 G#6:24 A6' r:6 r:4"),
        TUBA: Figure("f 1:4' 1' 1' 1' |" * 3 + "1> r r 1'", lowest="F1"),
        BARRELS: Figure("mp 1:12 1 1 1 1 1 mf 1 1 1 1 1 1 |" * 3 + "ff 1:1", lowest="F2"),
        DRUMS: Line("f crash+kick:1 | kick:2 kick | tom:6 tom tom floor floor floor | ff crash+kick:1"),
    },
    tempo=144,
)
ONE_FOR_THE_STAIRS = Section(
    CHORDS,
    {
        **PERFECTLY_STEADY.parts,
        FIDDLE: Line(VERSE, 1),
        TROMBONE: Line(VERSE, -1),
        CREW: Figure("mp c:2 c |" * 7 + "f c:4> r c> r", lowest="D3"),
        BANJO: THE_CASKS_JOIN_IN.parts[BANJO],
        BARRELS: Figure("f 1:1 | r", lowest="F2"),
    },
    tempo=116,
)

SCORE = Score(
    tempo=108,
    meter=4,
    hall=1.6,
    wet=0.22,
    sections=[PERFECTLY_STEADY, THE_CASKS_JOIN_IN, UP_SHE_GOES, DOWN_SHE_COMES, ONE_FOR_THE_STAIRS],
)
