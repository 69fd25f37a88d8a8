"""A text notation for melodies and accompaniments. docs/audio.md describes it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

DYNAMICS = {"pp": 44, "p": 58, "mp": 72, "mf": 86, "f": 100, "ff": 114}
ACCENT = 9
STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "6": (0, 4, 7, 9),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "aug": (0, 4, 8),
}
# General MIDI percussion keys.
DRUMS = {
    "kick": 36,
    "rim": 37,
    "snare": 38,
    "hat": 42,
    "pedal": 44,
    "floor": 43,
    "tom": 47,
    "crash": 49,
    "splash": 55,
    "cowbell": 56,
    "slap": 58,
    "bongo": 60,
    "conga": 63,
    "tumba": 64,
    "timbale": 65,
    "shaker": 70,
    "guiro": 73,
    "clave": 75,
    "tick": 76,
    "tock": 77,
    "triangle": 81,
    "castanet": 85,
}
TOKEN = re.compile(r"(?P<pitches>[\w#+]+)(?::(?P<value>[1-9]\d*)(?P<dot>\.?))?(?P<marks>['>~]*)")


@dataclass(frozen=True)
class Note:
    beat: Fraction
    beats: Fraction
    key: int
    velocity: int


# Turns a pitch word that starts on a given beat into MIDI keys.
Speller = Callable[[str, Fraction], list[int]]


def key_of(name: str) -> int:
    if name in DRUMS:
        return DRUMS[name]
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a pitch or a drum")
    return STEPS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def hertz_of(key: float) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def bars_of(text: str) -> list[str]:
    return [bar.strip() for bar in re.split(r"[|\n]", text) if bar.strip()]


def opening(text: str, bars: int) -> str:
    """The first bars of a tune or of its chords, for another score to quote."""
    return " | ".join(bars_of(text)[:bars])


def throughout(dynamic: str, text: str) -> str:
    """A tune at one dynamic, in place of those that it was written with."""
    return " | ".join(
        " ".join([dynamic, *(word for word in bar.split() if word not in DYNAMICS)]) for bar in bars_of(text)
    )


def parse(text: str, meter: int | None, spell: Speller = lambda word, _: [key_of(word)]) -> list[Note]:
    """Read a line of music. Unless `meter` is None, every bar must hold that many beats."""
    notes: list[Note] = []
    tied: dict[int, Note] = {}
    beat, length, velocity = Fraction(0), Fraction(1), DYNAMICS["mf"]
    for bar in bars_of(text):
        bar_start = beat
        for word in bar.split():
            if word in DYNAMICS:
                velocity = DYNAMICS[word]
                continue
            token = TOKEN.fullmatch(word)
            if not token:
                raise ValueError(f"cannot read {word!r} in bar {bar!r}")
            if token["value"]:
                length = Fraction(6 if token["dot"] else 4, int(token["value"]))
            marks = token["marks"]
            keys = [key for name in token["pitches"].split("+") if name != "r" for key in spell(name, beat)]
            for key in keys:
                note = tied.pop(
                    key, Note(beat, Fraction(0), key, min(127, velocity + ACCENT * (">" in marks)))
                )
                note = replace(note, beats=note.beats + (length * Fraction(3, 5) if "'" in marks else length))
                if "~" in marks:
                    tied[key] = note
                else:
                    notes.append(note)
            if tied.keys() - set(keys):
                raise ValueError(f"a tie does not lead to the same pitch in bar {bar!r}")
            beat += length
        if meter and beat - bar_start != meter:
            raise ValueError(f"bar {bar!r} has {beat - bar_start} beats, not {meter}")
    if tied:
        raise ValueError("the line ends on a tie")
    return notes


def spell_chord(symbol: str, degree: str, lowest: int) -> list[int]:
    """`c` is the whole chord within the octave above `lowest`; 1, 3, 5, 8, 10 and 12 count from its root."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", symbol)
    if not match or match[3] not in QUALITIES:
        raise ValueError(f"{symbol!r} is not a chord")
    root = lowest + (STEPS[match[1]] + ACCIDENTALS[match[2]] - lowest) % 12
    intervals = QUALITIES[match[3]]
    if degree == "c":
        # Folding every chord into one octave keeps the voice leading smooth.
        return sorted(lowest + (root + interval - lowest) % 12 for interval in intervals)
    if degree not in ("1", "3", "5", "8", "10", "12"):
        raise ValueError(f"{degree!r} is not a chord degree")
    octave, step = divmod(int(degree) - 1, 7)
    return [root + 12 * octave + intervals[step // 2]]


@dataclass(frozen=True)
class Line:
    """Written-out notes."""

    text: str
    octave: int = 0
    dynamic: str = "mf"  # Until the text gives another.

    def notes(self, meter: int, harmony: list[str]) -> list[Note]:
        notes = parse(self._fill(len(harmony)), meter)
        return [replace(note, key=note.key + 12 * self.octave) for note in notes]

    def _fill(self, count: int) -> str:
        bars = bars_of(self.text)
        if not bars or count % len(bars):
            raise ValueError(f"{len(bars)} bars do not repeat evenly over {count}: {self.text!r}")
        return f"{self.dynamic} " + "|".join(bars * (count // len(bars)))


@dataclass(frozen=True)
class Figure(Line):
    """An accompaniment pattern of chord degrees that follows its section's harmony."""

    lowest: str = "C3"

    def notes(self, meter: int, harmony: list[str]) -> list[Note]:
        def spell(degree: str, beat: Fraction) -> list[int]:
            chords = harmony[beat // meter].split()
            symbol = chords[beat % meter * len(chords) // meter]
            return spell_chord(symbol, degree, key_of(self.lowest) + 12 * self.octave)

        return parse(self._fill(len(harmony)), meter, spell)
