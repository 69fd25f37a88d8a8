"""Furniture that creeps about under its dust sheets."""

from collections.abc import Sequence

import numpy as np
from mathutils.bvhtree import BVHTree

from models.ghosts.ink import Canvas, Region, oval
from models.ghosts.sculpt import melt, sausage
from models.kit import Model, Point, Shape, box, ellipsoid, join, lathe, model, spline, torus, tube

from .emblems import glowing
from .joinery import drape


def _raised_arm(shoulder: Point, elbow: Point, wrist: Point, hip: Point) -> Shape:
    """Its fingers are hooked, and the sheet falls from it in pleats towards `hip`."""
    path = [shoulder, elbow, wrist]
    pleats = []
    for n, top in enumerate(spline(path, 6)[2:9]):
        foot = np.add(hip, (0.032 * n, 0.035 * n, 0.035 * (-1) ** n))
        middle = (foot + top) / 2 + (0.015, -0.03, 0)
        pleats.append(sausage([top, middle.tolist(), foot.tolist()], [0.06, 0.052, 0.036]))
    finger = sausage([(0, 0, 0), (0, 0.13, 0.05), (0, 0.13, 0.14), (0, 0.05, 0.19)], [0.05, 0.038, 0.022])
    hand = join(finger.rotate(y=spread * 0.5, z=-spread) for spread in (-44, 0, 44))
    return join(sausage(path, [0.1, 0.075, 0.068]), pleats, hand.at(wrist))


def _glee(cloth: Shape, y: float, size: float) -> Shape:
    """Two eye holes and a grin, drawn on the front of the cloth round height `y`."""
    (piece,) = cloth.pieces
    tree = BVHTree.FromPolygons(piece.points.tolist(), piece.faces)

    def surface(across: float, up: float, lift: float) -> Point:
        hit, *_ = tree.ray_cast((across, y + up, 2), (0, 0, -1))
        return hit.x, hit.y, hit.z + lift

    def canvas(side: int) -> Canvas:
        return Canvas(lambda x, up, lift: surface(side * x * size, up * size, lift))

    # Slanting brows and cheeks pushed up by the grin.
    hole = oval(0.42, 0.36, 0.33, 0.46).below(lambda x: 0.38 + 0.55 * x)
    hole = hole.above(lambda x: 0.1 - 1.3 * (x - 0.45) ** 2)
    grin = Region(-0.82, 0.82, lambda x: -0.78 + 1.05 * x * x, lambda x: -0.32 + 0.366 * x * x)
    right, left = canvas(1), canvas(-1)
    pupil = oval(0.36, 0.3, 0.09, 0.12)
    teeth = (
        right.fill(oval(x, -0.3, 0.12, 0.22) & grin, "eye_white", 2, 4) for x in (-0.42, -0.14, 0.14, 0.42)
    )
    return join(
        right.fill(hole, "pupil", 0) + left.fill(hole, "pupil", 0).inside_out(),
        right.fill(grin, "pupil", 0, 12),
        glowing(right.fill(pupil, "flame", 2, 5), left.fill(pupil, "flame", 2, 5).inside_out(), *teeth),
    )


def _tiptoe(path: Sequence[Point], colour: str) -> Shape:
    """A wooden leg, from the hip to the ankle, and a foot that points 0.2 m further down."""
    foot = tube([(0, 0.02, -0.02), (0, -0.09, 0.03), (0, -0.16, 0.06)], [0.05, 0.048, 0.055], colour, 8)
    toe = ellipsoid((0.065, 0.04, 0.09), colour, (0, -0.16, 0.1), 8)
    heel = ellipsoid(0.058, colour, (0, 0, -0.03), 8)
    return (tube(path, [0.065, 0.05, 0.032], colour, 8, 2) + join(foot, toe, heel).at(path[-1])).shade(0.3)


def _creep(m: Model, furniture: Shape, arm: Shape, face: tuple[float, float], *uncovered: Shape) -> None:
    cloth = melt(furniture + arm + arm.flipped().move(y=-0.06), "white", 2800, 0.014)
    # The sheet glows dimly, so that its outline shows in a mirror with no light on it.
    m.add(glowing(cloth.shade(-0.14)), _glee(cloth, *face), *uncovered)
    m.warp(lambda x, y, z: (x + 0.012 * y * y, y, z + 0.035 * y * y))


