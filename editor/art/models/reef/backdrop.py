"""Banks for beyond the walls, and thickets that break up their repeats."""

from models.kit import Model, Shape, join, model

from .corals import anemone, bubbles, melon, plates, sponges, staghorn
from .plants import tuft
from .stone import planted, rock


def _heap(colour: str, low_moss: str, high_moss: str, seed: int) -> Shape:
    return join(
        rock(9, 0.5, 8.5, colour, seed, low_moss, 0.9),
        rock(4.6, 1.9, 4.2, colour, seed + 1, high_moss).move(-1.2, 0, -1.2),
        rock(3.2, 1.2, 3, colour, seed + 2, high_moss).move(2, 0, 0.6),
        rock(2, 1.0, 1.9, "dark_stone", seed + 3).move(-1.6, 0, 2.2),
    )


@model()
def coral_bank(m: Model) -> None:
    m.add(
        planted(
            _heap("dark_stone", "teal", "verdigris", 30),
            (plates(2.4, "blue", "ghost_blue"), -1.5, -1.3),
            (sponges(2, "yellow", 4, 7), 2.1, 0.5),
            (melon(1.3, "ghost_violet"), 0.4, 2.8),
            (melon(0.8, "rose"), 1.4, 2.9),
            (bubbles(1.9, "rose"), 2.0, -2.3),
            (bubbles(1.6, "lime"), -3.1, 1.1),
        )
    )


@model()
def rock_bank(m: Model) -> None:
    m.add(
        planted(
            _heap("ebony", "dark_leaf", "teal", 40),
            (sponges(1.8, "teal", 3, 7), 2.1, 0.5),
            (melon(1.4, "plum"), -1.2, -1.0),
            (bubbles(1.2, "verdigris", 4), 0.5, 2.8),
        )
    )


@model()
def pink_thicket(m: Model) -> None:
    m.add(
        staghorn(1.5, "rose", "eye_white", 4),
        sponges(0.8, "sky", 3, sides=6).move(0.6, 0, 0.35),
        tuft(0.9, ("lime", "leaf"), 4).move(-0.5, 0, 0.3),
    )


@model()
def amber_thicket(m: Model) -> None:
    m.add(
        anemone(1.4, "ghost_amber", "eye_white", 9),
        bubbles(0.9, "ghost_violet", 4).move(-0.65, 0, 0.3),
        tuft(0.9, ("lime", "leaf"), 4).move(0.55, 0, -0.2),
    )


@model()
def glowing_thicket(m: Model) -> None:
    m.add(staghorn(1.4, "blue", "ectoplasm", 4), bubbles(0.7, "lamp_rose", 3).move(0.55, 0, 0.4))
