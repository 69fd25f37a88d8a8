"""'Round and Round the Lamp', in B minor: a waltz whose tune trembles wherever it lands."""

from audio.kit import instruments, synths
from audio.kit.notation import Figure, Line, opening
from audio.kit.score import Player, Score, Section
from audio.kit.synths import PingPong, Synth
from audio.ricochet.theme import BASS, CELESTA, HARP, KICK

TEMPO = 176

FLUTE = Player(instruments.FLUTE, 0, 0.1)
VIOLINS = Player(instruments.STRINGS, -1.5, -0.2)
BELLS = Player(PingPong(Synth(synths.bell), 60 / TEMPO, 0.2), -2.5)
WINGS = Player(instruments.TREMOLO_STRINGS, -10, 0.35)
DUST = Player(PingPong(Synth(synths.pluck), 30 / TEMPO, 0.35), -9)
PIZZICATO = Player(instruments.PIZZICATO, -7, -0.3)
DRUMS = Player(instruments.DRUM_KIT, -13, 0.15)

FLUTTER_CHORDS = "Bm | Bm | Em | Em | C | F#7 | Bm | F#7"
FLUTTER = """
    f F#5:16 G5 F#5 G5 F#5:8 F5 F#5 B5 | D6:4.> C#6:8 B5:4 | G5:16 A5 G5 A5 G5:8 F#5 G5 B5 | E6:4.> D6:8 B5:4
    C6:16 D6 C6 D6 C6:8 G5 E5 G5       | A#5:4.> F#5:8 E5:4 | D5:16 E5 D5 E5 D5:8 F#5 B5 D6 | C#6:2> r:4
"""
SETTLING = opening(FLUTTER, 6) + "| D5:16 E5 D5 E5 D5:8 C#5 F#5 A#5 | B5:2> r:4"
SETTLING_CHORDS = opening(FLUTTER_CHORDS, 6) + "| Bm F#7 | Bm"
LAMP = (
    "f B4:2 D5:4 | G5:2> F#5:4 | E5:2 C#5:4 | A5:2> G5:4 | F#5:2 A5:4 | D6:2> B5:4 | G5:4 E5 C5 | C#5:2 r:4"
)

BRUSH = "mf pedal:4 shaker:16 shaker shaker:8 shaker:4 |"
WALTZING: dict[Player, Line] = {
    BASS: Figure("f 1:4. r:8 r:4 | 1:4. r:8 5:4'", lowest="E1"),
    KICK: Line("f B1:2."),
    PIZZICATO: Figure("r:4 c c", lowest="F#3"),
    DRUMS: Line("mf triangle:4 shaker shaker |" + BRUSH * 3),
}
WHIRLING: dict[Player, Line] = {
    **WALTZING,
    WINGS: Figure("c:2.", lowest="B3"),
    DRUMS: Line("mf splash:4 snare snare |" + "mp hat:4 snare:8 snare:16 snare snare:4 |" * 7),
}
SPIRAL = Figure("1:16 5 8 10 12 10 8 10 12 10 8 5", lowest="B3")

WAKING = Section(FLUTTER_CHORDS, {**WALTZING, FLUTE: Line(FLUTTER), WINGS: Figure("mp c:2.", lowest="B3")})
CIRCLING = Section(
    SETTLING_CHORDS,
    {
        **WALTZING,
        BELLS: Line(SETTLING),
        VIOLINS: Line("mp D4:2. | F#4 | E4 | G4 | G4:2 E4:4 | C#4:2 E4:4 | F#4:2 E4:4 | D4:2 r:4"),
        HARP: Figure("1:8 5 8 10 12 10", lowest="B2"),
    },
)
DAZZLED = Section("G | G | A | A7 | D | Bm | C | F#7", {**WHIRLING, VIOLINS: Line(LAMP), DUST: SPIRAL})
SWARMING = Section(
    FLUTTER_CHORDS,
    {
        **WHIRLING,
        FLUTE: Line(FLUTTER),
        CELESTA: Line(FLUTTER),
        VIOLINS: Line(
            "mf B4:2. | F#4:2 D4:4 | E4:2 G4:4 | B4:2. | C5:2 G4:4 | F#4:2 A#4:4 | B4:2. | A#4:2 r:4"
        ),
        DUST: SPIRAL,
    },
)

SCORE = Score(tempo=TEMPO, meter=3, hall=2.0, wet=0.22, sections=[WAKING, CIRCLING, DAZZLED, SWARMING])