@model()
def creeping_sheet_tall(m: Model) -> None:
    shade = [(2.02, 0.17, 0.16, 0), (2, 0.2, 0.19, 0), (1.54, 0.38, 0.33, 0), (1.5, 0.37, 0.32, 0)]
    stem = [
        (1.42, 0.22, 0.2, 0.015),
        (1.2, 0.16, 0.15, 0.02),
        (0.8, 0.2, 0.18, 0.035),
        (0.5, 0.28, 0.24, 0.055),
    ]
    tassel = lathe([(0.024, -0.09), (0.01, 0)], "gold", (0, 1.5, 0.36), 4)
    flex = [(0, 0.6, -0.1), (0.05, 0.15, -0.3), (0.25, 0.02, -0.45), (0.1, 0.02, -0.65)]
    _creep(
        m,
        drape(shade + stem, "linen", 9, 1),
        _raised_arm((0.08, 1.22, 0), (0.48, 1.3, 0.03), (0.6, 1.66, 0.14), (0.15, 0.72, 0)),
        (1.78, 0.25),
        tassel.ring(18).scale(1, z=0.87).shade(0.2),
        lathe([(0.05, 2), (0.015, 2.035), (0.035, 2.065), (0, 2.1)], "brass", segments=8),
        _tiptoe([(-0.1, 0.65, 0), (-0.11, 0.42, 0.03), (-0.11, 0.2, -0.06)], "oak"),
        _tiptoe([(0.1, 0.52, 0.05), (0.17, 0.5, 0.36), (0.2, 0.3, 0.42)], "oak"),
        tube(flex, 0.013, "burlap", 4, 3) + box((0.08, 0.05, 0.08), "cream", flex[-1]).move(y=0.005),
    )


@model()
def creeping_sheet_stout(m: Model) -> None:
    back = [(1.6, 0.14, 0.05, 0), (1.54, 0.33, 0.13, 0), (1.36, 0.44, 0.18, 0), (0.95, 0.42, 0.2, 0.004)]
    seat = [(0.8, 0.3, 0.28, 0), (0.76, 0.46, 0.4, 0.004), (0.6, 0.5, 0.43, 0.02), (0.36, 0.54, 0.46, 0.05)]
    armrest = sausage([(0.42, 0.88, -0.15), (0.44, 0.86, 0.32)], [0.12, 0.14])
    chair = join(
        drape([*back, (0.4, 0.48, 0.24, 0.04)], "linen", 9, 0.6).move(z=-0.22),
        drape(seat, "linen", 11),
        armrest.mirrored(),
    )
    _creep(
        m,
        chair,
        _raised_arm((0.34, 1.02, -0.16), (0.68, 1.06, -0.08), (0.74, 1.36, 0.08), (0.44, 0.55, -0.1)),
        (1.22, 0.38),
        _tiptoe([(0.34, 0.5, -0.28), (0.38, 0.35, -0.26), (0.36, 0.2, -0.32)], "mahogany").mirrored(),
        _tiptoe([(-0.3, 0.5, 0.25), (-0.34, 0.35, 0.3), (-0.31, 0.2, 0.26)], "mahogany"),
        _tiptoe([(0.3, 0.38, 0.25), (0.34, 0.36, 0.54), (0.35, 0.26, 0.64)], "mahogany"),
    )


@model()
def creeping_sheet_small(m: Model) -> None:
    top = [(1.14, 0.1, 0.1, 0), (1.12, 0.24, 0.22, 0), (1.04, 0.29, 0.26, 0), (0.7, 0.29, 0.26, 0.004)]
    crown = lathe([(0.2, 0), (0.2, 0.02), (0.125, 0.03), (0.12, 0.11), (0.07, 0.165), (0, 0.18)], "plum")
    bowler = crown.smooth(70) + torus(0.122, 0.018, "red", (0, 0.045, 0), sides=4)
    _creep(
        m,
        drape([*top, (0.52, 0.3, 0.27, 0.025), (0.36, 0.34, 0.3, 0.05)], "linen", 9, 0.9),
        _raised_arm((0.2, 0.7, 0), (0.46, 0.76, 0.04), (0.52, 1.02, 0.12), (0.25, 0.42, 0)),
        (0.87, 0.25),
        bowler.rotate(z=-14).move(0.05, 1.125).shade(0.15),
        _tiptoe([(0, 0.5, -0.12), (0, 0.36, -0.16), (0, 0.2, -0.24)], "pine"),
        _tiptoe([(0.14, 0.5, 0.08), (0.17, 0.36, 0.12), (0.17, 0.2, 0.08)], "pine"),
        _tiptoe([(-0.12, 0.38, 0.1), (-0.18, 0.35, 0.36), (-0.19, 0.25, 0.46)], "pine"),
    )
