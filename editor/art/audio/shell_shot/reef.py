"""The reef's other creatures, its rocks and its tide."""

from audio.kit.catalogue import Effects
from audio.kit.foley import CHINA, GLASS, bubble, bubbling, burst, scatter, strike, thump, whoosh
from audio.kit.notation import hertz_of, key_of
from audio.kit.signals import Signal, at, decay, fade, mix, saturate, sawtooth, shape, tone, tremolo, vibrato
from audio.shell_shot.crabs import claw
from audio.shell_shot.water import underwater

EFFECTS = Effects()
TONIC = hertz_of(key_of("G5"))


@EFFECTS.add(-22)
def pearl_bounce() -> Signal:
    """Two octaves under `pearl_ready`, and round where `crab_clink` is harsh."""
    knock = mix(strike(GLASS, TONIC, 0.26), 0.4 * strike(CHINA, 2 * TONIC, 0.06), 0.4 * thump(196, 0.07))
    return underwater(mix(knock, 0.25 * at(0.03, bubble(TONIC * 0.75, 0.08))), 5000)


@EFFECTS.add(-19)
def jelly_zap() -> Signal:
    current = saturate(sawtooth(0.36, vibrato(0.36, (330, 247, 196), 31, 3)), 3)
    buzz = fade(shape(tremolo(current, (70, 45), 0.8), (1, 0.8, 0.4, 0)), 0.003, 0)
    sparks = scatter(0.3, 16, lambda pitch: burst(0.02, 2200 * pitch, 7000 * pitch))
    return underwater(mix(0.55 * buzz, sparks, 0.3 * at(0.16, bubbling(850, 0.2, 4))), 6500)


@EFFECTS.add(-17)
def puffer_pop() -> Signal:
    """A balloon bursts, and what is left of it flaps away."""
    bang = saturate(mix(thump(105, 0.28), burst(0.1, 400, 5000), 0.8 * bubble(220, 0.14)), 2.5)
    flapping = tremolo(tone(0.4, (300, 420, 760), (1, 0.6, 0.5, 0.3, 0.2)), (26, 44), 0.9)
    raspberry = fade(shape(flapping, (1, 0.7, 0.4, 0)), 0.02, 0)
    return underwater(mix(bang, 0.35 * at(0.07, raspberry), 0.4 * at(0.04, bubbling(620, 0.4, 12))), 5000)


@EFFECTS.add(-23)
def shrimp_shot() -> Signal:
    """Its pitch falls where the pearl's rises, so a threat is told apart by ear."""
    bullet = decay(tone(0.2, (1500, 800, 520, 420), (1, 0.15, 0.2)), 0.004)
    wake = 0.3 * whoosh(0.18, (3000, 1000), (1, 0.7, 0.3, 0))
    return underwater(mix(saturate(claw(1500), 2), 0.7 * at(0.015, bullet), wake), 6000)


@EFFECTS.add(-21)
def tide_turn() -> Signal:
    """The water draws back, then surges the other way."""
    ebb = whoosh(0.6, (1300, 600, 260), (0.5, 1, 0.6, 0), 2)
    flood = mix(
        whoosh(1.1, (220, 700, 1500, 900), (0, 0.8, 1, 0.6, 0), 2.2),
        0.5 * whoosh(1.1, (110, 220, 150), (0, 1, 0.8, 0)),
        0.25 * at(0.3, bubbling(520, 0.7, 14, (0.5, 1, 0.3))),
    )
    return underwater(mix(0.6 * ebb, at(0.35, flood)), 3500)
