"""The oyster and its pearl."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, sweep
from audio.kit.foley import (
    CHINA,
    GLASS,
    WOOD,
    bubble,
    bubbling,
    burst,
    clatter,
    scatter,
    slide_whistle,
    strike,
    thump,
    whoosh,
)
from audio.kit.signals import Signal, at, decay, fade, mix, noise, saturate, tone, tremolo
from audio.shell_shot.water import underwater

EFFECTS = Effects()
JET_LOOP = 2
JET_OVERLAP = 0.5


@EFFECTS.add(-16)
def pearl_fire() -> Signal:
    """The shell claps, a cork pops, and the pearl tears away trailing bubbles."""
    cork = saturate(decay(tone(0.16, (240, 620, 880, 990), (1, 0.3, 0.1))), 1.8)
    pop = mix(cork, 0.7 * thump(120, 0.22), 0.4 * strike(CHINA, 1100, 0.05))
    wake = mix(
        0.8 * whoosh(0.45, (2600, 1300, 450), (0.7, 1, 0.6, 0)), 0.3 * at(0.06, bubbling(750, 0.35, 8))
    )
    return underwater(mix(pop, at(0.02, wake)), 5500)


@EFFECTS.add(-17)
def pearl_ready() -> Signal:
    """G7: above the steel drums' strongest overtones, and the tonic of every section."""
    ting = mix(strike(GLASS, 3136, 0.9), 0.25 * decay(tone(0.4, 6272)), 0.25 * decay(tone(0.7, 3141)))
    return mix(ting, 0.3 * underwater(bubble(900, 0.07)))


@EFFECTS.add(-25)
def pearl_puff() -> Signal:
    air = whoosh(0.24, (1100, 600, 350), (0.9, 1, 0.5, 0), 2)
    return underwater(
        mix(fade(air, 0.008, 0), 0.3 * strike(WOOD, 260, 0.06), 0.3 * at(0.1, bubbling(330, 0.16, 2))), 2500
    )


@EFFECTS.add(-23)
def pearl_break() -> Signal:
    chips = 0.45 * clatter(GLASS, 2900, 0.16, 6)
    return underwater(mix(strike(CHINA, 1570, 0.14), at(0.02, chips), 0.45 * bubbling(900, 0.2, 4)), 5500)


@EFFECTS.add(-25)
def oyster_bump() -> Signal:
    return underwater(mix(thump(110, 0.18), 0.6 * strike(WOOD, 280, 0.1), 0.2 * at(0.04, bubble(380))), 1500)


@EFFECTS.add(-15)
def oyster_lost() -> Signal:
    """The shell splits, and the last of its air glugs out as it sinks."""
    split = mix(
        thump(75, 0.55),
        0.8 * burst(0.2, 500, 6000),
        0.7 * strike(CHINA, 620),
        0.6 * clatter(CHINA, 1500, 0.35, 12),
    )
    glugs = mix(*(at(0.15 * step, bubble(520 * 0.82**step, 0.2)) for step in range(6)))
    sinking = 0.2 * slide_whistle(0.9, (880, 620, 196), 0.8)
    return underwater(
        mix(saturate(split, 2), at(0.15, mix(0.55 * glugs, sinking)), 0.3 * bubbling(700, 0.8, 16))
    )


@EFFECTS.add(-30, loop=JET_LOOP)
def oyster_jet() -> Signal:
    stream = tremolo(sweep(noise(JET_LOOP + JET_OVERLAP), 420, 2), 12, 0.4)
    # The bubbles fill exactly one lap, so that they are no denser where the laps overlap.
    froth = mix(
        scatter(JET_LOOP, 46, lambda pitch: bubble(330 * pitch, 0.09), 1),
        0.4 * scatter(JET_LOOP, 61, lambda pitch: bubble(780 * pitch, 0.05), 1),
    )
    return lowpass(mix(fade(stream, JET_OVERLAP, JET_OVERLAP), 0.7 * froth), 2400)
