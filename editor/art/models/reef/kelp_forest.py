"""The kelp forest's walls, obstacles and litter."""

import random

from models.kit import Model, Shape, box, ellipsoid, join, model, tube

from .corals import GOLDEN_ANGLE, barnacles, bubbles, melon, plates, rosette, sponges, starfish, urchin
from .litter import strewn
from .obstacles import add_obstacle, plinth
from .plants import blade, kelp_plant, tuft
from .stone import pebble, planted, rock
from .walls import Coats, course, ledges

MOSSY: Coats = (
    ("stone", "leaf"),
    ("driftwood", "velvet_green"),
    ("dark_stone", "leaf"),
    ("stone", "dark_leaf"),
    ("driftwood", ""),
)
MOSSY_BACK: Coats = (("dark_stone", "dark_leaf"), ("dark_stone", "velvet_green"), ("dark_stone", "dark_leaf"))
GREENS = ("leaf", "lime", "velvet_green")
GOLDS = ("wicker", "lime", "yellow")


def _stalk(height: float, colours: tuple[str, ...], count: int, reach: float) -> Shape:
    """Giant kelp: blades wind up the stem, each from its own float."""
    blades = [
        (
            blade(0.8, 0.56, reach, colours[n % len(colours)], 6, 0.09)
            + ellipsoid(0.1, "ghost_amber", (0, 0.04, 0.1), 4)
        )
        .scale(1 - 0.25 * n / count)
        .move(0, (height - 0.6) * (n + 1) / count, 0.04)
        .rotate(y=GOLDEN_ANGLE * n)
        for n in range(count)
    ]
    return join(
        tube([(0, 0, 0), (0, height - 0.5, 0)], [0.11, 0.06], "wicker", 4).sliced(4), blades
    ).material("swaying")


@model()
def kelp_wall(m: Model) -> None:
    m.add(
        planted(
            ledges(MOSSY, MOSSY_BACK, 15),
            (_stalk(2.8, GOLDS, 11, 1.5), -2.3, -2.1),
            (kelp_plant(2.8, GREENS, 8, 3), 0.1, -2.3),
            (_stalk(2.4, GREENS, 10, 1.5), 2.4, -2.1),
            (sponges(1.1, "orange", 3), -0.9, -0.8),
            (tuft(1.5, GOLDS, 7), 1.2, -0.8),
            (starfish(0.85, "ghost_amber"), -2.7, -0.7),
            (rosette(0.55, "ghost_pink", "yellow"), 2.7, -0.6),
        )
    )


@model("Kelp Wall 2")
def kelp_wall_2(m: Model) -> None:
    m.add(
        planted(
            ledges(MOSSY, MOSSY_BACK, 17),
            (kelp_plant(2.9, GOLDS, 8, 4), -2.2, -2.2),
            (plates(2.0, "orange", "flame", seed=1), -0.1, -2.0),
            (_stalk(3.0, GREENS, 12, 1.6), 2.1, -2.2),
            (tuft(1.6, GREENS, 7, 2), -1.2, -0.8),
            (urchin(0.9, "velvet_purple"), 0.7, -0.7),
            (bubbles(1.1, "ghost_amber"), 2.5, -0.7),
            (rosette(0.5, "china", "yellow"), -2.7, -0.6),
        )
    )


@model()
def low_kelp_wall(m: Model) -> None:
    m.add(
        planted(
            course(MOSSY, (0.24, 0.36), 1.5, 0.12, 19),
            (tuft(0.6, GOLDS, 7).scale(1.7, 1, 1.7), -2.5, -0.7),
            (starfish(0.65, "ghost_amber"), -1.2, -0.65),
            (tuft(0.55, GOLDS, 7, 1).scale(1.7, 1, 1.7), 0.1, -0.8),
            (melon(0.6, "orange"), 1.3, -0.7),
            (rosette(0.45, "ghost_pink", "yellow"), 2.0, -0.5),
            (tuft(0.5, GREENS, 6, 2).scale(1.7, 1, 1.7), 2.8, -0.75),
        )
    )


@model()
def kelp_thicket(m: Model) -> None:
    m.add(
        _stalk(2.0, GOLDS, 7, 0.8),
        tuft(1.1, GREENS, 5).move(0.55, 0, 0.3).material("swaying"),
        bubbles(0.7, "ghost_amber", 4).move(-0.5, 0, 0.35),
    )


@model()
def kelp_column(m: Model) -> None:
    root = tube(
        [(0, 0.95, 0.05), (0.05, 0.68, 0.42), (-0.06, 0.42, 0.76), (0, 0, 0.95)], [0.16, 0.07], "wicker", 5
    )
    stalks = join(
        _stalk(height, colours, 7, 0.85).move(0, 0.6, 0.2).rotate(y=120 * n)
        for n, (height, colours) in enumerate(((2.5, GREENS), (1.9, GOLDS), (1.4, GREENS)))
    )
    add_obstacle(m, 2.0, plinth(2.0, 0.5, 27, "dark_leaf"), root.ring(6).jitter(0.07), stalks)


def _idol_head() -> Shape:
    """Stands on the origin, facing +Z."""
    eye = ellipsoid((0.17, 0.11, 0.06), "lamp_green", (0.29, 1.08, 0.5), 8)
    ear = box((0.2, 0.7, 0.3), "stone", (0.68, 0.9, 0), 0.07)
    carving = join(
        box((1.25, 1.6, 1.0), "stone", (0, 0.8, 0), 0.16),
        box((0.62, 0.2, 0.3), "stone", bevel=0.06).rotate(z=10).move(0.3, 1.3, 0.48).mirrored(),
        box((0.36, 0.6, 0.34), "stone", (0, 0.94, 0.56), 0.07).taper(0.5).shade(0.1),
        box((0.76, 0.3, 0.2), "stone", (0, 0.4, 0.52), 0.07),
        box((0.6, 0.08, 0.05), "black", (0, 0.4, 0.61), 0),
        (eye + ear).mirrored(),
    )
    return carving + rock(1.35, 0.3, 1.1, "dark_leaf", 2, "leaf").move(y=1.45)


@model()
def mossy_idol(m: Model) -> None:
    # It leans back, so that the camera sees its face.
    head = _idol_head().rotate(x=-30, z=5).move(0, 0.22, 0.3)
    growths = (
        (tuft(0.7, GOLDS, 5), -0.35, -0.75),
        (starfish(0.5, "ghost_amber"), 0.2, -0.5),
        (barnacles(0.42), 0.85, 0.45),
        (tuft(0.6, GREENS, 4, 1), -0.85, 0.4),
    )
    add_obstacle(m, 2.3, planted(plinth(2.3, 0.35, 29, "velvet_green") + head, *growths))


@model()
def fallen_fronds(m: Model) -> None:
    m.occlusion = 0
    chance = random.Random(2)
    fronds = [
        blade(chance.uniform(0.9, 1.4), 0.36, 0, colour, 7, 0.09)
        .rotate(x=-90)
        .scale(1, 0.12, 1)
        .move(0, 0.012 + 0.004 * n, 0.5)
        .shade(-0.15)
        for n, colour in enumerate(("wicker", "dark_leaf", "leaf", "wicker", "velvet_green"))
    ]
    m.add(strewn([*fronds, pebble(0.07, "stone", 1), pebble(0.06, "driftwood", 2)], 1.25, 6))
