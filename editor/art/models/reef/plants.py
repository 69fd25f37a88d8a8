"""Everything that sways."""

import math
import random

from models.kit import Model, Point, Shape, ellipsoid, join, model, sheet, tube

from .corals import GOLDEN_ANGLE


def blade(height: float, width: float, reach: float, colour: str, rows: int, wave: float = 0.0) -> Shape:
    """A ribbon that rises and leans towards +Z, so that its face shows from above."""

    def surface(u: float, v: float) -> Point:
        half = width / 2 * math.sin(math.pi * (0.06 + 0.94 * v) ** 1.25) ** 0.7 if v < 1 else 0
        ruffle = 1 + 0.16 * (-1) ** round(v * rows) * bool(wave)
        x = (2 * u - 1) * half * ruffle + wave * math.sin(v * 8) * v**0.5
        return x, height * math.sin(v * 1.25) / 0.95, reach * v * v - abs(2 * u - 1) * half * 0.45

    return sheet(surface, 2, rows, colour).shade(0.12)


def tuft(size: float, colours: tuple[str, ...], count: int = 6, seed: int = 0) -> Shape:
    chance = random.Random(seed)
    return join(
        blade(chance.uniform(0.6, 1), 0.24, chance.uniform(0.25, 0.55), colours[n % len(colours)], 3)
        .move(z=0.06)
        .rotate(y=GOLDEN_ANGLE * n)
        for n in range(count)
    ).scale(size)


def kelp_plant(height: float, colours: tuple[str, ...], count: int, seed: int) -> Shape:
    chance = random.Random(seed)
    fronds = []
    for n in range(count):
        tall = height * (1 - 0.5 * n / count)
        frond = blade(tall, 0.56, chance.uniform(0.6, 1.3), colours[n % len(colours)], 9, 0.17)
        fronds.append(frond.move(z=0.12 + 0.06 * n).rotate(y=GOLDEN_ANGLE * n))
    floats = ellipsoid(0.14, "ghost_lime", (0, height * 0.22, 0.3), 5).ring(3)
    return join(fronds, floats).material("swaying")


@model()
def kelp(m: Model) -> None:
    m.add(kelp_plant(3.4, ("leaf", "lime", "velvet_green"), 7, 1))


@model()
def dark_kelp(m: Model) -> None:
    m.add(kelp_plant(4.2, ("velvet_green", "dark_leaf", "leaf", "bottle_green"), 8, 2))


@model()
def sea_grass(m: Model) -> None:
    greens = ("leaf", "lime", "verdigris")
    clumps = (
        tuft(0.95, greens, 6),
        tuft(0.65, greens, 4, 1).move(0.55, 0, 0.25),
        tuft(0.55, greens, 4, 2).move(-0.45, 0, 0.35),
    )
    m.add(join(clumps).material("swaying"))


def _fan(colour: str, vein: str) -> Shape:
    def surface(u: float, v: float) -> Point:
        angle = math.radians(150 * u - 75)
        radius = v * (1.55 - 0.5 * (2 * u - 1) ** 2 + 0.22 * abs(math.sin(u * 5 * math.pi)))
        y = 0.3 + radius * math.cos(angle)
        return radius * math.sin(angle), y * 0.92, -0.2 * y * y + 0.09 * v * math.cos(u * 10 * math.pi)

    veins = [
        tube([surface((n + 0.5) / 5, v) for v in (0, 0.35, 0.65, 0.92)], [0.06, 0.04, 0.02], vein, 3).move(
            z=0.03
        )
        for n in range(5)
    ]
    stem = tube([(0, 0, 0), (0, 0.35, 0)], [0.12, 0.08], vein, 4)
    return join(sheet(surface, 20, 3, colour), veins, stem).smooth().material("swaying")


@model()
def pink_fan(m: Model) -> None:
    m.add(_fan("tongue", "ghost_pink"))


@model()
def violet_fan(m: Model) -> None:
    m.add(_fan("velvet_purple", "ghost_violet"))
