"""Wide patches of the sea floor: meadows, shell beds and the shade around an obstacle's foot."""

import math
import random
from collections.abc import Iterator

from models.dungeon.overlay import LIFT, washed
from models.kit import Model, Shape, join, model, patch, sheet

from .corals import GOLDEN_ANGLE, starfish
from .hollow import turned
from .stone import pebble


def _drift(count: int, length: float, width: float) -> Iterator[tuple[float, float, float]]:
    """Spots in a bent oval that thins towards its edge: x, z, and how far out from 0 to 1."""
    for n in range(count):
        out, angle = (n / count) ** 0.7, math.radians(GOLDEN_ANGLE * n)
        x = out * math.cos(angle) * length
        yield x, out * math.sin(angle) * width + 0.35 * math.sin(x * 1.3), out


def _meadow(colours: tuple[str, ...]) -> Shape:
    """Blades have one side, so they all lie back from the camera, as if combed by a current."""
    chance = random.Random(3)

    def blade(x: float, z: float, out: float) -> Shape:
        curl = chance.uniform(0.05, 0.3)
        outline = [(-0.035, 0), (0.035, 0), (0.075 + curl * 0.3, 0.55), (curl, 1), (curl * 0.3 - 0.075, 0.55)]
        leaf = patch(outline, chance.choice(colours)).scale(chance.uniform(0.75, 1.1) * (1.05 - 0.5 * out))
        return leaf.rotate(x=-chance.uniform(20, 45), y=chance.uniform(-50, 30)).move(x, 0, z)

    return join(blade(*spot) for spot in _drift(130, 2.1, 0.85)).material("swaying")


@model()
def meadow(m: Model) -> None:
    m.add(_meadow(("leaf", "leaf", "lime", "velvet_green")))


@model()
def dark_meadow(m: Model) -> None:
    m.add(_meadow(("velvet_green", "dark_leaf", "verdigris", "leaf")))


def _scallop(colour: str) -> Shape:
    def surface(u: float, v: float) -> tuple[float, float, float]:
        angle, rib = math.radians(130 * u - 65), round(u * 6) % 2
        reach = v * (0.3 + 0.03 * rib)
        return reach * math.sin(angle), 0.07 - v * (0.06 - 0.04 * rib), 0.15 - reach * math.cos(angle)

    return sheet(surface, 6, 1, colour, two_sided=False).shade(0.1)


@model()
def shell_bed(m: Model) -> None:
    """Small and dull, unlike the shell that restores a life."""
    m.occlusion = 0
    chance = random.Random(5)
    for n, (x, z, out) in enumerate(_drift(44, 1.7, 0.7)):
        if n % 3:
            thing = _scallop(chance.choice(("cream", "cream", "pine", "linen", "verdigris")))
        else:
            thing = pebble(0.2, chance.choice(("stone", "sandstone", "driftwood")), n)
        m.add(thing.scale(1.15 - 0.65 * out).rotate(y=chance.uniform(0, 360)).move(x, 0, z))
    m.add(starfish(0.45, "teal").scale(1, 0.7, 1).move(1.3, 0, -0.3))


def _shade(ground: str) -> Shape:
    disc = turned([(2.0, 0.002), (1.45, LIFT), (0.9, LIFT), (0, LIFT)], "sandstone", 14)
    return washed(disc, ground, lambda x, z: (0, -min(((2.0 - math.hypot(x, z)) / 1.1) ** 2, 1)))


@model()
def sand_shade(m: Model) -> None:
    m.add(_shade("sand"))


@model()
def silt_shade(m: Model) -> None:
    m.add(_shade("silt"))
