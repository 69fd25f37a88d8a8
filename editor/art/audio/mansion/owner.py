"""The owner of the house, who is the last ghost. The organ follows him about."""

from dataclasses import replace

from audio.kit.catalogue import Effects
from audio.kit.filters import echo, reverb
from audio.kit.foley import GLASS, WOOD, burst, clatter, strike, thump, whoosh
from audio.kit.instruments import BRASS, ORGAN, TIMPANI, TUBULAR_BELLS, phrase
from audio.kit.signals import Signal, at, fade, frames, mix, normalise, shape
from audio.kit.voice import Syllable, Voice, chuckle
from audio.mansion.house import thunder
from audio.mansion.voices import ATTACK, LAUGH, SPEECH, SWELL, WINDUP, haunt, speech, warning

EFFECTS = Effects()
OWNER = Voice(98, tract=0.84, breath=0.15, growl=0.4, waver=0.7, waver_speed=5)
ARRIVAL_SECONDS = 2.9


def boom(*syllables: Syllable) -> Signal:
    """His voice, with a second throat a fifth below."""
    shadow = replace(OWNER, hertz=OWNER.hertz * 2 / 3, tract=0.72)
    return normalise(mix(OWNER.say(*syllables), 0.55 * at(0.012, shadow.say(*syllables))))


@EFFECTS.add(LAUGH + 1)
def owner_laugh() -> Signal:
    gloat = boom(
        Syllable("mmuaa", 0.42, (0, 3, 12), (0.5, 0.8, 1)),
        *chuckle("ha", 0.16, (12, 10, 8, 7), 0.06),
        Syllable("haaor", 0.55, (8, 6, -3)),
    )
    return haunt(echo(gloat, 0.2, 0.22, 2))


@EFFECTS.add(WINDUP)
def owner_windup() -> Signal:
    bellow = boom(Syllable("hmroaa", 0.98, (0, 3, 8, 15), SWELL))
    stops = phrase(ORGAN, "f D3+G#3:8 F3+B3 G#3+D4 B3+F4+G#4:4", 140)[: frames(1)]
    return warning(bellow, 0.8 * shape(stops, SWELL), 0.3 * whoosh(0.95, (400, 3000), SWELL))


@EFFECTS.add(ATTACK + 1)
def owner_attack() -> Signal:
    cane = mix(thump(60, 0.6), 0.7 * strike(WOOD, 150, 0.3), 0.6 * burst(0.25, 300, 5000))
    shout = boom(Syllable("baaa", 0.45, (15, 14, 5)))
    return haunt(cane, shout, 0.7 * phrase(ORGAN, "ff D3+G#3+D4+F4:8"), 0.5 * whoosh(0.5, (2500, 400)))


@EFFECTS.add(ATTACK + 1)
def owner_arrive() -> Signal:
    organ = phrase(ORGAN, "ff A3+A4:16 D4+D5 E4+E5 D2+D3+A3+F4+G#4+F5:2.")
    bellow = boom(Syllable("hmroaaaor", 1.6, (0, 9, 12, 11, 10, 0), (0.5, 1, 1, 0.9, 0.4)))
    entrance = reverb(mix(0.9 * thunder(), 0.8 * at(0.15, organ), 0.9 * at(0.7, bellow)), 1.6, 0.2)
    return fade(entrance[: frames(ARRIVAL_SECONDS)], 0, 0.7)


@EFFECTS.add(ATTACK)
def owner_phase() -> Signal:
    """He is hurt, then angrier: the chord lurches up a semitone and the chandelier shakes."""
    rage = boom(
        Syllable("aau", 0.28, (14, 16, 6), pause=0.1), Syllable("hroaaa", 0.85, (3, 10, 17, 16), SWELL)
    )
    lurch = "ff D3+A3+D4+F4:4 r:8 Eb3+Bb3+Eb4+A4:4."
    band = mix(phrase(ORGAN, lurch), 0.7 * phrase(BRASS, lurch), 0.8 * phrase(TIMPANI, "ff D3:4 r:8 Bb2:4"))
    shaking = mix(0.5 * phrase(TUBULAR_BELLS, "f Eb4+A4:4"), 0.2 * clatter(GLASS, 3200, 0.8, 14))
    return haunt(rage, 0.5 * band, 0.7 * thump(60, 0.5), at(0.75, shaking))


@EFFECTS.add(SPEECH + 1)
def owner_voice() -> Signal:
    """A decree, with the rhythm of 'nobody leaves'."""
    return speech(
        boom(
            Syllable("mou", 0.25, (3, 8, 7), (0.7, 1, 0.8), 0.02),
            Syllable("ba", 0.1, (5, 4), 0.7, 0.02),
            Syllable("de", 0.11, (4, 2), 0.6, 0.05),
            Syllable("liirm", 0.46, (5, 6, 1, -3), (0.8, 1, 0.8, 0.3)),
        )
    )
