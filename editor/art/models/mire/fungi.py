"""Mushrooms, and the stump that they feed on."""

import math

from models.courtyard.runes import laid
from models.kit import Model, Point, Shape, circle, join, loft, model, patch, spline
from models.reef.hollow import sleeve, turned

from .footings import bank, boulders, solid
from .plants import blot, hanging_moss, moss, tuft

GLOW, BARK = "lamp_green", "walnut"


def glowcap(size: float) -> Shape:
    """A bell with a glowing hem. A cap that glowed all over would be taken for a crystal."""
    stalk = turned([(0.06, 0), (0.04, 0.3)], "lavender", 3).shade(-0.2)
    cap = turned([(0.2, 0.26), (0.13, 0.37), (0, 0.43)], "plum", 8).shade(0.05)
    hem = turned([(0.225, 0.235), (0.195, 0.27)], GLOW, 8).shade(-1)
    return join(stalk, cap, hem).scale(size)


def _giant(radius: float, height: float, lean: float, spots: int) -> Shape:
    spine = [(0, 0.1, 0), (lean * 0.15, height * 0.3, 0), (lean * 0.5, height * 0.7, 0), (lean, height, 0)]
    stalk = sleeve(spine, [radius * k for k in (0.46, 0.42, 0.26, 0.28)], "lavender", 7)
    dome = turned([(0.97, 0.02), (0.94, 0.16), (0.74, 0.4), (0.4, 0.56), (0, 0.61)], "velvet_purple", 12)
    # The gills reach past the cap, or the camera would never see them glow.
    gills = turned([(0.25, -0.12), (1.04, -0.04), (0.95, 0.06)], GLOW, 12).shade(-0.3)
    cap = dome.shade(0.05) + gills
    for n in range(spots):
        tilt, out, up, size = ((22, 0.5, 0.535, 0.11), (49, 0.85, 0.29, 0.1))[n % 2]
        spot = turned([(size * (1.25 - 0.2 * (n % 3)), -0.015), (0, 0.05)], "ectoplasm", 6).shade(-0.6)
        cap += spot.rotate(x=tilt).move(0, up, out).rotate(y=360 * n / spots)
    return stalk + cap.scale(radius).rotate(z=-lean * 30).move(lean, height, 0)


@model()
def giant_mushrooms(m: Model) -> None:
    m.occlusion = 0.5
    m.add(
        bank(2.4, 0.5, "dark_leaf", 1).shade(-0.15),
        boulders(2.4, 0.6, "dark_stone", 3).shade(0.1),
        _giant(0.95, 1.85, 0.22, 8).rotate(y=130).move(-0.1, 0, -0.1),
        _giant(0.6, 1.2, 0.3, 6).rotate(y=-35).move(0.42, 0, 0.42),
        _giant(0.42, 0.95, 0.25, 4).rotate(y=-130).move(-0.55, 0, 0.6),
    )
    solid(m, 2.4, 2.4)
    m.light((0, 1.2, 0), "#b070ff", 5, 1.0)


@model()
def glowcaps(m: Model) -> None:
    m.occlusion = 0
    m.add(moss(0.8, 7).move(0.1, 0.03, 0.1), tuft(0.4, 5, "dark_leaf", 2).move(-0.6, 0, -0.4))
    places = ((0, 0, 1.45), (0.42, 0.35, 0.8), (-0.42, 0.3, 1.0), (0.5, -0.3, 0.65))
    for n, (x, z, size) in enumerate(places):
        m.add(glowcap(size).crooked(14, n).move(x, 0.02, z))


def _hollow_trunk() -> Shape:
    """Ridged bark that ends in splinters."""
    splinters = (0.45, 0.05, 0.2, -0.1, 0.0, -0.25, -0.1, -0.3, 0.15, -0.05, 0.35, 0.1, 0.6, 0.15, 0.3, 0.0)

    def ring(radius: float, y: float, jagged: float) -> list[Point]:
        spokes = enumerate(circle(radius, len(splinters)))
        return [
            (x * k, y + splinters[n] * jagged, z * k) for n, (x, z) in spokes for k in [1 - 0.13 * (n % 2)]
        ]

    outside = [ring(1.25, 0.1, 0), ring(0.98, 0.6, 0), ring(0.92, 1.1, 0.3), ring(0.98, 1.55, 1)]
    inside = [ring(0.7, 1.56, 0.8), ring(0.6, 1.0, 0)]
    # Pale, to stand out from the peat as the crypts' copper does.
    splintered = loft([ring(0.98, 1.56, 1), ring(0.84, 1.68, 0.9), ring(0.7, 1.57, 0.8)], "pine", caps=False)
    bark = loft([*outside, *inside], BARK, caps=False).smooth(40).shade(-0.15)
    return bark + (splintered + splintered.inside_out()).smooth(60).shade(-0.15)


@model()
def great_stump(m: Model) -> None:
    """A willow's hollow stump. Its four great roots reach the corners of its collider."""
    m.occlusion = 0.6
    root = sleeve(
        [(0.6, 0.95, 0), (1.05, 0.55, 0.08), (1.5, 0.32, -0.06), (1.85, 0, 0.05)],
        [0.34, 0.36, 0.28, 0.14],
        BARK,
        5,
    )
    shelf = turned([(0.1, -0.1), (0.34, 0), (0.28, 0.07), (0, 0.11)], "lavender", 8)
    shelf += turned([(0.37, -0.02), (0.33, 0.02)], GLOW, 8).shade(-1)
    m.add(
        bank(2.8, 0.4, "dark_leaf", 4).shade(-0.1),
        boulders(2.7, 0.42, "dark_stone", 14).shade(0.05),
        _hollow_trunk(),
        root.rotate(y=45).ring(4).shade(-0.2),
        laid(patch(circle(0.72, 10), GLOW), 1.15).shade(-1),
        laid(patch(blot(0.42, 1), "leaf"), 1.17).shade(-0.2),
    )
    for yaw, y, size in ((0, 0.8, 1), (22, 1.05, 0.7), (185, 0.75, 1.05), (165, 1.05, 0.7), (265, 0.9, 0.85)):
        m.add(shelf.scale(size).move(0, y, 0.98).rotate(y=yaw))
    for yaw, size in ((35, 1), (130, 0.9), (225, 0.8)):
        path = spline([(0.8, 0, 0), (1.0, 0.9, 0.1), (1.3, 1.35, 0), (1.7, 1.15, -0.2)], 2)
        strands = (hanging_moss(0.8 + 0.15 * math.sin(k * 2)).at(point) for k, point in enumerate(path[4:]))
        bough = join(sleeve(path, [0.19, 0.12, 0.08, 0.02], BARK, 4).shade(-0.3), strands)
        m.add(bough.scale(size, about=(0.8, 0, 0)).move(y=1.35).rotate(y=yaw))
    solid(m, 2.8, 2.8)
