"""The torch-bearer, the torch and the run's milestones."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb, sweep
from audio.kit.foley import METAL, WOOD, burst, clatter, strike, thump, whoosh
from audio.kit.instruments import CELESTA, HARP, HARPSICHORD, HORNS, TIMPANI, phrase
from audio.kit.signals import RNG, Signal, at, fade, mix, noise, normalise, saturate, shape, tremolo, wander
from audio.kit.voice import Syllable, Voice

EFFECTS = Effects()
TORCH_LOOP = 6
TORCH_OVERLAP = 1


@EFFECTS.add(-14.5)
def runner_crash() -> Signal:
    """A wall that does not break, a grunt, and the torch rolling away and going out."""
    wall = saturate(mix(thump(70, 0.6), 0.8 * strike(WOOD, 190, 0.25), 0.8 * burst(0.25, 200, 3000)), 2.5)
    grunt = Voice(170, breath=0.35, growl=0.2).say(Syllable("ou", 0.24, (4, 1, -5)))
    torch = mix(0.3 * clatter(WOOD, 480, 0.45, 5), 0.15 * strike(METAL, 900, 0.25))
    snuff = 0.25 * whoosh(0.55, (4000, 700), (0.6, 1, 0.5, 0))
    return reverb(mix(wall, 0.55 * at(0.04, grunt), at(0.28, torch), at(0.45, snuff)), 1.2, 0.25)


@EFFECTS.add(-33)
def runner_step() -> Signal:
    heel = mix(0.7 * thump(125, 0.08), burst(0.05, 400, 2600))
    return reverb(mix(heel, 0.3 * at(0.025, burst(0.08, 1800, 6000))), 0.45, 0.14)


@EFFECTS.add(-20)
def speed_up() -> Signal:
    flare = tremolo(whoosh(0.6, (300, 900, 3500), (0.4, 0.7, 1, 0)), (14, 32), 0.4)
    run = phrase(HARPSICHORD, "f E4:32 G4 A4 B4 E5 B5+E6:8")
    return reverb(mix(0.8 * flare, 0.8 * run, 0.45 * phrase(TIMPANI, "B2:16 r:16. f E3:8")), 0.8, 0.15)


@EFFECTS.add(-18)
def lesson_done() -> Signal:
    call = "f B4:16 E5 B5:8"
    warmth = mix(0.6 * phrase(HORNS, "f B3:16' E4' E4+B4:4"), 0.6 * phrase(HARP, "E4:32 B4 E5 G5 B5 E6:8"))
    return reverb(mix(phrase(CELESTA, call), warmth), 1.0, 0.2)


@EFFECTS.add(-34, loop=TORCH_LOOP)
def torch_burn() -> Signal:
    def crackle(count: int, low: float, high: float) -> Signal:
        # Fire keeps no beat, and most of its cracks are faint.
        cracks = (
            RNG.uniform(0.3, 1) ** 3 * at(time, burst(0.015, low, high))
            for time in RNG.uniform(0, TORCH_LOOP, count)
        )
        return normalise(mix(*cracks))

    seconds = TORCH_LOOP + TORCH_OVERLAP
    flutter = 0.65 + 0.2 * wander(seconds, 11) + 0.15 * wander(seconds, 2)
    flame = mix(
        shape(sweep(noise(seconds), 150 + 220 * flutter, 2.2), flutter), 0.03 * sweep(noise(seconds), 3500, 2)
    )
    return mix(
        0.3 * fade(flame, TORCH_OVERLAP, TORCH_OVERLAP),
        0.7 * crackle(110, 1800, 7000),
        crackle(14, 600, 3500),
    )
