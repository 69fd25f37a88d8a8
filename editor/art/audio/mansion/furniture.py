"""What each piece of furniture does when it is examined."""

from audio.kit.catalogue import Effects
from audio.kit.filters import bandpass, reverb
from audio.kit.foley import (
    BELL,
    CHINA,
    GLASS,
    METAL,
    WOOD,
    boing,
    bubble,
    bubbling,
    burst,
    clatter,
    creak,
    latch,
    ratchet,
    rustle,
    scatter,
    slide_whistle,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import HONKY_TONK, MUSIC_BOX, MUTED_TRUMPET, phrase
from audio.kit.signals import Signal, at, bend, fade, mix, normalise, shape, tone, tremolo, trim
from audio.kit.voice import Syllable, Voice

EFFECTS = Effects()
LOUDNESS = -21


def in_room(*layers: Signal) -> Signal:
    return reverb(mix(*layers), 0.7, 0.14)


def drawer(seconds: float, hertz: float) -> Signal:
    """Wood drags on wood, then meets its stop."""
    drag = mix(
        0.4 * creak(seconds, (45, 95, 70), hertz), 0.45 * whoosh(seconds, hertz * 2.5, (0.6, 1, 0.9, 0))
    )
    return mix(drag, at(seconds - 0.03, strike(WOOD, hertz * 0.7)))


@EFFECTS.add(LOUDNESS)
def examine_wardrobe() -> Signal:
    doors = mix(creak(0.6, (50, 190, 310, 170), 400), 0.6 * at(0.15, creak(0.55, (80, 140, 380), 540)))
    hangers = mix(0.3 * clatter(METAL, 1900, 0.45, 6), 0.3 * rustle(0.4, 1300))
    return in_room(strike(WOOD, 160), 0.7 * at(0.04, doors), at(0.5, hangers))


@EFFECTS.add(LOUDNESS)
def examine_trunk() -> Signal:
    lid = mix(0.7 * thump(85), strike(WOOD, 140, 0.25))
    return in_room(
        0.8 * latch(850),
        0.8 * at(0.14, latch(980)),
        0.7 * at(0.25, creak(0.5, (22, 60, 130), 270)),
        at(0.74, lid),
    )


@EFFECTS.add(LOUDNESS)
def examine_grandfather_clock() -> Signal:
    escapement = mix(strike(WOOD, 900, 0.06), at(0.18, strike(WOOD, 640, 0.08)))
    chime = mix(strike(BELL, 220), 0.5 * strike(BELL, 221.3), at(0.42, strike(BELL, 146.8)))
    return in_room(escapement, 0.25 * at(0.2, ratchet(0.2, 38, 1400)), 0.8 * at(0.38, chime))


@EFFECTS.add(LOUDNESS + 1)
def examine_piano() -> Signal:
    sour = phrase(HONKY_TONK, "f A4:24 D5 F5 G#5:8 ff D2+G#2+D3+Eb4+A4:4.")
    return in_room(0.5 * strike(WOOD, 190), at(0.05, sour))


@EFFECTS.add(LOUDNESS)
def examine_armour() -> Signal:
    visor = mix(0.4 * creak(0.25, (350, 700), 1100, METAL), at(0.25, strike(METAL, 410, 0.9)))
    return in_room(strike(METAL, 290), 0.7 * clatter(METAL, 760, 0.4, 7), at(0.35, visor))


@EFFECTS.add(LOUDNESS)
def examine_dresser() -> Signal:
    trinkets = 0.25 * clatter(GLASS, 2600, 0.25, 4)
    return in_room(0.4 * latch(1700), drawer(0.3, 300), 0.8 * at(0.36, drawer(0.24, 380)), at(0.58, trinkets))


@EFFECTS.add(LOUDNESS)
def examine_bookcase() -> Signal:
    books = scatter(0.5, 5, lambda pitch: mix(thump(150 * pitch, 0.1), burst(0.07, 300, 2200)), (0.6, 1))
    pages = tremolo(rustle(0.45), (18, 32), 0.8)
    return in_room(0.5 * whoosh(0.18, (700, 1300), (0.7, 1, 0)), at(0.12, books), 0.6 * at(0.5, pages))


@EFFECTS.add(LOUDNESS)
def examine_writing_desk() -> Signal:
    roll_top = scatter(0.4, 14, lambda pitch: strike(WOOD, 520 * pitch**0.3, 0.05), (0.6, 1))
    inkwell = 0.3 * strike(GLASS, 1900)
    return in_room(0.8 * roll_top, at(0.42, mix(strike(WOOD, 240), inkwell)), 0.5 * at(0.5, rustle(0.4)))


@EFFECTS.add(LOUDNESS)
def examine_stove() -> Signal:
    door = mix(strike(METAL, 210, 0.5), 0.4 * at(0.06, creak(0.3, (260, 520), 800, METAL)))
    embers = scatter(0.7, 12, lambda pitch: burst(0.012, 1500 * pitch, 7000))
    fire = mix(whoosh(0.8, (120, 520, 200), octaves=2.2), 0.45 * embers)
    return in_room(door, 0.9 * at(0.28, fire))


@EFFECTS.add(LOUDNESS)
def examine_barrel() -> Signal:
    knocks = mix(strike(WOOD, 150, 0.3), at(0.16, strike(WOOD, 142, 0.3)))
    glugs = (0.6 * at(0.38 + 0.12 * index, bubble(170 + 28 * index, 0.18)) for index in range(4))
    return in_room(
        knocks, *glugs, 0.3 * at(0.25, whoosh(0.7, (400, 1100, 500))), 0.15 * at(0.4, bubbling(800, 0.5, 7))
    )


@EFFECTS.add(LOUDNESS)
def examine_gramophone() -> Signal:
    """The mansion's tune on a worn record, as the spring runs down."""
    tune = trim(phrase(MUTED_TRUMPET, "A4:16' D5 r E5' F5 r G#5:8 A5:4"), -25)
    record = normalise(bandpass(bend(tune, (-2, 0.3, -0.2, 0.2, -0.3, -3, -11)), 450, 2800))
    crackle = scatter(1.6, 36, lambda pitch: burst(0.006, 1200 * pitch, 6000), 1)
    return in_room(0.5 * ratchet(0.2, 30, 1100), at(0.2, record), 0.25 * at(0.12, crackle))


@EFFECTS.add(LOUDNESS)
def examine_rocking_horse() -> Signal:
    def rock(forward: bool) -> Signal:
        slips = (90, 240) if forward else (190, 70)
        return mix(0.7 * creak(0.26, slips, 600), at(0.24, strike(WOOD, 260 if forward else 205)))

    whinny = Voice(620, tract=1.2, growl=0.3, waver=2, waver_speed=12).say(
        Syllable("iiea", 0.6, (3, 7, 1, -6))
    )
    return in_room(
        *(0.72**turn * at(0.32 * turn, rock(turn % 2 == 0)) for turn in range(4)), 0.25 * at(0.3, whinny)
    )


@EFFECTS.add(LOUDNESS)
def examine_toy_box() -> Signal:
    squeaker = fade(tone(0.16, (1200, 1900, 1400), (1, 0.5, 0.3)), 0.01, 0.04)
    jack = mix(
        strike(WOOD, 330), 0.7 * boing(220), 0.25 * at(0.3, squeaker), 0.3 * clatter(WOOD, 800, 0.4, 5)
    )
    return in_room(0.6 * phrase(MUSIC_BOX, "D6:24 A5 D6 F6"), 0.2 * ratchet(0.36, 22, 1700), at(0.42, jack))


@EFFECTS.add(LOUDNESS - 1)
def examine_globe() -> Signal:
    whirr = tremolo(whoosh(1.2, (900, 350), (0.7, 1, 0.7, 0)), (11, 3), 0.8)
    bearing = shape(ratchet(1.2, (30, 16, 5), (1300, 1000)), (1, 0.4))
    return in_room(
        0.7 * strike(WOOD, 310),
        0.8 * whirr,
        0.5 * bearing,
        0.2 * at(0.95, creak(0.25, (600, 380), 1200, METAL)),
    )


@EFFECTS.add(LOUDNESS)
def examine_urn() -> Signal:
    # The lid settles like a spun coin, each knock sooner than the last.
    lid = (
        0.88**knock * at(0.8 * (1 - 0.8**knock), strike(CHINA, 720 + 14 * (knock % 2))) for knock in range(12)
    )
    hollow = whoosh(1.0, (225, 215), octaves=0.15)
    return in_room(*lid, 0.5 * hollow, 0.15 * at(0.6, whoosh(0.5, (3000, 1200))))


@EFFECTS.add(LOUDNESS)
def examine_china_cabinet() -> Signal:
    cups = mix(clatter(CHINA, 2100, 0.7, 15, (0.6, 1, 0.2)), 0.5 * clatter(GLASS, 2800, 0.7, 5))
    return in_room(0.6 * latch(1900), 0.3 * creak(0.3, (280, 520), 850), at(0.14, cups))


@EFFECTS.add(LOUDNESS)
def examine_flytrap() -> Signal:
    snap = mix(strike(WOOD, 480, 0.06), burst(0.06, 900, 5000), 0.6 * thump(140, 0.1))
    burp = Voice(75, tract=0.95, growl=0.9).say(Syllable("broa", 0.3, (2, 0, -5)))
    gulp = 0.5 * bubble(160, 0.2)
    return in_room(
        0.5 * rustle(0.25, 2000), at(0.16, snap), at(0.33, snap), at(0.5, gulp), 0.6 * at(0.72, burp)
    )


@EFFECTS.add(LOUDNESS - 1)
def examine_birdcage() -> Signal:
    bars = scatter(0.3, 8, lambda pitch: strike(METAL, 1500 * pitch**0.5, 0.35))
    wings = tremolo(whoosh(0.5, (900, 1500)), 15)
    chirps = (
        at(time, slide_whistle(0.09, (2300, top, 2600)))
        for time, top in ((0.5, 3600), (0.62, 3900), (0.8, 3100))
    )
    return in_room(bars, 0.7 * at(0.15, wings), 0.35 * mix(*chirps))
