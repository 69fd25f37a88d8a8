"""What the residents do with the household's things."""

from audio.kit import instruments
from audio.kit.catalogue import Effects
from audio.kit.filters import bandpass, reverb, sweep
from audio.kit.foley import (
    CHINA,
    METAL,
    WOOD,
    bubble,
    burst,
    clatter,
    creak,
    latch,
    rustle,
    scatter,
    strike,
    thump,
    whoosh,
)
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.kit.signals import (
    RNG,
    Signal,
    at,
    bend,
    decay,
    fade,
    frames,
    mix,
    mono,
    noise,
    normalise,
    saturate,
    shape,
    tone,
    tremolo,
    wander,
)
from audio.kit.voice import Syllable, Voice

EFFECTS = Effects()
GONG_SECONDS = 4.0
GONG_MODES = (1, 1.5, 2.01, 2.74, 3.02, 3.76, 4.52, 5.41, 6.3, 7.6, 9.1, 10.9, 13.2)
STRIDE_SECONDS = 0.4
# Seconds into the stride, pitch and strength of each leg's fall.
LEGS = ((0, 430, 0.65), (0.075, 350, 0.55), (0.16, 270, 1), (0.185, 510, 0.4))
CHARM_SECONDS = 3.0

# The mansion's tune as a Charleston.
HOT_CHORUS = "f A4:8 D5' r F5 G#5 A5 F5 D5 | E5:8> A5' r C#5> D5:4> D5:8' r"
DANCE_BAND = Score(
    tempo=168,
    meter=4,
    swing=0.64,
    hall=0.4,
    wet=0.1,
    sections=[
        Section(
            "Dm6 | A7 Dm6",
            {
                Player(instruments.MUTED_TRUMPET, 0): Line(HOT_CHORUS),
                Player(instruments.CLARINET, -3): Line(
                    "f F4:8 A4' r D5 E5 F5 D5 B4 | C#5:8 E5' r G4 F4:4 A4:8' r"
                ),
                Player(instruments.BANJO, -4): Figure("f c:4' c' c' c:8' c'", lowest="A3"),
                Player(instruments.TUBA, -3): Line("f D3:4' r A2' r | A2' C#3' D3' D2'"),
                Player(instruments.DRUM_KIT, -8): Line(
                    "tock:4 tick:8 tick tock:4 tick | snare:4. snare:8 splash:2"
                ),
            },
        )
    ],
)


@EFFECTS.add(-16)
def gong() -> Signal:
    """A dinner gong on D. Each mode beats against a twin, and the high ones bloom after the blow."""

    def mode(index: int, ratio: float) -> Signal:
        life, hertz = GONG_SECONDS * 0.94**index, 146.8 * ratio
        twins = tone(life, (hertz * 1.008, hertz, hertz, hertz)) + 0.5 * tone(life, hertz + RNG.uniform(1, 4))
        return 0.86**index * decay(twins, 0.004 + 0.02 * index)

    bronze = normalise(mix(*(mode(index, ratio) for index, ratio in enumerate(GONG_MODES))))
    wash = decay(sweep(noise(2.6), (1200, 2600, 1800, 1200), 1.2), 0.3)
    return reverb(mix(bronze, 0.45 * thump(90, 0.2), 0.25 * wash), 1.6, 0.25)


@EFFECTS.add(-21)
def gallop() -> Signal:
    """Two even strides, so that one play can follow another without a limp."""
    legs = (
        weight
        * at(
            start + time,
            mix(strike(WOOD, hertz * RNG.uniform(0.96, 1.04), 0.13), 0.5 * thump(hertz / 3, 0.1)),
        )
        for start in (0, STRIDE_SECONDS)
        for time, hertz, weight in LEGS
    )
    joints = mix(at(0.22, creak(0.15, (90, 220), 640)), at(0.6, creak(0.15, (200, 100), 700)))
    return reverb(mix(*legs, 0.14 * joints), 0.5, 0.14)[: frames(2 * STRIDE_SECONDS)]


@EFFECTS.add(-17)
def chair_smash() -> Signal:
    blow = mix(thump(80, 0.35), strike(WOOD, 175, 0.25), 0.9 * burst(0.16, 500, 6000))
    splinters = scatter(0.18, 16, lambda pitch: burst(0.035, 1200 * pitch, 5500 * pitch))
    sticks = mix(clatter(WOOD, 520, 0.55, 10), 0.5 * at(0.1, clatter(WOOD, 950, 0.6, 8)))
    return reverb(saturate(mix(blow, 0.9 * at(0.015, splinters), 0.8 * at(0.13, sticks)), 1.8), 0.8, 0.16)


