"""What is heard between midnight and dawn: in the bedrooms, on the roof and at the wedding."""

from audio.kit import instruments
from audio.kit.catalogue import Effects
from audio.kit.filters import highpass, reverb
from audio.kit.foley import (
    BELL,
    METAL,
    WOOD,
    burst,
    clatter,
    creak,
    latch,
    ratchet,
    rustle,
    scatter,
    sparkle,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import phrase
from audio.kit.notation import hertz_of, key_of
from audio.kit.signals import (
    RNG,
    Signal,
    at,
    decay,
    fade,
    frames,
    mix,
    normalise,
    saturate,
    sawtooth,
    shape,
    tremolo,
    vibrato,
)
from audio.mansion.below_stairs import hooray
from audio.mansion.house import thunder
from audio.mansion.pests import blower, cork
from audio.mansion.voices import SWELL

EFFECTS = Effects()
CREEP_SECONDS = 0.5
PEAL_SECONDS = 6.0
ROUNDS = ("D5", "C#5", "B4", "A4", "G4", "F#4", "E4", "D4")


@EFFECTS.add(-22)
def film_wind() -> Signal:
    """Two turns of the key, and the next frame clicks home."""
    turn = mix(ratchet(0.17, (45, 70), (1900, 2400)), 0.3 * whoosh(0.18, (2500, 4000)))
    return reverb(mix(0.7 * turn, 0.8 * at(0.23, turn), at(0.44, latch(1500))), 0.3, 0.08)


@EFFECTS.add(-24, is_timed=True)
def sheet_creep() -> Signal:
    """Four even steps, so that one play can follow another."""
    feet = (
        weight * at(step * CREEP_SECONDS / 4, mix(strike(WOOD, hertz, 0.08), 0.3 * thump(hertz / 4, 0.06)))
        for step, (hertz, weight) in enumerate(((620, 1), (780, 0.7), (660, 0.9), (880, 0.6)))
    )
    return fade(reverb(mix(*feet, 0.12 * rustle(0.45, 1400)), 0.4, 0.1)[: frames(CREEP_SECONDS)], 0, 0.03)


@EFFECTS.add(-16)
def sheet_pounce() -> Signal:
    """The cloth cracks as it leaps, and four legs land."""
    cloth = mix(burst(0.1, 400, 4500), tremolo(whoosh(0.36, (700, 2200, 900), (0.8, 1, 0.4)), 21, 0.7))
    landing = mix(thump(72, 0.35), 0.8 * strike(WOOD, 170, 0.22), 0.6 * clatter(WOOD, 420, 0.16, 4))
    leap = mix(0.8 * cloth, 0.4 * creak(0.14, (110, 330), 600))
    return reverb(saturate(mix(leap, at(0.26, landing), 0.25 * at(0.3, rustle(0.35, 1200))), 1.6), 0.8, 0.15)


def sparks(seconds: float, count: int, level: tuple[float, ...]) -> Signal:
    return scatter(seconds, count, lambda pitch: burst(0.02, 1800 * pitch, 8000 * pitch), level)


@EFFECTS.add(-14)
def lightning_strike() -> Signal:
    """So close that the crack and the thunder arrive together."""
    crack = saturate(mix(burst(0.45, 400, 11_000), sparks(0.2, 26, (1, 0.5)), 0.9 * thump(55, 0.7)), 4)
    return mix(reverb(crack, 1.2, 0.25), 0.55 * at(0.1, normalise(thunder())))


@EFFECTS.add(-18)
def rod_charge() -> Signal:
    """It rises and swells like a wind-up, for 1.2 s."""
    buzz = tremolo(highpass(sawtooth(1.2, vibrato(1.2, (73, 110, 294), 23, 0.5)), 300), (14, 42), 0.6)
    whine = whoosh(1.2, (1500, 2400, 5200), SWELL, 0.08)
    return fade(mix(shape(normalise(buzz), SWELL), 0.4 * whine, 0.7 * sparks(1.18, 46, SWELL)), 0.01, 0.04)


@EFFECTS.add(-19)
def comet() -> Signal:
    """It climbs the sky on D, E and A, and its tail glitters after it."""
    head = whoosh(2.2, (700, 3600, 1800, 900), (0.4, 1, 0.7, 0.3, 0), 0.8)
    arc = phrase(instruments.CELESTA, "mf D5:16 E5 A5 D6 E6 A6 f D7:4")
    choir = phrase(instruments.CHOIR, "mf D4+A4+E5:2.")
    return reverb(mix(0.5 * head, 0.8 * arc, 0.4 * choir, 0.3 * at(0.5, sparkle(1.7, 26))), 1.8, 0.3)


@EFFECTS.add(-19)
def bolt_draw() -> Signal:
    """The knob is lifted, and iron drags through its staples to the stop."""
    drag = mix(creak(0.38, (70, 190, 130), 760, METAL), 0.6 * whoosh(0.38, (1800, 2800), (0.7, 1, 0.8), 0.7))
    stop = mix(strike(METAL, 480, 0.25), 0.7 * strike(WOOD, 190), 0.6 * thump(100, 0.16))
    return reverb(mix(0.5 * latch(1100), 0.5 * at(0.1, drag), at(0.46, stop)), 0.9, 0.16)


@EFFECTS.add(-17)
def party_cheer() -> Signal:
    """The whole party on the chord of D major, with applause."""
    guests = (110, 147, 149, 185, 220, 223, 294, 297, 370, 440, 445, 587)
    crowd = normalise(mix(*(at(RNG.uniform(0, 0.16), hooray(hertz)) for hertz in guests)))
    claps = scatter(2.3, 110, lambda pitch: burst(0.05, 800 * pitch, 2600 * pitch), (0.4, 1, 0.8, 0.4, 0.1))
    toot = blower(0.35, (400, 440, 440, 410))
    return reverb(mix(crowd, 0.6 * at(0.35, claps), 0.5 * at(1.0, cork()), 0.14 * at(1.25, toot)), 1.4, 0.22)


@EFFECTS.add(-18)
def wedding_bells() -> Signal:
    """Rounds on eight bells in D major, twice, and then the tenor with its octave."""

    def bell(name: str) -> Signal:
        # The ear names a bell by the octave above its lowest mode.
        bronze = strike(BELL, hertz_of(key_of(name)) / 2, 3.0)
        return mix(0.6 * bronze, decay(phrase(instruments.TUBULAR_BELLS, f"f {name}:1")))

    # Ringers leave a beat's gap after every second row.
    rows = (at(0.23 * blow + RNG.uniform(0, 0.012), bell(name)) for blow, name in enumerate(ROUNDS * 2))
    last = at(0.23 * 17, mix(bell("D4"), 0.6 * bell("A4"), 0.6 * bell("D5")))
    return fade(reverb(mix(*rows, last), 2.4, 0.35)[: frames(PEAL_SECONDS)], 0, 0.8)
