"""'Eight Hands on the Rope', in E minor and 6/8: the squeezebox calls, and the crew hauls in G major."""

from audio.kit import instruments
from audio.kit.notation import Figure, Line
from audio.kit.score import Player, Score, Section
from audio.shell_shot.theme import GUITAR, SECOND_PAN

SQUEEZEBOX = Player(instruments.ACCORDION, 0, -0.1)
FIDDLE = Player(instruments.VIOLIN, -2.5, 0.3)
WHISTLE = Player(instruments.PICCOLO, -7, 0.2)
CREW = Player(instruments.CHOIR, -3.5)
BASS = Player(instruments.PLUCKED_BASS, -4)
BOOTS = Player(instruments.DRUM_KIT, -7)
BONES = Player(instruments.DRUM_KIT, -15, 0.35)
SHIPS_BELL = Player(instruments.TUBULAR_BELLS, -11, -0.3)

VERSE_CHORDS = "Em | Em | D | D | Em | C | Am B7 | Em"
VERSE = """
    f E4:4> E4:8 E4 F#4 G4 | B4:4> B4:8 B4:4 G4:8 | A4:4> F#4:8 D4 E4 F#4 | A4:4.> A4:8' r B4
    E5:4> B4:8 B4 A4 G4    | C5:4> G4:8 E4:4 G4:8 | A4:8> B4 C5 B4:4 D#4:8 | E4:4.> E4:8' r r
"""
CHORUS_CHORDS = "G | G | D | Bm | C | G | Am B7 | Em"
CHORUS = """
    f D5:4.> B4 | G4:8 A4 B4 D5:4> B4:8 | A4:4.> D5 | F#4:8 G4 A4 B4:4.>
    E5:4.> C5:4 E5:8 | D5:4> B4:8 G4:4 B4:8 | C5:8> B4 A4 B4:4 F#4:8 | E4:4.> E4:8' r B4
"""
HEAVE_HO = "r:2. | r | r | f D3+A3+D4:4.> D3+A3+D4:4 r:8 | r:2. | r | r | E3+B3+E4:4.> E3+B3+E4:4 r:8"

STAMP = "f kick+floor:4 mp tom:8 f kick+snare:4 mp tom:8 |"
TUMBLE = "f kick+floor:8 tom tom kick+snare floor floor |"
DECK: dict[Player, Line] = {
    BASS: Figure("f 1:4. 5:4 5:8'", lowest="E1"),
    GUITAR: Figure("r:8 c' c' r c' c'", lowest="G3"),
    BOOTS: Line(STAMP * 3 + TUMBLE),
}
HAULING: dict[Player, Line] = {
    **DECK,
    CREW: Line(CHORUS, -1),
    BOOTS: Line(STAMP.replace("kick", "kick+splash", 1) + STAMP * 6 + TUMBLE),
    BONES: Line("f castanet:8 mp castanet castanet f castanet mp castanet:16 castanet castanet:8"),
}
TWO_BELLS = Line("f E5:4. E5 |" + " r:2. |" * 7)

CALL = Section(VERSE_CHORDS, {**DECK, SQUEEZEBOX: Line(VERSE), CREW: Line(HEAVE_HO), SHIPS_BELL: TWO_BELLS})
HAUL = Section(CHORUS_CHORDS, {**HAULING, SQUEEZEBOX: Line(CHORUS), SECOND_PAN: Line(CHORUS)})
JIG = Section(
    VERSE_CHORDS,
    {
        **DECK,
        FIDDLE: Line(VERSE, 1),
        SECOND_PAN: Line(VERSE),
        SQUEEZEBOX: Figure("mp c:4' c:8' c:4' c:8'", lowest="B3"),
        CREW: Line(HEAVE_HO),
        BONES: HAULING[BONES],
    },
)
ALL_HANDS = Section(
    CHORUS_CHORDS,
    {
        **HAULING,
        SQUEEZEBOX: Line(CHORUS),
        WHISTLE: Line(CHORUS, 1),
        FIDDLE: Figure("mp 8:8 5 3 8 10 8 | 5 3 5 8 5 3", lowest="E4"),
    },
)

SCORE = Score(tempo=176, meter=3, hall=1.2, wet=0.18, sections=[CALL, HAUL, JIG, ALL_HANDS])
