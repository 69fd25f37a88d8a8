"""The camp before the battle: the theme picked slowly on a lute, and the fire."""

from audio.kit import instruments
from audio.kit.catalogue import Effects
from audio.kit.filters import sweep
from audio.kit.foley import WOOD, burst, strike
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import RNG, Signal, at, fade, mix, noise, normalise, shape, wander
from audio.survivors.theme import TUNE, TUNE_CHORDS

EFFECTS = Effects()
FIRE_LOOP = 4.5
FIRE_OVERLAP = 1

LUTE = Player(instruments.Sampled(instruments.NYLON_GUITAR.program, ring=0.5), 0, 0.15)
HARP = Player(instruments.HARP, -6, -0.3)
CELLO = Player(instruments.CELLO, -2, 0.2)
LOW_STRINGS = Player(instruments.STRINGS, -8)

EMBERS = Section(
    TUNE_CHORDS,
    {
        LUTE: Line(TUNE),
        HARP: Figure("mp 1:8 5 8 5 1 5 8:4", lowest="F2"),
        LOW_STRINGS: Figure("p 1+5:2 1+5", lowest="C2"),
    },
)
NIGHT_WATCH = Section(
    "Ab | Eb | Db | G",
    {
        CELLO: Line("mp C4:2 Eb4:4. C4:8 | Bb3:2 G3:4. Bb3:8 | Db4:4. F4:8 Ab4:4 F4 | G4:4. D4:8 p B3:4 r"),
        LUTE: Figure("r:4 p 8:8 10 12:4 r", lowest="C3"),
        HARP: Figure("mp 1:8 5 8 10 12 10 8 5", lowest="F2"),
        LOW_STRINGS: Figure("p 1+5:1", lowest="C2"),
    },
)

SCORE = Score(tempo=76, meter=4, hall=2.2, wet=0.28, sections=[EMBERS, NIGHT_WATCH])


@EFFECTS.add(-32, loop=FIRE_LOOP)
def campfire() -> Signal:
    """No snap is loud enough to be recognised the next time round."""

    def strewn(grains: list[Signal]) -> Signal:
        return normalise(
            mix(*(RNG.uniform(0.4, 1) ** 3 * at(RNG.uniform(0, FIRE_LOOP), grain) for grain in grains))
        )

    seconds = FIRE_LOOP + FIRE_OVERLAP
    draught = 0.7 + 0.15 * wander(seconds, 7) + 0.15 * wander(seconds, 1.5)
    roar = shape(sweep(noise(seconds), 110 + 190 * draught, 2.4), draught)
    sap = 0.04 * sweep(noise(seconds), 3000, 2)
    ticks = strewn([burst(0.012, 1500, 6500) for _ in range(130)])
    snaps = strewn([strike(WOOD, RNG.uniform(600, 1500), 0.025) for _ in range(20)])
    return mix(0.35 * fade(roar + sap, FIRE_OVERLAP, FIRE_OVERLAP), 0.7 * ticks, 0.8 * snaps)
