"""Finds, grades and hints. They keep to the notes D, E and A where they can, to suit the music."""

from audio.kit.catalogue import Effects
from audio.kit.filters import reverb
from audio.kit.foley import (
    METAL,
    WOOD,
    clatter,
    creak,
    latch,
    ratchet,
    rustle,
    sparkle,
    strike,
    thump,
    whoosh,
)
from audio.kit.instruments import (
    BASSOON,
    BRASS,
    CELESTA,
    DRUM_KIT,
    GLOCKENSPIEL,
    HARP,
    MUSIC_BOX,
    PIZZICATO,
    STRINGS,
    TIMPANI,
    TRUMPET,
    VIBRAPHONE,
    XYLOPHONE,
    phrase,
)
from audio.kit.signals import Signal, at, fade, mix, tone

EFFECTS = Effects()


@EFFECTS.add(-19)
def find_battery() -> Signal:
    surge = fade(tone(0.28, (220, 880), (1, 0.3, 0.4, 0.1, 0.2)), 0.02, 0.1)
    return reverb(mix(0.7 * latch(1100), 0.3 * surge, at(0.12, phrase(VIBRAPHONE, "f D5:32 A5 D6 E6:8"))))


@EFFECTS.add(-20)
def find_coin() -> Signal:
    purse = mix(0.5 * strike(METAL, 2900, 0.3), 0.3 * at(0.05, clatter(METAL, 3600, 0.25, 6)))
    return reverb(mix(purse, phrase(GLOCKENSPIEL, "f D6:32 A6 D7:16")))


@EFFECTS.add(-20)
def find_page() -> Signal:
    discovery = mix(phrase(HARP, "D4:32 A4 E5 A5 D6:8"), 0.5 * phrase(CELESTA, "r:8 E6+A6"))
    return reverb(mix(0.8 * rustle(0.3), at(0.15, discovery)), 1.1, 0.2)


@EFFECTS.add(-19)
def keepsake() -> Signal:
    """A locket opens on the start of the bride's song."""
    song = phrase(MUSIC_BOX, "f F5:8 D5:16 F5 Bb5:8 A5+D6:4")
    warmth = mix(0.5 * phrase(HARP, "D4:32 A4 D5 F5:4"), 0.12 * sparkle(0.6, 6))
    clasp = mix(0.5 * latch(2400), 0.2 * at(0.05, ratchet(0.12, 40, 2600)))
    return reverb(mix(clasp, at(0.1, song), at(0.85, warmth)), 1.3, 0.25)


@EFFECTS.add(-17)
def skill_shot() -> Signal:
    """Shorter and higher than the grades, so that it is heard over one."""
    stab = phrase(BRASS, "ff A4+D5:24' D5+A5:8")
    glint = mix(phrase(GLOCKENSPIEL, "f A6:24 D7:24 E7:8"), 0.5 * phrase(CELESTA, "A5:24 D6 A6:8"))
    zing = 0.4 * whoosh(0.2, (2000, 8000), (0.6, 1, 0))
    return reverb(mix(0.7 * stab, glint, zing, 0.3 * at(0.15, sparkle(0.4, 8))), 0.9, 0.2)


@EFFECTS.add(-25)
def find_nothing() -> Signal:
    shrug = mix(phrase(BASSOON, "A2:16' r:32 D2:8"), 0.5 * phrase(PIZZICATO, "A3:16 r:32 D3:8"))
    return reverb(mix(0.4 * whoosh(0.35, (1500, 500), (0.6, 1, 0.4, 0)), at(0.06, shrug)))


@EFFECTS.add(-21)
def grade_1() -> Signal:
    return reverb(mix(phrase(XYLOPHONE, "A4:24 D5:8"), 0.6 * phrase(PIZZICATO, "A3:24 D4:8")))


@EFFECTS.add(-19)
def grade_2() -> Signal:
    run = "A4:24 D5 E5 A5:8"
    chord = mix(0.6 * phrase(PIZZICATO, "D3+A3+E4"), 0.5 * phrase(GLOCKENSPIEL, "A6:8"))
    return reverb(mix(phrase(XYLOPHONE, run), 0.6 * phrase(CELESTA, run), at(0.25, chord)))


