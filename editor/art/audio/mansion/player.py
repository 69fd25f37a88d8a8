"""The photographer, the camera and the menus."""

from functools import partial

from audio.kit.catalogue import Effects, Sound
from audio.kit.filters import reverb
from audio.kit.foley import (
    GLASS,
    METAL,
    WOOD,
    burst,
    clatter,
    creak,
    latch,
    ratchet,
    rustle,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import CELESTA, PIZZICATO, XYLOPHONE, phrase
from audio.kit.signals import Signal, at, decay, fade, mix, shape, tone
from audio.kit.voice import Syllable, Voice

EFFECTS = Effects()
PHOTOGRAPHER = Voice(210, tract=1.12, breath=0.25)


@EFFECTS.add(-15)
def flash() -> Signal:
    """The shutter, the bulb's pop, a gasp of powder and the glass cooling."""
    powder = whoosh(0.45, (5000, 1800, 700), (1, 0.6, 0.3, 0), 2.5)
    bulb = mix(0.7 * thump(130, 0.2), burst(0.12, 700, 9000), 0.3 * decay(tone(0.3, (3600, 1400))))
    cooling = 0.1 * clatter(GLASS, 4200, 0.25, 4)
    return reverb(mix(0.7 * latch(1900), at(0.012, mix(bulb, 0.9 * powder)), at(0.16, cooling)), 0.9, 0.18)


@EFFECTS.add(-28)
def recharge() -> Signal:
    whine = tone(1.0, (500, 1300, 2200, 3000, 3520), (1, 0.25, 0.1))
    coil = tone(1.0, (110, 220), (0.5, 0.6, 0.7, 0.4, 0.3))
    charging = mix(shape(whine, (1, 0.8, 0.55, 0.4)), shape(coil, (0.5, 0)))
    return mix(fade(charging, 0.06, 0.08), 0.9 * ratchet(0.3, 26, (1500, 1900)))


@EFFECTS.add(-24)
def ready() -> Signal:
    return mix(
        0.5 * strike(METAL, 2000, 0.03), 0.6 * strike(GLASS, 1760, 0.2), at(0.06, strike(GLASS, 2349, 0.45))
    )


@EFFECTS.add(-26)
def not_ready() -> Signal:
    sputter = decay(tone(0.22, (190, 130), (1, 0, 0.6, 0, 0.4, 0, 0.2)))
    return mix(strike(METAL, 700, 0.05), at(0.07, mix(0.6 * strike(WOOD, 330, 0.08), 0.7 * sputter)))


def step(hertz: float, board: float) -> Signal:
    """Heel, then toe, on a floorboard that complains by `board`."""
    heel = mix(0.7 * thump(hertz * 0.6, 0.12), strike(WOOD, hertz, 0.1))
    toe = mix(0.4 * strike(WOOD, hertz * 1.4, 0.07), 0.15 * burst(0.09, 900, 4000))
    return reverb(mix(heel, at(0.055, toe), board * at(0.05, creak(0.17, (70, 130), hertz * 3))), 0.4, 0.1)


EFFECTS += [
    Sound(f"step_{number}", False, partial(step, hertz, board), -33)
    for number, (hertz, board) in enumerate([(150, 0.04), (172, 0.07), (136, 0.2)], start=1)
]


@EFFECTS.add(-22)
def dodge() -> Signal:
    hup = PHOTOGRAPHER.say(Syllable("hau", 0.09, (1, 5)))
    swish = whoosh(0.34, (500, 2200, 600), (0.3, 1, 0.6, 0))
    return mix(swish, 0.2 * rustle(0.2, 1600), 0.45 * hup, 0.4 * at(0.26, step(160, 0)))


@EFFECTS.add(-15)
def hurt() -> Signal:
    yelp = PHOTOGRAPHER.say(Syllable("aaou", 0.36, (5, 11, 6, -2)))
    blow = mix(thump(85), 0.7 * burst(0.1, 400, 3500))
    return reverb(mix(blow, 0.9 * at(0.04, yelp), 0.15 * at(0.08, clatter(METAL, 1700, 0.2, 4))))


@EFFECTS.add(-22)
def battery_low() -> Signal:
    def beep(seconds: float, start: float, end: float) -> Signal:
        return fade(tone(seconds, (start, start, end), (1, 0, 0.25, 0, 0.1)), 0.006, 0.05)

    fizz = 0.25 * creak(0.3, (100, 40), 1800, METAL)
    return reverb(mix(beep(0.12, 880, 880), at(0.17, beep(0.32, 622, 466)), at(0.3, fizz)), 0.4)


@EFFECTS.add(-30)
def ui_move() -> Signal:
    return mix(strike(WOOD, 880, 0.07), 0.6 * decay(tone(0.13, 587, (1, 0.1, 0, 0.2))))


@EFFECTS.add(-23)
def ui_confirm() -> Signal:
    notes = "A4:32 D5:16"
    tune = mix(phrase(XYLOPHONE, notes), 0.6 * phrase(PIZZICATO, notes), 0.4 * phrase(CELESTA, "r:32 D6"))
    return mix(tune, 0.3 * latch(2100))


@EFFECTS.add(-32)
def count_tick() -> Signal:
    return mix(strike(GLASS, 1760, 0.06), 0.5 * strike(WOOD, 1200, 0.025))
