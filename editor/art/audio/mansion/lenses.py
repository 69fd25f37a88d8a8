"""The charged flash, the lenses and the self-timer."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import (
    GLASS,
    METAL,
    WOOD,
    boing,
    burst,
    clatter,
    latch,
    ratchet,
    rustle,
    sparkle,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import CELESTA, HARP, STRINGS, TUBULAR_BELLS, phrase
from audio.kit.signals import Signal, at, decay, fade, frames, mix, normalise, saturate, shape, tone, tremolo

EFFECTS = Effects()
CHARGE_SECONDS = 0.9
RETURN_SECONDS = 0.8


@EFFECTS.add(-23)
def charge() -> Signal:
    """The whine ends on the note of `charge_full`."""
    whine = tone(CHARGE_SECONDS, (294, 740, 1480, 2349), (1, 0.3, 0.12))
    coil = tremolo(tone(CHARGE_SECONDS, (73, 294), (0.5, 0.8, 0.7, 0.5, 0.3)), (12, 45), 0.6)
    crank = ratchet(CHARGE_SECONDS, (11, 42), (1100, 2100))[: len(whine)]
    return fade(shape(mix(0.5 * whine, 0.35 * coil, crank), (0.6, 0.8, 1)), 0.002, 0.02)


@EFFECTS.add(-20)
def charge_full() -> Signal:
    ping = mix(strike(GLASS, 2349, 0.7), 0.5 * strike(GLASS, 2356, 0.8), 0.5 * strike(GLASS, 3520, 0.5))
    return reverb(mix(ping, 0.4 * strike(GLASS, 1175, 0.4), 0.4 * strike(METAL, 1900, 0.03)), 0.6, 0.15)


@EFFECTS.add(-13)
def flash_full() -> Signal:
    """The layers of `flash` an octave down and twice as long, over a boom."""
    powder = whoosh(0.95, (5000, 1200, 500, 250), (1, 0.75, 0.45, 0.2, 0), 2.8)
    bulb = mix(thump(62, 0.8), 0.6 * thump(110, 0.35), burst(0.3, 350, 9000))
    discharge = 0.35 * decay(tone(0.6, (2349, 600, 220), (1, 0.4, 0.2)))
    blast = lowpass(saturate(mix(bulb, 1.1 * powder, discharge), 2), 11_000)
    cooling = 0.08 * clatter(GLASS, 3600, 0.55, 8)
    return reverb(mix(0.5 * latch(1400), at(0.012, blast), at(0.35, cooling)), 1.5, 0.25)


@EFFECTS.add(-22)
def guard_block() -> Signal:
    tink = mix(strike(METAL, 1050, 0.16), 0.6 * strike(WOOD, 390, 0.08), 0.3 * thump(170, 0.08))
    return reverb(lowpass(tink, 2800), 0.4, 0.1)


@EFFECTS.add(-16)
def guard_break() -> Signal:
    """The tink gives way: a snap, torn silk, sprung ribs and the pieces falling."""
    snap = mix(strike(METAL, 1050, 0.5), burst(0.14, 700, 9000), 0.8 * thump(100, 0.25))
    tear = tremolo(mix(rustle(0.25, 2400), whoosh(0.25, (1200, 4500))), 70, 0.7)
    ribs = mix(boing(220, 0.5), 0.7 * at(0.08, boing(311, 0.45)))
    pieces = clatter(GLASS, 2800, 0.55, 14)
    return reverb(mix(snap, 0.6 * at(0.02, tear), 0.4 * at(0.08, ribs), 0.4 * at(0.06, pieces)), 0.9, 0.18)


@EFFECTS.add(-24)
def lens_change() -> Signal:
    turn = mix(ratchet(0.17, (40, 60), (1700, 2200)), 0.35 * whoosh(0.19, (2500, 3800), octaves=0.5))
    seated = mix(strike(METAL, 880, 0.14), 0.5 * strike(WOOD, 420, 0.05), 0.25 * strike(GLASS, 2637, 0.25))
    return reverb(mix(0.8 * strike(METAL, 1400, 0.05), 0.45 * at(0.04, turn), at(0.24, seated)), 0.3, 0.08)


@EFFECTS.add(-22)
def memory_on() -> Signal:
    """There is no third in it, as it leads from music in D minor to music in D major."""
    warmth = shape(lowpass(phrase(STRINGS, "mp D3+A3+D4+A4+E5:2"), 2500), (0.3, 0.9, 1, 0.7, 0.4))
    ripple = phrase(HARP, "mp D4:32 A4 D5 E5 A5 D6 E6 A6:8")
    halo = mix(
        *(tremolo(tone(1.5, hertz), speed, 0.7) for hertz, speed in ((1175, 7), (1760, 9), (2637, 11)))
    )
    shimmer = mix(0.07 * shape(halo, (0, 0.6, 1, 0.4, 0)), 0.12 * whoosh(1.3, (2500, 7000), (0.3, 1, 0.6, 0)))
    return reverb(mix(normalise(warmth), 0.5 * ripple, shimmer), 1.6, 0.35)


@EFFECTS.add(-18)
def memory_restore() -> Signal:
    """A chime's tail plays backwards into the chime itself."""
    past = reverb(mix(phrase(CELESTA, "D5+A5+D6+E6:4"), 0.6 * sparkle(0.7, 16)), 2.0, 0.9)
    returning = normalise(fade(past[: frames(RETURN_SECONDS)][::-1], 0.1, 0.015))
    air = whoosh(RETURN_SECONDS, (900, 6500), (0.3, 0.5, 0.7, 1))
    chime = mix(
        phrase(CELESTA, "f D6+A6:4"),
        0.6 * phrase(TUBULAR_BELLS, "D5:4"),
        0.6 * phrase(HARP, "D4+A4+D5:4"),
        0.35 * thump(147, 0.2),
    )
    arrival = at(RETURN_SECONDS, normalise(chime))
    return reverb(mix(0.6 * returning, 0.2 * fade(air, 0.03, 0.015), arrival), 1.3, 0.22)


@EFFECTS.add(-27)
def timer_tick() -> Signal:
    escapement = mix(strike(METAL, 2200, 0.035), 0.9 * strike(WOOD, 1175, 0.07))
    return mix(escapement, 0.4 * at(0.035, strike(METAL, 1600, 0.04)))