@EFFECTS.add(-17)
def grade_3() -> Signal:
    run = "f A4:32 D5 E5 A5 D6 E6 A6:8"
    cheer = mix(
        phrase(BRASS, "f D4+A4+D5:24' D4+A4+D5' A4+D5+A5:4"),
        0.6 * phrase(GLOCKENSPIEL, "A6:12 D7+A7:4"),
        0.3 * at(0.17, sparkle(0.8, 12)),
    )
    return reverb(mix(0.8 * phrase(XYLOPHONE, run), 0.6 * phrase(HARP, run), at(0.375, cheer)), 1.2, 0.2)


@EFFECTS.add(-17)
def room_cleared() -> Signal:
    """The mansion's tune with its third raised: the lights come on."""
    tune = "f A4:16 D5 E5 F#5 G#5:8 A5:16 r D6:4"
    relief = mix(
        0.7 * phrase(STRINGS, "D3+A3+F#4+A4+D5:2"),
        0.5 * phrase(HARP, "D4:32 F#4 A4 D5 F#5 A5 D6:4"),
        0.5 * phrase(TIMPANI, "D3"),
        0.2 * sparkle(1.0, 10),
    )
    return reverb(mix(phrase(CELESTA, tune), 0.7 * phrase(PIZZICATO, tune), at(1.0, relief)), 1.5, 0.25)


@EFFECTS.add(-24)
def hint() -> Signal:
    question = phrase(CELESTA, "A5:16 D6 E6:8")
    return reverb(mix(question, 0.15 * whoosh(0.6, (2500, 6000)), 0.1 * at(0.25, sparkle(0.3, 3))), 1.2, 0.3)


@EFFECTS.add(-25)
def goal() -> Signal:
    notes = "mp A4:8 D5:4"
    return reverb(mix(phrase(VIBRAPHONE, notes), 0.4 * phrase(HARP, notes)), 1.0, 0.2)


@EFFECTS.add(-19)
def request_done() -> Signal:
    """A pencil ticks it off the list, and the house bows."""
    pencil = mix(whoosh(0.05, (2500, 2000)), at(0.06, whoosh(0.11, (2800, 5500))))
    thanks = mix(
        phrase(CELESTA, "f A5:16 D6 E6 A5 D6+A6:4"),
        0.7 * phrase(PIZZICATO, "A3:8 E4 D3+A3+D4:4"),
        0.5 * phrase(HARP, "r:4 D4:32 A4 D5 E5 A5:8"),
    )
    return reverb(mix(0.5 * pencil, at(0.15, thanks), 0.12 * at(0.65, sparkle(0.4, 6))), 1.1, 0.2)


@EFFECTS.add(-18)
def secret_found() -> Signal:
    """A catch gives, and the tune's wrong note climbs through two octaves before it comes right."""
    catch = mix(latch(1000), 0.6 * strike(WOOD, 240), 0.4 * at(0.06, creak(0.25, (60, 200), 450)))
    climb = "f D4:24 E4 G#4 D5 E5 G#5 D6 E6 G#6:8"
    found = mix(phrase(CELESTA, "f A5+E6+A6:4"), 0.6 * phrase(STRINGS, "D4+A4+E5:4"), 0.3 * sparkle(0.7, 10))
    stairs = mix(0.7 * phrase(HARP, climb), 0.6 * phrase(CELESTA, climb))
    return reverb(mix(0.5 * catch, at(0.12, stairs), at(1.04, found)), 1.4, 0.25)


@EFFECTS.add(-16)
def resident_won() -> Signal:
    """Flat sixth, flat seventh and home in D major, as in the victory music."""
    call = phrase(TRUMPET, "ff A4:12' A4' A4' D5:8. D5:16' E5:12' D5' E5' F#5:8' A5:2", 138)
    band = phrase(BRASS, "f r:4 Bb2+F3+D4+F4 C3+G3+E4+G4 D3+A3+D4+F#4:8' D3+A3+F#4+D5:2", 138)
    drums = mix(
        phrase(TIMPANI, "f A2:12 A2 A2 Bb2:4 C3 D3:8 ff D3:2", 138),
        0.5 * phrase(DRUM_KIT, "snare:12 snare snare snare:4 snare:12 snare snare r:8 f crash:2", 138),
    )
    shine = mix(0.3 * phrase(GLOCKENSPIEL, "D6:24 F#6 A6 D7:4"), 0.1 * sparkle(0.8, 10), 0.3 * thump(73))
    return reverb(mix(0.8 * call, 0.8 * band, 0.55 * drums, at(1.52, shine)), 1.4, 0.22)
