"""The reef round the playfield. A wall is 7 m long, with its foot along z=0 and its bulk towards -Z."""

import random
from collections.abc import Sequence

from models.kit import Model, Shape, join, model

from .corals import anemone, barnacles, bubbles, melon, plates, rosette, sponges, staghorn, starfish, urchin
from .stone import pebble, planted, rock

LENGTH = 7.0
# Each is the rocks' colour and what grows over them.
Coats = Sequence[tuple[str, str]]
SUNLIT: Coats = (
    ("stone", "teal"),
    ("stone", "lavender"),
    ("dark_stone", "verdigris"),
    ("stone", "teal"),
    ("dark_stone", ""),
)
SUNLIT_BACK: Coats = (("dark_stone", "teal"), ("dark_stone", "velvet_green"), ("dark_stone", "teal"))
DEEP: Coats = (
    ("dark_stone", "velvet_green"),
    ("dark_stone", "teal"),
    ("ebony", "teal"),
    ("dark_stone", ""),
    ("dark_stone", "dark_leaf"),
)
DEEP_BACK: Coats = (("ebony", "dark_leaf"), ("ebony", "teal"), ("ebony", "velvet_green"))


def course(coats: Coats, heights: tuple[float, float], depth: float, front: float, seed: int) -> Shape:
    """Rocks of very uneven widths, so that the row does not look like paving."""
    chance = random.Random(seed)
    shares = chance.sample([0.55, 1.5, 1.0, 0.7, 1.25][-len(coats) :], len(coats))
    rocks, left = [], -LENGTH / 2
    for n, ((colour, moss), share) in enumerate(zip(coats, shares, strict=True)):
        width, deep = LENGTH * share / sum(shares), depth * (0.65 + 0.35 * share)
        block = rock(width * 1.3, chance.uniform(*heights), deep, colour, seed * 10 + n, moss, 0.78)
        rocks.append(block.move(left + width / 2, 0, front - deep / 2 - chance.uniform(0, 0.2)))
        left += width
    return join(rocks)


def _scree(seed: int) -> Shape:
    chance = random.Random(seed)
    return join(
        pebble(chance.uniform(0.16, 0.36), ("stone", "dark_stone")[n % 2], n).move(
            chance.uniform(-3.4, 3.4), 0, -0.1
        )
        for n in range(5)
    )


def ledges(front: Coats, back: Coats, seed: int) -> Shape:
    return (
        _scree(seed)
        + course(front, (0.45, 1.05), 1.8, 0.05, seed)
        + course(back, (1.2, 1.8), 2.6, -1.1, seed + 1)
    )


@model()
def antler_wall(m: Model) -> None:
    m.add(
        planted(
            ledges(SUNLIT, SUNLIT_BACK, 1),
            (staghorn(2.5, "tongue", "china", 6), -2.1, -2.2),
            (sponges(1.5, "yellow", 4), 0.4, -2.3),
            (plates(2.4, "velvet_purple", "ghost_pink"), 2.4, -2.1),
            (melon(1.15, "lime"), -0.9, -0.85),
            (bubbles(1.4, "sky"), 1.4, -0.8),
            (starfish(1.0, "ghost_amber"), -2.7, -0.7),
            (rosette(0.7, "ghost_pink", "yellow"), 2.9, -0.6),
            (rosette(0.55, "ghost_pink", "yellow"), 0.2, -0.55),
        )
    )


@model()
def anemone_wall(m: Model) -> None:
    m.add(
        planted(
            ledges(SUNLIT, SUNLIT_BACK, 3),
            (plates(2.5, "orange", "flame", seed=2), -2.2, -2.2),
            (anemone(2.5, "rose", "eye_white"), 0.2, -2.1),
            (sponges(1.6, "ghost_violet", 5, 3), 2.4, -2.3),
            (bubbles(1.45, "lime"), -1.1, -0.85),
            (melon(1.1, "tongue"), 1.6, -0.8),
            (urchin(1.1, "plum"), 2.8, -0.7),
            (rosette(0.7, "yellow", "orange"), -2.7, -0.6),
        )
    )


@model()
def sponge_wall(m: Model) -> None:
    m.add(
        planted(
            ledges(SUNLIT, SUNLIT_BACK, 5),
            (sponges(1.7, "orange", 5, 5), -2.4, -2.2),
            (melon(1.6, "ghost_pink"), -0.3, -2.3),
            (staghorn(2.4, "yellow", "eye_white", 5, 2), 2.1, -2.2),
            (plates(1.6, "blue", "ghost_blue", 2), 0.8, -0.9),
            (sponges(1.05, "lime", 3), -1.3, -0.7),
            (starfish(0.75, "rose", 20), 2.7, -0.7),
        )
    )


@model()
def low_wall(m: Model) -> None:
    m.add(
        planted(
            course(SUNLIT, (0.22, 0.32), 1.5, 0.12, 7),
            (melon(0.7, "tongue"), -2.6, -0.65),
            (bubbles(0.75, "lime"), -0.6, -0.7),
            (plates(0.95, "velvet_purple", "ghost_pink", 2), 1.2, -0.85),
            (starfish(0.7, "yellow"), 2.7, -0.55),
            (rosette(0.55, "ghost_pink", "yellow"), -1.6, -0.55),
            (rosette(0.45, "ghost_blue", "yellow"), 0.2, -0.6),
            (rosette(0.4, "yellow", "orange"), 2.0, -0.9),
        )
    )


@model()
def glowing_wall(m: Model) -> None:
    m.add(
        planted(
            ledges(DEEP, DEEP_BACK, 9),
            (anemone(2.2, "teal", "ectoplasm", 10), -2.0, -2.0),
            (sponges(1.5, "blue", 4, 1), 2.2, -2.2),
            (bubbles(1.2, "lamp_green"), 0.6, -0.8),
            (urchin(0.95, "plum"), -1.0, -0.8),
            (melon(1.2, "blue"), 0.1, -2.3),
            (barnacles(0.7), 2.6, -0.7),
        )
    )


@model()
def barnacle_wall(m: Model) -> None:
    m.add(
        planted(
            ledges(DEEP, DEEP_BACK, 11),
            (plates(2.0, "teal", "ghost_mint"), 2.0, -2.1),
            (sponges(1.5, "velvet_purple", 4, 4), -2.2, -2.2),
            (barnacles(0.8), -0.9, -0.8),
            (melon(1.1, "ghost_violet"), -0.2, -2.2),
            (starfish(1.0, "ghost_amber"), 1.0, -0.7),
            (rosette(0.5, "ghost_blue", "ectoplasm"), -2.7, -0.6),
            (rosette(0.4, "ghost_blue", "ectoplasm"), 2.8, -0.55),
        )
    )


@model()
def low_deep_wall(m: Model) -> None:
    m.add(
        planted(
            course(DEEP, (0.28, 0.4), 1.5, 0.12, 13),
            (barnacles(0.6), -2.4, -0.6),
            (melon(0.6, "velvet_purple"), -1.2, -0.75),
            (starfish(0.6, "rose"), 1.2, -0.7),
            (bubbles(0.65, "lamp_green", 4), 0.2, -0.7),
            (rosette(0.5, "ghost_blue", "ectoplasm"), 2.2, -0.55),
        )
    )
