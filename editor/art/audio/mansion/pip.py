"""'It Wasn't Me', a round in C. Whatever Pip plays on the left, Pop plays two bars later on the right."""

from audio.kit import instruments
from audio.kit.foley import WOOD, strike
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import Signal, decay, mix, tone
from audio.kit.synths import Synth


def toy_piano(hertz: float, _seconds: float) -> Signal:
    """A wooden hammer on a steel rod, whose second mode is out of tune with its first."""
    rod = mix(decay(tone(0.9, hertz, (1, 0.25, 0.12))), 0.3 * decay(tone(0.2, min(hertz * 6.27, 12_000))))
    return mix(rod, 0.3 * strike(WOOD, 900, 0.03))


PIP = Player(Synth(toy_piano), 0, -0.5)
POP = Player(Synth(toy_piano), -1, 0.5)
WHISTLE = Player(instruments.FLUTE, -3)
BEAR = Player(instruments.BASSOON, -3, -0.1)
TRUMPET = Player(instruments.MUTED_TRUMPET, -4, 0.2)
PIZZICATO = Player(instruments.PIZZICATO, -7, 0.2)
TUBA = Player(instruments.TUBA, -5)
DRUMS = Player(instruments.DRUM_KIT, -12, -0.1)

# Every phrase fits these chords, and so fits every other.
CHORDS = "C F | G7 C |"
PHRASES = (
    "C5:4 E5:8 C5 F5:4 A5 | G5:8 F5 E5 D5 C5:2 |",
    "E5:4 G5:8 E5 A5:4 C6 | B5:8 A5 G5 F5 E5:2 |",
    "G5:8' G5' E5' G5' C6' C6' A5' F5' | D5:4' B5:8' D6' C6:4' G5' |",
    "C5:4' G4' A4' F4' | G4' G4' C5:8' G4' C5:4' |",
)
WAIT = "r:1 | r |"
OOM = Figure("1:4' r 1' r", lowest="F1")
PAH = Figure("r:4 c' r c'", lowest="G3")


def behind(phrases: int) -> str:
    """The round as sung by a voice that is so many phrases behind the first."""
    return "".join(PHRASES[-phrases:] + PHRASES[:-phrases])


ONE_BOY_TOO_MANY = Section(
    CHORDS * 5,
    {
        PIP: Line("".join(PHRASES) + PHRASES[0]),
        POP: Line(WAIT + "".join(PHRASES)),
        WHISTLE: Line(WAIT * 2 + "".join(PHRASES[:3])),
        BEAR: Line(WAIT * 3 + "".join(PHRASES[:2]), -2),
        PIZZICATO: PAH,
        TUBA: OOM,
        DRUMS: Line("mp tock:4 tick tock tick | tock tick:8 tick triangle:2"),
    },
)
# One points the finger, and the other points it back. Each answers sooner, until the blocks come down.
HE_STARTED_IT = Section(
    "Am | Am | Dm | Dm | B7 | E7 | Ab7 | G7",
    {
        PIP: Line("""
            f C5:8' E5' r D#5 E5:4 A5'> | r:1 | F5:8' A5' r G#5 A5:4 D6'> | r:1
            B5:8 F#5 D#5 F#5 r:2 | B5:8 G#5 E5 G#5 r:2 | C6:8 Ab5 r:4 Eb6:8 C6 r:4 | D6:4 r r:2
        """),
        POP: Line("""
            f r:1 | C5:8' E5' r D#5 E5:4 A5'> | r:1 | F5:8' A5' r G#5 A5:4 D6'>
            r:2 B5:8 F#5 D#5 F#5 | r:2 B5:8 G#5 E5 G#5 | r:4 C6:8 Ab5 r:4 Eb6:8 C6
            B5:4 G6:12 F6 D6 B5 G5 F5 D5 B4 G4
        """),
        TRUMPET: Line("""
            r:1 | C4:8' E4' r D#4 E4:4 A4'> | r:1 | F4:8' A4' r G#4 A4:4 D5'>
            A4:2 F#4 | G#4 B4 | f C5 Eb5 | D5:4> r r:2
        """),
        BEAR: Line("A2:2 E3 | C3 A2 | D3 A3 | F3 D3 | D#3 B2 | E3 D3 | Eb3 Gb3 | G3:4> r r:2"),
        PIZZICATO: Figure("r:8 c' r c' r c' r c' |" * 7 + "c:4> r r:2", lowest="G3"),
        TUBA: Figure("f 1:4' 5' 1' 5' |" * 7 + "1> r r 1'", lowest="F1"),
        DRUMS: Line(
            "kick:4 snare kick snare:8 snare |" * 7
            + "f kick+splash:4 tick:12 tock tick tock tick tock slap:4"
        ),
    },
    tempo=152,
)
PILLOW_FIGHT = Section(
    CHORDS * 4,
    {
        PIP: Line(behind(0), dynamic="f"),
        POP: Line(behind(1), dynamic="f"),
        WHISTLE: Line(behind(2)),
        BEAR: Line(behind(3), -2),
        TRUMPET: Line(behind(0), -1),
        PIZZICATO: Figure("r:4 c:8' c' r:4 c'", lowest="G3"),
        TUBA: Figure("f 1:4' 5' 1' 5'", lowest="F1"),
        DRUMS: Line("kick:4 snare:8 snare kick:4 snare | kick snare:16 snare snare:8 kick+triangle:4 snare"),
    },
    tempo=152,
)

SCORE = Score(
    tempo=132, meter=4, hall=1.2, wet=0.18, sections=[ONE_BOY_TOO_MANY, HE_STARTED_IT, PILLOW_FIGHT]
)
