"""Keys, and the chained doors that they open."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import METAL, WOOD, latch, ratchet, scatter, sparkle, strike, thump
from audio.kit.instruments import CELESTA, HARP, phrase
from audio.kit.signals import Contour, Signal, at, mix

EFFECTS = Effects()
# Seconds after the first, and strength, of a dropped key's bounces.
BOUNCES = ((0, 1), (0.2, 0.65), (0.34, 0.45), (0.43, 0.3), (0.49, 0.2), (0.53, 0.12))


def chain(seconds: float, links: int, hertz: float, level: Contour = (1, 0.3)) -> Signal:
    return scatter(seconds, links, lambda pitch: strike(METAL, hertz * pitch, 0.13), level)


@EFFECTS.add(-20)
def key_drop() -> Signal:
    bounces = (
        weight * at(time, mix(strike(METAL, 1760, 0.35), 0.5 * strike(WOOD, 260, 0.08)))
        for time, weight in BOUNCES
    )
    return reverb(mix(*bounces, 0.35 * at(0.55, phrase(CELESTA, "A6:16 E7:8"))), 0.9, 0.2)


@EFFECTS.add(-19)
def key_take() -> Signal:
    tune = mix(phrase(CELESTA, "f A5:24 D6 E6 A6:8"), 0.7 * phrase(HARP, "D4:24 A4 D5 A5:8"))
    return reverb(mix(0.8 * chain(0.2, 7, 2500), 0.7 * at(0.1, tune), 0.15 * at(0.35, sparkle(0.3, 5))))


@EFFECTS.add(-18)
def lock_open() -> Signal:
    """The key turns, the shackle springs, the chain runs out and it all lands on the boards."""
    shackle = mix(latch(700), 0.6 * thump(130, 0.12))
    running = chain(0.65, 30, 1200, (0.4, 0.8, 1))
    heap = mix(thump(75, 0.35), 0.7 * strike(WOOD, 160), 0.6 * strike(METAL, 430, 0.3), chain(0.4, 12, 900))
    return reverb(
        mix(0.4 * ratchet(0.18, 28, (1100, 1500)), at(0.2, shackle), 0.7 * at(0.36, running), at(1.0, heap)),
        1.0,
        0.2,
    )


@EFFECTS.add(-22)
def lock_rattle() -> Signal:
    def tug() -> Signal:
        return mix(
            0.7 * latch(620), 0.7 * strike(WOOD, 180), 0.4 * thump(95, 0.12), 0.7 * chain(0.2, 7, 1200)
        )

    return reverb(mix(0.8 * tug(), at(0.23, tug()), 0.3 * at(0.42, chain(0.25, 4, 1400))))
