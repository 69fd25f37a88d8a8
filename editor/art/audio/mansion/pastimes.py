"""The album, the lexicon and the games room's cabinets."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import METAL, burst, clatter, latch, rustle, scatter, sparkle, strike, thump, whoosh
from audio.kit.instruments import CELESTA, CHOIR, HARPSICHORD, phrase
from audio.kit.signals import Signal, at, decay, fade, mix, tone, tremolo

EFFECTS = Effects()
SQUARE = (1, 0, 0.33, 0, 0.2, 0, 0.14)


@EFFECTS.add(-27)
def page_turn() -> Signal:
    swing = whoosh(0.28, (900, 2800, 1400), (0.3, 1, 0.6, 0.1))
    landing = mix(burst(0.09, 300, 3000), 0.3 * thump(150, 0.07))
    return mix(0.6 * rustle(0.16), 0.7 * at(0.04, swing), 0.7 * at(0.27, landing))


@EFFECTS.add(-19)
def lexicon_page() -> Signal:
    """A pen scribbles, and the tune's wrong note finds its way home."""
    pen = scatter(0.3, 5, lambda pitch: whoosh(0.08, (3500 * pitch, 5500 * pitch)), 1)
    question = phrase(HARPSICHORD, "f D5:24 E5 F5 G#5:8 A4+E5+A5:4")
    answer = mix(phrase(CHOIR, "D4+A4+E5:4."), phrase(CELESTA, "A5+E6+A6:4"), 0.3 * sparkle(0.5, 6))
    return reverb(mix(0.4 * pen, at(0.12, question), 0.5 * at(0.62, answer)), 1.3, 0.25)


@EFFECTS.add(-19)
def cabinet_start() -> Signal:
    """A coin goes down the chute, a relay closes, and the machine hums awake."""
    coin = mix(strike(METAL, 2900, 0.2), 0.6 * at(0.08, clatter(METAL, 2300, 0.25, 5, (0.6, 1))))
    relay = mix(latch(600), 0.7 * thump(110, 0.15))
    hum = fade(tremolo(tone(0.6, (55, 147, 294), (0.6, 1, 0.7, 0.5, 0.3)), (12, 40), 0.5), 0.05, 0.15)
    notes = ((587.3, 0.2), (880, 0.2), (1174.7, 0.2), (1760, 0.7))
    bleeps = (at(0.08 * step, decay(tone(life, hertz, SQUARE))) for step, (hertz, life) in enumerate(notes))
    return reverb(mix(0.8 * coin, at(0.38, relay), 0.35 * at(0.42, hum), 0.6 * at(0.92, mix(*bleeps))))
