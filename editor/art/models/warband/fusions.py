"""The fused spells that whirl or fall. Each has the size and origin of the spell that it grows from."""

import math

from models.dungeon.gems import faceted
from models.kit import Model, Point, Shape, ellipsoid, extrude, join, model, torus
from models.reef.hollow import sleeve, turned

from .forms import crystal, lick, on_dome, spike
from .spells import CENTRE, updraught

ZIGZAG = [(-0.14, 0), (0.14, 0), (0.03, 0.36), (0.27, 0.3), (-0.06, 1), (0.0, 0.54), (-0.26, 0.6)]


def _bolt(length: float, colour: str) -> Shape:
    """Points up from the origin, and faces +Z."""
    return extrude(ZIGZAG, 0.12, colour, bevel=0).scale(length).flat()


def _all_round(radius: float) -> list[Point]:
    """An icosahedron's corners, so that a tumbling ball looks the same from every side."""
    half = [on_dome((radius,) * 3, *place) for place in ((90, 0), *((26.6, 72 * n) for n in range(5)))]
    return [*half, *((-x, -y, -z) for x, y, z in half)]


@model()
def thunderwheel(m: Model) -> None:
    m.occlusion = 0
    spoke = sleeve([(0, 0, 0.05), (0, 0, 0.28)], [0.04, 0.03], "china", 4).shade(0.2)
    m.add(
        torus(0.29, 0.06, "blue", segments=12, sides=4).shade(0.25),
        spoke.ring(6),
        turned([(0, -0.08), (0.13, 0), (0.1, 0.05)], "china", 6).shade(0.2),
    )
    tooth = _bolt(0.4, "flame").scale(1.15, 1, 1).rotate(x=90).rotate(y=-28).move(z=0.29)
    hub = turned([(0.1, 0.05), (0, 0.15)], "ghost_blue", 6).flat()
    charge = torus(0.29, 0.025, "ghost_blue", (0, 0.055, 0), 12, 3)
    m.part("Gem", CENTRE, join(tooth.ring(6), hub, charge).shade(0.3))
    m.warp(lambda x, y, z: (x * 0.86, y, z * 0.86))


@model()
def fire_devil(m: Model) -> None:
    m.occlusion = 0
    for n, colour in enumerate(("ember", "flame", "ember")):
        path = updraught(0, 1.9, n * math.tau / 3, 1.4)
        m.add(sleeve(path, [0.04, 0.09, 0.12, 0.12, 0], colour, 3).shade(-0.15 * n))
        for x, y, z in path[8:16:2]:
            m.add(lick((x, y, z), (x * 1.3, y * 1.32 + 0.1, z * 1.3), 0.06 + 0.05 * y, colour, 3))
    m.part("Gem", CENTRE, lick((0, 0.1, 0), (0.05, 2.1, 0), 0.2, "flame", 5).shade(0.4))
    m.add(lick((0.1, 0, 0), (0.45, 0.45, 0.15), 0.12, "ember", 3).ring(5))


@model()
def thunderhead(m: Model) -> None:
    """The bolts splay outwards, or the cloud would hide them from above."""
    m.occlusion = 0.5
    skirt = ellipsoid((0.33, 0.23, 0.3), "dark_stone", (0, 1.72, 0.56), 7).shade(0.1)
    billow = ellipsoid((0.32, 0.28, 0.3), "stone", (0, 1.95, 0.3), 7).shade(0.1)
    m.add(skirt.ring(6), billow.ring(3).rotate(y=30), ellipsoid(0.24, "marble", (0, 2.12, 0), 7))
    rain = spike((0, 1.3, 0.55), (0.1, 0.55, 0.6), 0.035, "sky", 3) + spike(
        (0.2, 0.9, 0.25), (0.28, 0.2, 0.3), 0.035, "sky", 3
    )
    m.add(rain.ring(3).rotate(y=60).shade(0.3))
    strike = _bolt(1.7, "flame").scale(0.65, 1, 0.6).rotate(x=160).move(0, 1.62, 0.42)
    crackle = _bolt(0.62, "flame").rotate(x=108).move(0, 2.14, 0.4)
    m.part("Gem", CENTRE, (strike.ring(3) + crackle.ring(3).rotate(y=90)).shade(0.4))


@model()
def hailstone(m: Model) -> None:
    m.occlusion = 0
    core = ellipsoid(0.4, "ghost_blue", segments=7).jitter(0.06, 3)
    m.part("Gem", CENTRE, faceted(core))
    for n, tip in enumerate(_all_round(0.6)):
        shard = crystal(CENTRE, tip, 0.17, ("china", "sky", "china")[n % 3])
        m.add(shard.scale(1 - 0.07 * (n % 3)).shade(0.2))


@model()
def daystar(m: Model) -> None:
    m.occlusion = 0
    m.part("Gem", CENTRE, ellipsoid(0.37, "flame", segments=10).shade(0.5))
    ray = lick((0, 0.28, 0), (0, 0.64, 0), 0.13, "flame").shade(-0.3)
    flare = lick((0, 0.3, 0), (0, 0.56, 0), 0.1, "ember", 3).shade(0.5)
    m.add(*(ray.aim(tip) + flare.aim(tip).rotate(y=36) for tip in _all_round(1)))
