"""Power-ups and tomes. They keep to the B minor pentatonic scale, like the bounces."""

from audio.kit import synths
from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import WOOD, rustle, sparkle, strike, thump, whoosh
from audio.kit.instruments import CELESTA, CHOIR, HARP, phrase
from audio.kit.signals import Signal, at, fade, frames, mix, tremolo

EFFECTS = Effects()
BELLS = synths.Synth(synths.bell)
PLUCKS = synths.Synth(synths.pluck)


def damp(signal: Signal, seconds: float) -> Signal:
    return fade(signal[: frames(seconds)], 0, seconds / 2)


@EFFECTS.add(-18)
def power_up() -> Signal:
    run = phrase(PLUCKS, "f B4:48 D5 F#5 B5 D6 F#6 B6:16")
    surge = 0.45 * tremolo(whoosh(0.35, (500, 5000), (0.4, 0.8, 1, 0)), (20, 40), 0.5)
    return damp(reverb(mix(run, surge, 0.6 * at(0.25, phrase(BELLS, "B5+F#6:16"))), 0.7, 0.15), 0.85)


@EFFECTS.add(-18)
def tome_offered() -> Signal:
    """The theme's opening leap, left open on the fifth like a question."""
    call = phrase(CELESTA, "f B5:16. F#6 F#6+B6:16")
    glow = mix(0.55 * phrase(HARP, "B3:32 F#4 B4 E5 F#5:8"), 0.35 * phrase(CHOIR, "B3+F#4+B4:4"))
    return damp(reverb(mix(call, glow, 0.25 * rustle(0.3)), 0.9, 0.2), 1.25)


@EFFECTS.add(-18)
def tome_taken() -> Signal:
    """The book claps shut, and the bells answer the offer by coming home to the tonic."""
    clap = mix(0.8 * thump(125, 0.16), 0.5 * strike(WOOD, 370, 0.08), 0.25 * rustle(0.08))
    answer = phrase(BELLS, "F#5:32 A5 f B4+F#5+B5:16")
    return damp(reverb(mix(clap, 0.8 * at(0.04, answer), 0.14 * at(0.18, sparkle(0.3, 6))), 0.7, 0.15), 0.9)


@EFFECTS.add(-17)
def weapon_merge() -> Signal:
    """One run climbs and one falls, and they lock together on the tonic."""
    closing = phrase(PLUCKS, "B3+B6:32 D4+F#6 F#4+E6 A4+D6")
    pull = 0.35 * whoosh(0.3, (600, 4500), (0.3, 0.6, 1, 0))
    joined = mix(
        phrase(BELLS, "ff B4+F#5+B5:8"),
        0.4 * phrase(CHOIR, "f B3+F#4+B4:4"),
        0.7 * thump(123, 0.22),
        0.15 * sparkle(0.4, 7),
    )
    return damp(reverb(mix(0.7 * closing, pull, at(0.25, joined)), 0.8, 0.18), 1.2)
