"""The trench's walls, vents and glowing floor."""

import random

from models.kit import Model, Shape, cylinder, ellipsoid, join, lathe, model
from models.wasteland.contours import lobed, scaled, slope

from .corals import GOLDEN_ANGLE, anemone, barnacles, bubbles, plates, rosette, staghorn
from .hollow import sleeve, turned
from .litter import strewn
from .obstacles import add_obstacle, plinth
from .stone import planted
from .walls import Coats, ledges

BASALT: Coats = (
    ("ebony", "velvet_blue"),
    ("dark_stone", ""),
    ("ebony", "plum"),
    ("dark_stone", "velvet_blue"),
    ("ebony", ""),
)
BASALT_BACK: Coats = (("ebony", ""), ("ebony", "velvet_blue"), ("ebony", ""))


def _columns(height: float, count: int, seed: int) -> Shape:
    chance = random.Random(seed)
    return join(
        cylinder(
            0.42, height * (1 - 0.6 * n / count) + 0.6, "dark_stone", (0, -0.6, 0), segments=6, bevel=0.06
        )
        .flat()
        .shade(chance.uniform(-0.2, 0.1))
        .move(z=0.45 * n**0.5)
        .rotate(y=GOLDEN_ANGLE * n)
        for n in range(count)
    )


def _tube_worms(size: float, plume: str, count: int = 5) -> Shape:
    worm = sleeve([(0, 0, 0), (0, 0.4, 0.03), (0, 0.7, 0.14)], [0.07, 0.06], "linen", 4) + sleeve(
        [(0, 0.68, 0.13), (0, 0.8, 0.19), (0, 0.98, 0.3)], [0.05, 0.12, 0], plume, 4
    )
    return join(
        worm.scale(1 - 0.45 * n / count).move(z=0.09 * n**0.5).rotate(y=GOLDEN_ANGLE * n)
        for n in range(count)
    ).scale(size)


def _chimney(height: float, seed: int) -> Shape:
    """Crusted tiers round a hot throat."""
    tiers = [(0.36, 0), (0.27, 0.3), (0.32, 0.35), (0.2, 0.62), (0.25, 0.67), (0.16, 0.92)]
    stack = lathe(tiers, "dark_stone", segments=10, flutes=0.14).smooth(40)
    seams = join(turned([(r - 0.01, y), (r - 0.04, y + 0.06)], "ember", 10) for r, y in tiers[2:5:2])
    crust = turned([(0.16, 0.88), (0.22, 0.95), (0.14, 1.0)], "wicker", 8)
    throat = turned([(0.145, 0.995), (0.07, 1.0)], "ember", 8) + turned([(0.07, 1.0), (0, 1.01)], "flame", 8)
    return join(stack, seams, crust, throat).jitter(0.035, seed).scale(height)


@model()
def trench_wall(m: Model) -> None:
    m.add(
        planted(
            ledges(BASALT, BASALT_BACK, 21),
            (_columns(1.3, 6, 1), -2.0, -2.3),
            (staghorn(2.0, "velvet_blue", "ectoplasm", 5), 0.3, -2.1),
            (_chimney(1.5, 1), 2.4, -2.2),
            (_tube_worms(1.2, "lamp_rose"), 1.5, -0.8),
            (bubbles(0.9, "ectoplasm", 4), -0.9, -0.7),
            (rosette(0.5, "ghost_violet", "ectoplasm"), -2.7, -0.6),
        )
    )


@model("Trench Wall 2")
def trench_wall_2(m: Model) -> None:
    m.add(
        planted(
            ledges(BASALT, BASALT_BACK, 23),
            (_tube_worms(1.8, "ectoplasm", 7), -2.3, -2.1),
            (plates(1.9, "velvet_blue", "lamp_rose"), -0.2, -2.1),
            (_columns(1.5, 7, 2), 2.1, -2.4),
            (anemone(1.3, "plum", "lamp_rose", 8), -1.1, -0.8),
            (barnacles(0.7), 0.9, -0.7),
            (rosette(0.55, "ghost_blue", "ectoplasm"), 2.6, -0.6),
        )
    )


@model()
def smoker(m: Model) -> None:
    vent = planted(
        plinth(2.1, 0.35, 33, "ebony"),
        (_chimney(1.75, 2), -0.05, -0.15),
        (_chimney(0.9, 3), 0.58, 0.3),
        (_tube_worms(0.8, "lamp_rose"), -0.55, 0.5),
    )
    puffs = join(
        ellipsoid(size, "dark_stone", (x, y, z), 7).shade(0.15)
        for size, x, y, z in ((0.13, -0.03, 2.3, -0.25), (0.2, 0.1, 2.55, -0.38), (0.27, -0.08, 2.8, -0.55))
    )
    add_obstacle(m, 2.1, vent, puffs.material("swaying"))
    m.light((0, 2.4, 0.3), "#ff8a3c", 4.5, 0.8)


def _mat(radius: float, colour: str, seed: int) -> Shape:
    plan = lobed(radius, 20, seed, 0.2)
    film = slope(colour, (plan, 0.01, 0.1), (scaled(plan, 0.7), 0.03, 0.45), (scaled(plan, 0.01), 0.03, 0.6))
    dots = [
        turned([(radius * (0.2 - 0.01 * n), 0.025), (0, 0.048)], "ectoplasm", 5)
        for n in range(round(radius * 18))
    ]
    return film + strewn(dots, radius * 0.75, seed)


@model()
def glow_mats(m: Model) -> None:
    m.occlusion = 0
    sizes = ((0.6, "teal"), (0.42, "blue"), (0.34, "teal"), (0.26, "blue"), (0.2, "teal"))
    m.add(
        strewn([_mat(radius, colour, n) for n, (radius, colour) in enumerate(sizes)], 2.0, 7).scale(
            0.9, 1, 0.9
        )
    )
