"""The Ballroom's ceiling, with the arches that its pillars carry. It hangs from the middle of the room."""

import math

from models.house.carving import lozenge
from models.house.structure import IMPOST
from models.house.styles import HEIGHT
from models.kit import Model, Shape, arc, extrude, in_space, join, lathe, model, sheet, tube

from .ceilings import medallion, plaster_beam
from .flats import INSET, lining

PILLAR_X, PILLAR_Z = 2.2, -1.4
CHANDELIERS_Z = (-2.5, 2.0)
WALL = 5 - INSET


def _arch(left: float, right: float) -> Shape:
    middle, half = (left + right) / 2, (right - left) / 2
    spring = IMPOST - HEIGHT
    curve = [(middle + x * (half - 0.2), spring + y * 0.68) for x, y in arc(1, 0, 180, 8)]
    wall = extrude([(left, 0), (right, 0), (right, spring), *curve, (left, spring)], 0.44, "cream", bevel=0)
    edging = tube(in_space(curve, 0.22), 0.055, "gold", 4).smooth()
    keystone = lozenge(0.34, 0.36, "gold").move(middle, -0.2, 0.26)
    return wall.smooth(60) + (edging + keystone).mirrored("z")


def _swag(width: float) -> Shape:
    """Velvet looped along X, facing +Z, with a tassel at one end."""

    def cloth(u: float, v: float) -> tuple[float, float, float]:
        sag = math.sin(math.pi * u) ** 0.7
        return (u - 0.5) * width, (v - 1) * (0.1 + 0.42 * sag) - 0.08 * sag, 0.08 * (round(v * 3) % 2) * sag

    tassel = lathe([(0.09, -0.5), (0.03, -0.2), (0.1, -0.04)], "gold", segments=3).smooth()
    return sheet(cloth, 5, 3, "velvet_red", False).shade(0.1) + tassel.move(width / 2)


@model("Ballroom Ceiling")
def ballroom_ceiling(m: Model) -> None:
    arches = _arch(-PILLAR_X, PILLAR_X) + _arch(PILLAR_X, WALL).mirrored()
    sides = _swag(1.87).move(-4.675, -0.16, -4.6).row(6, (1.87, 0, 0)).rotate(y=90).ring(2)
    ends = _swag(1.84).move(-3.68, -0.16, -5.6).row(5, (1.84, 0, 0)).ring(2)
    m.occlusion = 0
    m.add(lining(10, 12, "ceiling/plaster"), plaster_beam(10).move(z=3).mirrored("z"))
    m.add(arches.move(z=PILLAR_Z), sides, ends)
    m.add(join(medallion(0.7, "velvet_blue").move(z=z) for z in CHANDELIERS_Z))
    m.light((0, -1.7, 2.4), "#ffc070", radius=10.5, intensity=1.5)