@EFFECTS.add(-22)
def ball_bounce() -> Signal:
    """The reed squeaks as the ball is squashed, and again more faintly as it fills."""
    rubber = mix(thump(150, 0.12), 0.6 * decay(tone(0.2, (260, 330, 350), (1, 0.1, 0.2))))
    reed = (1, 0.6, 0.45, 0.2, 0.12)
    squashed = fade(tone(0.11, (1250, 1900, 2000, 1650), reed), 0.01, 0.03)
    filling = fade(tone(0.1, (1500, 1450, 1050), reed), 0.02, 0.05)
    return reverb(mix(rubber, 0.5 * at(0.015, squashed), 0.2 * at(0.15, filling)), 0.4, 0.1)


@EFFECTS.add(-16)
def dish_crash() -> Signal:
    """A whole course goes down: a tureen, the plates, the forks, and a lid that spins to rest."""

    def dish(hertz: float) -> Signal:
        return mix(burst(0.2, 1000, 9000), strike(CHINA, hertz), 0.7 * clatter(CHINA, hertz * 2.6, 0.35, 13))

    forks = clatter(METAL, 2300, 0.6, 9)
    lid = mix(*(0.9**turn * at(0.75 * (1 - 0.82**turn), strike(METAL, 610, 0.12)) for turn in range(14)))
    plates = mix(dish(640), 0.8 * at(0.11, dish(930)), 0.6 * at(0.27, dish(1150)))
    return reverb(mix(0.9 * thump(100, 0.25), plates, 0.4 * at(0.15, forks), 0.35 * at(0.6, lid)), 0.8, 0.15)


@EFFECTS.add(-16)
def door_slam() -> Signal:
    swing = whoosh(0.08, (300, 900), (0.4, 0.8, 1))
    slam = mix(thump(58, 0.6), strike(WOOD, 125, 0.4), 0.7 * strike(WOOD, 240), 0.8 * burst(0.14, 200, 4000))
    frame = mix(0.4 * latch(750), 0.16 * at(0.08, clatter(WOOD, 380, 0.3, 7)))
    return reverb(mix(0.25 * fade(swing, 0.01, 0.01), at(0.06, mix(saturate(slam, 2), frame))), 1.5, 0.3)


@EFFECTS.add(-20)
def gulp() -> Signal:
    """The throat closes, the lump goes down, and it lands."""
    throat = Voice(150, tract=0.95, growl=0.3).say(Syllable("kulm", 0.16, (3, -2, -6)))
    lump = fade(tone(0.13, (520, 260, 150), (1, 0.4, 0.15)), 0.008, 0.04)
    landing = mix(bubble(190, 0.22), 0.5 * bubble(380, 0.14), 0.4 * thump(90, 0.15))
    return reverb(mix(0.6 * throat, 0.6 * at(0.05, lump), at(0.2, landing)), 0.4, 0.1)


@EFFECTS.add(-23)
def cards_fall() -> Signal:
    def card(pitch: float) -> Signal:
        return mix(burst(0.035, 1300 * pitch, 5500 * pitch), 0.3 * strike(WOOD, 750 * pitch, 0.025))

    flutter = tremolo(rustle(0.75, 2600), (34, 15), 0.85)
    tumble = scatter(0.8, 30, card, (0.6, 1, 0.8, 0.25))
    # One card always stays up a little longer.
    return reverb(mix(tumble, 0.5 * at(0.04, flutter), 0.5 * at(1.08, card(0.8))), 0.5, 0.1)


@EFFECTS.add(-18)
def charm() -> Signal:
    """A dance band on a worn record, which wavers once a turn."""
    band = mono(DANCE_BAND.render())[: frames(CHARM_SECONDS + 0.1)]
    turn = tone(CHARM_SECONDS, 1.3)
    horn = normalise(bandpass(saturate(bend(band, 0.14 * turn), 1.6), 280, 3400))
    crackle = scatter(CHARM_SECONDS, 70, lambda pitch: burst(0.005, 1200 * pitch, 6500), 1)
    hiss = shape(bandpass(noise(CHARM_SECONDS), 1500, 6000), 1 + 0.4 * turn + 0.2 * wander(CHARM_SECONDS, 9))
    return fade(reverb(mix(horn, 0.25 * crackle, 0.03 * hiss), 0.5, 0.1)[: frames(CHARM_SECONDS)], 0, 0.08)
