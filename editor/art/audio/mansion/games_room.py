"""'Penny in the Slot': the mansion's tune on a fairground organ whose bellows leak."""

from audio.kit import instruments
from audio.kit.filters import sweep
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import RNG, Signal, fade, frames, glide, noise, shape, tone, vibrato
from audio.kit.synths import Synth
from audio.mansion.theme import ANSWERS, COUNTERMELODY, TUNE, TUNE_CHORDS


def leaky_pipe(hertz: float, seconds: float) -> Signal:
    """Two ranks that disagree. Each note spits air, scoops up to its pitch and sags as the wind runs out."""
    length = seconds + 0.07
    bent = hertz * RNG.uniform(0.995, 1.005) * glide((0.975, 1, 1, 1, 0.997, 0.985), frames(length))
    pitch = vibrato(length, bent, 7, 0.18)
    ranks = tone(length, pitch, (1, 0.2, 0.45, 0.08, 0.16)) + 0.45 * tone(length, pitch * 2.012, (1, 0.2))
    air = shape(sweep(noise(length), hertz * 3, 1.2), (0.9, 0.3, 0.25, 0.35))
    return fade(ranks + air, 0.015, 0.06)


PIPES = Player(Synth(leaky_pipe), 0, -0.1)
MUSIC_BOX = Player(instruments.MUSIC_BOX, -1, 0.25)
GLOCKENSPIEL = Player(instruments.GLOCKENSPIEL, -6, 0.4)
REEDS = Player(instruments.ACCORDION, -7, -0.3)
TUBA = Player(instruments.TUBA, -5)
DRUMS = Player(instruments.DRUM_KIT, -13, 0.2)

OOM_PAH: dict[Player, Line] = {
    TUBA: Figure("1:8 r 5 r 1 r 5 r", lowest="G1"),
    REEDS: Figure("r:8 c' r c' r c' r c'", lowest="F3"),
}

ROLL_UP = Section(
    TUNE_CHORDS,
    {
        **OOM_PAH,
        PIPES: Line(TUNE, 1),
        GLOCKENSPIEL: Line(ANSWERS),
        DRUMS: Line("mp kick:8 snare kick snare kick snare kick snare:16 snare"),
    },
)
CLOCKWORK = Section(
    TUNE_CHORDS,
    {
        **OOM_PAH,
        MUSIC_BOX: Line(TUNE, 1, "f"),
        PIPES: Line(COUNTERMELODY, 1),
        GLOCKENSPIEL: Line(ANSWERS),
        DRUMS: Line("mp tock:4 tick tock tick:8 triangle"),
    },
)

SCORE = Score(tempo=132, meter=4, swing=0.56, hall=1.0, wet=0.18, sections=[ROLL_UP, CLOCKWORK])
