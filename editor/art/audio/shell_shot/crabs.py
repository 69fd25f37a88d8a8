"""The crabs."""

from audio.kit.catalogue import Effects
from audio.kit.foley import (
    CHINA,
    METAL,
    WOOD,
    bubble,
    bubbling,
    burst,
    clatter,
    rustle,
    scatter,
    strike,
    thump,
    whoosh,
)
from audio.kit.signals import Signal, at, fade, mix, saturate, tone, vibrato
from audio.shell_shot.water import underwater

EFFECTS = Effects()


def claw(hertz: float) -> Signal:
    return mix(strike(WOOD, hertz, 0.05), 0.6 * at(0.006, strike(CHINA, hertz * 1.7, 0.04)))


@EFFECTS.add(-25)
def crab_dig() -> Signal:
    scoops = mix(
        *(at(0.17 * step, mix(rustle(0.15, 1100 + 250 * step), 0.4 * thump(130, 0.1))) for step in range(3))
    )
    return underwater(mix(scoops, 0.4 * at(0.3, bubbling(400, 0.3, 4)), 0.4 * at(0.55, claw(900))), 3000)


@EFFECTS.add(-16)
def crab_crack() -> Signal:
    crunch = scatter(0.16, 13, lambda pitch: burst(0.05, 600 * pitch, 4500 * pitch), (1, 0.9, 0.4))
    shell = saturate(mix(crunch, 0.7 * strike(WOOD, 430, 0.12), 0.7 * thump(115, 0.22)), 3)
    debris = mix(0.3 * clatter(CHINA, 1400, 0.25, 7), 0.4 * bubbling(560, 0.28, 6))
    return underwater(mix(shell, at(0.09, debris)), 5500)


@EFFECTS.add(-19)
def crab_clink() -> Signal:
    """Lower, shorter and harsher than `pearl_ready`, so that the two are never confused."""
    armour = mix(strike(METAL, 830, 0.3), 0.6 * strike(METAL, 1190, 0.18), 0.5 * thump(190, 0.08))
    return underwater(mix(saturate(armour, 1.6), 0.25 * at(0.07, bubble(700))), 5000)


@EFFECTS.add(-19)
def crab_windup() -> Signal:
    times = (0, 0.14, 0.25, 0.335, 0.4, 0.45, 0.49)
    clicks = mix(*(at(time, claw(800 * 1.08**step)) for step, time in enumerate(times)))
    return underwater(
        mix(saturate(clicks, 2.5), 0.25 * whoosh(0.55, (350, 1300), (0.2, 0.6, 0.8, 1, 0))), 5500
    )


@EFFECTS.add(-15)
def crab_pinch() -> Signal:
    snap = saturate(mix(claw(1100), at(0.035, mix(claw(620), thump(90), 0.7 * burst(0.12, 500, 4000)))), 2.5)
    squeal = fade(tone(0.32, vibrato(0.32, (620, 990, 700, 330), 22, 1.2), (1, 0.5, 0.4, 0.2)), 0.01, 0.15)
    return underwater(mix(snap, 0.4 * at(0.07, squeal), 0.35 * at(0.12, bubbling(450, 0.3, 7))))
