"""Shells and upgrades, on notes of the G major pentatonic scale to suit the theme."""

from audio.kit.catalogue import Effects
from audio.kit.foley import CHINA, bubble, bubbling, sparkle, strike, thump, whoosh
from audio.kit.instruments import GLOCKENSPIEL, MARIMBA, STEEL_DRUM, phrase
from audio.kit.signals import Signal, at, mix
from audio.shell_shot.water import underwater

EFFECTS = Effects()


@EFFECTS.add(-22)
def shell_drop() -> Signal:
    bounces = mix(
        *(0.6**step * at(time, strike(CHINA, 1175, 0.14)) for step, time in enumerate((0, 0.13, 0.21)))
    )
    return underwater(mix(bubble(390, 0.15), 0.7 * at(0.05, bounces), 0.5 * phrase(MARIMBA, "r:16 D6")))


@EFFECTS.add(-18)
def shell_collect() -> Signal:
    run = mix(phrase(MARIMBA, "f G5:32 A5 D6 G6:16"), 0.5 * phrase(GLOCKENSPIEL, "r:16. G6:16"))
    return underwater(mix(run, 0.5 * bubble(520), 0.25 * bubbling(1000, 0.25, 5)), 7000)


@EFFECTS.add(-16)
def level_up() -> Signal:
    run = "f G4:32 B4 D5 G5 B5 D6 G5+B5+G6:24 G5+B5+G6 G5+B5+G6 G5+B5+G6:8"
    rising = mix(0.3 * whoosh(0.5, (400, 2500), (0.3, 0.7, 1, 0)), 0.3 * bubbling(700, 0.5, 10, (0.4, 1)))
    band = mix(phrase(STEEL_DRUM, run), 0.5 * phrase(MARIMBA, run))
    return underwater(mix(band, rising, 0.2 * at(0.38, sparkle(0.5, 8))), 7000)


@EFFECTS.add(-18)
def upgrade_taken() -> Signal:
    cadence = phrase(STEEL_DRUM, "f A4+D5:16 D5+G5+B5:8")
    return underwater(
        mix(
            cadence,
            0.6 * bubble(300, 0.15),
            0.5 * at(0.125, thump(130, 0.15)),
            0.15 * at(0.13, sparkle(0.2, 4)),
        ),
        6000,
    )
