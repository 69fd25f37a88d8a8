"""What the heroes do at the press of a button, and the chime when they may do it again."""

from audio.kit.catalogue import Effects
from audio.kit.filters import lowpass, reverb
from audio.kit.foley import GLASS, METAL, bubble, burst, strike, thump, whoosh
from audio.kit.instruments import CHOIR, HARP, phrase
from audio.kit.signals import Signal, at, decay, mix, saturate, shape, tone, tremolo
from audio.survivors.damping import damped
from audio.survivors.tuning import TONIC

EFFECTS = Effects()


@EFFECTS.add(-22)
def hero_dash() -> Signal:
    cloak = tremolo(whoosh(0.25, (450, 2400, 1100), (0.5, 1, 0.6, 0)), 38, 0.3)
    return lowpass(mix(cloak, 0.45 * thump(130, 0.08), 0.25 * burst(0.05, 900, 3500)), 5000)


@EFFECTS.add(-22)
def hero_blink() -> Signal:
    """Drawn up out of one place, and popped into the next."""
    leaving = shape(tremolo(tone(0.11, (TONIC * 1.5, TONIC * 8), (1, 0.2)), 55, 0.5), (0.5, 1, 0.6, 0))
    arriving = mix(bubble(TONIC * 1.5, 0.07), 0.6 * strike(GLASS, TONIC * 6, 0.22), 0.4 * thump(170, 0.06))
    return lowpass(mix(0.5 * leaving, 0.4 * whoosh(0.11, (900, 4000)), at(0.11, arriving)), 5500)


@EFFECTS.add(-19)
def hero_heal() -> Signal:
    blessing = mix(phrase(HARP, "f Eb5:32 G5 Bb5 Eb6:16"), 0.6 * phrase(CHOIR, "f Eb4+G4+Bb4:4"))
    return damped(reverb(blessing, 0.6, 0.15), 0.7, 4500)


@EFFECTS.add(-18)
def shield_bash() -> Signal:
    boss = mix(strike(METAL, 310, 0.35), 0.6 * strike(METAL, 455, 0.22))
    wave = at(0.03, whoosh(0.33, (1500, 220), (1, 0.8, 0.4, 0)))
    return damped(mix(saturate(mix(thump(72, 0.3), 0.8 * boss), 2.2), 0.6 * wave), 0.38, 3800)


@EFFECTS.add(-25)
def ability_ready() -> Signal:
    """Two notes, so that it is not taken for a crystal."""
    low, high = (decay(tone(0.22, TONIC * ratio, (1, 0, 0.25)), 0.004) for ratio in (3, 4))
    return mix(0.7 * low, at(0.08, high), 0.2 * strike(METAL, 1400, 0.03))
